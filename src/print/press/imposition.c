#include "print/press/imposition.h"

#define DASH 6.0
#define CUT_LINE_MARGIN (0.3 * INCH) /* which a desk printer can reach */

PaperSize imposition_page(Imposition imposition, PaperSize paper)
{
    double longer = fmax(paper.width, paper.height), shorter = fmin(paper.width, paper.height);
    if (imposition == IMPOSITION_NONE)
        return paper;
    return imposition == IMPOSITION_TWO_UP && paper.width <= paper.height
               ? (PaperSize){shorter, longer / 2}
               : (PaperSize){longer / 2, shorter};
}

/* Past the document's end there is nothing to place. */
static void place(Page *sheet, const Document *pages, int index, double x, double y)
{
    if (pages && index < document_count(pages))
        page_place(sheet, document_page(pages, index), x, y);
}

static int sides_for(int count, bool duplex)
{
    return count + (duplex && count % 2);
}

void impose_singly(Document *sheets, const Document *pages, bool duplex)
{
    for (int i = 0; i < sides_for(document_count(pages), duplex); i++) {
        const Page *page = document_page(pages, 0);
        place(document_add(sheets, page_new(page->width, page->height)), pages, i, 0, 0);
    }
}

/* Wide pages go one above the other. `second` gets the corner of the second half. */
static Page *add_sheet_to_cut(Document *sheets, const Page *page, double pen, Box *second)
{
    bool stacked = page->width > page->height;
    *second = (Box){stacked ? 0 : page->width, stacked ? page->height : 0};
    Page *sheet = document_add(sheets, page_new(page->width + second->x, page->height + second->y));
    double length = stacked ? page->width : page->height;
    int dashes = (int)((length - 2 * CUT_LINE_MARGIN + DASH) / (2 * DASH));
    for (int i = 0; i < dashes; i++) {
        double from = length / 2 + (2 * i - dashes + 0.5) * DASH;
        if (stacked)
            page_rule(sheet, from, second->y, from + DASH, second->y, pen);
        else
            page_rule(sheet, second->x, from, second->x, from + DASH, pen);
    }
    return sheet;
}

void impose_two_up(Document *sheets, const Document *one, const Document *other, bool duplex,
                   double pen)
{
    int count = MAX(document_count(one), other ? document_count(other) : 0);
    for (int i = 0; i < sides_for(count, duplex); i++) {
        Box second;
        Page *sheet = add_sheet_to_cut(sheets, document_page(one, 0), pen, &second);
        /* A sheet is turned on its long edge, which keeps each half behind itself. */
        place(sheet, one, i, 0, 0);
        place(sheet, other, i, second.x, second.y);
    }
}

void impose_in_pairs(Document *sheets, const Document *pages, double pen)
{
    for (int i = 0; i < document_count(pages); i += 2) {
        Box second;
        Page *sheet = add_sheet_to_cut(sheets, document_page(pages, 0), pen, &second);
        place(sheet, pages, i, 0, 0);
        place(sheet, pages, i + 1, second.x, second.y);
    }
}

void impose_booklet(Document *sheets, const Document *pages)
{
    const Page *page = document_page(pages, 0);
    int last = (document_count(pages) + 3) / 4 * 4 - 1;
    for (int side = 0; 2 * side < last; side++) {
        Page *sheet = document_add(sheets, page_new(2 * page->width, page->height));
        place(sheet, pages, side % 2 ? side : last - side, 0, 0);
        place(sheet, pages, side % 2 ? last - side : side, page->width, 0);
    }
}
