/* What printers demand, in one table. */
#pragma once

#include "print/typeset/flow.h"

typedef struct {
    int up_to_pages;
    double inches;
} GutterStep;

/* Lengths are in inches, as the printers give them. 0 means no rule. */
typedef struct {
    const char *name;
    int fewest_pages, most_pages[2]; /* by stock */
    bool last_page_blank;
    GutterStep gutters[5];
    double margin;
    int blanks_in_a_row, blanks_at_end;
    double spine_per_page[2], spine_extra; /* with none, the user gives `spine` */
    int spine_text_from;
    double spine_text_clear;
    double barcode_width, barcode_height;
    double cover_bleed, interior_bleed;
    bool crop_marks;
} Printer;

const Printer *printer_of(const Settings *settings);

/* These are in points. */
double printer_gutter(const Printer *printer, int pages);
double printer_spine(const Settings *settings, int pages);

int printer_most_pages(const Settings *settings);
/* The count that a book of this many pages is padded to. */
int printer_padded_count(const Settings *settings, int pages);

/* What can be judged before any work: the trim, the margins and the cover's needs. */
bool printer_check_settings(const Settings *settings, GError **error);

/* The book's page, with the margins that suit this many pages. */
Sheet printer_sheet(const Settings *settings, int pages);
