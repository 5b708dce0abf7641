/* Rows of cells, parted by commas, semicolons or tabs. */
#pragma once

#include "base/context.h"

typedef struct {
    GPtrArray *cells; /* trimmed, with runs of white space made one space */
    int line;
} CsvRow;

/* An array of CsvRow without the empty rows, or NULL. */
GArray *csv_parse(const char *text, const char *name, Context *context);

/* "" where the row has no such cell. */
static inline const char *csv_cell(const CsvRow *row, int column)
{
    return column >= 0 && (guint)column < row->cells->len ? row->cells->pdata[column] : "";
}
