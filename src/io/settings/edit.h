/* Changing the text of a book, worksheet or daily file as a careful person would: every other line,
 * and every comment, stays as it is.
 *
 * Each gives the new text, or NULL. Sections count from 1, and 0 is the top of the file. */
#pragma once

#include "base/context.h"

/* A NULL value takes the key away, or leaves it blank where it would else be inherited. The value
 * is not checked, but it reads back as it was given, apart from spaces round it and line breaks in
 * it. */
char *edit_set(const char *text, int section, const char *key, const char *value, Context *context);

/* The new section goes last. */
char *edit_add_section(const char *text, const char *name, Context *context);
char *edit_rename_section(const char *text, int section, const char *name, Context *context);

/* A section takes with it the comments in it and directly above it. */
char *edit_remove_section(const char *text, int section, Context *context);
char *edit_move_section(const char *text, int section, int to, Context *context);
