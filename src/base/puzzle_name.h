/* The name of one of the puzzles on a newspaper's page. It goes into the names of files. */
#pragma once

#include "base/context.h"

#define ANSWERS_NAME "answers" /* the block of a day's answers has it, so no puzzle may */

/* Whether every system would take it in a file's name. */
bool puzzle_name_check(const char *name, Context *context);

/* In lower case, with hyphens for spaces. The caller frees the text. */
char *puzzle_name_in_files(const char *name);

/* Whether they would name the same files. NULL is the same only as NULL. */
bool puzzle_names_equal(const char *one, const char *other);

/* Adds a name to an array that does not own them, unless it is there. It may be NULL. */
void puzzle_names_add(GPtrArray *names, const char *name);

/* As "Sudoku, Kropki and Killer", without any that is NULL. The caller frees the text. */
char *puzzle_names_text(const GPtrArray *names);
