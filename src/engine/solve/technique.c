#include "engine/solve/technique.h"

#include <stddef.h>

const TechniqueInfo techniques[TECHNIQUE_COUNT] = {
    [TECHNIQUE_SHAPE] = {.name = "shape", .rung = 1, .cost = 1, .premise = PREMISE_NONE},
    [TECHNIQUE_BETWEEN_BLACK] = {.name = "between-black",
                                 .rung = 1,
                                 .cost = 2,
                                 .premise = PREMISE_NONE},
    [TECHNIQUE_NAKED_SINGLE] = {.name = "naked-single",
                                .rung = 1,
                                .cost = 1,
                                .premise = PREMISE_NAKED},
    [TECHNIQUE_HIDDEN_SINGLE] = {.name = "hidden-single",
                                 .rung = 1,
                                 .cost = 1,
                                 .premise = PREMISE_HIDDEN},
    [TECHNIQUE_DOT_READ] = {.name = "dot-read", .rung = 2, .cost = 2, .premise = PREMISE_NONE},
    [TECHNIQUE_BLANK_READ] = {.name = "blank-read", .rung = 3, .cost = 4, .premise = PREMISE_NONE},
    [TECHNIQUE_DOT_CHAIN] = {.name = "dot-chain",
                             .rung = 4,
                             .cost = 6,
                             .premise = PREMISE_PARTNERS},
    [TECHNIQUE_POINTING] = {.name = "pointing", .rung = 5, .cost = 10, .premise = PREMISE_HIDDEN},
    [TECHNIQUE_CLAIMING] = {.name = "claiming", .rung = 5, .cost = 11, .premise = PREMISE_HIDDEN},
    [TECHNIQUE_NAKED_PAIR] = {.name = "naked-pair",
                              .rung = 5,
                              .cost = 12,
                              .premise = PREMISE_NAKED},
    [TECHNIQUE_HIDDEN_PAIR] = {.name = "hidden-pair",
                               .rung = 5,
                               .cost = 14,
                               .premise = PREMISE_HIDDEN},
    [TECHNIQUE_RUN] = {.name = "run", .rung = 6, .cost = 20, .premise = PREMISE_CELLS},
    [TECHNIQUE_RUN_DIGIT] = {.name = "run-digit", .rung = 6, .cost = 20, .premise = PREMISE_CELLS},
    [TECHNIQUE_NAKED_TRIPLE] = {.name = "naked-triple",
                                .rung = 6,
                                .cost = 24,
                                .premise = PREMISE_NAKED},
    [TECHNIQUE_HIDDEN_TRIPLE] = {.name = "hidden-triple",
                                 .rung = 6,
                                 .cost = 28,
                                 .premise = PREMISE_HIDDEN},
    [TECHNIQUE_X_WING] = {.name = "x-wing", .rung = 6, .cost = 30, .premise = PREMISE_HIDDEN},
    [TECHNIQUE_NAKED_QUAD] = {.name = "naked-quad",
                              .rung = 6,
                              .cost = 32,
                              .premise = PREMISE_NAKED},
    [TECHNIQUE_XY_WING] = {.name = "xy-wing", .rung = 6, .cost = 34, .premise = PREMISE_CELLS},
    [TECHNIQUE_HIDDEN_QUAD] = {.name = "hidden-quad",
                               .rung = 6,
                               .cost = 36,
                               .premise = PREMISE_HIDDEN},
    [TECHNIQUE_BENT_RUN] = {.name = "bent-run", .rung = 6, .cost = 38, .premise = PREMISE_CELLS},
    [TECHNIQUE_SQUARE] = {.name = "square", .rung = 6, .cost = 38, .premise = PREMISE_CELLS},
    [TECHNIQUE_XYZ_WING] = {.name = "xyz-wing", .rung = 6, .cost = 40, .premise = PREMISE_CELLS},
    [TECHNIQUE_SWORDFISH] = {.name = "swordfish", .rung = 6, .cost = 44, .premise = PREMISE_HIDDEN},
};

int level_top_rung(const Rules *rules, Level level)
{
    static const int with_all_dots[LEVEL_COUNT] = {1, 2, 3, 5, 6};
    /* Where a blank is no clue, rung 3 never has a step, so hard reaches to rung 4. */
    static const int with_some_dots[LEVEL_COUNT] = {1, 2, 4, 5, 6};
    return rules->all_dots ? with_all_dots[level] : with_some_dots[level];
}

Level level_of_rung(const Rules *rules, int rung)
{
    Level level = LEVEL_EASY;
    while (level < LEVEL_MASTER && level_top_rung(rules, level) < rung)
        level++;
    return level;
}
