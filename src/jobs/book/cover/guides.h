/* Pages that show where a cover is cut and folded. Neither is for printing. */
#pragma once

#include "print/press/jacket.h"

/* The sheet with its bleed, and guides that stand out from its colour. */
Document *guides_preview(const Document *sheet, const Jacket *jacket, Ink colour);

/* An empty sheet for a designer, with its sizes and its safe areas. */
Document *guides_template(const Look *look, const Binding *binding, const Jacket *jacket,
                          const char *title, int pages);
