/* Laying out what a run gives the paper, and the proof that shows it together. */
#pragma once

#include "jobs/daily/features.h"

/* What the paper places on a day: one series' issue, or the block of the day's answers. */
typedef struct {
    const char *key, *stamp;
    const Feature *feature; /* these two are of a block's first issue */
    const Entry *entry;
    bool is_block;
    IssueFate fate;
    bool is_in_run;

    /* All are NULL for one that stays as it is, and is not in the proof. */
    Document *whole, *parts;
    Document *answer;        /* its own, if that is a file */
    const IssueStyle *style; /* that they are drawn in */
} Cutting;

/* An array of Cutting: by date, then in the order of the page, and then the block. */
typedef GArray Cuttings;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cuttings, g_array_unref)

static inline Cutting *cuttings_at(const Cuttings *cuttings, guint index)
{
    return cuttings->data ? &g_array_index(cuttings, Cutting, index) : NULL;
}

#define FOR_EACH_CUTTING(cutting, cuttings)                                                        \
    for (Cutting * (cutting) = cuttings_at(cuttings, 0);                                           \
         (cutting) < cuttings_at(cuttings, (cuttings)->len); (cutting)++)

/* Its issue's place in its series. */
static inline int cutting_index(const Cutting *cutting)
{
    return (int)(cutting->entry - collection_at(cutting->feature->issues.all, 0));
}

static inline const char *cutting_date(const Cutting *cutting)
{
    return cutting->entry->labels.date;
}

typedef struct {
    Cuttings *cuttings;
    /* They are at their true size, with every answer. NULL if there are none. */
    Document *proof;
} DailyPages;

DailyPages *daily_lay_out(const Features *features, Context *context);
void daily_pages_free(DailyPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DailyPages, daily_pages_free)

/* Its steps. The first lists them all, with their fates and no pages. */
Cuttings *cuttings_list(const Features *features);

/* The answers for a block, as an array of BlockAnswer. With none, those that the last day leaves
 * for the block of the day after. */
GArray *cuttings_answers(const Cuttings *cuttings, const Cutting *block);

/* NULL with no error if nothing is drawn. */
Document *proof_lay_out(const Cuttings *cuttings, Context *context);
