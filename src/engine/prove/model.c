#include "engine/prove/model.h"

#include <glib.h>

/* Whether two digits, low < high, may lie across a mark. A blank is taken to be a clue: where it is
 * not one, the search does not look it up. */
static bool fits(const Rules *rules, Mark mark, int low, int high)
{
    bool one_and_two = high == 2;
    if (mark == MARK_BLACK)
        return high == low + low;
    if (mark == MARK_WHITE)
        return high == low + 1 && !(one_and_two && rules->one_two_black);
    return high != low + 1 && high != low + low;
}

/* Fills in `across` and `held` for one mark. */
static void state_marks(Model *model, const Rules *rules, Mark mark)
{
    for (unsigned mask = 0; mask <= model->full; mask++)
        model->held[mark][mask] = (uint16_t)mask;
    for (int high = 2; high <= model->size; high++)
        for (int low = 1; low < high; low++) {
            unsigned a = 1U << (low - 1), b = 1U << (high - 1);
            for (unsigned mask = 0; fits(rules, mark, low, high) && mask <= model->full; mask++) {
                model->across[mark][mask] |= (mask & a ? b : 0) | (mask & b ? a : 0);
                if (mask & a && mask & b)
                    model->held[mark][mask] &= a | b;
            }
        }
}

static void add_group(Model *model, int top, int left, int rows, int columns)
{
    int group = model->groups++, count = 0;
    for (int row = top; row < top + rows; row++)
        for (int column = left; column < left + columns; column++) {
            int cell = row * model->size + column;
            model->group_cells[group][count++] = (uint8_t)cell;
            model->groups_of[cell] |= 1U << group;
        }
}

/* The other cells that share a group with `a` and a group with `b`, which may be the same cell.
 * None if `b` is past the end of the grid. */
static Rivals rivals_of(const Model *model, int a, int b)
{
    Rivals rivals = {0};
    for (int cell = 0; b < model->cells && cell < model->cells; cell++)
        if (cell != a && cell != b && model->groups_of[cell] & model->groups_of[a] &&
            model->groups_of[cell] & model->groups_of[b])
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
        add_group(model, line, 0, 1, size);
        add_group(model, 0, line, size, 1);
    }
    for (int top = 0; rules->box_rows && top < size; top += rules->box_rows)
        for (int left = 0; left < size; left += rules->box_columns)
            add_group(model, top, left, rules->box_rows, rules->box_columns);
    for (int cell = 0; cell < model->cells; cell++) {
        model->rivals[cell] = rivals_of(model, cell, cell);
        model->pair_rivals[cell][0] = rivals_of(model, cell, cell + 1);
        model->pair_rivals[cell][1] = rivals_of(model, cell, cell + size);
    }
    for (Mark mark = MARK_BLANK; mark < MARK_UNKNOWN; mark++)
        state_marks(model, rules, mark);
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
