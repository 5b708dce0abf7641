#include "engine/prove/model.h"

#include <glib.h>

static bool is_true_of(Mark mark, int a, int b)
{
    int low = MIN(a, b), high = MAX(a, b);
    switch (mark) {
    case MARK_WHITE:
    case MARK_BAR:
        return high == low + 1;
    case MARK_BLACK:
        return high == low + low;
    case MARK_X:
        return high == 10 - low;
    case MARK_V:
        return high == 5 - low;
    case MARK_LESS:
        return a == low;
    case MARK_GREATER:
        return a == high;
    default:
        return true;
    }
}

/* Whether `a`, to the left or above, and a different digit `b` may lie across a mark. */
static bool fits(const Rules *rules, Mark mark, int a, int b)
{
    bool has_letter = mark == MARK_X || mark == MARK_V;
    bool has_dot = mark == MARK_WHITE || mark == MARK_BLACK || mark == MARK_BAR;
    for (Mark absent = MARK_WHITE; absent <= MARK_V; absent++)
        if (rules->negative >> absent & 1 && !(absent >= MARK_X ? has_letter : has_dot) &&
            is_true_of(absent, a, b))
            return false;
    return is_true_of(mark, a, b) &&
           !(mark == MARK_WHITE && MAX(a, b) == 2 && rules->one_two_black);
}

/* Fills in `across` and `held` for one mark. */
static void state_marks(Model *model, const Rules *rules, Mark mark)
{
    for (unsigned mask = 0; mask <= model->full; mask++)
        model->held[mark][mask] = (uint16_t)mask;
    for (int first = 1; first <= model->size; first++)
        for (int second = 1; second <= model->size; second++) {
            if (first == second || !fits(rules, mark, first, second))
                continue;
            unsigned a = 1U << (first - 1), b = 1U << (second - 1);
            for (unsigned mask = 0; mask <= model->full; mask++) {
                model->across[mark][0][mask] |= mask & a ? b : 0;
                model->across[mark][1][mask] |= mask & b ? a : 0;
                if (mask & a && mask & b)
                    model->held[mark][mask] &= a | b;
            }
        }
}

static void state_sums(Model *model)
{
    uint8_t sums[MASKS] = {0};
    for (unsigned mask = 1; mask <= model->full; mask++)
        sums[mask] = (uint8_t)(sums[mask & (mask - 1)] + __builtin_ctz(mask) + 1);
    for (int sum = 0, count = 0; sum <= HIGHEST_SUM; sum++) {
        for (unsigned mask = 0; mask <= model->full; mask++)
            if (sums[mask] == sum)
                model->by_sum[count++] = (uint16_t)mask;
        model->sum_starts[sum + 1] = (uint16_t)count;
    }
}

static void add_unit(Model *model, int top, int left, int rows, int columns)
{
    int unit = model->units++, count = 0;
    for (int row = top; row < top + rows; row++)
        for (int column = left; column < left + columns; column++) {
            int cell = row * model->size + column;
            model->unit_cells[unit][count++] = (uint8_t)cell;
            model->units_of[cell] |= 1U << unit;
        }
    model->unit_set[unit] = cells_of(model->unit_cells[unit], count);
}

/* The other cells that share a unit with `a` and a unit with `b`, which may be the same cell.
 * None if `b` is past the end of the grid. */
static Rivals rivals_of(const Model *model, int a, int b)
{
    Rivals rivals = {0};
    for (int cell = 0; b < model->cells && cell < model->cells; cell++)
        if (cell != a && cell != b && model->units_of[cell] & model->units_of[a] &&
            model->units_of[cell] & model->units_of[b])
            rivals.cells[rivals.count++] = (uint8_t)cell;
    return rivals;
}

static Model *model_new(const Rules *rules)
{
    Model *model = g_new0(Model, 1);
    int size = model->size = rules->size;
    model->cells = size * size;
    model->full = (1U << size) - 1;
    for (int line = 0; line < size; line++) {
        add_unit(model, line, 0, 1, size);
        add_unit(model, 0, line, size, 1);
    }
    for (int top = 0; rules->box_rows && top < size; top += rules->box_rows)
        for (int left = 0; left < size; left += rules->box_columns)
            add_unit(model, top, left, rules->box_rows, rules->box_columns);
    for (int cell = 0; cell < model->cells; cell++) {
        model->rivals[cell] = rivals_of(model, cell, cell);
        model->pair_rivals[cell][0] = rivals_of(model, cell, cell + 1);
        model->pair_rivals[cell][1] = rivals_of(model, cell, cell + size);
    }
    for (Mark mark = MARK_BLANK; mark <= LAST_BOUNDARY_MARK; mark++)
        state_marks(model, rules, mark);
    state_sums(model);
    for (int mask = 1; mask < MASKS; mask++)
        model->bits[mask] = (uint8_t)(model->bits[mask / 2] + mask % 2);
    return model;
}

const Model *model_of(const Rules *rules)
{
    static const Model *cache[RULES_KINDS];
    const Model **slot = &cache[rules_kind(rules)];
    if (g_once_init_enter(slot))
        g_once_init_leave(slot, model_new(rules));
    return *slot;
}
