/* A jigsaw's regions. They start as boxes or rows, and neighbours trade cells until none is a
 * rectangle. The figure has the puzzle's symmetry, and no region straggles. */
#include "engine/generate/fill.h"
#include "engine/generate/partition.h"

#include <stdlib.h>

enum { TRADES_TRIED_PER_CELL = 3, MOST_ROUNDS = 8, MOVES_TO_EVEN_OUT = 1500, WORK_PER_MOVE = 3 };

typedef struct {
    const Geometry *geometry;
    Random *random;
    Partition parts;
} Regions;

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

/* A region that is one cell wide all along has an outline of 2N + 2. From 8 up, that is a snake,
 * unless it is the cross in the middle of a pinwheel. */
static bool is_shapely(const Regions *regions, Cells cells)
{
    const Geometry *geometry = regions->geometry;
    int size = geometry->size;
    bool is_hub = regions->parts.images->count > 2 && cells_have(cells, geometry->cell_count / 2);
    return cells_count(cells) == size && cells_are_joined(cells, size) &&
           (size < 8 || is_hub || outline_of(geometry, cells) <= 2 * size);
}

/* Finds a cell and its neighbour in another region. False if these two are not such a pair. */
static bool pick_border(const Regions *regions, int *cell, int *next)
{
    *cell = random_below(regions->random, regions->geometry->cell_count);
    *next = regions->geometry->neighbours[*cell][random_below(regions->random, SIDE_COUNT)];
    return *next != NO_CELL && regions->parts.part_of[*next] != regions->parts.part_of[*cell];
}

/* A cell of one region that lies beside the other, or NO_CELL. */
static int cell_on_border(const Regions *regions, Cells own, Cells other)
{
    int chosen = NO_CELL;
    for (int count = 0; cells_any(own);)
        for (int side = 0, cell = cells_take(&own); side < SIDE_COUNT; side++) {
            int next = regions->geometry->neighbours[cell][side];
            if (next != NO_CELL && cells_have(other, next) &&
                !random_below(regions->random, ++count))
                chosen = cell;
        }
    return chosen;
}

static void try_trade(Regions *regions)
{
    int cell = 0, next = 0;
    if (!pick_border(regions, &cell, &next))
        return;
    int one = regions->parts.part_of[cell], other = regions->parts.part_of[next];
    Cells staying = cells_without(regions->parts.cells[one], cells_just(cell));
    int returned = cell_on_border(regions, regions->parts.cells[other], staying);
    if (returned == NO_CELL ||
        !cells_are_joined(cells_either(staying, cells_just(returned)), regions->geometry->size))
        return;
    Partition traded = regions->parts;
    if (partition_move(&traded, cell, next) &&
        partition_move(&traded, returned, cells_take(&staying)) &&
        is_shapely(regions, traded.cells[one]) && is_shapely(regions, traded.cells[other]))
        regions->parts = traded;
}

static int unevenness(const Partition *parts, int size)
{
    int sum = 0;
    for (int part = 0; part < size * size; part++) {
        int excess = cells_any(parts->cells[part]) ? cells_count(parts->cells[part]) - size : 0;
        sum += excess * excess;
    }
    return sum;
}

/* Where neither boxes nor rows have the symmetry, cells join up into regions, and the larger ones
 * then hand cells to the smaller. */
static bool grow_regions(Regions *regions)
{
    Partition *parts = &regions->parts;
    int size = regions->geometry->size, cell = 0, next = 0;
    partition_start(parts, parts->images, NULL);
    for (int i = 0; i < MOVES_TO_EVEN_OUT && parts->count > size; i++)
        if (pick_border(regions, &cell, &next) &&
            cells_count(partition_joined(parts, cell, next)) <= 2 + i / 60)
            partition_join(parts, cell, next);
    for (int i = 0; i < MOVES_TO_EVEN_OUT && parts->count == size && unevenness(parts, size); i++) {
        if (!pick_border(regions, &cell, &next))
            continue;
        Partition moved = *parts;
        if (partition_move(&moved, cell, next) &&
            cells_are_joined(moved.cells[parts->part_of[cell]], size) &&
            cells_are_joined(partition_at(&moved, cell), size) &&
            unevenness(&moved, size) <= unevenness(parts, size))
            *parts = moved;
    }
    return unevenness(parts, size) == 0;
}

static bool are_finished(const Regions *regions)
{
    for (int part = 0; part < regions->geometry->cell_count; part++) {
        Cells cells = regions->parts.cells[part];
        if (cells_any(cells) &&
            (is_rectangle(cells, regions->geometry->size) || !is_shapely(regions, cells)))
            return false;
    }
    return true;
}

bool lay_regions(Puzzle *puzzle, Symmetry symmetry, Random *random, long *budget)
{
    Regions regions = {geometry_of(&puzzle->rules), random};
    int size = puzzle->rules.size, cells = size * size;
    Puzzle boxed = {.rules = puzzle->rules};
    bool has_boxes = rules_set_boxes(&boxed.rules, true), is_turned = random_below(random, 2);
    uint8_t start[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++) {
        int from = is_turned ? cell % size * size + cell / size : cell;
        start[cell] = (uint8_t)(has_boxes ? puzzle_box_of(&boxed, from) : from / size);
    }
    Images images;
    images_of(symmetry, size, &images);
    partition_start(&regions.parts, &images, start);
    bool grows = !partition_is_symmetric(&regions.parts);
    *budget -= (long)grows * WORK_PER_MOVE * MOVES_TO_EVEN_OUT;
    if (grows && !grow_regions(&regions))
        return false;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        for (int i = 0; i < TRADES_TRIED_PER_CELL * cells * (has_boxes ? 1 : 4); i++)
            try_trade(&regions);
        *budget -= (long)WORK_PER_MOVE * TRADES_TRIED_PER_CELL * cells * (has_boxes ? 1 : 4);
        if (are_finished(&regions)) {
            puzzle_set_regions(puzzle, regions.parts.part_of);
            return true;
        }
    }
    return false;
}
