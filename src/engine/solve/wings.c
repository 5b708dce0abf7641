/* Rung 6: wings. A cell, the pivot, sees two cells of two candidates each, its wings.
 *
 *   XY-wing    pivot {1,2},   wings {1,3} and {2,3}: one of the wings is 3
 *   XYZ-wing   pivot {1,2,3}, wings {1,3} and {2,3}: one of the three cells is 3
 *
 * A cell that sees every place where that 3 may be cannot be 3. */
#include "engine/solve/solver.h"

static void offer_wing(Solver *solver, int pivot, int a, int b)
{
    const Position *position = solver->position;
    const Geometry *geometry = position->geometry;
    const Digits *candidates = position->candidates;
    Digits shared = candidates[a] & candidates[b];
    /* The wings must share one digit, and apart from it the pivot must have just their other
     * two. */
    if (!digits_single(shared) || (candidates[pivot] | shared) != (candidates[a] | candidates[b]))
        return;
    bool in_pivot = candidates[pivot] & shared;
    Offer offer;
    offer_begin(&offer, in_pivot ? TECHNIQUE_XYZ_WING : TECHNIQUE_XY_WING, shared, 0);
    offer_add_cell(&offer, pivot);
    offer_add_cell(&offer, a);
    offer_add_cell(&offer, b);
    for (int i = 0; i < geometry->peer_count[a]; i++) {
        int cell = geometry->peers[a][i];
        if (geometry_sees(geometry, cell, b) && (!in_pivot || geometry_sees(geometry, cell, pivot)))
            offer_add_removal(&offer, position, cell, shared);
    }
    solver_offer(solver, &offer);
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
        for (int i = 0; i < geometry->peer_count[pivot]; i++)
            if (digits_count(candidates[geometry->peers[pivot][i]]) == 2)
                wings[count++] = geometry->peers[pivot][i];
        for (int a = 0; a < count; a++)
            for (int b = a + 1; b < count; b++)
                offer_wing(solver, pivot, wings[a], wings[b]);
    }
}
