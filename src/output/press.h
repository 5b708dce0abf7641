/* The parts of the press PDF writer. Private to output/.
 *
 * libharu's own text calls take no shaped glyphs and write a faulty ToUnicode map. So it keeps the
 * objects and the file, while fonts and page content are built here through its dictionary calls.
 */
#pragma once

#include "page/page.h"

#include <hpdf.h>

typedef struct {
    const Face *face;
    GHashTable *glyphs; /* the first Glyph seen, by its id */
} PressFont;

/* What the pages have used so far. They are named by their places here: /F0, /D0 and so on. */
typedef struct {
    GArray *fonts; /* of PressFont */
    GArray *discs; /* of Item */
} PressResources;

/* Appends the page's content, with y turned upward, and notes what it uses. */
void press_content(const Page *page, PressResources *resources, GString *out);
/* The content of the form for a disc, centred on the origin. */
void press_disc_content(const Item *disc, GString *out);
/* A glyph's advance as the font dictionary states it, in thousandths of an em. */
int press_glyph_width(const Face *face, unsigned id);

HPDF_Dict press_font_dictionary(HPDF_Doc pdf, const PressFont *font, GError **error);

HPDF_Dict press_new_object(HPDF_Doc pdf, const char *type, const char *subtype);
HPDF_Dict press_new_stream(HPDF_Doc pdf, const void *data, size_t length);
void press_add_string(HPDF_Dict dictionary, const char *key, const char *text);
void press_add_box(HPDF_Dict dictionary, const char *key, Box box);
