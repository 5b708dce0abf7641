/* What the text and the pages of an explanation share. */
#pragma once

#include "engine/teach/moves.h"
#include "io/formats/collection.h"
#include "io/words/words.h"
#include "print/typeset/flow.h"

/* The one cell that is asked about, counted from 1. Both are 0 for the whole solve. */
typedef struct {
    int row, column;
} Focus;

/* Refuses a cell that the puzzle does not have, or gives. */
bool focus_check(Focus focus, const Entry *entry, Context *context);

Walkthrough *focus_walk(Focus focus, const Entry *entry);
/* "How to solve it", or "Why r3c4 is 7". */
const char *focus_title(Words *words, Focus focus, const Entry *entry, const Walkthrough *walk);

/* What its book or paper called the puzzle, or NULL. */
const char *solve_name(Words *words, const Entry *entry);

/* `walk` is NULL for a puzzle that does not have one solution. */
void solve_write(Words *words, const Entry *entry, const Walkthrough *walk, bool as_json,
                 GString *out);

/* Each puzzle's rules and solve, from a fresh page. */
Document *solve_pages(const Look *look, PaperSize paper, const Collection *puzzles, Focus focus,
                      Context *context);
