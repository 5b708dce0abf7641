/* Getting the puzzles of a series' new issues. */
#pragma once

#include "jobs/daily/series.h"

typedef struct {
    Collection *all; /* in the order of the series' places */
    int64_t seed;
    Graded example; /* what the very first issue shows in place of an answer */
} Issues;

Issues *issues_new(const Series *series, Context *context);
void issues_free(Issues *issues);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Issues, issues_free)

/* Whether the issue is as this run's settings would draw it. */
bool issue_is_in_style(const Series *series, const Issues *issues, int index);
