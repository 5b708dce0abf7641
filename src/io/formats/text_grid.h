/* A puzzle as a grid drawn in text, to type or to paste into an e-mail:
 *
 *     boxes: none
 *     dots: all
 *     one-two: either
 *     +---+---+---+---+
 *     | . o 3 | . o . |
 *     +-*-+---+---+-*-+
 *     ...
 *
 * Every boundary has a character of its own, so spaces mean nothing and may be lost. The fields
 * may also stand above a plain sudoku. */
#pragma once

#include "io/formats/clues.h"

#include <stdbool.h>

void text_grid_write(const Graded *graded, const Labels *labels, GString *out);

/* How a mark is drawn between two columns, or below a cell. 0 for a blank. */
char text_grid_character(Mark mark, bool below);

/* A line that is no part of a puzzle, such as a greeting. */
typedef struct {
    int line;
    char *excerpt;
} ProseLine;

GArray *prose_lines_new(void);

/* Adds a clean line to `prose`, unless it belongs to a grid or looks like a rule. */
bool text_grid_pass_over(const char *text, int line, GArray *prose);

/* Reads one grid from `*text`, cutting it up in place, and moves `*text` past it. `*line` is the
 * number of the line before, and ends as that of the last line read. The entry names the file.
 * A faulty grid is passed over whole, so that reading can go on after it. */
bool text_grid_read(char **text, int *line, Entry *entry, GArray *prose, Context *context);

/* A line without the spaces round it, or the > with which e-mail quotes it. In place. */
char *text_grid_clean_line(char *line);

/* Whether a clean line is empty, a comment, or the fence round a pasted block. */
bool text_grid_is_remark(const char *line);
