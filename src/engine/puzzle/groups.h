/* The clues that lie over several cells: thermometers and cages. They may share cells. */
#pragma once

#include "engine/puzzle/rules.h"

enum { MAX_GROUPS = 81, MAX_GROUPED_CELLS = 200 };

typedef struct {
    uint8_t mark;         /* MARK_THERMO, whose cells run from its bulb, or MARK_CAGE */
    uint8_t sum;          /* of a cage; 0 if it has none */
    uint8_t first, count; /* among the cells; no group has more than MAX_SIZE */
} Group;

/* What is not in use is zero, so two can be compared as bytes. */
typedef struct {
    uint8_t count;
    uint8_t cells[MAX_GROUPED_CELLS];
    Group items[MAX_GROUPS];
} Groups;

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

/* False, and nothing changes, if there is no room. */
bool groups_add(Groups *groups, Mark mark, int sum, const uint8_t *cells, int count);
void groups_remove(Groups *groups, int index);
