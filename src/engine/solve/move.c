/* Building moves, and choosing among those on offer. */
#include "engine/solve/solver.h"

#include <assert.h>
#include <string.h>

void move_begin(Move *move, Technique technique, Digits digits, Houses houses)
{
    move->step = (Step){.technique = (uint8_t)technique, .digits = digits, .houses = houses};
    move->length = 0;
}

void move_add_cell(Move *move, int cell)
{
    assert(move->step.cell_count < MAX_SIZE);
    move->step.cells[move->step.cell_count++] = (uint8_t)cell;
}

bool move_has_cell(const Move *move, int cell)
{
    return memchr(move->step.cells, cell, move->step.cell_count) != NULL;
}

void move_remove(Move *move, const Position *position, int cell, Digits digits)
{
    digits &= position->candidates[cell];
    if (!digits)
        return;
    assert(move->step.removal_count < MAX_MOVE_REMOVALS);
    move->removals[move->step.removal_count++] = (Removal){(uint8_t)cell, digits};
}

void move_clear_houses(Move *move, const Position *position, Houses houses, Digits digits)
{
    const Geometry *geometry = position->geometry;
    Houses done = 0;
    FOR_EACH_BIT (house, houses) {
        for (int i = 0; i < geometry->size; i++) {
            int cell = geometry->house_cells[house][i];
            if (position->candidates[cell] & digits && !(geometry->house_set[cell] & done) &&
                !move_has_cell(move, cell))
                move_remove(move, position, cell, digits);
        }
        done |= 1U << house;
    }
}

static int move_cost(const Move *move)
{
    return techniques[move->step.technique].cost + move->length;
}

void solver_offer(Solver *solver, const Move *move)
{
    if (move->step.removal_count == 0)
        return;
    if (solver->offers++ == 0 || move_cost(move) < move_cost(&solver->best))
        solver->best = *move;
}

bool solver_take_best(Solver *solver)
{
    if (solver->offers == 0)
        return false;
    const Move *move = &solver->best;
    Step *step = solver_begin_step(solver, move->step.technique, solver->offers);
    step->digits = move->step.digits;
    step->houses = move->step.houses;
    step->cell_count = move->step.cell_count;
    memcpy(step->cells, move->step.cells, sizeof step->cells);
    for (int i = 0; i < move->step.removal_count; i++)
        solver_remove(solver, step, move->removals[i].cell, move->removals[i].digits);
    solver->offers = 0;
    return true;
}
