/* Laying out a run's issues, and the proof that shows them together. */
#pragma once

#include "jobs/daily/issue.h"

typedef struct {
    /* Both are NULL for an issue that was made with other settings, and stays as it is. */
    Document *whole, *parts;
} IssuePages;

typedef struct {
    IssuePages *issues; /* for each issue of the run */
    int count;
    /* They are at their true size, followed by the last answer. It may have no pages. */
    Document *proof;
} DailyPages;

/* The parts are kept only `with_parts`. */
DailyPages *daily_lay_out(const Series *series, const Column *column, const Issues *issues,
                          bool with_parts, Context *context);
void daily_pages_free(DailyPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DailyPages, daily_pages_free)
