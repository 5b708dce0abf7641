/* Making a pupil's name of a row's cells, and of nothing else in them. Private to io/class_list/.
 */
#pragma once

#include "io/class_list/class_table.h"

/* `left_out` may be NULL, or gets any note that stood in the name's own cell. */
GString *name_in(const ClassTable *table, const Row *row, GString *left_out);

/* Fails if it cannot be a name as the teacher meant it. */
bool name_check(const ClassTable *table, const Row *row, const char *name, Context *context);
