#include "engine/solve/trace.h"

bool trace_restate(Trace *trace, Step *step, const Position *position)
{
    Removal *removals = &trace->removals[step->first_removal];
    if (techniques[step->technique].form >= FORM_READ) {
        step->digits = position_options(position, step->cells[0]);
        removals[0].digits = (Digits)~position->geometry->partners[step->mark][step->digits];
    }
    int kept = 0;
    for (int i = 0; i < step->removal_count; i++) {
        removals[kept] = (Removal){removals[i].cell,
                                   removals[i].digits & position->candidates[removals[i].cell]};
        kept += removals[kept].digits != 0;
    }
    step->removal_count = (uint8_t)kept;
    return kept > 0 || step_places(step);
}

void trace_apply(const Trace *trace, const Step *step, Position *position)
{
    if (step_places(step))
        position_place(position, step->cells[0], digits_lowest(step->digits));
    const Removal *removals = &trace->removals[step->first_removal];
    for (int i = 0; i < step->removal_count; i++)
        position->candidates[removals[i].cell] &= (Digits)~removals[i].digits;
}
