/* Moves and nudges in words. */
#pragma once

#include "engine/teach/moves.h"
#include "io/words/words.h"

/* With `in_sequence`, it is read straight after the move before, and may refer back to it. The
 * caller frees the text. */
char *move_text(Words *words, const Walkthrough *walk, int index, bool in_sequence);

/* Where to look for the digit that this move starts on, and for what. It gives no digit away. The
 * caller frees the text. */
char *nudge_text(Words *words, const Walkthrough *walk, int index);

/* All the moves of a short walkthrough, with this between them. The caller frees the text. */
char *walk_text(Words *words, const Walkthrough *walk, const char *between);

/* What a technique is, for the move that first names it. Otherwise NULL. */
const char *move_note(Words *words, const Walkthrough *walk, int index);

/* How a setter would open: the way in, and the steps that matter. The caller frees the text. */
char *summary_text(Words *words, const Walkthrough *walk);
