/* Wings: a pivot that sees two cells of two candidates each.
 *
 *   XY-wing    pivot {1,2},   wings {1,3} and {2,3}: one wing is 3
 *   XYZ-wing   pivot {1,2,3}, wings {1,3} and {2,3}: one of the three is 3
 *
 * A cell that sees every place where that 3 may be cannot be 3. */
#include "engine/solve/solver.h"

static void offer_wing(Solver *solver, int pivot, int a, int b)
{
    const Position *position = solver->position;
    const Geometry *geometry = position->geometry;
    const Digits *candidates = position->candidates;
    Digits shared = candidates[a] & candidates[b];
    if (!digits_single(shared) || (candidates[pivot] | shared) != (candidates[a] | candidates[b]))
        return;
    bool in_pivot = candidates[pivot] & shared;
    Move move;
    move_begin(&move, in_pivot ? TECHNIQUE_XYZ_WING : TECHNIQUE_XY_WING, shared, 0);
    move_add_cell(&move, pivot);
    move_add_cell(&move, a);
    move_add_cell(&move, b);
    for (int i = 0; i < geometry->peer_count; i++) {
        int cell = geometry->peers[a][i];
        if (geometry_sees(geometry, cell, b) && (!in_pivot || geometry_sees(geometry, cell, pivot)))
            move_remove(&move, position, cell, shared);
    }
    solver_offer(solver, &move);
}

void offer_wings(Solver *solver)
{
    const Geometry *geometry = solver->position->geometry;
    const Digits *candidates = solver->position->candidates;
    for (int pivot = 0; pivot < geometry->cell_count; pivot++) {
        if (!candidates[pivot] || digits_count(candidates[pivot]) > 3)
            continue;
        uint8_t wings[MAX_PEERS];
        int count = 0;
        for (int i = 0; i < geometry->peer_count; i++)
            if (digits_count(candidates[geometry->peers[pivot][i]]) == 2)
                wings[count++] = geometry->peers[pivot][i];
        for (int a = 0; a < count; a++)
            for (int b = a + 1; b < count; b++)
                offer_wing(solver, pivot, wings[a], wings[b]);
    }
}
