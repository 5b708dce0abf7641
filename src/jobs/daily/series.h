/* A newspaper's issues: those already made, and those that this run adds after them. */
#pragma once

#include "jobs/common/source.h"

typedef struct {
    const Settings *settings;
    Collection *issues; /* all of them, by date; a new one has at least its rules and level */
    int made;           /* how many were there before, and stay */
    int start, end;     /* this run's first day, and the day after its last */
    int first_number;   /* of the folder's first issue */
    int first, count;   /* those that fall within this run's days */
    GArray *kinds;      /* of Rules: all that this run, or the next like it, may print */
    Seen *used;
    int64_t seed;
} Series;

/* `saved` is the folder's puzzles.jsonl, or NULL. Checks the calendar, but deals nothing. */
Series *series_order(const Settings *settings, const Collection *saved, GError **error);
bool series_fill(Series *series, GError **error);
void series_free(Series *series);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Series, series_free)

/* As GDate counts; 0 if the entry has no date that can be read. */
int entry_day(const Entry *entry);
