/* The settings that each issue is drawn with: this run's, or for one that is made already, those
 * that the publication remembers for it. */
#pragma once

#include "jobs/daily/column/issue.h"

typedef struct {
    const char *name;
    const DailyRequest *request; /* NULL if the style is not known, or can no longer be drawn */
    const Look *look;
    SeriesName series;
    LargestContents loads[WEEK]; /* these two are for each slot that is used, by daily_slot_of() */
    Column columns[WEEK];
    bool is_planned;

    DailyRequest *own_request; /* these are set if it was recalled */
    Look *own_look;
} IssueStyle;

typedef struct Styles Styles;

/* `look` is that of the series' request. */
Styles *styles_new(const Series *series, const Look *look);
void styles_free(Styles *styles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Styles, styles_free)

/* The name of this run's. */
const char *styles_current(const Styles *styles);

/* A style's settings, or NULL if they are not known. The name may be NULL. */
const DailyRequest *styles_request(Styles *styles, const char *name);

/* The style, with a column planned for each of its slots. NULL if that cannot be done; there is
 * then an error, unless the style is just not known. */
const IssueStyle *styles_plan(Styles *styles, const char *name, Context *context);

/* The column that one of the style's issues goes in. */
const Column *style_column(const IssueStyle *style, const Entry *issue);

/* The settings that show in an issue, and in which its style differs from this run's. */
GPtrArray *styles_differences(const Styles *styles, const Entry *issue);
