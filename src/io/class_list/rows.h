/* Rows of cells, parted by commas, semicolons or tabs. */
#pragma once

#include "base/context.h"

typedef struct {
    GPtrArray *cells; /* trimmed, with runs of white space made one space */
    int line;
} Row;

/* An array of Row without the empty ones, or NULL. */
GArray *rows_parse(const char *text, const char *name, Context *context);

/* "" where the row has no such cell. */
static inline const char *row_cell(const Row *row, int column)
{
    return column >= 0 && (guint)column < row->cells->len ? row->cells->pdata[column] : "";
}

/* How many of its cells have something in them. */
int row_filled(const Row *row);
/* Enough of it to know it by. The caller frees the text. */
char *row_excerpt(const Row *row);
