#include "engine/puzzle/puzzle.h"

#include <stdlib.h>
#include <string.h>

Mark puzzle_mark(const Puzzle *puzzle, int a, int b)
{
    const uint8_t *marks = abs(a - b) == 1 ? puzzle->right : puzzle->below;
    return a < b ? marks[a] : clue_table[marks[b]].turned;
}

void puzzle_set_mark(Puzzle *puzzle, int a, int b, Mark mark)
{
    uint8_t *marks = abs(a - b) == 1 ? puzzle->right : puzzle->below;
    marks[a < b ? a : b] = (uint8_t)(a < b ? mark : clue_table[mark].turned);
}

bool puzzle_equal(const Puzzle *one, const Puzzle *other)
{
    return rules_equal(&one->rules, &other->rules) &&
           memcmp(&one->givens, &other->givens, sizeof(Grid)) == 0 &&
           memcmp(one->right, other->right, MAX_CELLS) == 0 &&
           memcmp(one->below, other->below, MAX_CELLS) == 0 &&
           memcmp(one->regions, other->regions, MAX_CELLS) == 0 &&
           memcmp(&one->groups, &other->groups, sizeof(Groups)) == 0;
}

int puzzle_count_givens(const Puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        count += puzzle->givens.digits[cell] != 0;
    return count;
}

int puzzle_count_clues(const Puzzle *puzzle)
{
    int count = puzzle->groups.count;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        count += mark_is_drawn(puzzle->right[cell]) + mark_is_drawn(puzzle->below[cell]);
    return count;
}

Marks puzzle_marks_used(const Puzzle *puzzle)
{
    Marks used = puzzle->rules.negative;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        used |= MARK_BIT(puzzle->right[cell]) | MARK_BIT(puzzle->below[cell]);
    Marks of_lone_cells = 0;
    FOR_EACH_GROUP (group, &puzzle->groups)
        *(group->count > 1 ? &used : &of_lone_cells) |= MARK_BIT(group->mark);
    /* A cage of one cell needs no adding. */
    used |= used & OPERATIONS ? of_lone_cells & ~OPERATIONS : of_lone_cells;
    return (used & ~MARK_BIT(MARK_BLANK)) | (used & SIGNS ? SIGNS : 0);
}

static void draw_as_bars(Puzzle *puzzle)
{
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        puzzle->right[cell] = puzzle->right[cell] ? MARK_BAR : MARK_BLANK;
        puzzle->below[cell] = puzzle->below[cell] ? MARK_BAR : MARK_BLANK;
    }
    puzzle->rules.negative = puzzle->rules.negative ? BARS : 0;
}

void puzzle_classify(Puzzle *puzzle, Variant label)
{
    Rules *rules = &puzzle->rules;
    if (puzzle_marks_used(puzzle) == MARK_BIT(MARK_WHITE) &&
        (rules->negative || label == VARIANT_CONSECUTIVE))
        draw_as_bars(puzzle);
    Marks used = puzzle_marks_used(puzzle);
    Variant variant = used || label == VARIANT_KROPKI ? VARIANT_KROPKI : VARIANT_SUDOKU;
    while (variant < VARIANT_MIXED &&
           (used & ~variant_table[variant].marks ||
            (rules->negative && rules->negative != variant_table[variant].marks)))
        variant++;
    rules->variant = (uint8_t)variant;
    rules->marks = variant_table[variant].has_some_marks ? used : variant_table[variant].marks;
    rules_name_by_houses(rules);
}

Cells grid_differences(const Grid *one, const Grid *other)
{
    Cells cells = {0};
    for (int cell = 0; cell < 64; cell++)
        cells.low |= (uint64_t)(one->digits[cell] != other->digits[cell]) << cell;
    for (int cell = 64; cell < MAX_CELLS; cell++)
        cells.high |= (uint64_t)(one->digits[cell] != other->digits[cell]) << (cell - 64);
    return cells;
}

Cells grid_filled(const Grid *grid)
{
    return grid_differences(grid, &(Grid){0});
}
