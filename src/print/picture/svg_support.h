/* Which parts of SVG and CSS print as a browser shows them. Private to svg.c.
 *
 * Each function names what would not, for the caller to free, or returns NULL. */
#pragma once

#include <glib.h>

typedef struct SvgSupport SvgSupport;

SvgSupport *svg_support_new(void);
void svg_support_free(SvgSupport *support);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SvgSupport, svg_support_free)

char *unsupported_element(const char *element);
char *unsupported_attribute(const SvgSupport *support, const char *element, const char *name,
                            const char *value);
/* A style sheet, or some declarations. */
char *unsupported_style(const SvgSupport *support, const char *css);

/* A copy in which each list of fonts is the bundled family that is most like it. */
char *style_with_bundled_fonts(const SvgSupport *support, const char *css);
const char *bundled_family_like(const SvgSupport *support, const char *families);
