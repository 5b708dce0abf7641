/* Laying out a run's issues, and the proof that shows them together. */
#pragma once

#include "jobs/daily/styles.h"

typedef struct {
    /* All are NULL for an issue that stays as it is, and is not in the proof. */
    Document *whole, *parts;
    Document *answer;            /* its own, if that is a file */
    const DailyRequest *request; /* of its style */
} IssuePages;

typedef struct {
    IssuePages *issues; /* for each place in the series */
    int count;
    /* They are at their true size, with every answer. NULL if there are none. */
    Document *proof;
} DailyPages;

DailyPages *daily_lay_out(const Series *series, Styles *styles, const Issues *issues,
                          Context *context);
void daily_pages_free(DailyPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DailyPages, daily_pages_free)
