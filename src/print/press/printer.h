/* What printers demand, in one table with a row for each binding that a printer offers. */
#pragma once

#include "base/context.h"
#include "base/units.h"

#include <stdbool.h>

/* In the order of their settings' choices. */
typedef enum { STOCK_WHITE, STOCK_CREAM, STOCK_COUNT } Stock;
typedef enum { BINDING_PAPERBACK, BINDING_HARDCOVER, BINDING_COIL, BINDING_SCREEN } BindingKind;

typedef struct {
    int up_to_pages;
    double inches;
} GutterStep;

/* A trim that a printer names. A list of them ends in one of no size. */
typedef struct {
    PaperSize inches;
    int most_pages[STOCK_COUNT]; /* where that is fewer than usual */
} Trim;

typedef enum {
    TRIMS_ANY,
    TRIMS_IN_RANGE, /* any from the smallest to the largest; on white stock, those listed too */
    TRIMS_ADVISED,  /* those listed; another that could be cut from one of them is doubtful */
    TRIMS_LISTED,   /* those listed, and no other */
} TrimRule;

typedef struct {
    double bleed;                                    /* or what wraps round a hardcover's boards */
    PaperSize overhang;                              /* by which a board is larger than the page */
    double hinge;                                    /* beside the spine, where nothing may be */
    double spine_per_page[STOCK_COUNT], spine_extra; /* with none, the user gives `spine` */
    int spine_text_from;
    double spine_text_clear;
    PaperSize barcode;
    double barcode_foot; /* under it */
    bool adds_barcode;   /* the printer fills that space if it is empty */
} CoverRules;

/* Lengths are in inches, as the printers give them. 0 means no rule. */
typedef struct {
    const char *code; /* as the `printer` setting has it */
    BindingKind binding;
    const char *name;
    bool desk; /* not a press: it needs no press file, and prints no cover */
    TrimRule trim_rule;
    const Trim *trims;
    PaperSize smallest_trim, largest_trim[STOCK_COUNT];
    int fewest_pages, most_pages[STOCK_COUNT];
    int page_multiple; /* with none, it is the user's signature */
    bool last_page_blank;
    GutterStep gutters[5];
    double margin;
    int blanks_in_a_row, blanks_at_end;
    double interior_bleed;
    bool crop_marks;
    CoverRules cover;
    const char *content_rule; /* what a publisher must hear before paying for an upload */
} Printer;

/* NULL if no printer of that code offers the binding. */
const Printer *printer_named(const char *code, BindingKind binding);

/* The least gutter for a book of so many pages, in points. */
double printer_gutter(const Printer *printer, int pages);

/* The printer's own entry for this size, or NULL. */
const Trim *trim_listed(const Printer *printer, PaperSize size);

/* Fails for a size that the printer cannot make, and warns of one that it is unlikely to. */
bool trim_check(const Printer *printer, PaperSize size, Stock stock, Context *context);
