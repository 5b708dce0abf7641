#include "print/press/imposition.h"

#define DASH 6.0
#define PAPER_TOLERANCE (2 * MM)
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

void impose_booklet(Document *sheets, const Document *pages, int signature)
{
    const Page *page = document_page(pages, 0);
    int count = (document_count(pages) + 3) / 4 * 4, step = signature ? signature : count;
    for (int first = 0; first < count; first += step) {
        int last = MIN(first + step, count) - 1;
        for (int side = 0; first + 2 * side < last; side++) {
            Page *sheet = document_add(sheets, page_new(2 * page->width, page->height));
            place(sheet, pages, side % 2 ? first + side : last - side, 0, 0);
            place(sheet, pages, side % 2 ? last - side : first + side, page->width, 0);
        }
    }
}

/* From the smallest up. */
static const NamedPaper papers[] = {
    {"A5", {148 * MM, 210 * MM}},
    {"US Letter", {8.5 * INCH, 11 * INCH}, true},
    {"A4", {210 * MM, 297 * MM}},
    {"US Legal", {8.5 * INCH, 14 * INCH}, true},
    {"Tabloid (11×17 in)", {11 * INCH, 17 * INCH}, true},
    {"A3", {297 * MM, 420 * MM}},
    {"12×18 in", {12 * INCH, 18 * INCH}, true},
    {"SRA3", {320 * MM, 450 * MM}},
    {"A2", {420 * MM, 594 * MM}},
    {"18×24 in", {18 * INCH, 24 * INCH}, true},
    {"A1", {594 * MM, 841 * MM}},
    {"24×36 in", {24 * INCH, 36 * INCH}, true},
    {"A0", {841 * MM, 1189 * MM}},
};

/* How much the paper has to spare on its shorter side, and on its longer one. */
static PaperSize spare_of(const NamedPaper *paper, PaperSize sheet)
{
    return (PaperSize){paper->size.width - fmin(sheet.width, sheet.height),
                       paper->size.height - fmax(sheet.width, sheet.height)};
}

bool paper_is_larger(const NamedPaper *paper, PaperSize sheet)
{
    PaperSize spare = spare_of(paper, sheet);
    return fmax(spare.width, spare.height) > PAPER_TOLERANCE;
}

PaperSize imposition_sheet(Imposition imposition, PaperSize page)
{
    bool stacked = imposition == IMPOSITION_TWO_UP && page.width > page.height;
    return (PaperSize){page.width * (stacked ? 1 : 2), page.height * (stacked ? 2 : 1)};
}

const NamedPaper *imposition_paper(Imposition imposition, PaperSize page, Context *context)
{
    PaperSize sheet = imposition_sheet(imposition, page);
    const NamedPaper *usual = NULL, *any = NULL;
    for (const NamedPaper *paper = papers; paper < papers + G_N_ELEMENTS(papers); paper++) {
        PaperSize spare = spare_of(paper, sheet);
        if (fmin(spare.width, spare.height) < -PAPER_TOLERANCE / 4)
            continue;
        if (!paper_is_larger(paper, sheet))
            return paper;
        any = any ? any : paper;
        usual = !usual && paper->is_american == context->host->letter_paper ? paper : usual;
    }
    if (!any)
        fail_input(context, "no paper holds two pages of this size" REMEDY
                            "use a smaller `trim`, or no imposition");
    return usual ? usual : any;
}

/* They stand off the corners, as far as the paper allows. */
static void add_cutting_marks(Page *page, Box sheet, double pen)
{
    double across = fmin(sheet.x, 3 * DASH), down = fmin(sheet.y, 3 * DASH), away = DASH / 2;
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2 ? 1 : -1, below = corner / 2 ? 1 : -1;
        double x = right > 0 ? box_right(sheet) : sheet.x,
               y = below > 0 ? box_bottom(sheet) : sheet.y;
        /* Where the paper is no wider than the sheet, the mark lies along the cut instead. */
        if (sheet.y > PAPER_TOLERANCE)
            page_rule(page, x + right * (across > DASH ? away : -3 * DASH), y, x + right * across,
                      y, pen);
        if (sheet.x > PAPER_TOLERANCE)
            page_rule(page, x, y + below * (down > DASH ? away : -3 * DASH), x, y + below * down,
                      pen);
    }
}

void impose_on_paper(Document *printed, const Document *sheets, const NamedPaper *paper, double pen)
{
    for (int i = 0; i < document_count(sheets); i++) {
        const Page *sheet = document_page(sheets, i);
        bool is_wide = sheet->width > sheet->height;
        Page *page =
            document_add(printed, page_new(is_wide ? paper->size.height : paper->size.width,
                                           is_wide ? paper->size.width : paper->size.height));
        Box box = {(page->width - sheet->width) / 2, (page->height - sheet->height) / 2,
                   sheet->width, sheet->height};
        page_place(page, sheet, box.x, box.y);
        add_cutting_marks(page, box, pen);
    }
}
