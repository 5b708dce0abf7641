/* An open-addressed set of bare keys: a million puzzles take 16 MB. */
#include "engine/generate/seen.h"

#include "engine/puzzle/identity.h"
#include "engine/puzzle/random.h"

struct Seen {
    uint64_t *slots;
    size_t capacity, count;
    bool has_ids;
};

Seen *seen_new(void)
{
    Seen *seen = g_new0(Seen, 1);
    seen->capacity = 256;
    seen->slots = g_new0(uint64_t, seen->capacity);
    return seen;
}

Seen *seen_copy(const Seen *seen)
{
    Seen *copy = g_memdup2(seen, sizeof *seen);
    copy->slots = g_memdup2(seen->slots, seen->capacity * sizeof *seen->slots);
    return copy;
}

void seen_free(Seen *seen)
{
    if (seen)
        g_free(seen->slots);
    g_free(seen);
}

uint64_t seen_key(const Puzzle *puzzle, const Grid *solution)
{
    int size = puzzle->rules.size;
    return size >= SEEN_BY_SOLUTION_FROM ? grid_key(solution, size) : puzzle_key(puzzle);
}

/* 0 marks an empty slot, so that key is held as 1. */
static uint64_t storable(uint64_t key)
{
    return key ? key : 1;
}

static uint64_t *slot_for(const Seen *seen, uint64_t key)
{
    size_t index = key & (seen->capacity - 1);
    while (seen->slots[index] && seen->slots[index] != key)
        index = (index + 1) & (seen->capacity - 1);
    return &seen->slots[index];
}

bool seen_has(const Seen *seen, uint64_t key)
{
    return *slot_for(seen, storable(key)) != 0;
}

static void grow(Seen *seen)
{
    g_autofree uint64_t *old = seen->slots;
    size_t old_capacity = seen->capacity;
    seen->capacity *= 2;
    seen->slots = g_new0(uint64_t, seen->capacity);
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i])
            *slot_for(seen, old[i]) = old[i];
}

bool seen_add(Seen *seen, uint64_t key)
{
    uint64_t *slot = slot_for(seen, storable(key));
    if (*slot)
        return false;
    *slot = storable(key);
    if (++seen->count * 3 > seen->capacity * 2)
        grow(seen);
    return true;
}

void seen_add_all(Seen *seen, const Seen *others)
{
    seen->has_ids |= others->has_ids;
    for (size_t i = 0; i < others->capacity; i++)
        if (others->slots[i])
            seen_add(seen, others->slots[i]);
}

static uint64_t id_key(const char *id)
{
    uint64_t key = 0;
    for (; *id; id++)
        key = random_mix(key + (unsigned char)*id);
    return key;
}

void seen_add_id(Seen *seen, const char *id)
{
    seen->has_ids = true;
    seen_add(seen, id_key(id));
}

bool seen_has_id(const Seen *seen, const Puzzle *puzzle)
{
    return seen->has_ids && seen_has(seen, id_key(puzzle_id(puzzle).text));
}

GArray *seen_keys(const Seen *seen)
{
    GArray *keys = g_array_new(false, false, sizeof(uint64_t));
    for (size_t i = 0; i < seen->capacity; i++)
        if (seen->slots[i])
            g_array_append_val(keys, seen->slots[i]);
    return keys;
}
