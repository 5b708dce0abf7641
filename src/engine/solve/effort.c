/* Most of a person's time goes on finding the next step. That takes longer the more cells are
 * empty, and the fewer and fainter the steps that are open. So each step adds
 *
 *   cost + empty / (0.2 + open)
 *
 * The ladder takes all singles alike, but people take the plainest first. So the trace is played
 * again, with its removals as they come and its singles in that order. */
#include "engine/solve/trace.h"

/* The sum is kept in thousandths, in integers, so that every machine agrees. The score is in
 * tenths, which is fine enough to put 4x4 puzzles in order. */
enum { WHOLE = 1000, TENTH = WHOLE / 10 };

/* What a single counts for in `open`, by how easy it is to spot. */
enum { EASE_IN_BOX = 10 * TENTH, EASE_IN_LINE = 5 * TENTH, EASE_NAKED = 2 * TENTH };

/* Added to `open`, so that no search is endless. */
enum { EASE_FLOOR = 2 * TENTH };

/* A position kept by digit. With the solution known, that makes the test for a single a few
 * operations on sets, which matters because every dealt puzzle is scored. */
typedef struct {
    const Geometry *geometry;
    const uint8_t *solution;
    Cells barred[MAX_SIZE + 1]; /* for each digit, the cells that have lost it as a candidate */
    Cells filled;
    int empty_count;
    uint8_t empty[MAX_CELLS];
} Replay;

/* The time that it takes to find one of the open steps. */
static int search_time(int empty_cells, int open)
{
    return empty_cells * WHOLE * WHOLE / (EASE_FLOOR + open);
}

static void place(Replay *replay, int cell)
{
    Cells *barred = &replay->barred[replay->solution[cell]];
    *barred = cells_either(*barred, replay->geometry->peer_set[cell]);
    replay->filled = cells_either(replay->filled, cells_just(cell));
}

typedef struct {
    int index; /* in Replay.empty */
    int ease;  /* of the plainest way to see it */
} SingleEase;

/* Lists the singles in the order of Replay.empty, and returns how many there are. */
static int find_singles(const Replay *replay, SingleEase singles[MAX_CELLS])
{
    const Geometry *geometry = replay->geometry;
    Cells unfilled = cells_without((Cells){UINT64_MAX, UINT64_MAX}, replay->filled);
    Cells places[MAX_SIZE + 1];
    Cells once = {0}, twice = {0}; /* the cells with at least one candidate, and at least two */
    for (int digit = 1; digit <= geometry->size; digit++) {
        places[digit] = cells_without(unfilled, replay->barred[digit]);
        twice = cells_either(twice, cells_both(once, places[digit]));
        once = cells_either(once, places[digit]);
    }
    /* With no boxes, HOUSE_BOX repeats the row. */
    int ease_in_box = geometry->has_boxes ? EASE_IN_BOX : EASE_IN_LINE;
    int count = 0;
    /* No processor can predict these tests, so they are written to need no branch. */
    for (int i = 0; i < replay->empty_count; i++) {
        int cell = replay->empty[i];
        const Cells *peers = geometry->peers_in[cell];
        Cells rivals = places[replay->solution[cell]];
        int ease = cells_have(twice, cell) ? 0 : EASE_NAKED;
        ease = cells_meet(rivals, peers[HOUSE_ROW]) ? ease : EASE_IN_LINE;
        ease = cells_meet(rivals, peers[HOUSE_COLUMN]) ? ease : EASE_IN_LINE;
        FOR_EACH_BIT (diagonal, geometry->house_set[cell] & geometry->diagonals)
            if (cells_count(cells_both(rivals, geometry->cells_in[diagonal])) == 1)
                ease = EASE_IN_LINE;
        ease = cells_meet(rivals, peers[HOUSE_BOX]) ? ease : ease_in_box;
        singles[count] = (SingleEase){i, ease};
        count += ease > 0;
    }
    return count;
}

/* Places all the singles of the plainest kind that is open, and returns the time to find them.
 * Taking them together means that no order of the cells is favoured. */
static int place_plainest(Replay *replay)
{
    SingleEase singles[MAX_CELLS];
    int count = find_singles(replay, singles), open = 0, plainest = 0;
    for (int i = 0; i < count; i++) {
        open += singles[i].ease;
        if (singles[i].ease > plainest)
            plainest = singles[i].ease;
    }
    int time = 0;
    /* Backward, since the last empty cell takes the place of one that is filled. */
    for (int i = count - 1; i >= 0; i--) {
        if (singles[i].ease < plainest)
            continue;
        time += search_time(replay->empty_count, open);
        uint8_t *cell = &replay->empty[singles[i].index];
        place(replay, *cell);
        *cell = replay->empty[--replay->empty_count];
    }
    return time;
}

/* Plays a step that removes candidates, and returns the time to find it. The costlier its
 * technique, the less each open step counts for. A shape takes no finding: its dot shows it. */
static int remove_candidates(Replay *replay, const Trace *trace, const Step *step)
{
    const Removal *removals = &trace->removals[step->first_removal];
    for (int i = 0; i < step->removal_count; i++)
        FOR_EACH_DIGIT (digit, removals[i].digits)
            replay->barred[digit] =
                cells_either(replay->barred[digit], cells_just(removals[i].cell));
    const TechniqueInfo *technique = &techniques[step->technique];
    if (technique->rung == 1)
        return 0;
    return search_time(replay->empty_count, step->open_moves * WHOLE / technique->cost);
}

int effort_of(const Trace *trace, const Puzzle *puzzle)
{
    Replay replay = {.geometry = trace->last.geometry, .solution = trace->last.placed.digits};
    for (int cell = 0; cell < replay.geometry->cell_count; cell++)
        if (puzzle->givens.digits[cell])
            place(&replay, cell);
        else
            replay.empty[replay.empty_count++] = (uint8_t)cell;

    int sum = 0;
    for (const Step *step = trace->steps; step < trace->steps + trace->step_count; step++) {
        sum += techniques[step->technique].cost * WHOLE;
        /* In any order, singles run out at the same position. So this step's cell is reached, and
         * the next removal finds the grid as the ladder did. */
        if (step_places(step))
            while (!cells_have(replay.filled, step->cells[0]))
                sum += place_plainest(&replay);
        else
            sum += remove_candidates(&replay, trace, step);
    }
    return (sum + TENTH / 2) / TENTH;
}
