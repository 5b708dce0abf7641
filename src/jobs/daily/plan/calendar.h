/* A newspaper's issues in order of date, as one run wants them. Each puzzle of a page is a series,
 * with its own numbers and answers, and they all keep one calendar. newspaper.h plans them. */
#pragma once

#include "jobs/daily/plan/request.h"
#include "jobs/publication/build.h"

/* The days of all the series together, once the run's removals and additions are made. */
typedef struct {
    GHashTable *issued,
        *removed;    /* sets of dates: with any issue, and with any that was taken out */
    int first, last; /* of the issued ones, or 0 */
    int last_saved;  /* the same with the drafts */
} Calendar;

typedef struct {
    const DailyRequest *request;
    Build *build;
    const Calendar *calendar;
    const char *suffix; /* of its keys */
    int rank;           /* on the page */
    bool has_ended;     /* the settings no longer have it, so it gets no new issues */
    Places *saved;      /* its own among the build's, as the run found them */
    Places *to_replace, *to_remove, *to_swap; /* likewise, among those that are picked */
    Wishes *removed;                          /* by this run */
    Wishes *wishes;     /* the issues by date, and after them the days that are taken out */
    Collection *places; /* the issues, as wishes_entries() gives them */
    int made; /* how many stand before the new days and the drafts, which follow the settings */
    int start, end;             /* this run's first day, and the day after its last */
    int first, count;           /* the issues that fall within this run's days: maybe none */
    bool follows;               /* the new ones have the dates and numbers of another series */
    GPtrArray *owned;           /* the Recipes that wishes point to, other than the request's */
    Collection *offers, *taken; /* likewise the puzzles of `with`, and of `from` */
} Series;

/* 0 if the entry has no date that can be read. */
static inline int entry_day(const Entry *entry)
{
    return date_or_none(entry->labels.date);
}

static inline int wish_day(const Wish *wish)
{
    return date_or_none(wish->place.labels.date);
}

/* These two give 0 if there are no issues. */
static inline int first_day(const Collection *issues)
{
    return issues && collection_count(issues) ? entry_day(collection_at(issues, 0)) : 0;
}

static inline int last_day(const Collection *issues)
{
    int count = issues ? collection_count(issues) : 0;
    return count ? entry_day(collection_at(issues, count - 1)) : 0;
}

static inline bool series_has_in_run(const Series *series, int index)
{
    return index >= series->first && index < series->first + series->count;
}

static inline bool calendar_has_issue(const Calendar *calendar, int day)
{
    return g_hash_table_contains(calendar->issued, date_text(day).text);
}
