#include "support/checker.h"

#include <stdlib.h>

/* Sets of digits have bit d for digit d. Houses are 0 to 8 rows, 9 to 17 columns, then boxes. */
typedef struct {
    const Puzzle *puzzle;
    int size, houses;
    unsigned may[MAX_CELLS];
    bool placed[MAX_CELLS];
    int cells[MAX_CELLS], count; /* of the step in hand */
} Board;

static int count_bits(unsigned set)
{
    return __builtin_popcount(set);
}

static bool in_house(const Board *board, int cell, int house)
{
    const Rules *rules = &board->puzzle->rules;
    int row = cell / board->size, column = cell % board->size;
    if (house < 18)
        return (house < 9 ? row : column) == house % 9;
    return row / rules->box_rows * rules->box_rows + column / rules->box_columns == house - 18;
}

static bool sees(const Board *board, int a, int b)
{
    bool shared = false;
    for (int house = 0; house < board->houses; house++)
        shared |= in_house(board, a, house) && in_house(board, b, house);
    return a != b && shared;
}

/* -1 if the cells are not side by side. */
static int mark_between(const Board *board, int a, int b)
{
    if (abs(a - b) == board->size)
        return board->puzzle->below[MIN(a, b)];
    return abs(a - b) == 1 && a / board->size == b / board->size ? board->puzzle->right[MIN(a, b)]
                                                                 : -1;
}

static bool may_meet(const Board *board, int a, int x, int b, int y)
{
    bool next = abs(x - y) == 1, twice = x == 2 * y || y == 2 * x;
    int mark = mark_between(board, a, b);
    if (mark == MARK_WHITE)
        return next && !(x + y == 3 && board->puzzle->rules.one_two_black);
    if (mark == MARK_BLACK)
        return twice;
    if (mark == MARK_BLANK && board->puzzle->rules.all_dots && (next || twice))
        return false;
    return x != y || !sees(board, a, b);
}

/* Whether the step's cells can be filled from `may` so that `cell` is `digit`. */
static bool can_fill(const Board *board, const unsigned *may, int *digits, int index, int cell,
                     int digit)
{
    if (index == board->count)
        return true;
    int here = board->cells[index];
    for (int value = 1; value <= board->size; value++) {
        bool fits = may[here] >> value & 1 &&
                    (here == cell ? value == digit : value != digit || !sees(board, here, cell));
        for (int i = 0; fits && i < index; i++)
            fits = may_meet(board, board->cells[i], digits[i], here, value);
        digits[index] = value;
        if (fits && can_fill(board, may, digits, index + 1, cell, digit))
            return true;
    }
    return false;
}

static bool is_own(const Board *board, int cell)
{
    for (int i = 0; i < board->count; i++)
        if (board->cells[i] == cell)
            return true;
    return false;
}

static bool all_in(const Board *board, int house)
{
    bool inside = true;
    for (int i = 0; i < board->count; i++)
        inside &= in_house(board, board->cells[i], house);
    return inside;
}

/* The digits that a house still needs, and can put nowhere but in the step's cells. */
static unsigned confined(const Board *board, int house)
{
    unsigned inside = 0, outside = 0;
    for (int cell = 0; cell < board->size * board->size; cell++)
        if (in_house(board, cell, house))
            *(is_own(board, cell) && !board->placed[cell] ? &inside : &outside) |= board->may[cell];
    return inside & ~outside;
}

static bool fish_removes(const Board *board, int lines, int cell, int digit)
{
    for (int base = 0; base <= 9; base += 9) {
        int bases = 0, covers = 0;
        bool covered = false, bound = true;
        for (int line = 0; line < board->size; line++) {
            bool is_base = false, is_cover = false;
            for (int i = 0; i < board->count; i++) {
                is_base |= in_house(board, board->cells[i], base + line);
                is_cover |= in_house(board, board->cells[i], 9 - base + line);
            }
            bases += is_base;
            covers += is_cover;
            bound &= !is_base || (confined(board, base + line) >> digit & 1 &&
                                  !in_house(board, cell, base + line));
            covered |= is_cover && in_house(board, cell, 9 - base + line);
        }
        if (bases == lines && covers == lines && bound && covered)
            return true;
    }
    return false;
}

static bool house_pattern_removes(const Board *board, const char *name, int cell, int digit)
{
    int size = strstr(name, "pair") ? 2 : strstr(name, "triple") ? 3 : 4;
    unsigned together = 0;
    for (int i = 0; i < board->count; i++)
        together |= board->may[board->cells[i]];
    for (int house = 0; house < board->houses; house++) {
        if (!all_in(board, house))
            continue;
        unsigned only_here = confined(board, house);
        if (g_str_has_prefix(name, "naked") && board->count == size &&
            count_bits(together) == size && together >> digit & 1 && in_house(board, cell, house) &&
            !is_own(board, cell))
            return true;
        if (g_str_has_prefix(name, "hidden") && board->count == size &&
            count_bits(only_here) == size && is_own(board, cell) && !(only_here >> digit & 1))
            return true;
        for (int other = 0;
             strcmp(name, house < 18 ? "claiming" : "pointing") == 0 && other < board->houses;
             other++)
            if (only_here >> digit & 1 && all_in(board, other) && in_house(board, cell, other) &&
                !in_house(board, cell, house))
                return true;
    }
    return false;
}

static bool joined_by_dots(const Board *board)
{
    for (int i = 1; i < board->count; i++) {
        bool joined = false;
        for (int j = 0; j < i; j++)
            joined |= mark_between(board, board->cells[i], board->cells[j]) > MARK_BLANK;
        if (!joined)
            return false;
    }
    return true;
}

/* Whether the step's cells make the figure that its name says. */
static bool has_figure(const Board *board, const char *name)
{
    const int *cells = board->cells;
    int mark = mark_between(board, cells[0], cells[1]);
    bool in_line =
             board->count == 3 && abs(cells[1] - cells[0]) == abs(cells[2] - cells[1]) && mark >= 0,
         in_one_house = false;
    for (int house = 0; house < board->houses; house++)
        in_one_house |= all_in(board, house);
    if (strcmp(name, "shape") == 0)
        return board->count == 2 && mark > MARK_BLANK;
    if (strcmp(name, "between-black") == 0)
        return board->count == 3 && mark == MARK_BLACK &&
               mark_between(board, cells[0], cells[2]) == MARK_BLACK && in_one_house;
    if (g_str_has_suffix(name, "-read"))
        return board->count == 2 && board->placed[cells[0]] && mark >= 0 &&
               (mark == MARK_BLANK) == (*name == 'b');
    if (strcmp(name, "dot-chain") == 0)
        return board->count == 2 && mark >= 0 && !board->placed[cells[0]];
    if (strcmp(name, "square") == 0)
        return board->count == 4 && mark >= 0 && cells[2] == cells[0] + board->size &&
               cells[3] == cells[2] + 1;
    if (g_str_has_suffix(name, "-wing"))
        return board->count == 3 && count_bits(board->may[cells[0]]) == (name[2] == 'z' ? 3 : 2) &&
               count_bits(board->may[cells[1]]) == 2 && count_bits(board->may[cells[2]]) == 2 &&
               sees(board, cells[0], cells[1]) && sees(board, cells[0], cells[2]);
    if (strcmp(name, "bent-run") == 0)
        return joined_by_dots(board);
    return g_str_has_prefix(name, "run") && in_one_house && (in_line || joined_by_dots(board));
}

static bool removal_follows(const Board *board, const char *name, int cell, int digit)
{
    if (strcmp(name, "x-wing") == 0 || strcmp(name, "swordfish") == 0)
        return fish_removes(board, *name == 'x' ? 2 : 3, cell, digit);
    if (g_str_has_prefix(name, "naked") || g_str_has_prefix(name, "hidden") ||
        g_str_has_suffix(name, "ting") || g_str_has_suffix(name, "ming"))
        return house_pattern_removes(board, name, cell, digit);
    unsigned anything[MAX_CELLS]; /* shapes may not lean on any candidates */
    int digits[MAX_CELLS];
    for (int i = 0; i < MAX_CELLS; i++)
        anything[i] = ~0U;
    bool by_shape = strcmp(name, "shape") == 0 || strcmp(name, "between-black") == 0;
    return has_figure(board, name) &&
           !can_fill(board, by_shape ? anything : board->may, digits, 0, cell, digit);
}

static bool placement_follows(const Board *board, const char *name, int cell, int digit)
{
    if (strcmp(name, "naked-single") == 0)
        return board->may[cell] == 1U << digit;
    int homes = 0;
    for (int i = 0; i < board->count; i++)
        homes += (int)(board->may[board->cells[i]] >> digit & 1);
    for (int house = 0; house < board->houses; house++)
        if (all_in(board, house))
            return strcmp(name, "hidden-single") == 0 && board->count == board->size &&
                   homes == 1 && is_own(board, cell);
    return false;
}

static void place(Board *board, int cell, int digit)
{
    for (int other = 0; other < board->size * board->size; other++)
        if (sees(board, cell, other))
            board->may[other] &= ~(1U << digit);
    board->may[cell] = 1U << digit;
    board->placed[cell] = true;
}

static int cell_of(const Board *board, const json_t *name)
{
    return (json_string_value(name)[1] - '1') * board->size + json_string_value(name)[3] - '1';
}

static bool take_step(Board *board, const json_t *step)
{
    const json_t *cells = json_object_get(step, "cells");
    board->count = (int)json_array_size(cells);
    for (int i = 0; i < board->count; i++)
        board->cells[i] = cell_of(board, json_array_get(cells, (size_t)i));
    Board before = *board;
    size_t changes = 0;
    for (int placing = 0; placing < 2; placing++) {
        const json_t *list = json_object_get(step, placing ? "place" : "remove");
        for (size_t i = 0; i < json_array_size(list); i++, changes++) {
            int cell = cell_of(board, json_array_get(json_array_get(list, i), 0));
            int digit = (int)json_integer_value(json_array_get(json_array_get(list, i), 1));
            if (before.placed[cell] || !(before.may[cell] >> digit & 1) ||
                !(placing ? placement_follows
                          : removal_follows)(&before, string_of(step, "technique"), cell, digit))
                return false;
            if (placing)
                place(board, cell, digit);
            else
                board->may[cell] &= ~(1U << digit);
        }
    }
    return changes > 0;
}

int replay_steps(const Puzzle *puzzle, const json_t *steps)
{
    Board board = {
        .puzzle = puzzle, .size = puzzle->rules.size, .houses = puzzle->rules.box_rows ? 27 : 18};
    int cells = board.size * board.size, count = (int)json_array_size(steps);
    for (int cell = 0; cell < cells; cell++)
        board.may[cell] = (2U << board.size) - 2;
    for (int cell = 0; cell < cells; cell++)
        if (puzzle->givens.digits[cell])
            place(&board, cell, puzzle->givens.digits[cell]);
    for (int i = 0; i < count; i++)
        if (!take_step(&board, json_array_get(steps, (size_t)i)))
            return i;
    return memchr(board.placed, false, (size_t)cells) ? count : -1;
}
