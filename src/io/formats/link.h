/* Links that hold a puzzle: f-puzzles, SudokuPad and puzz.link. Nothing is ever fetched. */
#pragma once

#include "io/formats/record.h"

/* A puzz.link fills `puzzle`. The others set `json` to f-puzzles text for the caller to read. */
bool link_read(const char *link, Puzzle *puzzle, char **json, Context *context);

char *link_to_sudokupad(const char *json);
/* Only the dots go into it: it means no boxes, no givens, all dots and either colour on 1-2. */
char *link_to_puzzlink(const Puzzle *puzzle);
