/* A class list's rows, and which column is which. Private to io/class_list/. */
#pragma once

#include "io/class_list/csv.h"

typedef enum {
    COLUMN_FIRST,
    COLUMN_NAME,
    COLUMN_LAST,
    COLUMN_SECOND_LAST,
    COLUMN_LEVEL,
    COLUMN_KINDS
} ColumnKind;

typedef struct {
    const GArray *rows;
    const char *name;
    const char *const *local_levels;
    int columns[COLUMN_KINDS]; /* -1 for one that it lacks */
    int width;
    guint first_row;
    bool whole_row; /* the header has one column, so a comma is part of a name */
} ClassTable;

static inline const CsvRow *row_at(const ClassTable *table, guint index)
{
    return &g_array_index(table->rows, CsvRow, index);
}

/* Sets all but the first three fields. `has_level` is as for class_list_parse(). */
bool class_table_find_columns(ClassTable *table, bool has_level, Context *context);

/* The level that a cell names, by a word or a number, or -1. */
int class_table_level(const ClassTable *table, const char *cell);
