/* Writing a puzzle in any format. */
#pragma once

#include "io/formats/collection.h"

typedef enum {
    FORMAT_JSONL,
    FORMAT_TEXT,
    FORMAT_FPUZZLES,
    FORMAT_SUDOKUPAD,
    FORMAT_PUZZLINK,
    FORMAT_SDM,
    FORMAT_SDK,
    FORMAT_SS,
    FORMAT_COUNT,
} PuzzleFormat;

extern const char *const puzzle_format_names[FORMAT_COUNT + 1];

/* NULL if the format is made for such puzzles; otherwise what it is made for, in words. The two
 * functions below need the first. */
const char *puzzle_format_only(PuzzleFormat format, const Rules *rules);

/* Leaves the puzzle as a reader of that format would see it. Returns a list, in words, of what was
 * lost, for the caller to free; or NULL if the format holds it all. */
char *puzzle_reduce(PuzzleFormat format, Puzzle *puzzle);

/* Appends an examined puzzle, less whatever the format cannot hold. `labels` may be NULL. */
void puzzle_write(PuzzleFormat format, const Graded *graded, const Labels *labels, GString *out);
