#include "engine/puzzle/groups.h"

#include <string.h>

int group_find(const Groups *groups, const Group *group, int cell)
{
    return list_find_cell(group_cells(groups, group), cell, group->count);
}

bool groups_add(Groups *groups, Mark mark, uint32_t total, const uint8_t *cells, int count)
{
    const Group *last = groups->count ? &groups->items[groups->count - 1] : &(Group){0};
    int first = last->first + last->count;
    if (groups->count == MAX_GROUPS || count > MAX_SIZE || first + count > MAX_GROUPED_CELLS)
        return false;
    memcpy(groups->cells + first, cells, (size_t)count);
    groups->items[groups->count++] = (Group){total, (uint16_t)first, (uint8_t)mark, (uint8_t)count};
    return true;
}

void groups_remove(Groups *groups, int index)
{
    const Groups all = *groups;
    *groups = (Groups){0};
    FOR_EACH_GROUP (group, &all)
        if (group != &all.items[index])
            groups_add(groups, group->mark, group->total, group_cells(&all, group), group->count);
}
