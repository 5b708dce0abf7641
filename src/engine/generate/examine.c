#include "engine/generate/examine.h"

#include "engine/puzzle/identity.h"
#include "engine/solve/ladder.h"

#include <string.h>

void examine_solved(Graded *graded, const Trace *trace)
{
    const Rules *rules = &graded->puzzle.rules;
    if (trace->rung == 1 ||
        level_of(rules, trace->rung, 0) == level_of(rules, trace->rung, INT32_MAX)) {
        graded_score(graded, trace);
        return;
    }
    /* Effort sets the level here, and above rung 1 it varies with the order of the cells. */
    Graded upright = {puzzle_upright(&graded->puzzle), graded->solution};
    Trace again;
    ladder_solve(&upright.puzzle, trace->rung, &again);
    graded_score(&upright, &again);
    upright.puzzle = graded->puzzle;
    *graded = upright;
}

Solutions examine(Graded *graded)
{
    Proof proof;
    *graded = (Graded){.puzzle = graded->puzzle, .level = LEVEL_UNGRADED};
    if (prove(&graded->puzzle, &proof) != SOLUTIONS_ONE)
        return proof.solutions;

    Trace trace;
    if (ladder_solve(&graded->puzzle, TOP_RUNG, &trace) &&
        memcmp(&trace.last.placed, &proof.found[0], sizeof(Grid)) != 0)
        return SOLUTIONS_DISPUTED;
    graded->solution = proof.found[0];
    examine_solved(graded, &trace);
    return SOLUTIONS_ONE;
}

const char *solutions_phrase(Solutions solutions)
{
    static const char *const phrases[] = {
        [SOLUTIONS_NONE] = "no solution",
        [SOLUTIONS_ONE] = "one solution",
        [SOLUTIONS_SEVERAL] = "several solutions",
        [SOLUTIONS_UNDECIDED] = "an undecided number of solutions (the search reached its limit)",
        [SOLUTIONS_DISPUTED] =
            "a solution on which kropki's two solvers disagree (please report it)",
    };
    return phrases[solutions];
}
