/* A reader with a pencil, who follows a solve in English. It knows only the printed puzzle and what
 * the sentences have told it so far. */
#pragma once

#include "support/harness.h"

/* Replays the moves of `explain --json` from their text. Returns the index of the first that says
 * something false, or that leans on a fact which is neither on the grid nor said, or that pads; the
 * number of moves if they leave a cell empty; or -1 if all is well. */
int replay_moves(const Puzzle *puzzle, const json_t *moves);

/* "r1c2=5" counts as two. */
int count_words(const char *text);
