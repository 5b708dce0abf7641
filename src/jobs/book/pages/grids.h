/* A book's pages of grids: the captions, and how many grids go on a page. */
#pragma once

#include "jobs/book/contents/plan.h"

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
    bool shares_pointer;   /* one line at the page's foot says where all its answers are */
    double ornament_share; /* of the room's height, for their row */
    int crowded_out;       /* how many more puzzles a page would hold with no frame or ornaments */
} SectionGrids;

/* What a page of the section has left for its puzzles. `row` gets the place of the ornaments. */
Box book_puzzle_room(const BookPlan *plan, const SectionGrids *grids, Box frame, Box *row);

/* "Hints: p. 40 · Answers: p. 52–53", for a page of puzzles from `first` to `last`. */
typedef struct {
    const char *hints, *whole; /* the first is the start of the second; either may be NULL */
} PagePointer;

PagePointer book_page_pointer(const BookPlan *plan, const PuzzlePages *first,
                              const PuzzlePages *last);

/* For the section's pages. In a variety book it names the kind of puzzle. */
const char *book_running_head(const BookPlan *plan, const Section *section);

/* One for each section, for the caller to free. `puzzles` may be the plan's empty places. */
SectionGrids *book_fit_grids(const BookPlan *plan, const Collection *puzzles, const Sheet *sheet,
                             Context *context);

bool book_check_page_count(int pages, Context *context);
