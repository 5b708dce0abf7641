/* A puzzle with what is known about it once it has been proved and graded. */
#pragma once

#include "engine/solve/trace.h"

typedef struct {
    Puzzle puzzle;
    Grid solution;
    uint8_t rung; /* 0 if the ladder does not finish it */
    Level level;
    int effort;
} Graded;

/* Sets rung, level and effort from the trace that ladder_solve() made of the puzzle. */
static inline void graded_score(Graded *graded, const Trace *trace)
{
    graded->rung = trace->finished ? (uint8_t)trace->rung : 0;
    graded->effort = trace->finished ? effort_of(trace, &graded->puzzle) : 0;
    graded->level = trace->finished ? level_of(&graded->puzzle.rules, trace->rung, graded->effort)
                                    : LEVEL_UNGRADED;
}

/* Whether two puzzles have the same rules and level. */
static inline bool graded_alike(const Graded *one, const Graded *other)
{
    return rules_equal(&one->puzzle.rules, &other->puzzle.rules) && one->level == other->level;
}
