/* The ladder removes candidates as it comes across them, often long before that matters. A person
 * rules out only what the next digit needs. So in an explanation, each shape, read and chain waits
 * until it is due: until just before the first step that relies on it. */
#include "engine/solve/trace.h"

#include <string.h>

/* The sort must be stable: steps that are due together stay in the order in which they follow from
 * one another. */
static void sort_by_due(Trace *trace, int16_t *due)
{
    for (int i = 1; i < trace->step_count; i++) {
        Step step = trace->steps[i];
        int16_t time = due[i];
        int place = i;
        for (; place > 0 && due[place - 1] > time; place--) {
            trace->steps[place] = trace->steps[place - 1];
            due[place] = due[place - 1];
        }
        trace->steps[place] = step;
        due[place] = time;
    }
}

/* A chain may have waited until the cell that it looks from has one candidate left. A person would
 * write that digit in first, so the cell's placement is brought forward, as a naked single. */
static void place_before_chain(Trace *trace, int index, const Position *position)
{
    Step *chain = &trace->steps[index], *end = trace->steps + trace->step_count;
    if (techniques[chain->technique].form != FORM_CHAIN ||
        !digits_single(position->candidates[chain->cells[0]]))
        return;
    for (Step *step = chain + 1; step < end; step++)
        if (step_places(step) && step->cells[0] == chain->cells[0]) {
            Step single = *step;
            single.technique = TECHNIQUE_NAKED_SINGLE;
            single.houses = 0;
            memmove(chain + 1, chain, (size_t)(step - chain) * sizeof *step);
            *chain = single;
            return;
        }
}

/* Rewrites a step that has waited to fit its new position, where a chain from a cell that is now
 * placed is a read. False if the step has nothing left to remove. */
static bool catch_up(Trace *trace, Step *step, const Position *position)
{
    bool does_something = trace_restate(trace, step, position);
    if (techniques[step->technique].form == FORM_CHAIN && position->placed.digits[step->cells[0]])
        step->technique = (uint8_t)technique_across(&position->rules, step->mark, FORM_READ);
    return does_something;
}

void trace_order(Trace *trace, const Puzzle *puzzle)
{
    int16_t due[MAX_STEPS];
    trace_find_due(trace, puzzle, due);
    sort_by_due(trace, due);
    Position position;
    position_start(&position, puzzle, trace->last.geometry);
    int kept = 0;
    for (int i = 0; i < trace->step_count; i++) {
        place_before_chain(trace, i, &position);
        if (catch_up(trace, &trace->steps[i], &position)) {
            trace_apply(trace, &trace->steps[i], &position);
            trace->steps[kept++] = trace->steps[i];
        }
    }
    trace->step_count = kept;
    /* In the new order, some steps may no longer be needed. */
    trace_trim(trace, puzzle);
}
