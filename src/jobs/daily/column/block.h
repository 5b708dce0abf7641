/* A day's answers, side by side in one file. */
#pragma once

#include "jobs/daily/column/contents.h"

typedef struct {
    const char *title;
    const Graded *graded;
    int number; /* 0 for the example that stands in for a first issue's */
    int rank;   /* of its puzzle on the page, which is the order of the answers */
} BlockAnswer;

/* `answers` is an array of BlockAnswer. If a width is given, there is room for `places` of them at
 * least, so that the block keeps its size on a day that has fewer. It has passed the preflight. */
Document *block_of_answers(const Look *look, const OptionalLength *width, const GArray *answers,
                           int places, const char *date, Context *context);
