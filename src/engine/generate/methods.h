/* The ways to deal a puzzle to its level. Private to generate/. */
#pragma once

#include "engine/generate/deal.h"
#include "engine/generate/setters.h"

/* The state of one deal, over all the grids that it tries. */
typedef struct {
    const Dealer *dealer;
    Random random;
    long *budget;  /* the work that is done is taken from it */
    bool scatters; /* it has given up on a symmetric figure */
    Trace trace;
} Attempts;

typedef struct {
    /* True if it ends with a puzzle that the ladder finishes on the recipe's level, as the trace
     * shows, and that needs its clues. */
    bool (*try_grid)(Attempts *attempts, Graded *dealt);
    int (*usual_givens)(const Rules *rules, Level level);
} DealingMethod;

static inline Symmetry figure_symmetry(const Attempts *attempts)
{
    return attempts->scatters ? SYMMETRY_NONE : attempts->dealer->recipe.symmetry;
}

Laying laying_for(Attempts *attempts, const Setter *setter, const Geometry *geometry);
/* Whether the answer has the symmetry of the figure. Below 6×6 there are too few grids to do
 * without those.
 */
bool laying_gives_away(const Laying *laying, const Grid *solution);

extern const DealingMethod throwing, climbing;
