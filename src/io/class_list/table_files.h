/* The two kinds of file that a class list comes in. Each reader gives an array of Row, or NULL. */
#pragma once

#include "io/class_list/rows.h"

/* Cells parted by commas, semicolons, bars or tabs. */
GArray *csv_rows(const char *text, const char *name, Context *context);

bool is_xlsx(const GString *bytes);
/* The text of a workbook's first sheet. */
GArray *xlsx_rows(const GString *bytes, const char *name, Context *context);
