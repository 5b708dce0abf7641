/* Planning a newspaper's issues: those already made, and those that this run adds after them. */
#pragma once

#include "jobs/daily/plan/calendar.h"

/* `saved` is the folder's puzzles.jsonl, and `built` is as saved_as_built() gives it. Either may be
 * NULL. They and the request must outlive the series. */
Series *series_plan(const DailyRequest *request, const Collection *saved, const Collection *built,
                    Context *context);
void series_free(Series *series);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Series, series_free)
