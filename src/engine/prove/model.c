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

static void add_unit(Model *model, Cells cells)
{
    int unit = model->units++;
    model->unit_set[unit] = cells;
    for (int count = 0; cells_any(cells); count++) {
        int cell = cells_take(&cells);
        model->unit_cells[unit][count] = (uint8_t)cell;
        model->units_of[cell] |= 1U << unit;
    }
}

/* So many cells from `first`, and the same again in so many rows below. */
static Cells stepping(int size, int first, int step, int count, int rows)
{
    Cells cells = {0};
    for (int i = 0; i < rows * count; i++)
        cells = cells_either(cells, cells_just(first + i / count * size + i % count * step));
    return cells;
}

static void state_units(Model *model, const Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    int size = model->size;
    for (int line = 0; line < size; line++) {
        add_unit(model, stepping(size, line * size, 1, size, 1));
        add_unit(model, stepping(size, line, size, size, 1));
    }
    for (int top = 0; rules->box_rows && top < size; top += rules->box_rows)
        for (int left = 0; left < size; left += rules->box_columns)
            add_unit(model,
                     stepping(size, top * size + left, 1, rules->box_columns, rules->box_rows));
    Cells regions[MAX_SIZE] = {0};
    for (int cell = 0; cell < model->cells; cell++)
        regions[puzzle->regions[cell]] =
            cells_either(regions[puzzle->regions[cell]], cells_just(cell));
    for (int region = 0; rules->boxes == BOXES_JIGSAW && region < size; region++)
        add_unit(model, regions[region]);
    if (rules->diagonals) {
        add_unit(model, stepping(size, 0, size + 1, size, 1));
        add_unit(model, stepping(size, size - 1, size - 1, size, 1));
    }
}

static void list_rivals(Cells cells, Rivals *rivals)
{
    for (rivals->count = 0; cells_any(cells);)
        rivals->cells[rivals->count++] = (uint8_t)cells_take(&cells);
}

static void state_rivals(Model *model, bool has_pairs)
{
    Cells of[MAX_CELLS + MAX_SIZE] = {0};
    for (int cell = 0; cell < model->cells; cell++) {
        FOR_EACH_BIT (unit, model->units_of[cell])
            of[cell] = cells_either(of[cell], model->unit_set[unit]);
        of[cell] = cells_without(of[cell], cells_just(cell));
        list_rivals(of[cell], &model->rivals[cell]);
    }
    for (int cell = 0; has_pairs && cell < model->cells; cell++) {
        list_rivals(cells_both(of[cell], of[cell + 1]), &model->pair_rivals[cell][0]);
        list_rivals(cells_both(of[cell], of[cell + model->size]), &model->pair_rivals[cell][1]);
    }
}

/* A jigsaw's has no units yet. */
static Model *model_new(const Puzzle *puzzle)
{
    Model *model = g_new0(Model, 1);
    int size = model->size = puzzle->rules.size;
    model->cells = size * size;
    model->full = (1U << size) - 1;
    model->across = g_malloc0_n(LAST_BOUNDARY_MARK + 1, sizeof *model->across);
    model->held = g_malloc0_n(LAST_BOUNDARY_MARK + 1, sizeof *model->held);
    if (puzzle->rules.boxes != BOXES_JIGSAW) {
        state_units(model, puzzle);
        state_rivals(model, true);
    }
    for (Mark mark = MARK_BLANK; mark <= LAST_BOUNDARY_MARK; mark++)
        state_marks(model, &puzzle->rules, mark);
    state_sums(model);
    for (int mask = 1; mask < MASKS; mask++)
        model->bits[mask] = (uint8_t)(model->bits[mask / 2] + mask % 2);
    return model;
}

const Model *model_of(const Puzzle *puzzle, Model *room)
{
    static const Model *cache[RULES_KINDS];
    const Model **slot = &cache[rules_kind(&puzzle->rules)];
    if (g_once_init_enter(slot))
        g_once_init_leave(slot, model_new(puzzle));
    if (puzzle->rules.boxes != BOXES_JIGSAW)
        return *slot;
    *room = **slot;
    state_units(room, puzzle);
    state_rivals(room, rules_mark_boundaries(&puzzle->rules));
    return room;
}
