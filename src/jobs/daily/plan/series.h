/* Planning a newspaper's issues: those already made, and those that this run adds after them. */
#pragma once

#include "jobs/daily/plan/calendar.h"

/* The request must outlive the series. */
Series *series_plan(const DailyRequest *request, Build *build, Context *context);
void series_free(Series *series);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Series, series_free)

/* On the wishes for the issues that are made already: takes out those of `remove`, puts in those of
 * `add`, and renumbers the rest. The ones that go are added to `removed`. */
bool corrections_change_days(Series *series, Wishes *removed, Context *context);

/* Once all the wishes are there: marks those of `replace` and `swap`. */
bool corrections_change_puzzles(Series *series, Context *context);
