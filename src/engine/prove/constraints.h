/* Thermometers and cages for the counting search, with the sums that the cages imply. Private to
 * prove/. */
#pragma once

#include "engine/prove/model.h"

enum { MAX_CONSTRAINTS = MAX_GROUPS + 200 };

typedef struct GroupConstraint GroupConstraint;

/* Narrows the masks of a constraint's cells, which are in its order. False if it cannot be met.
 * `needed` starts empty, and gets the digits that it is sure to hold. */
typedef bool Narrowing(const Model *model, const GroupConstraint *constraint, uint16_t *masks,
                       unsigned *needed);

struct GroupConstraint {
    Narrowing *narrow;
    uint32_t total;
    uint8_t count, mark;
    uint8_t cells[MAX_SIZE];
    uint16_t followed[MAX_SIZE]; /* its cells' masks when it last had nothing to remove */
};

typedef struct {
    int count;
    GroupConstraint items[MAX_CONSTRAINTS];
} GroupConstraints;

void constraints_read(const Model *model, const Groups *groups, GroupConstraints *constraints);

/* calcudoku.c */
Narrowing narrow_target;
