/* Tables that follow from a set of rules, and from a jigsaw's regions.
 *
 *   house       a row, column, box, region or diagonal, which holds each digit once
 *   peers       cells that share a house, and so must differ; they are said to see each other
 *   neighbours  cells that share a boundary
 *   partners    digits that may stand on the two sides of a mark
 */
#pragma once

#include "engine/puzzle/cells.h"
#include "engine/puzzle/houses.h"

enum { MAX_PEERS = MOST_HOUSES_OF_A_CELL * (MAX_SIZE - 1) };
enum { MAX_SUM = MAX_SIZE * (MAX_SIZE + 1) / 2, MAX_COMBINATIONS = 12 };

/* Opposite sides are paired, so stepping by 2 visits one side of each axis. */
typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_UP, SIDE_DOWN, SIDE_COUNT } Side;

static inline Side side_opposite(Side side)
{
    return side ^ 1;
}

typedef struct {
    int size, cell_count, house_count;
    bool has_boxes;
    Digits all; /* 1 to size */
    House houses[MAX_HOUSES];
    Houses diagonals;
    Cells cells_in[MAX_HOUSES];  /* a house's cells as a set */
    Houses house_set[MAX_CELLS]; /* those that a cell is in */
    uint8_t box_of[MAX_CELLS];   /* the house that is its box; with no boxes, its row */
    uint8_t peer_count[MAX_CELLS], peers[MAX_CELLS][MAX_PEERS];
    Cells peer_set[MAX_CELLS];
    Cells peers_in[MAX_CELLS][HOUSE_BOX + 1];  /* those in its row, in its column and in `box_of` */
    uint8_t neighbours[MAX_CELLS][SIDE_COUNT]; /* NO_CELL beyond the edge of the grid */
    /* By mark: what its second cell may be, if its first is some digit of a set. */
    Digits (*partners)[DIGIT_SETS];
    Digits between_black; /* the digits that have two different black partners */
    /* By count and sum, the sets of different digits that make it. Each list ends in 0. */
    Digits (*combinations)[MAX_SUM + 1][MAX_COMBINATIONS + 1];
} Geometry;

/* Built on first use and kept. Safe on any thread. It lacks a jigsaw's regions. */
const Geometry *geometry_of(const Rules *rules);
/* The same with any regions, for which it is built in `room`. */
const Geometry *geometry_of_puzzle(const Puzzle *puzzle, Geometry *room);

static inline Houses geometry_all_houses(const Geometry *geometry)
{
    return (1U << geometry->house_count) - 1;
}

/* The rows and columns. */
static inline Houses geometry_lines(const Geometry *geometry)
{
    return (1U << 2 * geometry->size) - 1;
}

/* What a mark's first cell may be, if its second is one of these. */
static inline Digits geometry_back(const Geometry *geometry, Mark mark, Digits second)
{
    return geometry->partners[clue_table[mark].turned][second];
}

/* The sum of the digits of one house. */
static inline int geometry_house_sum(const Geometry *geometry)
{
    return geometry->size * (geometry->size + 1) / 2;
}

/* The cells that are in any of these houses. */
static inline Cells geometry_cells_in(const Geometry *geometry, Houses houses)
{
    Cells cells = {0};
    FOR_EACH_BIT (house, houses)
        cells = cells_either(cells, geometry->cells_in[house]);
    return cells;
}

/* The houses that hold all of some cells, of which there is one at least. */
static inline Houses geometry_shared_houses(const Geometry *geometry, const uint8_t *cells,
                                            int count)
{
    Houses houses = ~0U;
    for (int i = 0; i < count; i++)
        houses &= geometry->house_set[cells[i]];
    return houses;
}

/* Whether two different cells share a house. */
static inline bool geometry_sees(const Geometry *geometry, int a, int b)
{
    return a != b && (geometry->house_set[a] & geometry->house_set[b]);
}
