/* The table of what each kind of clue adds to the ladder. */
#include "engine/solve/solver.h"

#include <stddef.h>

/* Of two offers that cost the same the first is taken, so this order is part of every effort. */
const TechniqueSet *const technique_sets[] = {
    &run_techniques,       &house_techniques, &sign_techniques,
    &thermo_techniques,    &cage_techniques,  &calcudoku_techniques,
    &odd_house_techniques, &link_techniques,  NULL};

const TechniqueSet *techniques_of_group(Mark mark)
{
    const TechniqueSet *const *set = technique_sets;
    while (!marks_have((*set)->marks, mark))
        set++;
    return *set;
}

Fit cluster_fit(const Geometry *geometry, const Cluster *cluster, const Digits *options)
{
    return techniques_of_group(cluster->mark)->fit(geometry, cluster, options);
}

void position_fill(Position *position)
{
    const Geometry *geometry = position->geometry;
    for (int cell = 0; cell < geometry->cell_count; cell++)
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Mark mark = position->marks[cell][side];
            if (mark == MARK_UNKNOWN)
                continue;
            Digits beside = digit_bit(position->placed.digits[geometry->neighbours[cell][side]]);
            if (beside || mark != MARK_BLANK)
                position->candidates[cell] &=
                    geometry_back(geometry, mark, beside ? beside : geometry->all);
            if (position_between_black(position, cell, side))
                position->candidates[cell] &= geometry->between_black;
        }
    FOR_EACH_GROUP (group, &position->groups)
        for (int place = 0; place < group->count; place++)
            position->candidates[group_cells(&position->groups, group)[place]] &=
                techniques_of_group(group->mark)->leeway(position, group, place);
}
