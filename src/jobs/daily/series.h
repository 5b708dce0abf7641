/* Planning a newspaper's issues: those already made, and those that this run adds after them. */
#pragma once

#include "jobs/daily/request.h"

typedef struct {
    const DailyRequest *request;
    /* All the issues, by date. One that is still to be dealt has only its rules and level. */
    Collection *places;
    int made;         /* how many were there before, and stay */
    int start, end;   /* this run's first day, and the day after its last */
    int first, count; /* the issues that fall within this run's days */
    GArray *kinds;    /* of Rules: all that this run, or the next like it, may print */
    Seen *avoided;
} Series;

/* `saved` is the folder's puzzles.jsonl, or NULL. The request must outlive the series. */
Series *series_plan(const DailyRequest *request, const Collection *saved, Context *context);
void series_free(Series *series);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Series, series_free)

/* 0 if the entry has no date that can be read. */
static inline int entry_day(const Entry *entry)
{
    return date_or_none(entry->labels.date);
}
