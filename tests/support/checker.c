#include "support/checker.h"

#include "support/figures.h"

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
             strcmp(name, house < 18 || house >= FIRST_DIAGONAL ? "claiming" : "pointing") == 0 &&
             other < board->houses;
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

/* The marks that a shape, a read or a chain of this name crosses. */
static unsigned marks_named(const char *name)
{
    static const struct {
        const char *prefix;
        unsigned marks;
    } names[] = {{"shape", DOTS | BARS}, {"dot-", DOTS},   {"bar-", BARS},
                 {"xv-", LETTERS},       {"sign-", SIGNS}, {"blank-", MARK_BIT(MARK_BLANK)}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_has_prefix(name, names[i].prefix))
            return names[i].marks;
    return 0;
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
    bool crosses = board->count == 2 && mark >= 0 && marks_named(name) >> mark & 1;
    if (g_str_has_suffix(name, "shape"))
        return crosses;
    if (strcmp(name, "between-black") == 0)
        return board->count == 3 && mark == MARK_BLACK &&
               mark_between(board, cells[0], cells[2]) == MARK_BLACK && in_one_house;
    if (g_str_has_suffix(name, "-read"))
        return crosses && board->placed[cells[0]];
    if (g_str_has_suffix(name, "-chain"))
        return !board->placed[cells[0]] && (crosses || (board->count == 2 && mark == MARK_BLANK &&
                                                        board->negative & marks_named(name)));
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

static bool is_named(const char *name, const char *list)
{
    char word[32];
    g_snprintf(word, sizeof word, " %s ", name);
    return strstr(list, word) != NULL;
}

/* A step of a thermometer or a cage has all its cells in hand, but for a read or a chain. */
static bool group_removes(const Board *board, const Group *group, const char *name, int cell,
                          int digit)
{
    const int *cells = board->cells;
    int digits[MAX_CELLS], apart = thermo_steps(board, group, cells[0], cells[1]);
    if (is_named(name, " thermo-read thermo-chain "))
        return board->count == 2 && cell == cells[1] && apart &&
               (board->placed[cells[0]] ? strcmp(name, "thermo-read") == 0
                                        : strcmp(name, "thermo-chain") == 0 && abs(apart) == 1) &&
               !(thermo_reach(board->may[cells[0]], apart) >> digit & 1);
    bool is_whole = board->count == group->count;
    for (int i = 0; i < board->count; i++)
        is_whole &= place_in(board, group, cells[i]) >= 0;
    if (!is_whole || is_own(board, cell) == g_str_has_suffix(name, "-digit"))
        return false;
    if (strcmp(name, "thermo-position") == 0)
        return !(thermo_leaves(board, group, cell) >> digit & 1);
    if (strcmp(name, "cage-sum") == 0)
        return !(sums_allow(board, group->count, (int)group->total, 0) >> digit & 1);
    Board hand = holding(board, group);
    if (strcmp(name, "cage-rest") == 0)
        return hand.bond.used &&
               !(sums_allow(board, hand.count, hand.bond.total, hand.bond.used) >> digit & 1);
    return is_named(name, " cage-fit cage-digit ") &&
           !can_fill(&hand, board->may, digits, 0, cell, digit);
}

/* The rule of 45 is named by how many houses it adds up, and how many cells are still empty. */
static bool sum_removes(const Board *board, const char *name, unsigned houses, int cell, int digit)
{
    static const char *const names[2][5] = {
        {"", " innie outie ", " innies outies ", " hidden-cage ", " large-hidden-cage "},
        {"", " innies outies ", " hidden-cage ", " large-hidden-cage ", " large-hidden-cage "}};
    int digits[MAX_CELLS], empty = 0;
    for (int i = 0; i < board->count; i++)
        empty += !board->placed[board->cells[i]];
    Board hand = *board;
    bool sticks_out = !in_region(board, cell, houses);
    hand.bond = (Bond){.ignores_marks = true, .total = total_left(board, houses, sticks_out)};
    return empty <= 4 && is_named(name, names[count_bits(houses) > 1][empty]) &&
           !g_str_has_prefix(name, sticks_out ? "innie" : "outie") && hand.bond.total > 0 &&
           is_own(board, cell) && !can_fill(&hand, board->may, digits, 0, cell, digit);
}

static bool links_remove(const Board *board, const char *name, unsigned houses, int cell, int digit)
{
    if (!sees_ends(board, cell))
        return false;
    if (strcmp(name, "xy-chain") == 0)
        return board->count > 3 && xy_chain_holds(board, digit, (int[MAX_CELLS]){0});
    if (count_bits(houses) != 2)
        return false;
    int one = __builtin_ctz(houses), other = __builtin_ctz(houses & (houses - 1));
    return (strcmp(name, "skyscraper") == 0) == (one / 9 == other / 9 && one < 18) &&
           (two_links_hold(board, one, other, digit) || two_links_hold(board, other, one, digit));
}

static bool odd_houses_remove(const Board *board, const char *name, unsigned houses, int cell,
                              int digit)
{
    bool may_have = false, sees_all = true;
    for (const int *each = board->cells; each < board->cells + board->count; each++) {
        may_have |= board->may[*each] >> digit & 1;
        sees_all &= sees(board, cell, *each);
    }
    if (*name == 'l')
        return !may_have && board->count &&
               are_leftovers(board, houses & ((1U << 18) - 1), NULL, cell);
    return board->puzzle->rules.diagonals && houses && sees_all &&
           confined(board, __builtin_ctz(houses)) >> digit & 1;
}

static bool removal_follows(const Board *board, const char *name, unsigned houses, int cell,
                            int digit)
{
    if (g_str_has_prefix(name, "thermo-") || g_str_has_prefix(name, "cage-")) {
        FOR_EACH_GROUP (group, &board->puzzle->groups)
            if (group->mark == (*name == 't' ? MARK_THERMO : MARK_CAGE) &&
                group_removes(board, group, name, cell, digit))
                return true;
        return false;
    }
    if (is_named(name, " innie outie innies outies hidden-cage large-hidden-cage "))
        return sum_removes(board, name, houses, cell, digit);
    if (g_str_has_prefix(name, "target-") ||
        is_named(name, " factors line-sum line-product parity "))
        return target_removes(board, name, houses, cell, digit);
    if (is_named(name, " law-of-leftovers diagonal-crossing "))
        return odd_houses_remove(board, name, houses, cell, digit);
    if (is_named(name, " skyscraper kite xy-chain "))
        return links_remove(board, name, houses, cell, digit);
    for (int pointed = 1; houses && strcmp(name, "pointing-across") == 0 && pointed <= board->size;
         pointed++)
        if (points_across(board, __builtin_ctz(houses), pointed, cell, digit))
            return true;
    if (strcmp(name, "sign-count") == 0)
        return cell == board->cells[0] &&
               !((signs_allow(board, MARK_LESS) & signs_allow(board, MARK_GREATER)) >> digit & 1);
    if (strcmp(name, "x-wing") == 0 || strcmp(name, "swordfish") == 0)
        return fish_removes(board, *name == 'x' ? 2 : 3, cell, digit);
    if (g_str_has_prefix(name, "naked") || g_str_has_prefix(name, "hidden") ||
        g_str_has_suffix(name, "ting") || g_str_has_suffix(name, "ming"))
        return house_pattern_removes(board, name, cell, digit);
    unsigned anything[MAX_CELLS]; /* shapes may not lean on any candidates */
    int digits[MAX_CELLS];
    for (int i = 0; i < MAX_CELLS; i++)
        anything[i] = ~0U;
    bool by_shape = g_str_has_suffix(name, "shape") || strcmp(name, "between-black") == 0;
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
    const char *name = string_of(step, "technique");
    const json_t *named = json_object_get(step, "houses");
    unsigned houses = 0;
    for (size_t i = 0; i < json_array_size(named); i++)
        houses |= houses_named(board, json_string_value(json_array_get(named, i)));
    Board before = *board;
    size_t changes = 0;
    for (int placing = 0; placing < 2; placing++) {
        const json_t *list = json_object_get(step, placing ? "place" : "remove");
        for (size_t i = 0; i < json_array_size(list); i++, changes++) {
            int cell = cell_of(board, json_array_get(json_array_get(list, i), 0));
            int digit = (int)json_integer_value(json_array_get(json_array_get(list, i), 1));
            if (before.placed[cell] || !(before.may[cell] >> digit & 1) ||
                !(placing ? placement_follows(&before, name, cell, digit)
                          : removal_follows(&before, name, houses, cell, digit)))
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
