#include "engine/puzzle/groups.h"

#include <string.h>

int group_find(const Groups *groups, const Group *group, int cell)
{
    return list_find_cell(group_cells(groups, group), cell, group->count);
}

uint32_t target_made_by(Mark operation, const uint8_t *cells, int count, const uint8_t *digits)
{
    uint32_t sum = 0, product = 1, high = 0;
    for (int i = 0; i < count; i++) {
        sum += digits[cells[i]];
        product *= digits[cells[i]];
        high = digits[cells[i]] > high ? digits[cells[i]] : high;
    }
    if (operation == MARK_PLUS || operation == MARK_TIMES)
        return operation == MARK_PLUS ? sum : product;
    uint32_t low = sum - high;
    if (count != 2 || low == 0)
        return 0;
    return operation == MARK_MINUS ? high - low : high % low ? 0 : high / low;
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
