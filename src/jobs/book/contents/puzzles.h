/* The second stage: filling a book's places, and dealing its examples. */
#pragma once

#include "engine/generate/examples.h"
#include "jobs/book/contents/plan.h"

typedef struct {
    Collection *all;
    int64_t seed;
    /* By the rules of the first kind: a small puzzle in full, or for casual readers one move. */
    Example worked;
    /* In a variety book or for a cover, a small puzzle of each variant. The others have size 0. */
    Graded samples[VARIANT_COUNT];
    Example *lessons; /* for each section; with no digits if it has none */
} BookPuzzles;

BookPuzzles *book_puzzles(const BookPlan *plan, Build *build, Context *context);
void book_puzzles_free(BookPuzzles *puzzles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BookPuzzles, book_puzzles_free)

/* The line that promises one solution, and no guessing too if that is true of them all. */
const char *book_promise(const Words *words, const BookPuzzles *puzzles);

/* Section by section, as the plan has them, but in no order within one. The build has its seed. */
Wishes *book_wishes(const BookPlan *plan, Build *build);

/* Once they have their puzzles: slots the new ones in by effort, and numbers them all. */
void book_number_places(const BookPlan *plan, const Build *build, Wishes *wishes);
