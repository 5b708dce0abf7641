#include "engine/solve/ladder.h"

#include "engine/solve/solver.h"
#include "engine/solve/trace.h"

#include <string.h>

/* What one look at a rung adds to Trace.work, in which a step counts as 1. */
enum { CLASSIC_WORK = 50, PATTERN_WORK_PER_CELL = 10 };

static void gather_offers(Solver *solver, int rung)
{
    const Position *position = solver->position;
    solver->rung = rung;
    if (rung >= CLASSIC_RUNG)
        solver->work += rung == CLASSIC_RUNG
                            ? CLASSIC_WORK
                            : PATTERN_WORK_PER_CELL * position->geometry->cell_count;
    for (const TechniqueSet *const *set = technique_sets; (solver->set = *set); set++)
        if ((*set)->offer[rung] && (!(*set)->marks || (*set)->marks & position->rules.marks))
            (*set)->offer[rung](solver);
}

/* The commonest steps are taken as they are found; on rung 1, several at once. Failing that, the
 * cheapest offer is taken. */
static bool take_step(Solver *solver, int rung)
{
    static bool (*const take[TOP_RUNG + 1])(Solver *) = {
        [1] = take_singles, take_mark_read, take_blank_read, take_mark_chain};
    bool is_banned = solver->banned < TECHNIQUE_COUNT && techniques[solver->banned].rung == rung &&
                     techniques[solver->banned].form >= FORM_READ;
    if (take[rung] && !is_banned && take[rung](solver))
        return true;
    if (rung > 1)
        gather_offers(solver, rung);
    return solver_take_best(solver);
}

/* These two set only what is read before it is written: the whole state is too large to clear each
 * time. */
static void start_offers(Solver *solver, Position *position, PatternSink sink)
{
    solver->position = position;
    solver->sink = sink;
    solver->rushes = false;
    solver->banned = TECHNIQUE_COUNT;
    solver->work = solver->offer_count = solver->runs.count = 0;
    solver->most_summed_houses = 0;
    for (int size = LOCKED_DIGIT; size <= QUAD; size++)
        solver->dirty_houses[size] = geometry_all_houses(position->geometry);
    if (position->rules.marks & SIGNS)
        memset(solver->sign_fits, 0, sizeof solver->sign_fits);
    if (position->groups.count) {
        memset(solver->groups_without_progress, 0, sizeof solver->groups_without_progress);
        memset(solver->sums_without_progress, 0, sizeof solver->sums_without_progress);
    }
}

static void start_steps(Solver *solver, Trace *trace)
{
    const Geometry *geometry = trace->last.geometry;
    solver->trace = trace;
    solver->unscanned = solver->unchained = geometry_all_houses(geometry);
    solver->reads[0].count = solver->reads[1].count = solver->chains.count = 0;
    memset(solver->chained, 0, sizeof solver->chained);
    memset(solver->listed, 0, sizeof solver->listed);
    int placed = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        solver->placed_order[placed] = (uint8_t)cell;
        placed += trace->last.placed.digits[cell] != 0;
    }
    solver->placed_count = placed;
    const Groups *groups = &trace->last.groups;
    for (int i = 0; i < groups->count; i++)
        solver->unread[i] =
            cells_of(group_cells(groups, &groups->items[i]), groups->items[i].count);
    solver->placed_listed = trace->step_count = trace->removal_count = 0;
    trace->rung = 1;
}

/* Kropki's ladder has a rung less, so that its saved puzzles keep their levels. */
static int reachable(const Position *position, int rung)
{
    int highest = level_top_rung(&position->rules, LEVEL_MASTER);
    return rung < highest ? rung : highest;
}

/* Solves on from trace->last, going back to rung 1 after every step. */
static bool climb(int top_rung, bool rushes, Technique banned, Trace *trace)
{
    Solver solver;
    start_offers(&solver, &trace->last, NULL);
    start_steps(&solver, trace);
    solver.rushes = rushes;
    solver.banned = banned;
    take_shapes(&solver);
    top_rung = reachable(&trace->last, top_rung);
    for (int rung = 1; rung <= top_rung && trace->last.empty_cells > 0;) {
        if (!take_step(&solver, rung)) {
            rung++;
            continue;
        }
        if (rung > trace->rung)
            trace->rung = rung;
        rung = 1;
    }
    trace->work = trace->last.geometry->size + solver.work + trace->step_count;
    return trace->finished = trace->last.empty_cells == 0;
}

bool ladder_solve(const Puzzle *puzzle, int top_rung, Trace *trace)
{
    position_start(&trace->last, puzzle, geometry_of_puzzle(puzzle, &trace->room));
    return climb(top_rung, false, TECHNIQUE_COUNT, trace);
}

bool ladder_solve_without(const Puzzle *puzzle, Technique technique, Trace *trace)
{
    position_start(&trace->last, puzzle, geometry_of_puzzle(puzzle, &trace->room));
    return climb(techniques[technique].rung, true, technique, trace);
}

bool ladder_continue(const Position *start, int top_rung, Trace *trace)
{
    trace->last = *start;
    return climb(top_rung, false, TECHNIQUE_COUNT, trace);
}

bool ladder_rush(int top_rung, Trace *trace)
{
    return climb(top_rung, true, TECHNIQUE_COUNT, trace);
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
    start_offers(&solver, &copy, sink);
    solver.sink_data = data;
    for (int rung = CHAIN_RUNG; rung <= reachable(position, top_rung); rung++)
        gather_offers(&solver, rung);
}
