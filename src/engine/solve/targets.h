/* The ways to make a Calcudoku cage's target. Only those of its cells that see each other must
 * differ. */
#pragma once

#include "engine/solve/clusters.h"

/* As cluster_fit(), but it leaves `in_every` empty. */
Fit fit_target(const Geometry *geometry, const Cluster *cage, const Digits *options);

enum { MOST_WAYS = 96 };

typedef struct {
    int count; /* 0 if there are more than MOST_WAYS */
    uint8_t digits[MOST_WAYS + 1][MAX_SIZE];
} Ways;

void target_list_ways(const Geometry *geometry, const Cluster *cage, const Digits *options,
                      Ways *ways);

/* What each cell of a cage may be, going only by whether it is placed. */
static inline void options_by_placed(const Position *position, const Cluster *cage, Digits *options)
{
    for (int i = 0; i < cage->count; i++) {
        int digit = position->placed.digits[cage->cells[i]];
        options[i] = digit ? digit_bit((unsigned)digit) : position->geometry->all;
    }
}
