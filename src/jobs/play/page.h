/* One self-contained page on which to play puzzles. All solving is done here, beforehand: the page
 * gets each puzzle's steps as codes, the sentences once, and the partner tables. */
#pragma once

#include "io/formats/collection.h"
#include "io/words/words.h"

/* Whether so many puzzles may go on one page. */
bool play_page_check(const Collection *puzzles, Context *context);

/* The puzzles must be examined and have one solution each. `title` may be NULL. */
GBytes *play_page(Words *words, const char *title, const Collection *puzzles, Context *context);

/* Whether a page is just as play_page() gave it. */
bool play_page_is_unedited(const char *text);
