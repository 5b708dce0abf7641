/* The ladder's working state, shared by the files that hold the techniques. Private to solve/. */
#pragma once

#include "engine/solve/runs.h"
#include "engine/solve/trace.h"

enum { MAX_MOVE_REMOVALS = 24, MAX_CROSSINGS = MAX_CELLS * SIDE_COUNT };

/* A step that could be taken. */
typedef struct {
    Step step;
    Removal removals[MAX_MOVE_REMOVALS];
    int length; /* added to the technique's cost when moves are compared */
} Move;

/* A look from one cell across a mark to its neighbour. */
typedef struct {
    uint8_t from, to, mark, side;
} Crossing;

typedef struct {
    int count;
    Crossing items[MAX_CROSSINGS];
} Crossings;

typedef struct {
    Position *position;
    Trace *trace;
    Houses unscanned; /* changed since the last look for singles */

    /* Rungs 2 to 4 keep lists of the crossings that may still remove something. */
    uint8_t placed_order[MAX_CELLS];
    int placed_count, placed_listed;
    Crossings reads[2]; /* across dots; across blanks */
    Crossings chains;
    Houses unchained;          /* changed since the chains were last listed */
    Digits chained[MAX_CELLS]; /* each cell's candidates at that time */
    uint8_t listed[MAX_CELLS]; /* a bit for each side that is among the chains */

    /* Rungs 5 and 6 are offered every move and take the gentlest. */
    Move best;
    int offers;
    RunList runs;
} Solver;

/* Appends a step with no removals, for the caller to complete. */
static inline Step *solver_begin_step(Solver *solver, Technique technique, int open_moves)
{
    Trace *trace = solver->trace;
    Step *step = &trace->steps[trace->step_count++];
    *step = (Step){.technique = (uint8_t)technique,
                   .open_moves = (uint16_t)open_moves,
                   .first_removal = (uint16_t)trace->removal_count};
    return step;
}

/* Removes candidates that the cell has, as part of the newest step. */
static inline void solver_remove(Solver *solver, Step *step, int cell, Digits digits)
{
    Trace *trace = solver->trace;
    trace->removals[trace->removal_count++] = (Removal){(uint8_t)cell, digits};
    step->removal_count++;
    solver->position->candidates[cell] ^= digits;
    solver->unscanned |= solver->position->geometry->house_set[cell];
}

void move_begin(Move *move, Technique technique, Digits digits, Houses houses);
void move_add_cell(Move *move, int cell);
bool move_has_cell(const Move *move, int cell);
/* Adds those of `digits` that the cell still has. */
void move_remove(Move *move, const Position *position, int cell, Digits digits);
/* The same for every cell of these houses that is not one of the move's own. */
void move_clear_houses(Move *move, const Position *position, Houses houses, Digits digits);
/* A move that removes nothing is ignored. */
void solver_offer(Solver *solver, const Move *move);
bool solver_take_best(Solver *solver);

/* singles.c, rung 1 */
void take_shapes(Solver *solver);
bool take_singles(Solver *solver);
/* crossings.c, rungs 2 to 4 */
bool take_dot_read(Solver *solver);
bool take_blank_read(Solver *solver);
bool take_dot_chain(Solver *solver);
/* subsets.c, wings.c and runs.c, rungs 5 and 6 */
void offer_locked_candidates(Solver *solver);
void offer_subsets(Solver *solver, int size);
void offer_fish(Solver *solver, int size);
void offer_wings(Solver *solver);
void offer_runs(Solver *solver);
