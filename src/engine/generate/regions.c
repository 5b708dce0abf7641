/* A jigsaw's regions. They start as boxes or rows, and neighbours trade cells until none is a
 * rectangle. The grid looks the same after a half turn, and no region straggles. */
#include "engine/generate/fill.h"

enum { TRADES_TRIED_PER_CELL = 3, MOST_ROUNDS = 8 };

typedef struct {
    const Geometry *geometry;
    uint8_t of[MAX_CELLS];
} Regions;

static Cells cells_of_region(const Regions *regions, int region)
{
    Cells cells = {0};
    for (int cell = 0; cell < regions->geometry->cell_count; cell++)
        cells = regions->of[cell] == region ? cells_either(cells, cells_just(cell)) : cells;
    return cells;
}

/* The length of its outline, in sides of a cell. */
static int outline_of(const Geometry *geometry, Cells cells)
{
    int length = 0;
    for (Cells left = cells; cells_any(left);) {
        const uint8_t *beside = geometry->neighbours[cells_take(&left)];
        for (Side side = 0; side < SIDE_COUNT; side++)
            length += beside[side] == NO_CELL || !cells_have(cells, beside[side]);
    }
    return length;
}

static bool is_rectangle(Cells cells, int size)
{
    unsigned rows = 0, columns = 0;
    while (cells_any(cells)) {
        int cell = cells_take(&cells);
        rows |= 1U << cell / size;
        columns |= 1U << cell % size;
    }
    return digits_count((Digits)rows) * digits_count((Digits)columns) == size;
}

/* A region that is one cell wide all along has an outline of 2N + 2. From 8 up, that is a snake. */
static bool is_shapely(const Regions *regions, int region)
{
    int size = regions->geometry->size;
    Cells cells = cells_of_region(regions, region);
    return cells_count(cells) == size && cells_are_joined(cells, size) &&
           (size < 8 || outline_of(regions->geometry, cells) <= 2 * size);
}

/* A cell of one region that lies beside the other, or NO_CELL. */
static int cell_on_border(const Regions *regions, int own, int other, Random *random)
{
    int chosen = NO_CELL, count = 0;
    for (int cell = 0; cell < regions->geometry->cell_count; cell++)
        for (Side side = 0; regions->of[cell] == own && side < SIDE_COUNT; side++) {
            int next = regions->geometry->neighbours[cell][side];
            if (next != NO_CELL && regions->of[next] == other && !random_below(random, ++count))
                chosen = cell;
        }
    return chosen;
}

/* After a half turn, region r lies where region N - 1 - r does. */
static void hand_over(Regions *regions, int cell, int region)
{
    regions->of[cell] = (uint8_t)region;
    regions->of[regions->geometry->cell_count - 1 - cell] =
        (uint8_t)(regions->geometry->size - 1 - region);
}

static void try_trade(Regions *regions, Random *random)
{
    const Geometry *geometry = regions->geometry;
    int cell = random_below(random, geometry->cell_count);
    int next = geometry->neighbours[cell][random_below(random, SIDE_COUNT)];
    if (next == NO_CELL || regions->of[next] == regions->of[cell])
        return;
    int one = regions->of[cell], other = regions->of[next];
    int returned = cell_on_border(regions, other, one, random), last = geometry->cell_count - 1;
    if (2 * cell == last || 2 * returned == last) /* the middle cell is its own image */
        return;
    Regions traded = *regions;
    hand_over(&traded, cell, other);
    hand_over(&traded, returned, one);
    if (is_shapely(&traded, one) && is_shapely(&traded, other))
        *regions = traded;
}

bool lay_regions(Puzzle *puzzle, Random *random)
{
    Regions regions = {geometry_of(&puzzle->rules)};
    int size = puzzle->rules.size, cells = size * size;
    Puzzle boxed = {.rules = puzzle->rules};
    bool has_boxes = rules_set_boxes(&boxed.rules, true), is_turned = random_below(random, 2);
    for (int cell = 0; cell < cells; cell++) {
        int from = is_turned ? cell % size * size + cell / size : cell;
        regions.of[cell] = (uint8_t)(has_boxes ? puzzle_box_of(&boxed, from) : from / size);
    }
    for (int round = 0; round < MOST_ROUNDS; round++) {
        for (int i = 0; i < TRADES_TRIED_PER_CELL * cells * (has_boxes ? 1 : 4); i++)
            try_trade(&regions, random);
        bool has_rectangle = false;
        for (int region = 0; 2 * region < size; region++)
            has_rectangle |= is_rectangle(cells_of_region(&regions, region), size);
        if (!has_rectangle) {
            puzzle_set_regions(puzzle, regions.of);
            return true;
        }
    }
    return false;
}
