/* Late corrections to a newspaper's calendar, and to the puzzles of its days. */
#pragma once

#include "jobs/daily/plan/calendar.h"

/* On the wishes for the issues that are made already: takes out those of `remove`, puts in those of
 * `add`, and renumbers the rest. The ones that go are added to `removed`. */
bool corrections_change_days(Series *series, Wishes *removed, Context *context);

/* Once all the wishes are there: marks those of `replace` and `swap`. */
bool corrections_change_puzzles(Series *series, Context *context);
