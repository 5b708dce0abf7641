/* The sheet that a cover is printed on: where its panels lie, and where text is safe. */
#pragma once

#include "print/press/binding.h"

typedef struct {
    Box trim;
    Box bled; /* with its share of the bleed */
    Box safe; /* for text */
} Panel;

/* In points, from the corner of the trimmed sheet.  */
typedef struct {
    PaperSize size;
    double bleed;
    Panel back, spine, front;
    Box barcode;
} Jacket;

/* For a book of so many pages. */
Jacket jacket_of(const Binding *binding, int pages);
/* For a screen or a shop's page: the other panels have no size. */
Jacket jacket_front_alone(PaperSize size);

static inline Box jacket_with_bleed(const Jacket *jacket)
{
    return box_inset((Box){0, 0, jacket->size.width, jacket->size.height}, -jacket->bleed);
}

/* Adds its size to the report, and warns of a `spine` that does not suit the page count. */
void jacket_report(const Jacket *jacket, const Binding *binding, int pages, Context *context);
