/* A page's margins, and what stands in them: the running head, the page number and the footer. */
#pragma once

#include "base/units.h"
#include "print/typeset/text.h"

/* Margins run from the page's edge to any ink. */
typedef struct {
    double width, height;
    double margin, gutter;
    bool headed;   /* a book: it has running heads, and its prose is in the middle of the page */
    bool mirrored; /* a bound one: the gutter changes sides, and parts start on the right */
} Sheet;

/* A loose sheet, with margins that any desk printer can reach. */
Sheet sheet_for_desk(PaperSize paper);
/* The room that the furniture leaves on the page of this number. */
Box sheet_frame(const Look *look, const Sheet *sheet, int number);

static inline bool sheet_is_left(const Sheet *sheet, int number)
{
    return sheet->mirrored && number % 2 == 0;
}

typedef struct {
    int number;
    bool has_folio, has_footer;
    const char *head; /* may be NULL */
    const char *note; /* for a loose sheet, opposite the folio; may be NULL */
} Furniture;

/* Returns the head as it was printed, which may be cut short. */
const char *furniture_draw(const Look *look, const Sheet *sheet, const Furniture *furniture,
                           Page *page);

/* A book's page can have one line beside its folio, such as where its answers are. */
double furniture_pointer_room(const Look *look, const Sheet *sheet);
/* Returns the box that it takes. */
Box furniture_draw_pointer(const Look *look, const Sheet *sheet, int number, const char *text,
                           Page *page);
