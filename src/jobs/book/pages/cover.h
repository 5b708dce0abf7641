/* The cover: back, spine and front on one sheet, in one colour, round a real grid of the book. */
#pragma once

#include "jobs/book/contents/puzzles.h"

/* For a book of so many pages. It is at trim size, with its colour running out into the bleed. */
Document *book_cover(const BookPlan *plan, const BookPuzzles *puzzles, int pages, Context *context);

/* The cover with its bleed, and guides at the trim and the folds. */
Document *book_cover_preview(const BookPlan *plan, const Document *cover);
