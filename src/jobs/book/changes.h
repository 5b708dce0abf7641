/* Telling the publisher what a rebuild has changed, so that only that need be read again. */
#pragma once

#include "jobs/book/contents/puzzles.h"

/* `saved` is the last build's puzzles. */
void changes_of_puzzles(Product *product, const Collection *saved, const BookPuzzles *puzzles);

/* Remembers the pages for next time, and for a rebuild, names those that differ. `cover` may be
 * NULL. */
void changes_of_pages(Product *product, const Document *pages, const Document *cover, bool rebuild);
