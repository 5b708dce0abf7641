/* One self-contained page on which to play puzzles. The page finds simple digits itself, from the
 * partner tables. The moves to all other digits are worked out here, beforehand. */
#pragma once

#include "io/formats/collection.h"
#include "io/words/words.h"

/* Whether so many puzzles may go on one page. */
bool play_page_check(const Collection *puzzles, Context *context);

/* The puzzles must be numbered and examined, and have one solution each. `title` may be NULL. */
GBytes *play_page(Words *words, const char *title, const Collection *puzzles, Context *context);

/* Whether a page is just as play_page() gave it. */
bool play_page_is_unedited(const char *text);
