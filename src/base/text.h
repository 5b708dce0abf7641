/* Small things done to text that people have typed, or will read. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* As g_strdup_printf(), but a number has a decimal point in every locale. */
char *text_printf(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *text_vprintf(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);

/* The ending of an English plural: "" for 1, and otherwise "s". */
static inline const char *text_plural(long count)
{
    return count == 1 ? "" : "s";
}

/* Cuts the next line off the text, in place. NULL at the end. */
char *text_next_line(char **text);

/* These work in place, and return the new start. No-break and invisible spaces are trimmed too. */
char *text_trim(char *text);
char *text_unquote(char *text);

/* Lower case, with hyphens for spaces and underscores: the form in which keys are compared. */
char *text_to_key(const char *text);

/* Enough of a user's text to know it by, safe to print. */
char *text_excerpt(const char *text);

/* The word of a NULL-ended list that was most likely meant, or NULL if none is close. */
const char *text_nearest(const char *word, const char *const *words);

/* The word's place in a NULL-ended list, whatever its case, or -1. */
int text_find(const char *word, const char *const *words);

/* Sorts an array of strings by their bytes. */
void text_sort(GPtrArray *texts);

/* A table by strings, which it frees, kept in that order. */
GTree *text_tree_new(GDestroyNotify free_value);

#define FOR_EACH_NODE(node, tree)                                                                  \
    for (GTreeNode * (node) = g_tree_node_first(tree); (node); (node) = g_tree_node_next(node))

/* The first so many hexadecimal digits of a digest of the text. */
char *text_digest(const char *text, int digits);

/* An array of strings as "a, b and c". */
char *text_join(const GPtrArray *texts);

/* An array of rising ints as "3, 7–9 and 12". */
char *text_ranges(const GArray *numbers);
