/* The names of cells and houses, and the ladder's steps as sentences. */
#pragma once

#include "engine/trace/trace.h"
#include "io/words/words.h"

enum { MAX_PLACEHOLDERS = 6 };

/* A line of the language and what fills it. The play page keeps the two apart, to stay small. */
typedef struct {
    const char *line;
    const char *pairs[2 * MAX_PLACEHOLDERS + 1];
} Sentence;

/* `before` is the position just before the step. */
Sentence sentence_of_step(Words *words, const Trace *trace, const Step *step,
                          const Position *before);

/* The caller frees the text. */
char *sentence_text(const Sentence *sentence);

const char *cell_name(Words *words, int size, int cell);
/* "in row 3" */
const char *house_phrase(Words *words, int size, int house);
/* "row 3" */
const char *house_title(Words *words, int size, int house);
const char *house_list(Words *words, int size, Houses houses);
/* `last` is as for words_list(). */
const char *cell_list(Words *words, int size, const uint8_t *cells, int count, const char *last);
/* "r1c2 and r1c5 cannot be 3; r1c7 cannot be 3 or 4": cells that lose the same go together. */
const char *removals_text(Words *words, int size, const Removal *removals, int count);
const char *technique_name(const Words *words, const Rules *rules, Technique technique);
