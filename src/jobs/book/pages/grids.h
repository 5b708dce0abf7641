/* A book's pages of grids: the captions, and how many grids go on a page. */
#pragma once

#include "jobs/book/contents/outline.h"

/* The pages that a puzzle's captions point to. */
typedef struct {
    int puzzle, hint, answer, rules;
} PuzzlePages;

/* `index` is the puzzle's place in the book.  */
Caption book_puzzle_caption(const BookPlan *plan, const Section *section, const Entry *entry,
                            int index, const PuzzlePages *pages);
Caption book_answer_caption(const BookPlan *plan, int index, const PuzzlePages *pages);

typedef struct {
    Tiles puzzles, answers;
} SectionGrids;

/* One for each section, for the caller to free. `puzzles` may be the plan's empty places. */
SectionGrids *book_fit_grids(const BookPlan *plan, const Collection *puzzles, const Sheet *sheet,
                             Context *context);

bool book_check_page_count(int pages, Context *context);
