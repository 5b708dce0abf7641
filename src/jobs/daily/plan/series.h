/* Planning a newspaper's issues: those already made, and those that this run adds after them. */
#pragma once

#include "jobs/daily/plan/calendar.h"

/* `saved` is the folder's puzzles.jsonl, or NULL. It and the request must outlive the series. */
Series *series_plan(const DailyRequest *request, const Collection *saved, Context *context);
void series_free(Series *series);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Series, series_free)
