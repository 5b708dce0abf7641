/* The names of cells, houses and techniques. */
#pragma once

#include "engine/solve/trace.h"
#include "io/words/words.h"

const char *cell_name(Words *words, int size, int cell);
/* `last` is as for words_list(). */
const char *cell_list(Words *words, int size, const uint8_t *cells, int count, const char *last);
/* "row 3" */
const char *house_title(Words *words, const Geometry *geometry, int house);
/* "in row 3" */
const char *house_phrase(Words *words, const Geometry *geometry, int house);
const char *house_list(Words *words, const Geometry *geometry, Houses houses);
/* "r1c2 and r1c5 cannot be 3; r1c7 cannot be 3 or 4": cells that lose the same go together. */
const char *removals_text(Words *words, int size, const Removal *removals, int count);
const char *technique_name(const Words *words, const Rules *rules, Technique technique);
