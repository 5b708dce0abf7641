/* Planning where the parts of an issue go, at an exact width and one height throughout. */
#pragma once

#include "jobs/daily/issue.h"

/* The most that the issues of one column must hold. */
typedef struct {
    GArray *kinds;      /* of Rules, for puzzles and answers alike */
    bool boxes;         /* every puzzle has them */
    const char *credit; /* the widest; it belongs to the look's words */
    int number;         /* the highest */
} Load;

/* With the kinds that the request deals. The caller frees the kinds. */
Load load_new(const DailyRequest *request);

/* Adds an issue, with the answer that it prints. Its credit must have been checked. */
void load_add(Load *load, const Look *look, const Collection *issues, int index);

/* Refuses a width or height that cannot be met. The look and request must outlive the column. */
bool column_plan(const Look *look, const DailyRequest *request, const Load *load, Column *column,
                 Context *context);

/* The column for one issue: the usual one, planned for `load`, unless the issue holds more, such as
 * a setter's name. The parts then make room within the same height. */
bool column_for_issue(const Column *usual, const Load *load, const Collection *issues, int index,
                      Column *column, Context *context);
