/* A class list's rows, and which column is which. Private to io/class_list/. */
#pragma once

#include "io/class_list/class_list.h"
#include "io/class_list/headings.h"
#include "io/class_list/rows.h"

enum { NO_COLUMN = -1 };

typedef struct {
    const GArray *rows;
    const char *name;
    const ClassListRequest *request;

    int columns[COLUMN_KINDS];
    int width;
    const Row *header; /* or NULL */
    guint first_row;
} ClassTable;

static inline const Row *row_at(const ClassTable *table, guint index)
{
    return &g_array_index(table->rows, Row, index);
}

/* Sets all but the first three fields, and warns of any doubt. */
bool class_table_find_columns(ClassTable *table, Context *context);

/* "names from columns 2 and 1; levels from column 3". The caller frees the text. */
char *class_table_describe(const ClassTable *table);
