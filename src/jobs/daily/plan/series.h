/* Planning a newspaper's issues: those already made, and those that this run adds after them. */
#pragma once

#include "jobs/daily/plan/calendar.h"

/* The request must outlive the series. */
Series *series_plan(const DailyRequest *request, Build *build, Context *context);
void series_free(Series *series);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Series, series_free)
