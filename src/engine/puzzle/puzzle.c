#include "engine/puzzle/puzzle.h"

#include <stdlib.h>

Rules rules_default(int size)
{
    Rules rules = {.size = (uint8_t)size, .all_dots = true, .one_two_black = size == 9};
    rules_set_boxes(&rules, size == 9);
    return rules;
}

bool rules_set_boxes(Rules *rules, bool boxes)
{
    static const uint8_t usual_rows[MAX_SIZE + 1] = {[4] = 2, [6] = 2, [8] = 2, [9] = 3};
    rules->box_rows = boxes ? usual_rows[rules->size] : 0;
    rules->box_columns = rules->box_rows ? rules->size / rules->box_rows : 0;
    return !boxes || rules->box_rows;
}

int rules_kind(const Rules *rules)
{
    int layout = rules->size * RULES_BOX_HEIGHTS + rules->box_rows;
    return layout * RULES_OPTIONS + rules->all_dots * 2 + rules->one_two_black;
}

bool rules_equal(const Rules *a, const Rules *b)
{
    return rules_kind(a) == rules_kind(b);
}

bool rules_allow(const Rules *rules, Mark mark, int a, int b)
{
    bool consecutive = abs(a - b) == 1;
    bool doubled = a == 2 * b || b == 2 * a;
    switch (mark) {
    case MARK_WHITE:
        return consecutive && !(doubled && rules->one_two_black);
    case MARK_BLACK:
        return doubled;
    case MARK_BLANK:
        return a != b && !(rules->all_dots && (consecutive || doubled));
    default:
        return a != b;
    }
}

Mark puzzle_mark(const Puzzle *puzzle, int a, int b)
{
    int first = a < b ? a : b;
    return abs(a - b) == 1 ? puzzle->right[first] : puzzle->below[first];
}

int puzzle_count_givens(const Puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        count += puzzle->givens.digits[cell] != 0;
    return count;
}

int puzzle_count_dots(const Puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        count += (puzzle->right[cell] != MARK_BLANK) + (puzzle->below[cell] != MARK_BLANK);
    return count;
}
