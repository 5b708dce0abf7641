/* What follows from a Calcudoku's cages, stated afresh for both checkers of explanations. */
#include "support/figures.h"

#include <string.h>

Board by_placed_alone(const Board *board)
{
    Board plain = *board;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        plain.may[cell] = board->placed[cell] ? board->may[cell] : (2U << board->size) - 2;
    return plain;
}

unsigned target_leaves(const Board *board, const Group *cage, int cell)
{
    Board plain = by_placed_alone(board), hand = holding(&plain, cage);
    unsigned left = 0;
    for (int digit = 1; digit <= board->size; digit++)
        left |= (unsigned)can_fill(&hand, hand.may, (int[MAX_CELLS]){0}, 0, cell, digit) << digit;
    return left;
}

static long combined(Mark operation, long one, long other)
{
    return operation == MARK_TIMES ? one * other : one + other;
}

long whole_house(const Board *board, Mark operation)
{
    long whole = operation == MARK_TIMES;
    for (int digit = 1; digit <= board->size; digit++)
        whole = combined(operation, whole, digit);
    return whole;
}

/* Whether the empty cells of the cage in hand make one amount, however it is filled from `index`.
 */
static bool makes_one_amount(Board hand, int index, Mark operation, bool by_parity, long made,
                             long *amount)
{
    if (index == hand.count) {
        made = by_parity ? made % 2 : made;
        *amount = *amount < 0 ? made : *amount;
        return *amount == made;
    }
    int cell = hand.cells[index];
    for (int digit = 1; digit <= hand.size; digit++) {
        Board chosen = hand;
        chosen.may[cell] &= 1U << digit;
        if (can_fill(&chosen, chosen.may, (int[MAX_CELLS]){0}, 0, -1, 0) &&
            !makes_one_amount(chosen, index + 1, operation, by_parity,
                              hand.placed[cell] ? made : combined(operation, made, digit), amount))
            return false;
    }
    return true;
}

long known_in(const Board *board, int house, Mark operation, bool by_parity)
{
    Board plain = by_placed_alone(board);
    long known = operation == MARK_TIMES;
    int open = 0;
    for (int cell = 0; cell < board->size * board->size; cell++) {
        bool is_in = in_house(board, cell, house);
        if (!is_in && is_own(board, cell) && !board->placed[cell])
            return -1;
        known = is_in && board->placed[cell]
                    ? combined(operation, known, __builtin_ctz(board->may[cell]))
                    : known;
        open += is_in && !board->placed[cell] && !is_own(board, cell);
    }
    FOR_EACH_GROUP (cage, &board->puzzle->groups) {
        Board hand = holding(&plain, cage);
        int empty = 0, counted = 0;
        for (const int *cell = hand.cells; cell < hand.cells + hand.count; cell++) {
            empty += !board->placed[*cell];
            counted +=
                !board->placed[*cell] && in_house(board, *cell, house) && !is_own(board, *cell);
        }
        long amount = -1;
        if (hand.bond.target && empty && counted == empty &&
            makes_one_amount(hand, 0, operation, by_parity, operation == MARK_TIMES, &amount)) {
            known = combined(operation, known, amount);
            open -= empty;
        }
    }
    return open ? -1 : by_parity ? known % 2 : known;
}

bool bind_parity(Board *board, int house)
{
    long known = known_in(board, house, MARK_PLUS, true),
         sum = whole_house(board, MARK_PLUS) + known;
    for (const int *cell = board->cells; cell < board->cells + board->count; cell++)
        sum += board->placed[*cell] ? __builtin_ctz(board->may[*cell]) : 0;
    board->bond.is_odd = sum % 2;
    board->bond.is_even = !board->bond.is_odd;
    return known >= 0;
}

static bool line_removes(const Board *board, Mark operation, int house, int cell, int digit)
{
    Board hand = *board;
    long known = known_in(board, house, operation, false), whole = whole_house(board, operation);
    hand.bond = (Bond){.ignores_marks = true,
                       .operation = operation,
                       .target = operation == MARK_TIMES ? whole / known : whole - known};
    return known > 0 && is_own(board, cell) &&
           !can_fill(&hand, hand.may, (int[MAX_CELLS]){0}, 0, cell, digit);
}

static bool cage_removes(const Board *board, const Group *cage, const char *name, int house,
                         int cell, int digit)
{
    Board hand = holding(board, cage), bare = board_of(&(Puzzle){.rules = board->puzzle->rules});
    bare.puzzle = board->puzzle;
    bool is_whole = hand.bond.target && board->count == cage->count, has_digit = false;
    for (int i = 0; is_whole && i < board->count; i++) {
        is_whole = place_in(board, cage, board->cells[i]) >= 0;
        has_digit |= board->placed[board->cells[i]];
    }
    if (!is_whole || is_own(board, cell) == (strcmp(name, "target-digit") == 0))
        return false;
    if (strcmp(name, "factors") == 0 || strcmp(name, "target-ways") == 0)
        return (*name == 'f') == (cage->mark == MARK_TIMES) &&
               !(target_leaves(&bare, cage, cell) >> digit & 1);
    if (strcmp(name, "target-rest") == 0)
        return has_digit && !(target_leaves(board, cage, cell) >> digit & 1);
    return (*name != 'p' || bind_parity(&hand, house)) &&
           !can_fill(&hand, hand.may, (int[MAX_CELLS]){0}, 0, cell, digit);
}

bool target_removes(const Board *board, const char *name, unsigned houses, int cell, int digit)
{
    int house = houses ? __builtin_ctz(houses) : 0;
    if (g_str_has_prefix(name, "line-"))
        return houses && line_removes(board, strstr(name, "sum") ? MARK_PLUS : MARK_TIMES, house,
                                      cell, digit);
    Board lone = *board;
    if (*name == 'p' && board->count == 1)
        return cell == *board->cells && bind_parity(&lone, house) && digit % 2 != lone.bond.is_odd;
    FOR_EACH_GROUP (cage, &board->puzzle->groups)
        if (cage_removes(board, cage, name, house, cell, digit))
            return true;
    return false;
}
