#include "support/reading.h"

#include <stdlib.h>

enum { MOST_LISTED = 4 };

/* Whether the sentence has this number there, or has no such part. */
static bool states(const Reader *reader, const char *name, int number)
{
    return !*part(reader, name) || g_ascii_strtoll(part(reader, name), NULL, 10) == number;
}

bool bar_along_thermo(Reader *reader, int from, int cell)
{
    FOR_EACH_GROUP (group, &reader->board.puzzle->groups) {
        int steps = thermo_steps(&reader->board, group, from, cell);
        if (abs(steps) == 1) {
            reader->barred[cell] = ~thermo_reach(reader->board.may[from], steps);
            return true;
        }
    }
    return false;
}

static bool read_sign_count(Reader *reader, int cell)
{
    take_up(reader, cell);
    take_up_part(reader, "cells");
    unsigned house = houses_named(&reader->board, part(reader, "house"));
    for (int other = 0; other < reader->board.size * reader->board.size; other++)
        take_up(reader, in_region(&reader->board, other, house) ? other : -1);
    unsigned allowed =
        signs_allow(&reader->board, is_key(reader, "*-below-*") ? MARK_LESS : MARK_GREATER);
    reader->barred[cell] = ~allowed;
    reader->board.count = 0;
    return allowed != ~0U && (!house || in_region(&reader->board, cell, house));
}

/* "Putting 1 in r1c2 or r1c3 would leave no room for the rest of its thermometer" */
static bool accept_no_room(Reader *reader, unsigned *after)
{
    const Board *board = &reader->board;
    FOR_EACH_GROUP (group, &board->puzzle->groups)
        for (int cell = 0; group->mark == MARK_THERMO && cell < board->size * board->size; cell++)
            if (place_in(board, group, cell) >= 0)
                reader->barred[cell] |= ~thermo_leaves(board, group, cell);
    return accept(reader, format("%s cannot be %s", part(reader, "cells"), part(reader, "digit")),
                  after);
}

static bool read_thermo(Reader *reader, const Group *thermo, int cell)
{
    const Board *board = &reader->board;
    if (is_key(reader, "move-thermo-place")) {
        reader->barred[cell] = ~thermo_leaves(board, thermo, cell);
        return states(reader, "n", place_in(board, thermo, cell) + 1) &&
               states(reader, "count", thermo->count);
    }
    int source = source_in(reader), steps = thermo_steps(board, thermo, source, cell);
    if (!steps)
        return false;
    reader->barred[cell] = ~thermo_reach(board->may[source], steps);
    return (steps > 0) == is_key(reader, "*-after") &&
           (is_key(reader, "*-far-*") ? states(reader, "n", abs(steps)) : abs(steps) == 1);
}

/* "The cage at r1c1 must have its 4 in r1c1 or r1c2" */
static bool read_needed_digit(Reader *reader, const Group *group)
{
    const Board *board = &reader->board;
    Board hand = holding(board, group);
    unsigned digit = digits_in(part(reader, "digit"));
    int places[MAX_CELLS], count = cells_in(reader, part(reader, "places"), places);
    for (int i = 0; i < count; i++) {
        if (place_in(board, group, places[i]) < 0)
            return false;
        hand.may[places[i]] &= ~digit;
    }
    for (int cell = 0; cell < board->size * board->size; cell++) {
        reader->barred[cell] = digit;
        for (int i = 0; i < count; i++)
            reader->barred[cell] &= sees(board, cell, places[i]) ? digit : 0;
    }
    return place_in(board, group, cell_in(reader, "cell")) == 0 &&
           !can_fill(&hand, hand.may, (int[MAX_CELLS]){0}, 0, -1, 0);
}

/* How many items a list like "1+8 or 2+7" has, or -1 if one of them does not fill the cage. */
static int count_combinations(const Board *hand, const char *list)
{
    int count = 0;
    for (; *(list += strcspn(list, "123456789")); count++) {
        size_t length = strspn(list, "123456789+-");
        unsigned set = digits_in(format("%.*s", (int)length, list));
        if (set >> (hand->size + 1) || (int)length != 2 * hand->count - 1 ||
            !is_combination(set, hand->count, hand->bond.total, hand->bond.used))
            return -1;
        list += length;
    }
    return count;
}

static bool lists_every_sum(const Board *hand, const char *list)
{
    int ways = 0;
    for (unsigned set = 2; set < 2U << hand->size; set += 2) {
        if (!is_combination(set, hand->count, hand->bond.total, hand->bond.used))
            continue;
        g_autoptr(GString) sum = g_string_new("");
        for (unsigned left = set; left; left &= left - 1)
            g_string_append_printf(sum, "+%d", __builtin_ctz(left));
        if (!strstr(list, sum->str + 1))
            return false;
        ways++;
    }
    return ways <= MOST_LISTED && count_combinations(hand, list) == ways;
}

/* The sentences that go by a cage's sum and its placed digits alone. */
static bool read_cage(Reader *reader, const Group *cage, int cell)
{
    Board hand = holding(&reader->board, cage);
    unsigned repeated = digits_in(part(reader, "digits"));
    for (int i = 0; i < hand.count; i++)
        reader->barred[hand.cells[i]] = ~group_leaves(&reader->board, cage, hand.cells[i]);
    reader->barred[cell] = repeated ? repeated : ~group_leaves(&reader->board, cage, cell);
    if (is_key(reader, "*-repeat"))
        return !(repeated & ~hand.bond.used);
    if (is_key(reader, "*-single"))
        return cage->count == 1;
    return states(reader, "total", (int)cage->total) && states(reader, "rest", hand.bond.total) &&
           states(reader, "n", hand.count) &&
           (is_key(reader, "*-last") ? hand.count == 1
                                     : is_key(reader, "*-rest*") == (hand.bond.used != 0)) &&
           (!*part(reader, "sums") || lists_every_sum(&hand, part(reader, "sums")));
}

/* Those that try what its empty cells may be, and name them all. */
static bool read_cage_fit(Reader *reader, const Group *cage)
{
    Board *board = &reader->board, hand = holding(board, cage);
    take_up_part(reader, "cells");
    board->bond = hand.bond;
    board->bond.total *= !is_key(reader, "*-differ");
    for (int i = 0; i < hand.count; i++)
        if (!is_own(board, hand.cells[i]))
            return false;
    return board->count == hand.count && states(reader, "rest", hand.bond.total) &&
           count_combinations(board, part(reader, "fillings")) >= 0;
}

static bool read_group(Reader *reader, const Group *group, int cell)
{
    if (!marks_have(is_key(reader, "move-cage*") ? ANY_CAGES : THERMOS, group->mark))
        return false;
    if (*part(reader, "at") && place_in(&reader->board, group, cell_in(reader, "at")) < 0)
        return false;
    if (is_key(reader, "*-sum-digit")) {
        Board hand = holding(&reader->board, group);
        if (!states(reader, "total", (int)group->total) ||
            !lists_every_sum(&hand, part(reader, "sums")))
            return false;
    }
    if (is_key(reader, "*-digit"))
        return read_needed_digit(reader, group);
    if (*part(reader, "cells"))
        return read_cage_fit(reader, group);
    return place_in(&reader->board, group, cell) >= 0 &&
           (group->mark == MARK_THERMO ? read_thermo : read_cage)(reader, group, cell);
}

static bool read_rule_of_45(Reader *reader)
{
    Board *board = &reader->board;
    unsigned houses = houses_named(&reader->board, part(reader, "where"));
    take_up_part(reader, "cells");
    bool sticks_out = is_key(reader, "move-rule-of-sums")
                          ? !in_region(board, board->cells[0], houses)
                          : is_key(reader, "move-outies");
    int total = total_left(board, houses, sticks_out),
        whole = __builtin_popcount(houses) * board->size * (board->size + 1) / 2;
    uint64_t digest = g_str_hash(format("%s %s", part(reader, "cells"), part(reader, "total")));
    for (int i = 0; !houses && i < reader->sum_count; i++)
        total = reader->sums[i] == digest ? (int)g_ascii_strtoll(part(reader, "total"), NULL, 10)
                                          : total;
    if (houses && reader->sum_count < MAX_CELLS)
        reader->sums[reader->sum_count++] = digest;
    board->bond = (Bond){.ignores_marks = true, .total = total};
    reader->subject = board->count == 1 ? board->cells[0] : -1;
    return total > 0 && states(reader, "total", total) && states(reader, "whole", whole) &&
           states(reader, "caged", sticks_out ? whole + total : whole - total);
}

static bool is_xy_chain_as_told(const Reader *reader, int digit)
{
    const Board *board = &reader->board;
    const char *told = part(reader, "fillings");
    Board chain = *board; /* a reader who knows more may still follow it with two digits a cell */
    for (size_t i = 0; (int)i < board->count && 2 * i < strlen(told); i++)
        chain.may[board->cells[i]] |= 1U << (told[2 * i] - '0');
    int forced[MAX_CELLS];
    return (int)strlen(told) == 2 * board->count - 1 &&
           board->cells[0] == cell_in(reader, "first") &&
           board->cells[board->count - 1] == cell_in(reader, "last") &&
           xy_chain_holds(&chain, digit, forced);
}

static bool read_links(Reader *reader)
{
    static const char *const names[] = {"cells", "first", "second", "third", "last"};
    Board *board = &reader->board;
    int digit = __builtin_ctz(digits_in(part(reader, "digit")));
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        take_up_part(reader, names[i]);
    for (int cell = 0; cell < board->size * board->size; cell++)
        reader->barred[cell] = sees_ends(board, cell) ? 1U << digit : 0;
    bool holds = is_key(reader, "move-xy-chain") ? is_xy_chain_as_told(reader, digit)
                                                 : two_links_hold(board, house_in(reader, "where"),
                                                                  house_in(reader, "also"), digit);
    board->count = 0;
    return holds;
}

static bool read_leftovers(Reader *reader)
{
    Board *board = &reader->board;
    unsigned digit = digits_in(part(reader, "digit"));
    int cells[MAX_CELLS];
    bool others[MAX_CELLS] = {false};
    for (int i = 0, count = cells_in(reader, part(reader, "others"), cells); i < count; i++) {
        others[cells[i]] = true;
        reader->barred[cells[i]] = digit;
    }
    take_up_part(reader, "cells");
    bool holds = are_leftovers(board, houses_named(board, part(reader, "where")), others, -1);
    for (; board->count > 0; board->count--)
        holds &= !(board->may[board->cells[board->count - 1]] & digit);
    return holds;
}

static bool is_about_group(const Reader *reader)
{
    return is_key(reader, "move-cage-*") || is_key(reader, "move-thermo-*");
}

bool is_about_figure(const Reader *reader)
{
    return is_about_group(reader) || is_key(reader, "move-below-*") ||
           is_key(reader, "move-above-*") ||
           strstr(
               " never-thermo innies outies rule-of-sums sum-again two-links xy-chain leftovers ",
               format(" %s ", reader->said->key + strlen("move-")));
}

static bool conclude(Reader *reader, unsigned *after)
{
    return *part(reader, "result") ? accept(reader, part(reader, "result"), after)
                                   : accept_fillings(reader, after);
}

/* A cell may be in several groups, and the sentence has to be true of one. */
static bool accept_of_a_group(Reader *reader, int cell, unsigned *after)
{
    FOR_EACH_GROUP (group, &reader->board.puzzle->groups) {
        Reader trying = *reader;
        unsigned tried[MAX_CELLS];
        memcpy(tried, after, sizeof tried);
        if (read_group(&trying, group, cell) && conclude(&trying, tried) &&
            offers_only_what_fits(&trying)) {
            reader->subject = trying.subject;
            memcpy(reader->told, trying.told, sizeof trying.told);
            memcpy(after, tried, sizeof tried);
            return true;
        }
    }
    return false;
}

bool accept_figure(Reader *reader, unsigned *after)
{
    int cell = cell_in(reader, *part(reader, "cell") ? "cell" : "result");
    reader->subject = cell;
    if (is_key(reader, "move-never-thermo"))
        return accept_no_room(reader, after);
    if (is_about_group(reader))
        return accept_of_a_group(reader, cell, after);
    bool holds = *part(reader, "others")  ? read_leftovers(reader)
                 : *part(reader, "total") ? read_rule_of_45(reader)
                 : *part(reader, "first") ? read_links(reader)
                                          : cell >= 0 && read_sign_count(reader, cell);
    return holds && conclude(reader, after);
}
