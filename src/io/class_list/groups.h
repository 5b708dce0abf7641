/* What a class list's cells mean: levels, by any of their names, sizes and so on. Private to
 * io/class_list/. */
#pragma once

#include "io/class_list/class_list.h"

bool groups_check(const ListSetting *groups, Context *context);

enum { NO_SHEET = LEVEL_UNGRADED + 1 }; /* the level of a group that is given "none" */

/* These give -1 for any other cell. */
int level_named(const ClassListRequest *request, const char *cell);
int level_numbered(const char *cell);
int size_named(const char *cell);
int variant_named(const char *cell);
int tick_named(const char *cell); /* 1 for yes, and 0 for no */

/* Such as "n/a", which says no more than an empty cell. */
bool is_blank(const char *cell);

/* Whether the cell is the word of this item of `groups`. Case and spacing do not count. */
bool group_is(const char *item, const char *cell);
