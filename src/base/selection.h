/* Puzzles that a user picks out by their printed numbers, or by their dates. */
#pragma once

#include "base/context.h"

typedef struct {
    int first, last; /* both included */
    bool dated;      /* they are days, and not numbers */
} Selection;

/* A number or a date, or two of either with ".." between them. */
bool parse_selection(const char *text, Selection *selection, Context *context);

/* As a user would write it. The caller frees the text. */
char *selection_text(Selection selection);
