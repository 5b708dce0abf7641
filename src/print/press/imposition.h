/* Two pages to a sheet of paper, for a desk printer or a photocopier. */
#pragma once

#include "base/units.h"
#include "print/page/page.h"

/* In the order of the setting's choices. */
typedef enum { IMPOSITION_NONE, IMPOSITION_TWO_UP, IMPOSITION_BOOKLET } Imposition;

/* The page that half of this paper makes. A booklet's is upright. */
PaperSize imposition_page(Imposition imposition, PaperSize paper);

/* Each of these adds sheets for pages of one size. With `duplex`, it adds an even number. */

/* The pages as they are. */
void impose_singly(Document *sheets, const Document *pages, bool duplex);

/* Two documents with a cut line between them: once cut, each pile is one of them, in order. `other`
 * may be NULL. */
void impose_two_up(Document *sheets, const Document *one, const Document *other, bool duplex,
                   double pen);

/* Pages 1 and 2 on one sheet, 3 and 4 on the next, and so on, with a cut line. */
void impose_in_pairs(Document *sheets, const Document *pages, double pen);

/* To be folded together. Blank pages make the count a multiple of four. */
void impose_booklet(Document *sheets, const Document *pages);
#define BOOKLET_ADVICE "Print on both sides, turning on the short edge, and fold."
