/* Issues whose puzzles come from the user's files.
 *
 * A setter's puzzles are taken in order. The puzzles.jsonl of another series is followed instead,
 * as a second paper would: each day gets that day's puzzle and number. */
#pragma once

#include "jobs/daily/plan/calendar.h"

typedef struct {
    Collection *puzzles;
    int first, last;     /* the days of all the files, with the other puzzles of their page */
    GHashTable *by_date; /* of Entry; NULL unless they are a series that this one follows */
} Outside;

/* `kept` is the folder's issues. */
Outside *outside_read(const DailyRequest *request, const Collection *kept, Context *context);
void outside_free(Outside *outside);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outside, outside_free)

/* The followed series' issue of a day, or NULL. */
const Entry *outside_issue(const Outside *outside, int day);

/* Refuses a run that asks for days which the followed series has not reached. */
bool outside_check_days(const Outside *outside, const Series *series, Context *context);

/* Gives the new issues their puzzles. */
bool outside_take(const Outside *outside, Series *series, Context *context);

/* For settings with no [puzzle] sections: the names to take from the page in `from`. NULL is an
 * unnamed puzzle. They belong to the build. */
GPtrArray *outside_names(const DailyRequest *request, const Build *build, Context *context);
