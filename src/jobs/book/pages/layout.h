/* The third stage: a book's pages. */
#pragma once

#include "jobs/book/contents/puzzles.h"

/* The pages have passed the preflight. */
Document *book_lay_out(const BookPlan *plan, const BookPuzzles *puzzles, Context *context);
