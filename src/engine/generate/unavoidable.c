#include "engine/generate/unavoidable.h"

void unavoidable_add(UnavoidableSets *unavoidable, const Grid *solution, const Grid *other)
{
    Cells set = grid_differences(solution, other);
    if (cells_any(set) && unavoidable->count < MOST_UNAVOIDABLE_SETS)
        unavoidable->items[unavoidable->count++] = set;
}

int unavoidable_without_given(const UnavoidableSets *unavoidable, const Grid *givens)
{
    if (unavoidable->count == 0)
        return 0;
    Cells given = grid_filled(givens);
    int open = 0;
    for (int i = 0; i < unavoidable->count; i++)
        open += !cells_meet(unavoidable->items[i], given);
    return open;
}
