/* The clues that lie over several cells: thermometers and cages. They may share cells. */
#pragma once

#include "engine/puzzle/rules.h"

enum { MAX_GROUPS = 81, MAX_GROUPED_CELLS = 200 };

typedef struct {
    uint32_t total; /* a cage's sum or target; 0 if it has none */
    uint16_t first; /* among the cells */
    uint8_t mark;  /* if that has a direction, the cells are a path, as from a thermometer's bulb */
    uint8_t count; /* at most MAX_SIZE */
} Group;

/* What is not in use is zero, so two can be compared as bytes. */
typedef struct {
    int count;
    uint8_t cells[MAX_GROUPED_CELLS];
    Group items[MAX_GROUPS];
} Groups;
static_assert((int)MAX_GROUPS <= MAX_CELLS, "a set of groups is kept as a set of cells");

#define FOR_EACH_GROUP(group, groups)                                                              \
    for (const Group *(group) = (groups)->items; (group) < (groups)->items + (groups)->count;      \
         (group)++)

/* A cell's place in a short list, or -1. memchr() takes longer to start than this does to end. */
static inline int list_find_cell(const uint8_t *cells, int cell, int count)
{
    for (int i = 0; i < count; i++)
        if (cells[i] == cell)
            return i;
    return -1;
}

static inline bool list_has_cell(const uint8_t *cells, int cell, int count)
{
    return list_find_cell(cells, cell, count) >= 0;
}

static inline const uint8_t *group_cells(const Groups *groups, const Group *group)
{
    return groups->cells + group->first;
}

/* The cell's place in the group, or -1. */
int group_find(const Groups *groups, const Group *group, int cell);

/* The target that a full grid gives these cells under an operation, or 0 if it gives none. */
uint32_t target_made_by(Mark operation, const uint8_t *cells, int count, const uint8_t *digits);

/* False, and nothing changes, if there is no room. */
bool groups_add(Groups *groups, Mark mark, uint32_t total, const uint8_t *cells, int count);
void groups_remove(Groups *groups, int index);
