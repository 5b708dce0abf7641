/* Display lists to files, in memory. */
#pragma once

#include "base/units.h"
#include "print/page/page.h"

typedef enum {
    FILE_PDF,
    FILE_SVG,
    FILE_EPS,
    FILE_PNG,
    FILE_FORMAT_COUNT,             /* of those that a user can choose */
    FILE_JPEG = FILE_FORMAT_COUNT, /* for a shop's picture of a cover; it has no name below */
} FileFormat;

/* The endings of their files' names. The list ends in NULL. */
extern const char *const file_format_names[FILE_FORMAT_COUNT + 1];

/* The format that a file's name ends in, or -1. The name may be NULL. */
int file_format_of(const char *path);

typedef struct {
    FileFormat format;
    int resolution; /* of a JPEG, or of a PNG, which is grey unless the page has colour */
    bool outlines;  /* for a single page: its text becomes outlines, so that it holds no font */

    /* With a registered printing condition, a PDF is written to PDF/X-1a:2001: CMYK only, with page
     * boxes. Without, it is for screens and desk printers, and has bookmarks and links; and if the
     * document has a language, it is tagged to PDF/UA-1. */
    const char *condition;
    double bleed;
    bool crop_marks;
} Rendering;

/* All the pages, as a PDF. */
GBytes *render_document(const Document *document, const Rendering *rendering, Context *context);

/* One page alone, in any format. */
GBytes *render_page(const Document *document, int index, const Rendering *rendering,
                    Context *context);

/* Whether a PNG of this size is within the limits. */
bool render_png_fits(PaperSize size, int resolution, Context *context);
