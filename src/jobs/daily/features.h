/* A feature is a regular item of the paper, such as its Killer: a series, with its styles and
 * issues. */
#pragma once

#include "jobs/daily/plan/newspaper.h"
#include "jobs/daily/styles.h"

typedef struct {
    Series *series;
    Styles *styles;
    Issues issues;
} Feature;

/* An array of Feature, in the order of the series. */
typedef GArray Features;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Features, g_array_unref)

static inline Feature *features_at(const Features *features, guint index)
{
    return &g_array_index(features, Feature, index);
}

#define FOR_EACH_FEATURE(feature, features)                                                        \
    for (Feature * (feature) = features_at(features, 0);                                           \
         (feature) < features_at(features, (features)->len); (feature)++)

/* The series' places get their puzzles, all together so that none comes twice. `looks` has a Look
 * for each series that has not ended. These and the newspaper must outlive the result. */
Features *features_deal(const Newspaper *newspaper, const GPtrArray *looks, Context *context);

/* The stamps of the folder's files, by key. */
GHashTable *issue_stamps_filed(const Publication *publication);

/* Of one that this run does not draw anew. It must be mended if its files have another stamp. */
IssueFate issue_fate(GHashTable *filed, const char *key, const char *stamp, bool is_in_run);
