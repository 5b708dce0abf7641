#include "engine/generate/givens.h"

#include <string.h>

enum { NO_GROUP = UINT8_MAX };

void orbits_find(int size, Symmetry symmetry, Orbits *orbits)
{
    *orbits = (Orbits){.group_size = symmetry == SYMMETRY_QUARTER_TURN ? 4 : 2};
    memset(orbits->group_of, NO_GROUP, sizeof orbits->group_of);
    for (int first = 0; first < size * size; first++) {
        if (symmetry_image(symmetry, size, first) == first) {
            orbits->singles[orbits->single_count++] = (uint8_t)first;
        } else if (orbits->group_of[first] == NO_GROUP) {
            for (int i = 0, cell = first; i < orbits->group_size; i++) {
                orbits->groups[orbits->group_count][i] = (uint8_t)cell;
                orbits->group_of[cell] = (uint8_t)orbits->group_count;
                cell = symmetry_image(symmetry, size, cell);
            }
            orbits->group_count++;
        }
    }
}

void orbits_avoid(Orbits *orbits, Cells cells)
{
    Orbits all = *orbits;
    orbits->single_count = orbits->group_count = 0;
    orbits->avoided = cells;
    for (int i = 0; i < all.single_count; i++)
        if (!cells_have(cells, all.singles[i]))
            orbits->singles[orbits->single_count++] = all.singles[i];
    for (int i = 0; i < all.group_count; i++) {
        Cells group = cells_of(all.groups[i], all.group_size);
        if (cells_meet(cells, group)) {
            orbits->avoided = cells_either(orbits->avoided, group);
            continue;
        }
        for (int j = 0; j < all.group_size; j++)
            orbits->group_of[orbits->groups[orbits->group_count][j] = all.groups[i][j]] =
                (uint8_t)orbits->group_count;
        orbits->group_count++;
    }
}

static bool can_split(const Orbits *orbits, int givens, int singles)
{
    int rest = givens - singles;
    return rest >= 0 && singles <= orbits->single_count && rest % orbits->group_size == 0 &&
           rest / orbits->group_size <= orbits->group_count;
}

/* The possible number of givens on the axis that is nearest to `wish`, or -1. */
static int nearest_split(const Orbits *orbits, int givens, int wish)
{
    for (int distance = 0; distance <= orbits->single_count; distance++) {
        if (can_split(orbits, givens, wish + distance))
            return wish + distance;
        if (wish >= distance && can_split(orbits, givens, wish - distance))
            return wish - distance;
    }
    return -1;
}

bool orbits_allow(const Orbits *orbits, int givens)
{
    return nearest_split(orbits, givens, 0) >= 0;
}

void givens_choose(const Orbits *orbits, int count, const Grid *solution, Random *random,
                   Grid *givens)
{
    int cells = orbits->single_count + orbits->group_count * orbits->group_size, wish = 0;
    for (int i = 0; i < orbits->single_count; i++)
        wish += random_below(random, cells) < count;
    int singles = nearest_split(orbits, count, wish);

    uint8_t order[MAX_CELLS];
    *givens = (Grid){0};
    memcpy(order, orbits->singles, sizeof order);
    for (int i = 0; i < singles; i++) {
        int cell = random_draw(random, order, i, orbits->single_count);
        givens->digits[cell] = solution->digits[cell];
    }
    for (int i = 0; i < orbits->group_count; i++)
        order[i] = (uint8_t)i;
    for (int i = 0; i < (count - singles) / orbits->group_size; i++) {
        const uint8_t *group = orbits->groups[random_draw(random, order, i, orbits->group_count)];
        for (int j = 0; j < orbits->group_size; j++)
            givens->digits[group[j]] = solution->digits[group[j]];
    }
}

bool givens_move(const Orbits *orbits, int cell, const Grid *solution, Random *random, Grid *givens)
{
    if (givens->digits[cell] || cells_have(orbits->avoided, cell))
        return false;
    bool is_single = orbits->group_of[cell] == NO_GROUP;
    const uint8_t *given[MAX_CELLS];
    int count = 0;
    for (int i = 0; i < (is_single ? orbits->single_count : orbits->group_count); i++) {
        given[count] = is_single ? &orbits->singles[i] : orbits->groups[i];
        count += givens->digits[*given[count]] != 0;
    }
    if (count == 0)
        return false;
    const uint8_t *from = given[random_below(random, count)];
    const uint8_t *to =
        is_single ? &(uint8_t){(uint8_t)cell} : orbits->groups[orbits->group_of[cell]];
    for (int i = 0; i < (is_single ? 1 : orbits->group_size); i++) {
        givens->digits[from[i]] = 0;
        givens->digits[to[i]] = solution->digits[to[i]];
    }
    return true;
}
