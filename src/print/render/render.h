/* Display lists to files, in memory. Each returns NULL, with the error set, if it fails. */
#pragma once

#include "print/page/page.h"

/* Through Cairo. */
GBytes *render_svg(const Page *page, GError **error);
GBytes *render_eps(const Page *page, GError **error);
/* Grey, unless the page has colour. */
GBytes *render_png(const Page *page, int resolution, GError **error);

/* Whether a PNG of this size is within the limits. */
bool render_png_fits(double width, double height, int resolution, GError **error);

typedef struct {
    const char *condition; /* the registered printing condition */
    double bleed;
    bool crop_marks;
} PressOptions;

/* Through libharu, with subset fonts. This one is for screens and desk printers, and has bookmarks
 * and links. */
GBytes *render_pdf(const Document *document, GError **error);
/* This one is written to PDF/X-1a:2001: CMYK only, with page boxes. */
GBytes *render_press_pdf(const Document *document, const PressOptions *options, GError **error);
