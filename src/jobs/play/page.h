/* One self-contained page on which to play puzzles. The page finds simple digits itself, from the
 * partner tables. The moves to all other digits are worked out here, beforehand. */
#pragma once

#include "io/words/words.h"
#include "jobs/play/contents.h"

/* Whether so many puzzles may go on one page. */
bool play_page_check(const Collection *puzzles, Context *context);

GBytes *play_page(Words *words, const PlayContents *contents, Context *context);

/* The data in a page of any release, or NULL if none can be read. */
json_t *play_page_data(const char *text);

/* A page that has data, with other data in its place. */
GBytes *play_page_with_data(const char *text, const json_t *data);

/* Whether a page is just as play_page() gave it. */
bool play_page_is_unedited(const char *text);
