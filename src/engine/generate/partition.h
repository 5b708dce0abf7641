/* A grid cut into cages or regions. Every change is made to all its images too, so the figure keeps
 * its symmetry. */
#pragma once

#include "engine/generate/images.h"

/* A part goes by a number below the count of cells. One that is not in use has no cells. */
typedef struct {
    const Images *images;
    int count; /* of the parts */
    uint8_t part_of[MAX_CELLS];
    Cells cells[MAX_CELLS];
} Partition;

/* With NULL for `part_of`, each cell is a part. */
void partition_start(Partition *partition, const Images *images, const uint8_t *part_of);
/* Its parts have the numbers of the groups, which must cover the grid. */
void partition_of_groups(Partition *partition, const Images *images, const Groups *groups);

/* The other way round, with no totals. `marks` has one for each part, or is NULL for a Killer's
 * cages. */
void partition_to_groups(const Partition *partition, const uint8_t *marks, Groups *groups);

static inline Cells partition_at(const Partition *partition, int cell)
{
    return partition->cells[partition->part_of[cell]];
}

bool partition_is_symmetric(const Partition *partition);
/* The cells that are parts by themselves. */
Cells partition_lone_cells(const Partition *partition);

/* What the part of `cell` would be, if it were joined to that of `other`. */
Cells partition_joined(const Partition *partition, int cell, int other);
void partition_join(Partition *partition, int cell, int other);

/* Hands a cell to the part of another. False if that breaks the symmetry; the partition is then of
 * no further use. A part may be left in pieces. */
bool partition_move(Partition *partition, int cell, int other);
