/* Steps and hints in plain sentences. */
#pragma once

#include "engine/solve/trace.h"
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
char *step_text(Words *words, const Trace *trace, const Puzzle *puzzle, int index);

const char *cell_name(Words *words, int size, int cell);
/* "in row 3" */
const char *house_phrase(Words *words, int size, int house);
const char *technique_name(const Words *words, Technique technique);

/* Where the first digit falls, and where the hardest step lies. Neither names a digit. */
const char *hint_start(Words *words, const Trace *trace, const Puzzle *puzzle);
const char *hint_hardest(Words *words, const Trace *trace, const Puzzle *puzzle);
