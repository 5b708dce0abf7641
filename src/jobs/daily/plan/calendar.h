/* A newspaper's issues in order of date, and what one run does to each. series.h plans it. */
#pragma once

#include "jobs/daily/plan/request.h"

typedef enum {
    FATE_STAYS,  /* it is no concern of this run */
    FATE_SHOWN,  /* it was made already, and is only shown in the proof */
    FATE_MENDED, /* a correction reaches it, so it is drawn again as it was drawn before */
    FATE_DRAWN,  /* it is drawn with this run's settings */
} Fate;

typedef struct {
    Fate fate;
    bool replaced;    /* it is to have another puzzle */
    const Entry *was; /* the printed issue of its date, or NULL */
} Task;

typedef struct {
    const DailyRequest *request;
    const Collection *saved; /* NULL if the folder has no issues */
    const Collection
        *printed; /* what its files show: the same, unless an older record was put back */
    /* All the issues, by date. A new one that is still to be dealt has only its rules and level. */
    Collection *places;
    Task *tasks;      /* for each place */
    int made;         /* how many were there before, and stay */
    int start, end;   /* this run's first day, and the day after its last */
    int first, count; /* the issues that fall within this run's days: maybe none */
    int first_turn;   /* where recipes take turns: that of the first new issue */
    bool follows;     /* the new ones have the dates and numbers of another series */
    GArray *removed;  /* of int: the days between issues whose own were taken out */
    Seen *avoided;
    Seen *used; /* that, and every puzzle so far */
} Series;

/* 0 if the entry has no date that can be read. */
static inline int entry_day(const Entry *entry)
{
    return date_or_none(entry->labels.date);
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

/* Settings are for one run alone if it redraws some days in the midst of the series, or if they ask
 * for another kind of puzzle and it deals none. */
static inline bool series_forgets_changes(const Series *series)
{
    const DailyRequest *request = series->request;
    bool in_the_midst = request->redraw && series->end <= last_day(series->places);
    return request->changed->len > 0 &&
           (in_the_midst || (request->only_corrects && request->for_new_issues->len > 0));
}
