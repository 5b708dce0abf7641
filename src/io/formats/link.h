/* Links that hold a puzzle: f-puzzles, SudokuPad and puzz.link. Nothing is ever fetched. */
#pragma once

#include "base/context.h"
#include "io/formats/record.h"

/* A puzz.link fills `puzzle`. The others set `json` to f-puzzles text for the caller to read. */
bool link_read(const char *link, Puzzle *puzzle, char **json, Context *context);

char *link_to_sudokupad(const char *json);
/* Only the dots go into it: it means no boxes, no givens, all dots and either colour on 1-2. */
char *link_to_puzzlink(const Puzzle *puzzle);

/* Where a puzzle's link starts in a line, or NULL. */
char *link_in_sentence(const char *line);

/* The link that starts there, without the words or punctuation after it. `*end` is the end of its
 * line in the whole text. If it is whole only with the starts of the next lines, it has those too,
 * and `*end` moves to the last of them. The caller frees it. */
char *link_gather(const char *start, const char **end);

/* The "base64" form of lz-string, in which links carry f-puzzles JSON. Text is UTF-8 here. */
char *lzstring_pack(const char *text);
char *lzstring_unpack(const char *packed, Context *context);
