/* Marks on boundaries. `amount` is the share that is shown of those that fit, in per cent; 0 for
 * all. Where there are boxes, signs stand on every boundary inside them, as is the custom. */
#include "engine/generate/setters.h"

/* The one that is true from a cell to its neighbour, or a blank. */
static Mark true_mark(const Laying *laying, const Rules *rules, int cell, int other)
{
    const Geometry *geometry = laying->geometry;
    if (rules->marks & SIGNS && geometry->box_of[cell] != geometry->box_of[other] &&
        geometry->has_boxes)
        return MARK_BLANK;
    FOR_EACH_BIT (mark, rules->marks)
        if (clue_table[mark].fits(laying->solution->digits[cell], laying->solution->digits[other]))
            return mark;
    return MARK_BLANK;
}

static uint8_t *boundary(Puzzle *puzzle, int place)
{
    return place % 2 ? &puzzle->below[place / 2] : &puzzle->right[place / 2];
}

/* Returns how many there are. */
static int list_marks(Puzzle *puzzle, uint8_t places[2 * MAX_CELLS])
{
    int count = 0;
    for (int place = 0; place < 2 * rules_cells(&puzzle->rules); place++)
        if (*boundary(puzzle, place) != MARK_BLANK)
            places[count++] = (uint8_t)place;
    return count;
}

static bool lay_marks(const Laying *laying, Puzzle *puzzle)
{
    for (int place = 0; place < 2 * laying->geometry->cell_count; place++) {
        int other = laying->geometry->neighbours[place / 2][place % 2 ? SIDE_DOWN : SIDE_RIGHT];
        if (other != NO_CELL)
            *boundary(puzzle, place) = (uint8_t)true_mark(laying, &puzzle->rules, place / 2, other);
    }
    uint8_t places[2 * MAX_CELLS];
    int count = list_marks(puzzle, places);
    for (int i = 0; laying->amount && i < count * (100 - laying->amount) / 100; i++)
        *boundary(puzzle, random_draw(laying->random, places, i, count)) = MARK_BLANK;
    return count > 0;
}

static bool move_mark(const Laying *laying, int cell, Puzzle *puzzle)
{
    int other = laying->geometry->neighbours[cell][random_below(laying->random, SIDE_COUNT)];
    if (!laying->amount || other == NO_CELL || puzzle_mark(puzzle, cell, other) != MARK_BLANK)
        return false;
    Mark mark = true_mark(laying, &puzzle->rules, cell, other);
    if (mark == MARK_BLANK)
        return false;
    uint8_t places[2 * MAX_CELLS] = {0};
    int count = list_marks(puzzle, places);
    *boundary(puzzle, places[random_below(laying->random, count)]) = MARK_BLANK;
    puzzle_set_mark(puzzle, cell, other, mark);
    return true;
}

const Setter mark_setter = {BARS | LETTERS | SIGNS, lay_marks, move_mark};
