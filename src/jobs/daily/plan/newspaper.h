/* Planning all of a newspaper's series together. */
#pragma once

#include "jobs/daily/plan/calendar.h"

typedef struct {
    Build *build;
    DailyRequests *requests; /* for each series */
    GPtrArray *series;       /* in the order of the page, and then those that have ended */
    Calendar calendar;
} Newspaper;

static inline Series *newspaper_series(const Newspaper *newspaper, guint index)
{
    return newspaper->series->pdata[index];
}

/* A second paper needs no sections: this gives it a request for each puzzle of the first. */
void newspaper_follow_page(DailyRequests *requests, const Build *build, Context *context);

/* It adds to the requests, which must outlive the result. */
Newspaper *newspaper_plan(DailyRequests *requests, Build *build, Context *context);
void newspaper_free(Newspaper *newspaper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Newspaper, newspaper_free)

/* Its steps. The first finds which of the folder's series each request carries on. */
void lineup_find_series(Newspaper *newspaper, Context *context);
/* Gives each series the corrections that are for it. */
bool targets_share_out(Newspaper *newspaper, Context *context);
