#include "support/checker.h"

#include "support/board.h"

#include <stdlib.h>

static int count_bits(unsigned set)
{
    return __builtin_popcount(set);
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
                board_place(board, cell, digit);
            else
                board->may[cell] &= ~(1U << digit);
        }
    }
    return changes > 0;
}

int replay_steps(const Puzzle *puzzle, const json_t *steps)
{
    Board board = board_of(puzzle);
    int count = (int)json_array_size(steps);
    for (int i = 0; i < count; i++)
        if (!take_step(&board, json_array_get(steps, (size_t)i)))
            return i;
    return board_is_full(&board) ? -1 : count;
}
