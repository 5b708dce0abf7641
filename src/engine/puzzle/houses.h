/* A house is a set of cells that holds each digit once. */
#pragma once

#include "engine/puzzle/puzzle.h"

typedef enum { HOUSE_ROW, HOUSE_COLUMN, HOUSE_BOX, HOUSE_KIND_COUNT } HouseKind;

extern const char *const house_kind_names[HOUSE_KIND_COUNT];

enum { MAX_HOUSES = 3 * MAX_SIZE };
typedef uint32_t Houses; /* a set: bit h stands for house h */
static_assert(MAX_HOUSES < 32, "Houses has a bit for each");

typedef struct {
    uint8_t kind, number;    /* from 0, among those of its kind */
    uint8_t cells[MAX_SIZE]; /* in reading order */
} House;

/* Lists the rows, then the columns, then any others by kind. Returns how many there are. */
int puzzle_houses(const Puzzle *puzzle, House houses[MAX_HOUSES]);
/* The number of the cell's box, from 0 in reading order. With no boxes, it is 0. */
int puzzle_box_of(const Puzzle *puzzle, int cell);
