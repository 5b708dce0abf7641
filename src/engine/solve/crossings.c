/* Rungs 2 to 4: looking from a cell across one boundary.
 *
 *   dot read     4 * a        a is 2 or 8
 *   blank read   4 | a        a is not 2, 3, 5 or 8
 *   dot chain    {2,3} * a    a is 1, 4 or 6
 */
#include "engine/solve/solver.h"

/* Drops the crossings that remove nothing, and takes the one that leaves the fewest candidates:
 * it is the likeliest to place a digit. */
static bool take_best(Solver *solver, Crossings *list, Technique technique)
{
    const Position *position = solver->position;
    bool chain = technique == TECHNIQUE_DOT_CHAIN;
    int open = 0, best = 0, fewest = MAX_SIZE + 1;
    for (int i = 0; i < list->count; i++) {
        Crossing crossing = list->items[i];
        Digits from = position_options(position, crossing.from);
        Digits to = position->candidates[crossing.to];
        Digits left = to & position->geometry->partners[crossing.mark][from];
        if (left == to) {
            solver->listed[crossing.from] &= (uint8_t) ~(chain << crossing.side);
            continue;
        }
        int count = digits_count(left);
        if (count < fewest) {
            fewest = count;
            best = open;
        }
        list->items[open++] = crossing;
    }
    list->count = open;
    if (open == 0)
        return false;

    Crossing crossing = list->items[best];
    Step *step = solver_begin_step(solver, technique, open);
    step->cells[0] = crossing.from;
    step->cells[1] = crossing.to;
    step->cell_count = 2;
    step->digits = position_options(position, crossing.from);
    Digits keep = position->geometry->partners[crossing.mark][step->digits];
    solver_remove(solver, step, crossing.to, position->candidates[crossing.to] & ~keep);
    return true;
}

static Crossing crossing_at(const Position *position, int cell, Side side)
{
    return (Crossing){.from = (uint8_t)cell,
                      .to = position->geometry->neighbours[cell][side],
                      .mark = position->marks[cell][side],
                      .side = (uint8_t)side};
}

bool take_dot_read(Solver *solver)
{
    while (solver->placed_listed < solver->placed_count) {
        int cell = solver->placed_order[solver->placed_listed++];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Crossing crossing = crossing_at(solver->position, cell, side);
            Crossings *list = &solver->reads[crossing.mark == MARK_BLANK];
            list->items[list->count] = crossing;
            list->count += crossing.mark != MARK_UNKNOWN;
        }
    }
    return take_best(solver, &solver->reads[0], TECHNIQUE_DOT_READ);
}

bool take_blank_read(Solver *solver)
{
    return take_best(solver, &solver->reads[1], TECHNIQUE_BLANK_READ);
}

/* A listed cell may since have been placed. The reads from it are then done, being lower on the
 * ladder, so its crossings remove nothing and drop out. */
bool take_dot_chain(Solver *solver)
{
    const Position *position = solver->position;
    int size = position->geometry->size;
    FOR_EACH_BIT (row, solver->unchained & ((1U << size) - 1))
        for (int cell = (int)row * size; cell < ((int)row + 1) * size; cell++) {
            Digits digits = position->candidates[cell];
            if (!digits || digits == solver->chained[cell])
                continue;
            solver->chained[cell] = digits;
            FOR_EACH_BIT (side, ~solver->listed[cell] & 15U)
                if (position->marks[cell][side] != MARK_UNKNOWN)
                    solver->chains.items[solver->chains.count++] =
                        crossing_at(position, cell, side);
            solver->listed[cell] = 15;
        }
    solver->unchained = 0;
    return take_best(solver, &solver->chains, TECHNIQUE_DOT_CHAIN);
}
