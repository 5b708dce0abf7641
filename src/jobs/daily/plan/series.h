/* Planning one series: the issues already made, and those that this run adds after them.
 * newspaper.c takes all the series through each step in turn. */
#pragma once

#include "jobs/daily/plan/calendar.h"

/* With a wish for each issue that is made already. The request must outlive the series. */
Series *series_new(const DailyRequest *request, Build *build, const char *suffix, bool has_ended);
void series_free(Series *series);

/* Takes out the issues of `remove`, puts in those of `add`, and renumbers the rest. */
bool corrections_change_days(Series *series, Context *context);

/* Once it has the calendar: wishes for the run's days, and marks the issues of `replace` and
 * `swap`. */
bool series_plan(Series *series, Context *context);
bool corrections_change_puzzles(Series *series, Context *context);

/* Says why none of the run's days has an issue. */
bool series_refuse_empty_run(const Series *series, Context *context);

/* Warns of the flags that only a new issue could use, when no series has one. */
void series_warn_of_unused(const Series *series, Context *context);

/* The first day that is due after the folder's last issue. A few removed days there are holidays
 * like any other, but a long stretch was a mistyped run, and is due again. */
int series_next_day(const Series *series);
