/* The ways to deal a puzzle to its level. Private to generate/. */
#pragma once

#include "engine/generate/deal.h"

/* The state of one deal, over all the grids that it tries. */
typedef struct {
    const Dealer *dealer;
    Random random;
    long *budget; /* the work that is done is taken from it */
    Trace trace;
} Attempts;

typedef struct {
    /* True if it ends with a puzzle that the ladder finishes on the recipe's level, as the trace
     * shows, and that needs its clues. */
    bool (*try_grid)(Attempts *attempts, Graded *dealt);
    int (*usual_givens)(const Rules *rules, Level level);
} DealingMethod;

extern const DealingMethod throwing, climbing;
