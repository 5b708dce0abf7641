/* Two pages to a sheet of paper, for a desk printer or a photocopier. */
#pragma once

#include "base/units.h"
#include "print/page/page.h"

/* In the order of the setting's choices. */
typedef enum { IMPOSITION_NONE, IMPOSITION_TWO_UP, IMPOSITION_BOOKLET } Imposition;

/* The page that half of this paper makes. A booklet's is upright. */
PaperSize imposition_page(Imposition imposition, PaperSize paper);

/* The sheet that two such pages make. */
PaperSize imposition_sheet(Imposition imposition, PaperSize page);

typedef struct {
    const char *name;
    PaperSize size; /* upright */
    bool is_american;
} NamedPaper;

/* The paper that two pages of this size fill exactly, or else the smallest that holds them, of the
 * sizes that are usual where the host is. */
const NamedPaper *imposition_paper(Imposition imposition, PaperSize page, Context *context);
/* Whether sheets of this size leave some of it to be cut off. */
bool paper_is_larger(const NamedPaper *paper, PaperSize sheet);
/* Each sheet in the middle of that paper, with marks to cut by. */
void impose_on_paper(Document *printed, const Document *sheets, const NamedPaper *paper,
                     double pen);

/* Each of these adds sheets for pages of one size. With `duplex`, it adds an even number. */

/* The pages as they are. */
void impose_singly(Document *sheets, const Document *pages, bool duplex);

/* Two documents with a cut line between them: once cut, each pile is one of them, in order. `other`
 * may be NULL. */
void impose_two_up(Document *sheets, const Document *one, const Document *other, bool duplex,
                   double pen);

/* Pages 1 and 2 on one sheet, 3 and 4 on the next, and so on, with a cut line. */
void impose_in_pairs(Document *sheets, const Document *pages, double pen);

/* To be folded together, `signature` pages at a time, or with 0 all at once. Blank pages make the
 * count a multiple of four. */
void impose_booklet(Document *sheets, const Document *pages, int signature);
#define BOOKLET_ADVICE "Print on both sides, turning on the short edge, and fold."
