/* What printers demand, in one table. */
#pragma once

#include "base/units.h"

#include <stdbool.h>

typedef enum { STOCK_WHITE, STOCK_CREAM, STOCK_COUNT } Stock;

typedef struct {
    int up_to_pages;
    double inches;
} GutterStep;

/* A trim at which the printer binds fewer pages than usual. */
typedef struct {
    PaperSize inches;
    int most_pages[STOCK_COUNT];
} LargeTrim;

/* Lengths are in inches, as the printers give them. 0 means no rule. */
typedef struct {
    const char *code; /* as the `printer` setting has it */
    const char *name;
    bool desk; /* not a press: it needs no press file and takes no cover */
    PaperSize smallest_trim, largest_trim;
    int fewest_pages, most_pages[STOCK_COUNT];
    LargeTrim large_trims[2];
    int page_multiple; /* with none, it is the user's signature */
    bool last_page_blank;
    GutterStep gutters[5];
    double margin;
    int blanks_in_a_row, blanks_at_end;
    double spine_per_page[STOCK_COUNT], spine_extra; /* with none, the user gives `spine` */
    int spine_text_from;
    double spine_text_clear;
    double barcode_width, barcode_height;
    double cover_bleed, interior_bleed;
    bool crop_marks;
} Printer;

/* NULL if there is none of that code. */
const Printer *printer_named(const char *code);

/* The least gutter for a book of so many pages, in points. */
double printer_gutter(const Printer *printer, int pages);
