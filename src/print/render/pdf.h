/* The parts of the PDF writer. Private to print/render/.
 *
 * libharu's own text calls take no shaped glyphs and write a faulty ToUnicode map. So it keeps the
 * objects and the file, while fonts and page content are built here through its dictionary calls.
 */
#pragma once

#include "print/page/page.h"
#include "print/page/reading.h"

#include <hpdf.h>

typedef struct {
    const Face *face;
    GHashTable *glyphs; /* a copy of the first Glyph seen, by its id */
} PdfFont;

/* What the pages have used so far. They are named by their places here: /F0, /D0 and so on. */
typedef struct {
    GArray *fonts;    /* of PdfFont */
    GArray *discs;    /* of Item */
    GArray *pictures; /* of Placement, each at the largest size that it has anywhere */
    GArray *shown;    /* of guint: the pictures of the page in hand */
    bool grey;        /* black ink goes as grey, since a screen shows K alone as charcoal */
} PdfResources;

/* Appends the page's content, with y turned upward, and notes what it uses. If there are passages,
 * each that is not decoration is marked with its place among them. */
void pdf_content(const Page *page, const GArray *passages, PdfResources *resources, GString *out);
/* The content of the form for a disc, centred on the origin. */
void pdf_disc_content(const Item *disc, PdfResources *resources, GString *out);
/* A glyph's advance as the font dictionary states it, in thousandths of an em. */
int pdf_glyph_width(const Face *face, unsigned id);

HPDF_Dict pdf_image(HPDF_Doc pdf, const Placement *placement, Context *context);
HPDF_Dict pdf_font_dictionary(HPDF_Doc pdf, const PdfFont *font, Context *context);

/* Adds the bookmarks and links, once all the pages are there. */
void pdf_add_navigation(HPDF_Doc pdf, const Document *document);
/* After those: all that PDF/UA-1 asks of a file, beyond the marks in its pages' content. */
void pdf_add_structure(HPDF_Doc pdf, const Document *document);

HPDF_Dict pdf_new_object(HPDF_Doc pdf, const char *type, const char *subtype);
HPDF_Dict pdf_new_stream(HPDF_Doc pdf, const void *data, size_t length);
/* Compresses at once. Left to libharu, every page would wait at its full size until the end. */
void pdf_fill_stream(HPDF_Dict stream, const void *data, size_t length);
void pdf_add_string(HPDF_Dict dictionary, const char *key, const char *text);
void pdf_add_box(HPDF_Dict dictionary, const char *key, Box box);
