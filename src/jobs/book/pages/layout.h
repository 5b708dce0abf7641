/* The third stage: a book's pages. */
#pragma once

#include "jobs/book/contents/puzzles.h"

Document *book_lay_out(const BookPlan *plan, const BookPuzzles *puzzles, Context *context);
