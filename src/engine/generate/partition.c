#include "engine/generate/partition.h"

#include <string.h>

static int count_cells(const Partition *partition)
{
    return partition->images->size * partition->images->size;
}

static void assign(Partition *partition, int cell, int part)
{
    Cells *from = &partition->cells[partition->part_of[cell]];
    partition->count -= cells_have(*from, cell) && cells_count(*from) == 1;
    *from = cells_without(*from, cells_just(cell));
    partition->count += !cells_any(partition->cells[part]);
    partition->part_of[cell] = (uint8_t)part;
    partition->cells[part] = cells_either(partition->cells[part], cells_just(cell));
}

void partition_start(Partition *partition, const Images *images, const uint8_t *part_of)
{
    *partition = (Partition){images};
    for (int cell = 0; cell < count_cells(partition); cell++)
        assign(partition, cell, part_of ? part_of[cell] : cell);
}

void partition_of_groups(Partition *partition, const Images *images, const Groups *groups)
{
    *partition = (Partition){images};
    FOR_EACH_GROUP (group, groups)
        for (int i = 0; i < group->count; i++)
            assign(partition, group_cells(groups, group)[i], (int)(group - groups->items));
}

bool partition_is_symmetric(const Partition *partition)
{
    for (int i = 1; i < partition->images->count; i++) {
        uint8_t image_of[MAX_CELLS];
        memset(image_of, NO_CELL, sizeof image_of);
        for (int cell = 0; cell < count_cells(partition); cell++) {
            uint8_t *image = &image_of[partition->part_of[cell]],
                    there = partition->part_of[partition->images->of[i][cell]];
            if (*image != NO_CELL && *image != there)
                return false;
            *image = there;
        }
    }
    return true;
}

Cells partition_lone_cells(const Partition *partition)
{
    Cells lone = {0};
    for (int part = 0; part < count_cells(partition); part++)
        if (cells_count(partition->cells[part]) == 1)
            lone = cells_either(lone, partition->cells[part]);
    return lone;
}

Cells partition_joined(const Partition *partition, int cell, int other)
{
    const Images *images = partition->images;
    Cells joined = partition_at(partition, cell);
    for (Cells before = {0}; cells_any(cells_without(joined, before));) {
        before = joined;
        for (int i = 0; i < images->count; i++) {
            Cells pair = cells_either(partition_at(partition, images->of[i][cell]),
                                      partition_at(partition, images->of[i][other]));
            joined = cells_meet(joined, pair) ? cells_either(joined, pair) : joined;
        }
    }
    return joined;
}

void partition_join(Partition *partition, int cell, int other)
{
    const Images *images = partition->images;
    for (int i = 0; i < images->count; i++) {
        int part = partition->part_of[images->of[i][other]];
        for (Cells cells = partition_at(partition, images->of[i][cell]); cells_any(cells);)
            assign(partition, cells_take(&cells), part);
    }
}

bool partition_move(Partition *partition, int cell, int other)
{
    const Images *images = partition->images;
    uint8_t parts[TURNS];
    for (int i = 0; i < images->count; i++)
        parts[i] = partition->part_of[images->of[i][other]];
    for (int i = 0; i < images->count; i++)
        assign(partition, images->of[i][cell], parts[i]);
    return partition_is_symmetric(partition);
}

void partition_to_groups(const Partition *partition, const uint8_t *marks, Groups *groups)
{
    *groups = (Groups){0};
    for (int cell = 0; cell < partition->images->size * partition->images->size; cell++) {
        Cells part = partition_at(partition, cell), rest = part;
        uint8_t list[MAX_CELLS];
        if (cells_take(&rest) == cell)
            groups_add(groups, marks ? marks[partition->part_of[cell]] : MARK_CAGE, 0, list,
                       cells_list(part, list));
    }
}
