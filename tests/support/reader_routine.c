/* The reader, on what a practised solver sees without being told why. */
#include "support/reading.h"

/* What the first cell in hand may be, by every choice of more cells beyond it that must all differ.
 */
static unsigned count_along_signs(Board hand, int sign, const int *beyond, int count)
{
    unsigned left = signs_allow(&hand, sign);
    for (int i = 0; i < count && hand.count < hand.size; i++) {
        Board more = hand;
        more.cells[more.count++] = beyond[i];
        if (signs_allow(&more, sign) != ~0U)
            left &= count_along_signs(more, sign, beyond + i + 1, count - i - 1);
    }
    return left;
}

static unsigned signs_leave(const Board *board, int cell, int sign)
{
    int reached[MAX_CELLS] = {cell}, count = 1;
    bool is_reached[MAX_CELLS] = {false};
    for (int i = 0; i < count; i++)
        for (int other = 0; other < board->size * board->size; other++)
            if (!is_reached[other] && mark_between(board, reached[i], other) == sign)
                is_reached[reached[count++] = other] = true;
    Board hand = *board;
    hand.count = 1;
    hand.cells[0] = cell;
    return count_along_signs(hand, sign, reached + 1, count - 1);
}

static unsigned marks_leave(const Board *board, int cell)
{
    unsigned left = ~0U, between = 0;
    for (int other = 0; other < board->size * board->size; other++) {
        int mark = mark_between(board, cell, other);
        unsigned fits = 0;
        for (int pair = 0; mark >= 0 && pair < board->size * board->size; pair++) {
            int digit = 1 + pair / board->size, beside = 1 + pair % board->size;
            if ((!board->placed[other] || board->may[other] >> beside & 1) &&
                mark_allows(board, mark, digit, beside))
                fits |= 1U << digit;
        }
        left &= mark >= 0 ? fits : ~0U;
        between |= mark == MARK_BLACK && 2 * cell >= other &&
                   2 * cell - other < board->size * board->size &&
                   mark_between(board, cell, 2 * cell - other) == MARK_BLACK;
    }
    return left & (between ? 1U << 2 | (board->size >= 8) << 4 : ~0U);
}

Board by_houses_alone(const Board *board)
{
    Board plain = board_of(board->puzzle);
    for (int cell = 0; cell < plain.size * plain.size; cell++)
        if (board->placed[cell])
            board_place(&plain, cell, __builtin_ctz(board->may[cell]));
    return plain;
}

Board read_every_clue(const Board *board)
{
    Board plain = by_houses_alone(board), read = plain;
    for (int cell = 0; cell < plain.size * plain.size; cell++) {
        if (plain.placed[cell])
            continue;
        read.may[cell] &= marks_leave(&plain, cell);
        if (plain.puzzle->rules.marks & SIGNS)
            read.may[cell] &=
                signs_leave(&plain, cell, MARK_LESS) & signs_leave(&plain, cell, MARK_GREATER);
        FOR_EACH_GROUP (group, &plain.puzzle->groups)
            read.may[cell] &= group_leaves(&plain, group, cell);
    }
    return read;
}
