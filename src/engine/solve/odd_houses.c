/* Rung 5: what regions and diagonals add.
 *
 *   law-of-leftovers    Three rows, and three regions that mostly fill them, hold the same digits.
 *                       So do the cells that only the rows have, and those that stick out of them.
 *   diagonal-crossing   A diagonal's 5 is in r2c2 or r7c7. Both see r2c7, so that is no 5.
 */
#include "engine/solve/solver.h"

enum { MOST_LEFTOVERS = 4 };

/* What no cell of one side can be, no cell of the other can. */
static void offer_across(Solver *solver, Houses houses, Cells from, Cells to)
{
    const Position *position = solver->position;
    Digits absent = 0;
    for (Cells left = to; cells_any(left);)
        absent |= position->candidates[cells_take(&left)];
    for (Cells left = from; cells_any(left);)
        absent &= (Digits)~position_options(position, cells_take(&left));
    FOR_EACH_DIGIT (digit, absent) {
        Offer offer;
        offer_begin(&offer, TECHNIQUE_LEFTOVERS, digit_bit(digit), houses);
        offer.length = cells_count(from) - 1;
        for (Cells left = from; cells_any(left);)
            offer_add_cell(&offer, cells_take(&left));
        for (Cells left = to; cells_any(left);)
            offer_add_removal(&offer, position, cells_take(&left), digit_bit(digit));
        solver_offer(solver, &offer);
    }
}

static void offer_leftovers_of(Solver *solver, Houses lines)
{
    const Geometry *geometry = solver->position->geometry;
    int size = geometry->size, inside[MAX_HOUSES] = {0};
    Houses regions = 0;
    FOR_EACH_BIT (line, lines)
        for (int i = 0; i < size; i++) {
            int region = geometry->box_of[geometry->houses[line].cells[i]];
            regions |= (Houses)(2 * ++inside[region] > size) << region;
        }
    Cells in_lines = geometry_cells_in(geometry, lines),
          in_regions = geometry_cells_in(geometry, regions);
    Cells innies = cells_without(in_lines, in_regions),
          outies = cells_without(in_regions, in_lines);
    if (cells_count(innies) != cells_count(outies) || cells_count(innies) > MOST_LEFTOVERS)
        return;
    offer_across(solver, lines | regions, innies, outies);
    offer_across(solver, lines | regions, outies, innies);
}

/* A band of more than half the lines that reaches an edge has the same leftovers as the rest. */
static void offer_leftovers(Solver *solver)
{
    int size = solver->position->geometry->size;
    for (int count = 1; 2 * count <= size; count++)
        for (int first = 0; first + count <= size; first++) {
            offer_leftovers_of(solver, ((1U << count) - 1) << first);
            offer_leftovers_of(solver, ((1U << count) - 1) << (size + first));
        }
}

/* A cell that sees every place for the digit loses it, if a diagonal has any part in that. */
static void offer_crossing(Solver *solver, int house, Digits digit)
{
    const Position *position = solver->position;
    const Geometry *geometry = position->geometry;
    Offer offer;
    offer_begin(&offer, TECHNIQUE_DIAGONAL_CROSSING, digit, 1U << house);
    Cells seeing = {UINT64_MAX, UINT64_MAX};
    Houses diagonals = 0;
    for (int i = 0; i < geometry->size; i++) {
        int cell = geometry->houses[house].cells[i];
        if (!(position->candidates[cell] & digit))
            continue;
        offer_add_cell(&offer, cell);
        seeing = cells_both(seeing, geometry->peer_set[cell]);
        diagonals |= geometry->house_set[cell] & geometry->diagonals;
    }
    if (offer.step.cell_count < 2 || !diagonals)
        return;
    if (geometry->houses[house].kind != HOUSE_DIAGONAL)
        seeing = cells_both(seeing, geometry_cells_in(geometry, diagonals));
    while (cells_any(seeing))
        offer_add_removal(&offer, position, cells_take(&seeing), digit);
    solver_offer(solver, &offer);
}

static void offer_in_odd_houses(Solver *solver)
{
    const Geometry *geometry = solver->position->geometry;
    if (solver->position->rules.boxes == BOXES_JIGSAW)
        offer_leftovers(solver);
    for (int house = 0; geometry->diagonals && house < geometry->house_count; house++)
        FOR_EACH_DIGIT (digit, geometry->all)
            offer_crossing(solver, house, digit_bit(digit));
}

const TechniqueSet odd_house_techniques = {.offer = {[5] = offer_in_odd_houses}};
