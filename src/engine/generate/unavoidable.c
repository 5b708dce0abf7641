#include "engine/generate/unavoidable.h"

static Cells cells_differing(const Grid *one, const Grid *other)
{
    Cells cells = {0};
    for (int cell = 0; cell < 64; cell++)
        cells.low |= (uint64_t)(one->digits[cell] != other->digits[cell]) << cell;
    for (int cell = 64; cell < MAX_CELLS; cell++)
        cells.high |= (uint64_t)(one->digits[cell] != other->digits[cell]) << (cell - 64);
    return cells;
}

void unavoidable_add(UnavoidableSets *unavoidable, const Grid *solution, const Grid *other)
{
    Cells set = cells_differing(solution, other);
    if (cells_any(set) && unavoidable->count < MOST_UNAVOIDABLE_SETS)
        unavoidable->items[unavoidable->count++] = set;
}

int unavoidable_without_given(const UnavoidableSets *unavoidable, const Grid *givens)
{
    if (unavoidable->count == 0)
        return 0;
    Cells given = cells_differing(givens, &(Grid){0});
    int open = 0;
    for (int i = 0; i < unavoidable->count; i++)
        open += !cells_meet(unavoidable->items[i], given);
    return open;
}
