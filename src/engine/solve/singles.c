/* Rung 1: shapes, which follow from the clues alone, and singles, which place a digit. */
#include "engine/solve/solver.h"

#include <stddef.h>

/* Narrows a cell to `keep`, because of the mark on this side. NULL if that removes nothing. */
static Step *take_shape(Solver *solver, Technique technique, int cell, Side side, Digits keep)
{
    Position *position = solver->position;
    Digits lost = position->candidates[cell] & ~keep;
    if (!lost || technique == solver->banned)
        return NULL;
    Step *step = solver_begin_step(solver, technique, 1);
    step->cells[0] = (uint8_t)cell;
    step->cells[1] = position->geometry->neighbours[cell][side];
    step->cell_count = 2;
    step->mark = position->marks[cell][side];
    step->digits = keep;
    solver_remove(solver, step, cell, lost);
    return step;
}

/* In 9x9, a black dot bars 5, 7 and 9 from both its cells, and a cell between two black dots on a
 * line is 2 or 4. */
static void take_mark_shapes(Solver *solver)
{
    const Position *position = solver->position;
    const Geometry *geometry = position->geometry;
    Digits fits[MAX_CELLS];
    position_find_shapes(position, fits);

    /* A quick first pass lists the cells that will lose a candidate. */
    uint8_t touched[MAX_CELLS + 1];
    int count = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        touched[count] = (uint8_t)cell;
        count += (position->candidates[cell] & ~fits[cell]) != 0;
    }
    for (int i = 0; i < count; i++) {
        int cell = touched[i];
        const uint8_t *marks = position->marks[cell];
        for (Side side = SIDE_LEFT; side < SIDE_COUNT; side += 2) {
            if (!position_between_black(position, cell, side))
                continue;
            Step *step =
                take_shape(solver, TECHNIQUE_BETWEEN_BLACK, cell, side, geometry->between_black);
            if (step)
                step->cells[step->cell_count++] = geometry->neighbours[cell][side_opposite(side)];
        }
        for (Side side = 0; side < SIDE_COUNT; side++)
            if (mark_is_drawn(marks[side]))
                take_shape(solver, technique_across(&position->rules, marks[side], FORM_SHAPE),
                           cell, side, geometry_back(geometry, marks[side], geometry->all));
    }
}

/* Shapes depend on no placed digit, so they are taken once, before all else. */
void take_shapes(Solver *solver)
{
    if (rules_mark_boundaries(&solver->position->rules))
        take_mark_shapes(solver);
    FOR_EACH_GROUP (group, &solver->position->groups) {
        solver->set = techniques_of_group(group->mark);
        solver->set->offer_shape(solver, group);
        solver_take_best(solver);
    }
    /* All the shapes could have been taken from the start, and they are the only steps so far. */
    Trace *trace = solver->trace;
    for (int i = 0; i < trace->step_count; i++)
        trace->steps[i].open_moves = (uint16_t)trace->step_count;
}

typedef struct {
    uint8_t cell, house;
    Digits digit;
} Single;

/* Finds the singles in these houses, at most one for each cell. A naked single is a cell with one
 * candidate, and a hidden single is a digit with one cell left in a house.
 *
 * This is the hottest loop of the program. It is inlined so that it unrolls for the usual sizes. */
static inline __attribute__((always_inline)) int
find_in_houses(const Position *position, Houses houses, int size, Single *singles)
{
    const Digits *candidates = position->candidates;
    bool found[MAX_CELLS] = {false};
    int count = 0;
    FOR_EACH_BIT (house, houses) {
        const uint8_t *cells = position->geometry->houses[house].cells;
        unsigned once = 0, twice = 0; /* the digits with at least one place, and at least two */
        unsigned places = 0;          /* a bit for each of the house's cells that has a single */
#pragma GCC unroll 9
        for (int i = 0; i < size; i++) {
            twice |= once & candidates[cells[i]];
            once |= candidates[cells[i]];
        }
        unsigned hidden = once & ~twice;
        /* The row of every changed cell is among the houses, so rows find all naked singles. */
        bool is_row = (int)house < size;
        if (is_row) {
#pragma GCC unroll 9
            for (int i = 0; i < size; i++)
                places |= (unsigned)digits_single(candidates[cells[i]]) << i;
        }
        if (hidden) {
#pragma GCC unroll 9
            for (int i = 0; i < size; i++)
                places |= (unsigned)((candidates[cells[i]] & hidden) != 0) << i;
        }
        FOR_EACH_BIT (i, places) {
            unsigned digits = candidates[cells[i]] & hidden ? candidates[cells[i]] & hidden
                                                            : candidates[cells[i]];
            /* There is more than one only if the puzzle has no solution. */
            Digits lowest = (Digits)(digits & -digits);
            singles[count] = (Single){cells[i], (uint8_t)house, lowest};
            count += !found[cells[i]];
            found[cells[i]] = true;
        }
    }
    return count;
}

static int find_singles(const Position *position, Houses houses, Single *singles)
{
    int size = position->geometry->size;
    if (size == 9)
        return find_in_houses(position, houses, 9, singles);
    return size == 6 ? find_in_houses(position, houses, 6, singles)
                     : find_in_houses(position, houses, size, singles);
}

static bool is_only_place(const Position *position, Single single)
{
    FOR_EACH_BIT (house, position->geometry->house_set[single.cell]) {
        int places = 0;
        for (int i = 0; i < position->geometry->size; i++)
            places += (position->candidates[position->geometry->houses[house].cells[i]] &
                       single.digit) != 0;
        if (places == 1)
            return true;
    }
    return false;
}

/* Keeps those that are singles of the other kind too. Returns how many they are. */
static int drop_banned(const Solver *solver, Single *singles, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (solver->banned == TECHNIQUE_NAKED_SINGLE
                ? is_only_place(solver->position, singles[i])
                : solver->position->candidates[singles[i].cell] == singles[i].digit)
            singles[kept++] = singles[i];
    return kept;
}

/* So many change nearly every house, so it is not worth noting which. */
enum { SINGLES_THAT_TOUCH_ALL = 5 };

/* All the singles on the board are taken together: none is easier than another. */
bool take_singles(Solver *solver)
{
    Position *position = solver->position;
    Single singles[MAX_CELLS + 1]; /* one spare: a repeat is written but not counted */
    int count = find_singles(position, solver->unscanned, singles);
    if (solver->banned == TECHNIQUE_NAKED_SINGLE || solver->banned == TECHNIQUE_HIDDEN_SINGLE)
        count = drop_banned(solver, singles, count);
    solver->unchained |= solver->unscanned;
    for (int size = LOCKED_DIGIT; size <= QUAD; size++)
        solver->dirty_houses[size] |= solver->unscanned;
    bool touches_all = count >= SINGLES_THAT_TOUCH_ALL;
    solver->unscanned = touches_all ? geometry_all_houses(position->geometry) : 0;
    for (int i = 0; i < count; i++) {
        Single single = singles[i];
        bool naked = position->candidates[single.cell] == single.digit;
        Step *step = solver_begin_step(
            solver, naked ? TECHNIQUE_NAKED_SINGLE : TECHNIQUE_HIDDEN_SINGLE, count);
        step->cells[0] = single.cell;
        step->cell_count = 1;
        step->digits = single.digit;
        step->houses = (Houses)!naked << single.house; /* none for a naked single */
        if (touches_all)
            position_place_untracked(position, single.cell, digits_lowest(single.digit));
        else
            solver->unscanned |= position_place(position, single.cell, digits_lowest(single.digit));
        solver->placed_order[solver->placed_count++] = single.cell;
    }
    return count > 0;
}
