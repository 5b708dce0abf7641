/* The book as a thing to be printed and bound: its page, its margins, its spine and its length. */
#pragma once

#include "base/measure.h"
#include "print/press/printer.h"
#include "print/typeset/flow.h"

typedef struct {
    bool given; /* otherwise it follows from the printer's rules */
    double points;
    Origin origin;
} OptionalLength;

typedef struct {
    BindingKind kind;
    const Printer *printer; /* its paperback's row, if it does not offer this kind */
    PaperSize trim;
    Stock stock;
    int signature; /* pages to a folded sheet */
    OptionalLength margin, gutter, spine;
    bool cover;
    Origin kind_origin, trim_origin, cover_origin;
    Origin length_origin; /* of the setting that limits its pages: the binding, or the printer */
} Binding;

/* The printer's row for a kind of binding. A screen has its own, whatever the code. */
const Printer *binding_printer(const char *code, BindingKind kind);

/* What can be judged before any work: the kind, the trim, the margins and the cover's needs. */
bool binding_check(const Binding *binding, Context *context);

/* The book's page, with the margins that suit this many pages. */
Sheet binding_sheet(const Binding *binding, int pages);

int binding_most_pages(const Binding *binding);

/* Fails if the printer binds no book that has so many pages, or more. */
bool binding_check_length(const Binding *binding, int least_pages, Context *context);

/* The count that a book of this many pages is padded to. */
int binding_padded_count(const Binding *binding, int pages);

/* Adds the cost to the report, and the royalty unless `price` is NULL. The context points at the
 * price. It says nothing of another printer's book. */
void cost_report(const Binding *binding, int pages, const Price *price, Context *context);
