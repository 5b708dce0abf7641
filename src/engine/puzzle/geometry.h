/* Tables that follow from a set of rules: houses, peers, neighbours and partners. */
#pragma once

#include "engine/puzzle/digits.h"
#include "engine/puzzle/puzzle.h"

enum { MAX_HOUSES = 3 * MAX_SIZE, MAX_PEERS = 20, NO_CELL = 255 };

/* Opposite sides differ in their lowest bit. */
typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_UP, SIDE_DOWN, SIDE_COUNT } Side;

/* Houses are numbered rows first, then columns, then boxes: house / size is its kind. */
typedef enum { HOUSE_ROW, HOUSE_COLUMN, HOUSE_BOX } HouseKind;
typedef uint32_t Houses;

typedef struct {
    Rules rules;
    int size, cell_count, house_count, peer_count;
    Digits all;
    uint8_t house_cells[MAX_HOUSES][MAX_SIZE];
    uint8_t houses_of[MAX_CELLS][3]; /* by kind; the row again where there are no boxes */
    Houses house_set[MAX_CELLS];
    uint8_t peers[MAX_CELLS][MAX_PEERS];
    uint8_t neighbours[MAX_CELLS][SIDE_COUNT]; /* NO_CELL at the frame */
    /* The digits that may lie across a mark from at least one digit of a set. */
    Digits partners[MARK_COUNT][DIGIT_SETS];
    Digits between_black; /* the digits that have two different black partners */
} Geometry;

/* Built on first use and kept. Safe on any thread. */
const Geometry *geometry_of(const Rules *rules);

/* Whether two different cells share a house. */
static inline bool geometry_sees(const Geometry *geometry, int a, int b)
{
    return a != b && (geometry->house_set[a] & geometry->house_set[b]);
}
