#include "engine/solve/ladder.h"

#include "engine/solve/order.h"
#include "engine/solve/solver.h"
#include "engine/solve/trim.h"

#include <string.h>

/* What one look at rung 5 or rung 6 adds to Trace.work, in which a step counts as 1. */
enum { CLASSIC_WORK = 50, PATTERN_WORK_PER_CELL = 10 };

static void offer_classics(Solver *solver)
{
    offer_locked_candidates(solver);
    offer_subsets(solver, 2);
}

static void offer_patterns(Solver *solver)
{
    offer_runs(solver);
    offer_subsets(solver, 3);
    offer_subsets(solver, 4);
    offer_fish(solver, 2);
    offer_fish(solver, 3);
    offer_wings(solver);
}

static bool take_classic(Solver *solver)
{
    solver->trace->work += CLASSIC_WORK;
    offer_classics(solver);
    return solver_take_best(solver);
}

static bool take_pattern(Solver *solver)
{
    solver->trace->work += PATTERN_WORK_PER_CELL * solver->position->geometry->cell_count;
    offer_patterns(solver);
    return solver_take_best(solver);
}

/* Each takes a step if its rung has one, and says whether it did. Rung 1 may take several. */
static bool (*const rungs[TOP_RUNG + 1])(Solver *) = {
    [1] = take_singles,   [2] = take_dot_read, [3] = take_blank_read,
    [4] = take_dot_chain, [5] = take_classic,  [6] = take_pattern,
};

/* Sets only what is read before it is written: the whole state is too large to clear each time. */
static void solver_start(Solver *solver, Trace *trace)
{
    const Geometry *geometry = trace->last.geometry;
    solver->position = &trace->last;
    solver->trace = trace;
    solver->sink = NULL;
    solver->unscanned = solver->unchained = (1U << geometry->house_count) - 1;
    solver->placed_listed = solver->offer_count = solver->runs.count = 0;
    solver->reads[0].count = solver->reads[1].count = solver->chains.count = 0;
    memset(solver->chained, 0, sizeof solver->chained);
    memset(solver->listed, 0, sizeof solver->listed);
    int placed = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        solver->placed_order[placed] = (uint8_t)cell;
        placed += trace->last.placed.digits[cell] != 0;
    }
    solver->placed_count = placed;
    trace->step_count = trace->removal_count = 0;
    trace->work = geometry->size;
    trace->rung = 1;
}

/* Solves on from trace->last, going back to rung 1 after every step. */
static bool climb(int top_rung, Trace *trace)
{
    Solver solver;
    solver_start(&solver, trace);
    take_shapes(&solver);
    for (int rung = 1; rung <= top_rung && trace->last.empty_cells > 0;) {
        if (!rungs[rung](&solver)) {
            rung++;
            continue;
        }
        if (rung > trace->rung)
            trace->rung = rung;
        rung = 1;
    }
    trace->work += trace->step_count;
    return trace->finished = trace->last.empty_cells == 0;
}

bool ladder_solve(const Puzzle *puzzle, int top_rung, Trace *trace)
{
    position_start(&trace->last, puzzle);
    return climb(top_rung, trace);
}

bool ladder_continue(const Position *start, int top_rung, Trace *trace)
{
    trace->last = *start;
    return climb(top_rung, trace);
}

bool ladder_explain(const Puzzle *puzzle, Trace *trace)
{
    ladder_solve(puzzle, TOP_RUNG, trace);
    trace_trim(trace, puzzle);
    trace_order(trace, puzzle);
    return trace->finished;
}

void ladder_list_patterns(const Position *position, int top_rung, PatternSink sink, void *data)
{
    Position copy = *position;
    Solver solver;
    solver.position = &copy;
    solver.offer_count = solver.runs.count = 0;
    solver.sink = sink;
    solver.sink_data = data;
    offer_classics(&solver);
    if (top_rung == TOP_RUNG)
        offer_patterns(&solver);
}
