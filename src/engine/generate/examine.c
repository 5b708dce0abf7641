#include "engine/generate/examine.h"

#include "engine/solve/ladder.h"
#include "engine/solve/trim.h"

#include <glib.h>
#include <string.h>

Solutions examine(Graded *graded)
{
    Proof proof;
    *graded = (Graded){.puzzle = graded->puzzle, .level = LEVEL_UNGRADED};
    if (prove(&graded->puzzle, &proof) != SOLUTIONS_ONE)
        return proof.solutions;
    graded->solution = proof.found[0];
    Trace trace;
    if (ladder_solve(&graded->puzzle, TOP_RUNG, &trace) &&
        memcmp(&trace.last.placed, &graded->solution, sizeof(Grid)) != 0)
        g_error("the ladder and the search disagree; please report the puzzle");
    trace_trim(&trace, &graded->puzzle);
    graded_score(graded, &trace);
    return SOLUTIONS_ONE;
}

const char *solutions_phrase(Solutions solutions)
{
    static const char *const phrases[] = {
        [SOLUTIONS_NONE] = "no solution",
        [SOLUTIONS_ONE] = "one solution",
        [SOLUTIONS_SEVERAL] = "several solutions",
        [SOLUTIONS_UNDECIDED] = "an undecided number of solutions (the search reached its limit)",
    };
    return phrases[solutions];
}
