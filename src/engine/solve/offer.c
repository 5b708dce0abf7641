/* Building offers, the steps that could be taken, and choosing among them. */
#include "engine/solve/solver.h"

#include <assert.h>
#include <string.h>

void offer_begin(Offer *offer, Technique technique, Digits digits, Houses houses)
{
    offer->step = (Step){.technique = (uint8_t)technique, .digits = digits, .houses = houses};
    offer->length = 0;
}

void offer_begin_cluster(Offer *offer, Technique technique, const Cluster *cluster)
{
    offer_begin(offer, technique, cluster->parity, cluster->houses);
    offer->step.mark = cluster->mark;
    offer->step.total = cluster->total;
    offer->step.cell_count = cluster->count;
    memcpy(offer->step.cells, cluster->cells, sizeof cluster->cells);
}

void offer_add_cell(Offer *offer, int cell)
{
    assert(offer->step.cell_count < MAX_SIZE);
    offer->step.cells[offer->step.cell_count++] = (uint8_t)cell;
}

bool offer_has_cell(const Offer *offer, int cell)
{
    return list_has_cell(offer->step.cells, cell, offer->step.cell_count);
}

void offer_add_removal(Offer *offer, const Position *position, int cell, Digits digits)
{
    digits &= position->candidates[cell];
    if (!digits)
        return;
    assert(offer->step.removal_count < MAX_OFFER_REMOVALS);
    offer->removals[offer->step.removal_count++] = (Removal){(uint8_t)cell, digits};
}

void offer_clear_houses(Offer *offer, const Position *position, Houses houses, Digits digits)
{
    const Geometry *geometry = position->geometry;
    Houses done = 0; /* so that a cell in two of the houses gets only one removal */
    FOR_EACH_BIT (house, houses) {
        for (int i = 0; i < geometry->size; i++) {
            int cell = geometry->houses[house].cells[i];
            if (position->candidates[cell] & digits && !(geometry->house_set[cell] & done) &&
                !offer_has_cell(offer, cell))
                offer_add_removal(offer, position, cell, digits);
        }
        done |= 1U << house;
    }
}

static int offer_cost(const Offer *offer)
{
    return techniques[offer->step.technique].cost + offer->length;
}

static void take_offer(Solver *solver, const Offer *offer)
{
    Step *step = solver_begin_step(solver, offer->step.technique, solver->offer_count);
    step->digits = offer->step.digits;
    step->houses = offer->step.houses;
    step->mark = offer->step.mark;
    step->total = offer->step.total;
    step->cell_count = offer->step.cell_count;
    memcpy(step->cells, offer->step.cells, sizeof step->cells);
    for (int i = 0; i < offer->step.removal_count; i++)
        solver_remove(solver, step, offer->removals[i].cell, offer->removals[i].digits);
}

void solver_offer(Solver *solver, const Offer *offer)
{
    if (offer->step.removal_count == 0 || offer->step.technique == solver->banned)
        return;
    if (solver->sink) {
        solver->sink(solver->sink_data, &offer->step, offer->removals);
        return;
    }
    solver->offer_count++;
    if (solver->rushes)
        take_offer(solver, offer);
    else if (solver->offer_count == 1 || offer_cost(offer) < offer_cost(&solver->best))
        solver->best = *offer;
}

bool solver_take_best(Solver *solver)
{
    if (solver->offer_count == 0)
        return false;
    if (!solver->rushes)
        take_offer(solver, &solver->best);
    solver->offer_count = 0;
    return true;
}
