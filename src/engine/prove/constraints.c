#include "engine/prove/constraints.h"

#include <glib.h>
#include <string.h>

enum { MOST_IN_SUM = 7 }; /* whose sums fit in 64 bits */

static bool narrow_rising(const Model *model G_GNUC_UNUSED, const GroupConstraint *thermo,
                          uint16_t *masks, unsigned *needed G_GNUC_UNUSED)
{
    int count = thermo->count;
    for (int i = 1; i < count; i++)
        masks[i] &= (uint16_t)(masks[i - 1] ^ -masks[i - 1]); /* all above its lowest */
    for (int i = count - 2; i >= 0 && masks[i + 1]; i--)
        masks[i] &= (uint16_t)((1U << (31 - __builtin_clz(masks[i + 1]))) - 1);
    return masks[count - 1] != 0;
}

/* Sets of sums are bit masks too. `before[i]` is what the cells before i can make, and `wanted`
 * what those up to one must make for the rest to finish the sum. */
static bool narrow_sum(const Model *model G_GNUC_UNUSED, const GroupConstraint *constraint,
                       uint16_t *masks, unsigned *needed G_GNUC_UNUSED)
{
    int count = constraint->count, sum = (int)constraint->total;
    uint64_t before[MOST_IN_SUM + 1] = {1}, wanted = sum < 64 ? UINT64_C(1) << sum : 0;
    for (int i = 0; i < count; i++)
        for (unsigned left = masks[i]; left; left &= left - 1)
            before[i + 1] |= before[i] << (__builtin_ctz(left) + 1);
    for (int i = count - 1; i >= 0; i--) {
        uint64_t earlier = 0;
        for (unsigned left = masks[i]; left; left &= left - 1) {
            uint64_t reached = wanted >> (__builtin_ctz(left) + 1) & before[i];
            masks[i] &= (uint16_t) ~(reached ? 0 : left & -left);
            earlier |= reached;
        }
        wanted = earlier;
    }
    return wanted != 0;
}

static bool narrow_different(const Model *model, const GroupConstraint *constraint, uint16_t *masks,
                             unsigned *needed)
{
    unsigned settled = 0, all = 0, twice = 0, allowed = constraint->total ? 0 : model->full;
    for (int i = 0; i < constraint->count; i++) {
        if (model->bits[masks[i]] == 1 && settled & masks[i])
            return false;
        settled |= model->bits[masks[i]] == 1 ? masks[i] : 0;
        twice |= all & masks[i];
        all |= masks[i];
    }
    *needed = constraint->total ? all : 0;
    for (int at = constraint->total && constraint->total <= HIGHEST_SUM
                      ? model->sum_starts[constraint->total]
                      : MASKS;
         at < MASKS && at < model->sum_starts[constraint->total + 1]; at++) {
        unsigned set = model->by_sum[at];
        bool is_possible =
            model->bits[set] == constraint->count && !(set & ~all) && !(settled & ~set);
        for (int i = 0; is_possible && i < constraint->count; i++)
            is_possible = masks[i] & set & (model->bits[masks[i]] == 1 ? ~0U : ~settled);
        allowed |= is_possible ? set : 0;
        *needed &= is_possible ? set : ~0U;
    }
    for (int i = 0; i < constraint->count; i++) {
        unsigned only_here = masks[i] & *needed & ~twice;
        if (!allowed || model->bits[only_here] > 1)
            return false;
        if (model->bits[masks[i]] > 1)
            masks[i] &= (uint16_t)(only_here ? only_here : allowed & ~settled);
    }
    *needed &= ~settled;
    return !constraint->total || constraint->count > MOST_IN_SUM ||
           narrow_sum(model, constraint, masks, needed);
}

/* The cheap test comes first, and is all that a large cage gets until some of its cells are known.
 */
static bool narrow_adding(const Model *model, const GroupConstraint *cage, uint16_t *masks,
                          unsigned *needed)
{
    return (cage->count > MOST_IN_SUM || narrow_sum(model, cage, masks, needed)) &&
           narrow_target(model, cage, masks, needed);
}

static Narrowing *const narrowing_of[MARK_COUNT] = {
    [MARK_THERMO] = narrow_rising, [MARK_CAGE] = narrow_different, [MARK_PLUS] = narrow_adding,
    [MARK_MINUS] = narrow_target,  [MARK_TIMES] = narrow_target,   [MARK_DIVIDE] = narrow_target};

typedef struct {
    Cells cells;
    int sum;
    bool all_differ;
} Cage;

typedef struct {
    const Model *model;
    Cage cages[MAX_GROUPS]; /* those that have sums and share no cell */
    int cage_count;
    int cage_of[MAX_CELLS]; /* among those, or -1 */
    GroupConstraints *constraints;
} KnownSums;

static void add_implied(const KnownSums *known, Cells set, int sum)
{
    if (!cells_any(set) || cells_count(set) > MAX_SIZE || sum <= 0 || sum > UINT8_MAX)
        return;
    uint8_t cells[MAX_SIZE];
    int count = 0;
    while (cells_any(set))
        cells[count++] = (uint8_t)cells_take(&set);
    bool all_differ = true;
    for (int i = 0; all_differ && i < count; i++)
        for (int j = 0; j < i; j++)
            all_differ &= known->model->units_of[cells[i]] & known->model->units_of[cells[j]] ||
                          (known->cage_of[cells[i]] >= 0 &&
                           known->cages[known->cage_of[cells[i]]].all_differ &&
                           known->cage_of[cells[i]] == known->cage_of[cells[j]]);
    if ((!all_differ && count > MOST_IN_SUM) || known->constraints->count == MAX_CONSTRAINTS)
        return;
    GroupConstraint *constraint = &known->constraints->items[known->constraints->count++];
    *constraint = (GroupConstraint){all_differ ? narrow_different : narrow_sum, (uint32_t)sum,
                                    (uint8_t)count};
    memcpy(constraint->cells, cells, (size_t)count);
}

/* Units that share no cell have a known total. So do the cells of theirs that are in no cage that
 * they hold whole, and, if cages cover them, those cages' other cells. */
static void imply_sums(const KnownSums *known, uint32_t units)
{
    int size = known->model->size, total = 0, inner_sum = 0, outer_sum = 0;
    Cells area = {0}, whole = {0}, met = {0};
    for (; units; units &= units - 1) {
        area = cells_either(area, known->model->unit_set[__builtin_ctz(units)]);
        total += size * (size + 1) / 2;
    }
    for (const Cage *cage = known->cages; cage < known->cages + known->cage_count; cage++) {
        if (!cells_meet(cage->cells, area))
            continue;
        met = cells_either(met, cage->cells);
        outer_sum += cage->sum;
        if (!cells_any(cells_without(cage->cells, area))) {
            whole = cells_either(whole, cage->cells);
            inner_sum += cage->sum;
        }
    }
    if (inner_sum > 0)
        add_implied(known, cells_without(area, whole), total - inner_sum);
    if (!cells_any(cells_without(area, met)))
        add_implied(known, cells_without(met, area), outer_sum - total);
}

/* The units are each row and its column in turn, and then the others. */
static void imply_all_sums(const KnownSums *known)
{
    int size = known->model->size, units = known->model->units;
    for (int first = 0; first < 2 * size; first++)
        for (uint32_t lines = 0, next = (uint32_t)first;
             (int)next < 2 * size && __builtin_popcount(lines) < size / 2; next += 2)
            imply_sums(known, lines |= 1U << next);
    for (int box = 2 * size; box < units; box++)
        for (int other = box; other < units; other++)
            if (other == box ||
                !cells_meet(known->model->unit_set[box], known->model->unit_set[other]))
                imply_sums(known, 1U << box | 1U << other);
}

void constraints_read(const Model *model, const Groups *groups, GroupConstraints *constraints)
{
    constraints->count = groups->count;
    if (groups->count == 0)
        return;
    KnownSums known = {model, .constraints = constraints};
    memset(known.cage_of, -1, sizeof known.cage_of);
    for (int i = 0; i < groups->count; i++) {
        const Group *group = &groups->items[i];
        GroupConstraint *constraint = &constraints->items[i];
        *constraint =
            (GroupConstraint){narrowing_of[group->mark], group->total, group->count, group->mark};
        memcpy(constraint->cells, groups->cells + group->first, group->count);
        bool is_apart = (group->mark == MARK_CAGE || group->mark == MARK_PLUS) && group->total > 0;
        for (int j = 0; j < constraint->count; j++)
            is_apart &= known.cage_of[constraint->cells[j]] < 0;
        for (int j = 0; is_apart && j < constraint->count; j++)
            known.cage_of[constraint->cells[j]] = known.cage_count;
        if (is_apart)
            known.cages[known.cage_count++] = (Cage){cells_of(constraint->cells, constraint->count),
                                                     (int)group->total, group->mark == MARK_CAGE};
    }
    if (known.cage_count)
        imply_all_sums(&known);
}
