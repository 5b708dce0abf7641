/* The reader, on the sentences about a Calcudoku's cages and lines. */
#include "support/figures.h"
#include "support/harness.h"
#include "support/reading.h"

#include <stdlib.h>
#include <string.h>

static const char *const signs[MARK_COUNT] = {
    [MARK_PLUS] = "+", [MARK_MINUS] = "−", [MARK_TIMES] = "×", [MARK_DIVIDE] = "÷"};

bool is_about_target(const Reader *reader)
{
    return *part(reader, "target") || *part(reader, "parity") || is_key(reader, "move-line-sum") ||
           is_key(reader, "move-line-product");
}

static long number_in(const Reader *reader, const char *name)
{
    return strtol(part(reader, name), NULL, 10);
}

/* Adds each way to fill the cage in hand to `ways`, as a sentence would write it. */
static void list_ways(const Board *hand, int index, GPtrArray *ways)
{
    if (!can_fill(hand, hand->may, (int[MAX_CELLS]){0}, 0, -1, 0))
        return;
    for (int digit = 1; index < hand->count && digit <= hand->size; digit++) {
        Board chosen = *hand;
        chosen.may[hand->cells[index]] &= 1U << digit;
        list_ways(&chosen, index + 1, ways);
    }
    Mark operation = hand->bond.operation;
    const char *way = "";
    for (int step = 1; index == hand->count && step <= hand->size; step++) {
        int digit =
            operation == MARK_MINUS || operation == MARK_DIVIDE ? hand->size + 1 - step : step;
        for (int i = 0; i < hand->count; i++)
            way = hand->may[hand->cells[i]] >> digit & 1
                      ? format("%s%s%d", way, *way ? signs[operation] : "", digit)
                      : way;
    }
    if (*way && !g_ptr_array_find_with_equal_func(ways, way, g_str_equal, NULL))
        g_ptr_array_add(ways, (char *)way);
}

static bool lists_every_way(const Board *board, const Group *cage, const char *list)
{
    Board plain = by_placed_alone(board), hand = holding(&plain, cage);
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    g_auto(GStrv) listed = g_regex_split_simple(", | or ", list, 0, 0);
    list_ways(&hand, 0, ways);
    bool all = g_strv_length(listed) == ways->len;
    for (guint i = 0; i < ways->len; i++)
        all &= g_strv_contains((const char *const *)listed, ways->pdata[i]);
    return all;
}

/* Those that go by the target and the placed digits alone. */
static bool read_cage(Reader *reader, const Group *cage)
{
    const Board *board = &reader->board;
    Board hand = holding(board, cage);
    unsigned placed = 0, factors = 0;
    int empty = 0;
    for (int digit = 1; digit <= board->size; digit++)
        factors |= (unsigned)(cage->total % digit == 0) << digit;
    for (const int *cell = hand.cells; cell < hand.cells + hand.count; cell++) {
        reader->barred[*cell] =
            ~(is_key(reader, "move-factors") ? factors : target_leaves(board, cage, *cell));
        placed |= board->placed[*cell] ? board->may[*cell] : 0;
        empty += !board->placed[*cell];
    }
    return (!is_key(reader, "*-last") || empty == 1) &&
           (!*part(reader, "digits") || digits_in(part(reader, "digits")) == placed) &&
           (!*part(reader, "sums") || lists_every_way(board, cage, part(reader, "sums")));
}

static bool is_parity_as_told(Reader *reader)
{
    return bind_parity(&reader->board, house_in(reader, "where")) &&
           reader->board.bond.is_odd == (strcmp(part(reader, "parity"), "odd") == 0) &&
           number_in(reader, "whole") == whole_house(&reader->board, MARK_PLUS);
}

/* The fillings are those of the empty cells, which the sentence must all name. */
static bool accept_fit(Reader *reader, const Group *cage, unsigned *after)
{
    int cells[MAX_CELLS], count = cells_in(reader, part(reader, "cells"), cells), empty = 0;
    Board *board = &reader->board;
    *board = holding(board, cage);
    for (int i = 0; i < board->count; i++)
        if (!board->placed[board->cells[i]] &&
            (empty == count || cells[empty++] != board->cells[i]))
            return false;
    if (*part(reader, "result"))
        return accept(reader, part(reader, "result"), after);
    unsigned listed[MAX_CELLS] = {0};
    int place = 0;
    for (const char *each = part(reader, "fillings"); *each; each++)
        if (g_ascii_isdigit(*each))
            listed[place++ % count] |= 1U << (*each - '0');
    for (int i = 0; i < count; i++)
        for (int digit = 1; digit <= board->size; digit++)
            if (!(listed[i] >> digit & 1) &&
                !accept(reader,
                        format("r%dc%d cannot be %d", cells[i] / board->size + 1,
                               cells[i] % board->size + 1, digit),
                        after))
                return false;
    return true;
}

static bool accept_of_cage(Reader *reader, const Group *cage, unsigned *after)
{
    if (!signs[cage->mark] ||
        strcmp(part(reader, "target"), format("%u%s", cage->total, signs[cage->mark])) != 0)
        return false;
    int cell = cell_in(reader, *part(reader, "cell")    ? "cell"
                               : *part(reader, "cells") ? "cells"
                                                        : "result");
    if (place_in(&reader->board, cage, reader->subject = cell) < 0 ||
        (*part(reader, "at") && place_in(&reader->board, cage, cell_in(reader, "at")) < 0))
        return false;
    if (*part(reader, "cells"))
        return accept_fit(reader, cage, after);
    if (*part(reader, "parity"))
        reader->board = holding(&reader->board, cage);
    return (*part(reader, "parity") ? is_parity_as_told(reader) : read_cage(reader, cage)) &&
           accept(reader, part(reader, "result"), after);
}

static bool read_line(Reader *reader)
{
    Board *board = &reader->board;
    Mark operation = is_key(reader, "*-product") ? MARK_TIMES : MARK_PLUS;
    take_up_part(reader, "cells");
    board->bond =
        (Bond){.ignores_marks = true, .operation = operation, .target = number_in(reader, "total")};
    if (*part(reader, "parity"))
        return is_parity_as_told(reader);
    long known = known_in(board, house_in(reader, "where"), operation, false),
         whole = whole_house(board, operation);
    return known == number_in(reader, "caged") && whole == number_in(reader, "whole") &&
           whole ==
               (operation == MARK_TIMES ? known * board->bond.target : known + board->bond.target);
}

bool accept_target(Reader *reader, unsigned *after)
{
    if (!*part(reader, "target"))
        return read_line(reader) && accept(reader, part(reader, "result"), after);
    FOR_EACH_GROUP (cage, &reader->board.puzzle->groups) {
        Reader trying = *reader;
        if (accept_of_cage(&trying, cage, after)) {
            reader->subject = trying.subject;
            memcpy(reader->told, trying.told, sizeof trying.told);
            return true;
        }
    }
    return false;
}
