/* What a puzzle's file leaves in doubt, though the puzzle may be sound. */
#pragma once

#include "io/formats/collection.h"
#include "print/typeset/look.h"

/* The rules that were not stated, or NULL. The caller frees the text. */
char *assumed_rules_text(const Entry *entry);

/* The same rules, as a set of Assumed. */
unsigned assumed_rules(const Entry *entry);

/* For a puzzle that is about to be used. */
void warn_of_unchecked_rules(const Entry *entry, Context *context);

/* A template's titles speak of Kropki and its dots, and stay when its puzzles are changed. The
 * first judges one text by so many of the puzzles, and the second a job's own titles by them all.
 */
void warn_if_misnamed(const char *what, const char *text, const Collection *puzzles, int first,
                      int count, Context *context);
void warn_of_titles(const LookRequest *look, const Collection *puzzles, Context *context);

/* Fails if the words have symbols that some of the puzzles cannot take. */
bool check_symbols(const Words *words, const Collection *puzzles, Context *context);
