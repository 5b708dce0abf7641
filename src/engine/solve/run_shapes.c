/* Finding the groups of cells that count as runs. They depend on the marks and houses alone, so
 * they are found once for a solve. */
#include "engine/solve/runs.h"

#include "engine/solve/technique.h"

#include <assert.h>
#include <string.h>

enum { MAX_BENT_CELLS = 6 };

static void add(RunList *runs, Technique technique, const uint8_t *cells, int count)
{
    assert(runs->count < MAX_RUNS);
    Run *run = &runs->items[runs->count++];
    *run = (Run){.technique = (uint8_t)technique, .count = (uint8_t)count};
    memcpy(run->cells, cells, (size_t)count);
}

/* Gathers the cells that marks join to `first` without leaving the houses `within`, marks them as
 * taken, and returns how many there are. Each one after the first touches an earlier one, so the
 * search for fillings can reject a digit early. */
static int gather(const Position *position, int first, Houses within, bool *taken, uint8_t *cells)
{
    const Geometry *geometry = position->geometry;
    int count = 0;
    cells[count++] = (uint8_t)first;
    taken[first] = true;
    for (int i = 0; i < count; i++)
        for (Side side = 0; side < SIDE_COUNT; side++) {
            uint8_t next = geometry->neighbours[cells[i]][side];
            if (mark_is_drawn(position->marks[cells[i]][side]) && !taken[next] &&
                geometry->house_set[next] & within) {
                taken[next] = true;
                cells[count++] = next;
            }
        }
    return count;
}

/* Adds the groups that marks join within one house, except for pairs and for threes in a line,
 * which find_small_shapes() adds. */
static void find_groups_in_house(const Position *position, int house, RunList *runs)
{
    const Geometry *geometry = position->geometry;
    Houses lines = (1U << 2 * geometry->size) - 1; /* every row and column */
    bool taken[MAX_CELLS] = {false};
    for (int i = 0; i < geometry->size; i++) {
        uint8_t cells[MAX_CELLS];
        int first = geometry->houses[house].cells[i];
        int count = taken[first] ? 0 : gather(position, first, 1U << house, taken, cells);
        if (count > MAX_BENT_CELLS && position->rules.marks & SIGNS)
            continue; /* signs leave so many cells far too many fillings */
        if (count > 3 || (count == 3 && !(geometry_shared_houses(geometry, cells, count) & lines)))
            add(runs, TECHNIQUE_RUN, cells, count);
    }
}

static void find_bent_groups(const Position *position, RunList *runs)
{
    bool taken[MAX_CELLS] = {false};
    for (int first = 0; first < position->geometry->cell_count; first++) {
        uint8_t cells[MAX_CELLS];
        int count = taken[first] ? 0 : gather(position, first, ~0U, taken, cells);
        if (count <= MAX_BENT_CELLS && !geometry_shared_houses(position->geometry, cells, count))
            add(runs, TECHNIQUE_BENT_RUN, cells, count);
    }
}

/* Adds the marked pairs that start at this cell, the threes in a line that have it in the middle,
 * and the square that has it at the top left. */
static void find_small_shapes(const Position *position, uint8_t cell, RunList *runs)
{
    const Geometry *geometry = position->geometry;
    const uint8_t *beside = geometry->neighbours[cell], *marks = position->marks[cell];
    for (Side side = SIDE_RIGHT; side < SIDE_COUNT; side += 2) {
        if (mark_is_drawn(marks[side]))
            add(runs, TECHNIQUE_RUN, (uint8_t[]){cell, beside[side]}, 2);
        if (beside[side] != NO_CELL && beside[side_opposite(side)] != NO_CELL &&
            (marks[side] != MARK_UNKNOWN || marks[side_opposite(side)] != MARK_UNKNOWN))
            add(runs, TECHNIQUE_RUN, (uint8_t[]){beside[side_opposite(side)], cell, beside[side]},
                3);
    }
    if (beside[SIDE_RIGHT] != NO_CELL && beside[SIDE_DOWN] != NO_CELL &&
        rules_mark_boundaries(&position->rules))
        add(runs, TECHNIQUE_SQUARE,
            (uint8_t[]){cell, beside[SIDE_RIGHT], beside[SIDE_DOWN], beside[SIDE_DOWN] + 1}, 4);
}

void runs_find(const Position *position, RunList *runs)
{
    runs->count = 0;
    for (int cell = 0; cell < position->geometry->cell_count; cell++)
        find_small_shapes(position, (uint8_t)cell, runs);
    for (int house = 0; house < position->geometry->house_count; house++)
        find_groups_in_house(position, house, runs);
    find_bent_groups(position, runs);
}
