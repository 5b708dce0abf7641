/* Rows of cells, whatever kind of file they came from. */
#pragma once

#include "base/context.h"

#include <stdint.h>

enum { MOST_COLUMNS = 1000 };

typedef struct {
    GPtrArray *cells; /* trimmed, with runs of white space made one space */
    int line;
    uint64_t broken; /* a bit for each of the first cells that has a line break in it */
} Row;

/* An array of Row that frees their cells. */
GArray *rows_new(void);
/* Takes the row's cells. An empty row is left out. */
void rows_add(GArray *rows, Row row);

Row row_new(int line);
void row_add_cell(Row *row, const char *text);

/* "" where the row has no such cell. */
static inline const char *row_cell(const Row *row, int column)
{
    return column >= 0 && (guint)column < row->cells->len ? row->cells->pdata[column] : "";
}

/* How many of its cells have something in them. */
int row_filled(const Row *row);
/* Enough of it to know it by. The caller frees the text. */
char *row_excerpt(const Row *row);

/* A cell without the "1." or the bullet of a typed list. */
const char *skip_numbering(const char *cell);
