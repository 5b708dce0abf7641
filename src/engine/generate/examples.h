/* Puzzles to teach with. They are dealt and proved like any other, from a fixed stream, and differ
 * from those in `used` wherever enough exist. */
#pragma once

#include "engine/generate/deal.h"
#include "engine/generate/seen.h"

enum { MAX_MOMENTS = 4, MAX_MOMENT_STEPS = 3 };

/* Steps of a puzzle's trimmed trace, in order. */
typedef struct {
    int count;
    uint16_t steps[MAX_MOMENT_STEPS];
} Moment;

typedef struct {
    Graded graded;
    int count;
    Moment moments[MAX_MOMENTS];
} Example;

/* A 4x4 puzzle by the same rules. */
Graded example_small(const Rules *rules, const Seen *used);

/* Placements of different sorts, each of which follows from the placed digits alone. */
Example example_worked(const Rules *rules, const Seen *used);

/* One moment: a step of the technique that is new at the recipe's level, and the placement that
 * follows if there is one. `fallback` is a puzzle of that level, for when none can be dealt. */
Example example_lesson(const Recipe *recipe, const Seen *used, const Graded *fallback);

/* Small grids may share a solution. With this key in `used`, no example gives this one away. */
uint64_t example_spoiler_key(const Graded *graded);
