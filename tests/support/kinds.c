#include "support/kinds.h"

#include "engine/generate/fill.h"
#include "engine/solve/ladder.h"
#include "support/board.h"

Rules kind_at(int index)
{
    static const uint8_t shapes[KIND_COUNT / 4][2] = {{4, 0}, {4, 2}, {5, 0}, {6, 0},
                                                      {6, 2}, {6, 3}, {7, 0}, {8, 0},
                                                      {8, 2}, {8, 4}, {9, 0}, {9, 3}};
    const uint8_t *shape = shapes[index / 4];
    return (Rules){.size = shape[0],
                   .boxes = shape[1] ? BOXES_RECTANGLES : BOXES_NONE,
                   .box_rows = shape[1],
                   .box_columns = shape[1] ? shape[0] / shape[1] : 0,
                   .variant = VARIANT_KROPKI,
                   .negative = index & 1 ? DOTS : 0,
                   .one_two_black = index & 2,
                   .marks = DOTS};
}

Graded random_puzzle(const Rules *rules, Random *random, int percent_given)
{
    Graded graded = {.level = LEVEL_UNGRADED};
    fill_grid(rules, random, &graded.solution);
    graded.puzzle.rules = *rules;
    fill_dots(&graded.solution, random, &graded.puzzle);
    for (int cell = 0; cell < rules_cells(rules); cell++)
        if (random_below(random, 100) < percent_given)
            graded.puzzle.givens.digits[cell] = graded.solution.digits[cell];
    return graded;
}

/* False if some boundary can have neither one of these marks nor none. */
static bool strew_marks(Graded *graded, unsigned marks, Random *random)
{
    Puzzle *puzzle = &graded->puzzle;
    Board board = board_of(puzzle);
    for (int place = 0; place < 2 * board.size * board.size; place++) {
        int cell = place / 2, other = cell + (place % 2 ? board.size : 1), count = 0;
        if (other >= board.size * board.size || mark_between(&board, cell, other) < 0)
            continue;
        uint8_t fitting[MARK_COUNT];
        for (int mark = MARK_BLANK; mark <= MARK_GREATER; mark++)
            if ((marks | MARK_BIT(MARK_BLANK)) >> mark & 1 &&
                mark_allows(&board, mark, graded->solution.digits[cell],
                            graded->solution.digits[other]))
                fitting[count++] = (uint8_t)mark;
        if (count == 0)
            return false;
        (place % 2 ? puzzle->below : puzzle->right)[cell] =
            fitting[random_below(random, 3) ? random_below(random, count) : 0];
    }
    return true;
}

/* Adds random cells to a group's first `count`: next to its last for a thermometer, and beside any
 * for a cage. It keeps off the `taken` cells, and marks its own there. */
static void grow_group(Graded *graded, Mark mark, uint8_t *cells, int count, bool *taken,
                       Random *random)
{
    const uint8_t *digits = graded->solution.digits;
    int size = graded->puzzle.rules.size, sum = 0;
    for (int tries = 4 + random_below(random, 16); tries > 0 && count < size; tries--) {
        int from = cells[mark == MARK_THERMO ? count - 1 : random_below(random, count)];
        int row = from / size + random_below(random, 3) - 1,
            column = from % size + random_below(random, 3) - 1, next = row * size + column;
        bool fits = MIN(row, column) >= 0 && MAX(row, column) < size && !taken[next] &&
                    (mark == MARK_THERMO ? digits[next] > digits[from]
                                         : row == from / size || column == from % size);
        for (int i = 0; fits && i < count; i++)
            fits = digits[cells[i]] != digits[next];
        if (fits)
            cells[count++] = (uint8_t)next;
    }
    for (int i = 0; i < count; i++) {
        sum += digits[cells[i]];
        taken[cells[i]] = true;
    }
    bool has_sum = mark == MARK_CAGE && (count == 1 || random_below(random, 8));
    if (count > 1 || has_sum)
        groups_add(&graded->puzzle.groups, mark, has_sum ? sum : 0, cells, count);
}

static void strew_groups(Graded *graded, Mark mark, Random *random)
{
    int cell_count = rules_cells(&graded->puzzle.rules);
    bool overlap = !random_below(random, 3), taken[MAX_CELLS] = {false};
    for (int i = random_below(random, overlap ? cell_count / 3 : 2 * cell_count); i >= 0; i--) {
        uint8_t cells[MAX_SIZE] = {(uint8_t)random_below(random, cell_count)};
        if (overlap)
            memset(taken, false, sizeof taken);
        if (taken[cells[0]])
            continue;
        grow_group(graded, mark, cells, 1, taken, random);
        if (mark == MARK_THERMO && cells[1] && !random_below(random, 3))
            grow_group(graded, mark, cells, 1 + random_below(random, 2), taken, random);
    }
}

Graded random_mix_of_clues(const Rules *layout, Random *random)
{
    static const unsigned families[] = {DOTS, LETTERS, SIGNS, THERMOS, CAGES};
    unsigned marks = 0;
    for (int i = 0; i < 3; i++)
        marks |= families[random_below(random, G_N_ELEMENTS(families))];
    Graded graded = {.puzzle.rules = *layout, .level = LEVEL_UNGRADED};
    Rules *rules = &graded.puzzle.rules;
    rules->one_two_black = false;
    do {
        unsigned any = (unsigned)random_below(random, 2 << MARK_V);
        unsigned choices[] = {0, 0, any, any, DOTS, LETTERS, DOTS | LETTERS};
        rules->negative = marks & (DOTS | LETTERS) & choices[random_below(random, 7)];
        fill_grid(rules, random, &graded.solution);
    } while (!strew_marks(&graded, marks, random));
    if (marks & THERMOS)
        strew_groups(&graded, MARK_THERMO, random);
    if (marks & CAGES)
        strew_groups(&graded, MARK_CAGE, random);
    puzzle_classify(&graded.puzzle, VARIANT_MIXED);
    return graded;
}

void give_until_solved(Graded *graded, Random *random)
{
    static Trace trace;
    while (!ladder_solve(&graded->puzzle, TOP_RUNG, &trace)) {
        int cell = 0;
        do
            cell = random_below(random, rules_cells(&graded->puzzle.rules));
        while (trace.last.placed.digits[cell]);
        graded->puzzle.givens.digits[cell] = graded->solution.digits[cell];
    }
}

void write_mixes(const char *path, int count)
{
    g_autoptr(GString) records = g_string_new("");
    Random random = {1};
    for (int i = 0; i < count; i++) {
        Rules layout = kind_at(4 * i % KIND_COUNT);
        Graded graded = random_mix_of_clues(&layout, &random);
        give_until_solved(&graded, &random);
        record_write(&(Graded){graded.puzzle, .level = LEVEL_UNGRADED}, NULL, records);
    }
    write_file(path, records->str);
}
