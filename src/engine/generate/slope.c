#include "engine/generate/slope.h"

enum { STAGES = 6 };

/* By size, and without and with boxes: the givens at each sixth of the way, with which the median
 * effort grows by the same factor each time. They may rise where the level does. */
static const uint8_t givens_at_stage[MAX_SIZE + 1][2][STAGES + 1] = {
    [5] = {{8, 9, 7, 6, 4, 2, 0}},
    [6] = {{14, 14, 12, 10, 8, 4, 0}, {12, 12, 10, 8, 6, 4, 0}},
    [7] = {{22, 22, 18, 16, 12, 5, 0}},
    [8] = {{30, 30, 26, 22, 16, 8, 0}, {26, 24, 20, 18, 12, 4, 0}},
    [9] = {{42, 38, 33, 30, 23, 12, 0}, {34, 30, 25, 22, 17, 9, 0}},
};

bool slope_suits(const Recipe *recipe)
{
    const Rules *rules = &recipe->rules;
    return rules->variant == VARIANT_KROPKI && rules->negative && !rules_have_odd_houses(rules) &&
           rules->size > MIN_SIZE && !cells_any(recipe->pattern) && !recipe->most_marks &&
           !recipe->has_technique;
}

void slope_apply(Recipe *recipe, int step, int last)
{
    /* Hard begins half way, since that is the first level to need a missing dot. */
    recipe->level = step == 0         ? LEVEL_EASY
                    : step == last    ? LEVEL_EXPERT
                    : 2 * step < last ? LEVEL_MEDIUM
                                      : LEVEL_HARD;
    const uint8_t *givens = givens_at_stage[recipe->rules.size][recipe->rules.boxes != BOXES_NONE];
    int stage = step * STAGES / last, beyond = step * STAGES % last;
    int weighed = givens[stage] * (last - beyond) + givens[MIN(stage + 1, STAGES)] * beyond;
    Orbits orbits;
    orbits_find(recipe->rules.size, recipe->symmetry, &orbits);
    recipe->is_on_slope = true;
    recipe->givens = (weighed + last / 2) / last;
    while (!orbits_allow(&orbits, recipe->givens))
        recipe->givens--;
}
