/* The few digits of a solve that matter: for a setter's summary, and for a book's hints. */
#pragma once

#include "engine/teach/moves.h"

typedef struct {
    int cell;
    int first_move;        /* of those that lead to its digit */
    int move;              /* that has the hardest of its reasons, */
    const Clause *hardest; /* which is this */
    int house;             /* in which it is the only place for its digit, or NO_HOUSE */
    int weight;
} Milestone;

/* One for each digit, in order. A use of `taught` is the hardest of all; it may be TECHNIQUE_COUNT.
 * Returns how many there are. */
int milestones_list(const Walkthrough *walk, Technique taught, Milestone all[MAX_CELLS]);

/* Where a solver is likeliest to be stuck: up to so many of the hardest, apart from each other
 * where they are alike, and in order. Returns how many there are. */
int milestones_hardest(const Walkthrough *walk, Technique taught, int most, Milestone *chosen);

/* After the first digit: the hardest use of each of the hardest techniques, in order. Singles do
 * not count. */
int milestones_by_technique(const Walkthrough *walk, int most, Milestone *chosen);
