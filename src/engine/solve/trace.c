#include "engine/solve/trace.h"

void trace_restate(Trace *trace, Step *step, const Puzzle *puzzle, const Position *position)
{
    if (step->technique < TECHNIQUE_DOT_READ || step->technique > TECHNIQUE_DOT_CHAIN)
        return;
    Mark mark = puzzle_mark(puzzle, step->cells[0], step->cells[1]);
    step->digits = position_options(position, step->cells[0]);
    trace->removals[step->first_removal].digits =
        position->candidates[step->cells[1]] & ~position->geometry->partners[mark][step->digits];
}

void trace_apply(const Trace *trace, const Step *step, Position *position)
{
    if (step_places(step))
        position_place(position, step->cells[0], digits_lowest(step->digits));
    const Removal *removals = &trace->removals[step->first_removal];
    for (int i = 0; i < step->removal_count; i++)
        position->candidates[removals[i].cell] &= (Digits)~removals[i].digits;
}

void trace_position(const Trace *trace, const Puzzle *puzzle, int index, Position *position)
{
    position_start(position, puzzle);
    for (int i = 0; i < index; i++)
        trace_apply(trace, &trace->steps[i], position);
}
