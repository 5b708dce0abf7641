/* A step holds because certain candidates are gone: its premises. If a placed digit rules such a
 * candidate out, the reader can see that on the grid. Otherwise the step that removed it is needed,
 * and has premises of its own. So a trace is walked backward, marking what is needed. */
#include "engine/solve/trace.h"

#include <limits.h>
#include <string.h>

/* A time is the index of a step, or one of these. */
enum { GIVEN = -1, NEVER = INT16_MAX };

/* Stands for the number of steps that a reason needs when it does not hold at all. */
enum { IMPOSSIBLE = 1000 };

/* When each thing happened in a trace, and what the walk has so far found to be needed. */
typedef struct {
    const Geometry *geometry;
    int16_t placed_at[MAX_CELLS];
    int16_t house_has_at[MAX_HOUSES][MAX_SIZE + 1]; /* when each digit was placed in the house */
    Digits struck[MAX_CELLS];                       /* the candidates that some step removes */
    int16_t struck_at[MAX_CELLS][MAX_SIZE + 1];     /* when; set only for those */

    /* For each step, the digits that it is needed to place or rule out; none if it can go. */
    Digits wanted[MAX_STEPS];
    int16_t *due;    /* the result of trace_find_due(); otherwise NULL */
    int16_t due_now; /* when the step whose premises are being followed is due */

    /* The reads into each cell, with all the digits that each bars. That can be more than it
     * removed, since some may have been gone already. */
    uint8_t read_count[MAX_CELLS];
    struct {
        int16_t time;
        Digits eliminated;
    } reads[MAX_CELLS][SIDE_COUNT];
} History;

static void note_placed(History *history, int cell, int digit, int time)
{
    history->placed_at[cell] = (int16_t)time;
    FOR_EACH_BIT (house, history->geometry->house_set[cell])
        history->house_has_at[house][digit] = (int16_t)time;
}

static void note_read(History *history, const Step *step, int time)
{
    int cell = step->cells[1], index = history->read_count[cell]++;
    history->reads[cell][index].time = (int16_t)time;
    history->reads[cell][index].eliminated =
        (Digits)~history->geometry->partners[step->mark][step->digits];
}

static void history_read(History *history, const Trace *trace, const Puzzle *puzzle)
{
    const Geometry *geometry = history->geometry = trace->last.geometry;
    history->due = NULL;
    memset(history->struck, 0, sizeof history->struck);
    memset(history->read_count, 0, sizeof history->read_count);
    memset(history->wanted, 0, (size_t)trace->step_count * sizeof *history->wanted);
    for (int house = 0; house < geometry->house_count; house++)
        for (int digit = 0; digit <= MAX_SIZE; digit++)
            history->house_has_at[house][digit] = NEVER;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int given = puzzle->givens.digits[cell];
        note_placed(history, cell, given, given ? GIVEN : NEVER);
    }
    for (int time = 0; time < trace->step_count; time++) {
        const Step *step = &trace->steps[time];
        if (step_places(step))
            note_placed(history, step->cells[0], digits_lowest(step->digits), time);
        if (techniques[step->technique].form == FORM_READ)
            note_read(history, step, time);
        for (int i = 0; i < step->removal_count; i++) {
            Removal removal = trace->removals[step->first_removal + i];
            history->struck[removal.cell] |= removal.digits;
            FOR_EACH_DIGIT (digit, removal.digits)
                history->struck_at[removal.cell][digit] = (int16_t)time;
        }
    }
}

/* Whether the grid alone rules the digit out before `time`: the cell is filled, or one of its
 * houses has that digit. */
static bool plain_to_see(const History *history, int cell, int digit, int time)
{
    bool is_plain = history->placed_at[cell] < time;
    FOR_EACH_BIT (house, history->geometry->house_set[cell])
        is_plain |= history->house_has_at[house][digit] < time;
    return is_plain;
}

/* Why the rely_on functions are following a step's premises. They return how many times they met a
 * step that was not yet wanted, as a measure of what the reason adds to the explanation. */
typedef enum {
    WEIGH, /* only to count, for a reason that is known to hold */
    TEST,  /* the same for one that may not hold: the count is IMPOSSIBLE or more if it does not */
    KEEP,  /* to mark the steps that they meet as wanted */
} Following;

/* Relies on the step at `time` to rule out `digits`. Returns 1 if it was not yet wanted. */
static int need_step(History *history, int time, Digits digits, Following purpose)
{
    int added = !history->wanted[time];
    if (purpose == KEEP)
        history->wanted[time] |= digits;
    if (history->due && history->due_now < history->due[time])
        history->due[time] = history->due_now;
    return added;
}

/* Relies on the digits of `gone` being ruled out of a cell before `time`. Any that are still
 * candidates then fail a TEST, and are otherwise ignored. */
static int rely_on(History *history, int cell, Digits gone, int time, Following purpose)
{
    Digits open = 0; /* those that still need a step to account for them */
    FOR_EACH_DIGIT (digit, purpose == TEST ? gone : gone & history->struck[cell]) {
        if (plain_to_see(history, cell, (int)digit, time))
            continue;
        if (history->struck[cell] & digit_bit(digit) && history->struck_at[cell][digit] < time)
            open |= digit_bit(digit);
        else if (purpose == TEST)
            return IMPOSSIBLE;
    }
    /* A read that is needed anyway accounts for every digit that it bars, so an earlier step that
     * happened to remove one of them need not be kept for that. */
    int added = 0;
    for (int i = history->read_count[cell] - 1; open && i >= 0; i--) {
        int at = history->reads[cell][i].time;
        Digits barred = at < time ? open & history->reads[cell][i].eliminated : 0;
        bool needed = history->wanted[at];
        FOR_EACH_DIGIT (digit, barred)
            needed |= history->struck_at[cell][digit] == at;
        if (barred && needed) {
            added += need_step(history, at, barred, purpose);
            open ^= barred;
        }
    }
    FOR_EACH_DIGIT (digit, open)
        added += need_step(history, history->struck_at[cell][digit], digit_bit(digit), purpose);
    return added;
}

/* Relies on the step's digits being gone from the other cells of its houses. */
static int rely_on_houses(History *history, const Step *step, int time, Following purpose)
{
    const Geometry *geometry = history->geometry;
    int added = 0;
    FOR_EACH_BIT (house, step->houses)
        for (int i = 0; i < geometry->size && added < IMPOSSIBLE; i++) {
            int cell = geometry->houses[house].cells[i];
            if ((purpose == TEST || history->struck[cell] & step->digits) &&
                !list_has_cell(step->cells, cell, step->cell_count))
                added += rely_on(history, cell, step->digits, time, purpose);
        }
    return added;
}

static int rely_on_premises(History *history, const Step *step, int time, Following purpose)
{
    const Geometry *geometry = history->geometry;
    Digits gone = geometry->all;
    switch (techniques[step->technique].premise) {
    case PREMISE_NONE:
        return 0;
    case PREMISE_HIDDEN:
        return rely_on_houses(history, step, time, purpose);
    case PREMISE_PARTNERS:
        gone = geometry_back(geometry, step->mark, history->wanted[time]);
        return rely_on(history, step->cells[0], gone, time, purpose);
    case PREMISE_ABSENT:
        gone = step->digits;
        break;
    case PREMISE_NAKED:
        gone &= (Digits)~step->digits;
        break;
    case PREMISE_CELLS:
        break;
    }
    int added = 0;
    for (int i = 0; i < step->cell_count; i++)
        added += rely_on(history, step->cells[i], gone, time, purpose);
    return added;
}

/* A placement may be explained as a hidden single in any of its houses, or as a naked single. Of
 * the reasons that hold, this gives it the one that adds the fewest steps. */
static void shorten_reason(History *history, Step *step, int time)
{
    int fewest = rely_on_premises(history, step, time, WEIGH);
    enum { NAKED_WAY = MAX_HOUSES }; /* the ways before it are houses */
    FOR_EACH_BIT (way, history->geometry->house_set[step->cells[0]] | 1U << NAKED_WAY) {
        Step other = *step;
        other.technique = way < NAKED_WAY ? TECHNIQUE_HIDDEN_SINGLE : TECHNIQUE_NAKED_SINGLE;
        other.houses = way < NAKED_WAY ? 1U << way : 0;
        if (other.houses == step->houses || fewest == 0)
            continue;
        int added = rely_on_premises(history, &other, time, TEST);
        if (added < fewest) {
            fewest = added;
            *step = other;
        }
    }
}

/* Once steps are dropped, cells keep more candidates, so a chain may look from more digits, and a
 * read or a chain may remove more. */
static void restate_crossings(Trace *trace, const Puzzle *puzzle)
{
    Position position;
    position_start(&position, puzzle, trace->last.geometry);
    int kept = 0;
    for (Step *step = trace->steps; step < trace->steps + trace->step_count; step++)
        if (trace_restate(trace, step, &position)) {
            trace_apply(trace, step, &position);
            trace->steps[kept++] = *step;
        }
    trace->step_count = kept;
}

void trace_trim(Trace *trace, const Puzzle *puzzle)
{
    History history;
    history_read(&history, trace, puzzle);
    for (int time = trace->step_count - 1; time >= 0; time--) {
        Step *step = &trace->steps[time];
        if (step_places(step)) {
            history.wanted[time] = step->digits;
            shorten_reason(&history, step, time);
        }
        if (history.wanted[time])
            rely_on_premises(&history, step, time, KEEP);
    }
    int kept = 0;
    for (int time = 0; time < trace->step_count; time++)
        if (history.wanted[time])
            trace->steps[kept++] = trace->steps[time];
    trace->step_count = kept;
    if (trace->rung > 1)
        restate_crossings(trace, puzzle);
}

void trace_find_due(const Trace *trace, const Puzzle *puzzle, int16_t due[MAX_STEPS])
{
    History history;
    history_read(&history, trace, puzzle);
    history.due = due;
    for (int time = 0; time < trace->step_count; time++)
        due[time] = NEVER;
    for (int time = trace->step_count - 1; time >= 0; time--) {
        const Step *step = &trace->steps[time];
        if (!step_can_wait(step))
            due[time] = (int16_t)time;
        history.due_now = due[time];
        if (due[time] != NEVER)
            rely_on_premises(&history, step, time, KEEP);
    }
}
