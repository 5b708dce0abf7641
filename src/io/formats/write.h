/* Writing a puzzle in any format, but never as another puzzle. */
#pragma once

#include "io/formats/collection.h"

typedef enum {
    FORMAT_JSONL,
    FORMAT_TEXT,
    FORMAT_FPUZZLES,
    FORMAT_SUDOKUPAD,
    FORMAT_PUZZLINK,
    FORMAT_COUNT,
} PuzzleFormat;

extern const char *const puzzle_format_names[FORMAT_COUNT + 1];

/* Appends an examined puzzle. If the format would lose something, what is left is proved again,
 * and refused unless it has the same one solution. `labels` may be NULL. */
bool puzzle_write(PuzzleFormat format, const Graded *graded, const Labels *labels, GString *out,
                  GError **error);

void collection_write(const Collection *collection, GString *out);
