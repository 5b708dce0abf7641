/* A house is a set of cells that holds each digit once. */
#pragma once

#include "engine/puzzle/cells.h"
#include "engine/puzzle/puzzle.h"

/* A region is a jigsaw's box. The first diagonal starts at the top left. */
typedef enum {
    HOUSE_ROW,
    HOUSE_COLUMN,
    HOUSE_BOX,
    HOUSE_REGION,
    HOUSE_DIAGONAL,
    HOUSE_KIND_COUNT
} HouseKind;

static inline bool house_is_box(HouseKind kind)
{
    return kind == HOUSE_BOX || kind == HOUSE_REGION;
}

extern const char *const house_kind_names[HOUSE_KIND_COUNT];

enum { MAX_HOUSES = 3 * MAX_SIZE + 2, MOST_HOUSES_OF_A_CELL = 5 };
typedef uint32_t Houses; /* a set: bit h stands for house h */
static_assert(MAX_HOUSES < 32, "Houses has a bit for each");

typedef struct {
    uint8_t kind, number;    /* from 0, among those of its kind */
    uint8_t cells[MAX_SIZE]; /* in reading order */
} House;

/* Lists the rows, then the columns, then any others by kind. Returns how many there are. */
int puzzle_houses(const Puzzle *puzzle, House houses[MAX_HOUSES]);
/* The number of the cell's box or region, from 0 in reading order. With no boxes, it is 0. */
int puzzle_box_of(const Puzzle *puzzle, int cell);
/* It stands in for a puzzle that is not dealt yet. A jigsaw has its rows for regions. */
Puzzle puzzle_blank(const Rules *rules);
/* Sets the regions from any numbers that tell them apart. */
void puzzle_set_regions(Puzzle *puzzle, const uint8_t *numbers);
/* Whether one can walk from any of these cells to any other across their sides. */
bool cells_are_joined(Cells cells, int size);
