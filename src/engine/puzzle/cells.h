/* Sets of cells as bit masks: cell c is bit c, counting on from the low word into the high. */
#pragma once

#include "engine/puzzle/digits.h"

typedef struct {
    uint64_t low, high;
} Cells;

enum { NO_CELL = UINT8_MAX };
static_assert(MAX_CELLS <= 128, "a set of cells is two words, and a cell's number one byte");

static inline Cells cells_just(int cell)
{
    uint64_t bit = UINT64_C(1) << (cell & 63);
    return (Cells){cell < 64 ? bit : 0, cell < 64 ? 0 : bit};
}

static inline bool cells_have(Cells cells, int cell)
{
    return (cell < 64 ? cells.low : cells.high) >> (cell & 63) & 1;
}

static inline Cells cells_either(Cells a, Cells b)
{
    return (Cells){a.low | b.low, a.high | b.high};
}

static inline Cells cells_both(Cells a, Cells b)
{
    return (Cells){a.low & b.low, a.high & b.high};
}

static inline Cells cells_without(Cells a, Cells b)
{
    return (Cells){a.low & ~b.low, a.high & ~b.high};
}

/* Whether the two sets share a cell. */
static inline bool cells_meet(Cells a, Cells b)
{
    return ((a.low & b.low) | (a.high & b.high)) != 0;
}

static inline bool cells_any(Cells cells)
{
    return cells.low || cells.high;
}

static inline int cells_count(Cells cells)
{
    return __builtin_popcountll(cells.low) + __builtin_popcountll(cells.high);
}

/* Takes the lowest cell out of a set that is not empty, and returns it. */
static inline int cells_take(Cells *cells)
{
    int cell = cells->low ? __builtin_ctzll(cells->low) : 64 + __builtin_ctzll(cells->high);
    cells->high &= cells->high - !cells->low;
    cells->low &= cells->low - 1;
    return cell;
}

static inline Cells cells_of(const uint8_t *list, int count)
{
    Cells cells = {0};
    for (int i = 0; i < count; i++)
        cells = cells_either(cells, cells_just(list[i]));
    return cells;
}

/* In reading order. Returns how many there are. */
static inline int cells_list(Cells cells, uint8_t *list)
{
    int count = 0;
    while (cells_any(cells))
        list[count++] = (uint8_t)cells_take(&cells);
    return count;
}

/* Puts a list of different cells in reading order. */
static inline void cells_sort(uint8_t *list, int count)
{
    cells_list(cells_of(list, count), list);
}
