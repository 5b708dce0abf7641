/* Drawing a newspaper's issue in a column that has been planned. */
#pragma once

#include "jobs/daily/column/column.h"

typedef enum {
    ISSUE_STAYS,  /* it is no concern of this run */
    ISSUE_SHOWN,  /* it was made already, and is only shown in the proof */
    ISSUE_MENDED, /* its files are out of date, so it is drawn again in its own style */
    ISSUE_DRAWN,  /* it is drawn with this run's settings */
} IssueFate;

/* A series with all its puzzles. features.h gets them. */
typedef struct {
    const Collection *all; /* the series' places */
    IssueFate *fates;
    const char **stamps; /* as issue_stamp() gives them */
    Graded example;      /* what the very first issue shows in place of an answer */
} Issues;

/* A page for each IssuePart, which is empty if the issue lacks that part. `index` is the issue's
 * place in the series. */
Document *issue_parts(const Column *column, const Issues *issues, int index);

/* Those parts put together on one page, which has passed the preflight. */
Document *issue_whole(const Column *column, const Document *parts, Context *context);

/* The issue's own answer, for another page of the paper. It has passed the preflight. */
Document *issue_answer(const Column *column, const Issues *issues, int index, Context *context);
