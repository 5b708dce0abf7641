/* f-puzzles JSON, which SudokuPad reads too. It always means `one-two = either`. */
#pragma once

#include "io/formats/record.h"

/* Refuses, by name, any rule that is not ours. The entry's strings point into `root`. */
bool fpuzzles_read(json_t *root, Entry *entry, GridText *solution, Context *context);

/* One line of JSON, without its line end. */
void fpuzzles_write(const Graded *graded, const Labels *labels, GString *out);

/* The rules in our words. SudokuPad draws the dots as plain circles, so they must be spelt out. */
char *fpuzzles_own_ruleset(const Rules *rules);
