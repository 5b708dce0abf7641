/* A private random generator (SplitMix64), so that a seed means the same on every machine. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* SplitMix64's output function. It also serves as a hash of one number. */
static inline uint64_t random_mix(uint64_t x)
{
    x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
    return x ^ x >> 31;
}

static inline uint64_t random_next(Random *random)
{
    return random_mix(random->state += UINT64_C(0x9e3779b97f4a7c15));
}

/* Derives a separate generator for each value of `branch`. The caller's parent does not advance, so
 * branches may be made in any order. */
static inline Random random_branch(Random parent, uint64_t branch)
{
    return (Random){random_mix(random_next(&parent) + branch)};
}

/* From 0 to limit - 1. It scales 32 random bits to the limit, which avoids a division. */
static inline int random_below(Random *random, int limit)
{
    return (int)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

/* Swaps a random one of items[first] to items[count - 1] into items[first], and returns it. */
static inline uint8_t random_draw(Random *random, uint8_t *items, int first, int count)
{
    int chosen = first + random_below(random, count - first);
    uint8_t item = items[chosen];
    items[chosen] = items[first];
    items[first] = item;
    return item;
}

static inline void random_shuffle(Random *random, uint8_t *items, int count)
{
    for (int i = 0; i < count - 1; i++)
        random_draw(random, items, i, count);
}
