#include "support/board.h"

#include <stdlib.h>

/* -1 if there are none. */
static int box_at(const Board *board, int cell)
{
    const Rules *rules = &board->puzzle->rules;
    if (!rules->box_rows)
        return rules->boxes == BOXES_JIGSAW ? board->puzzle->regions[cell] : -1;
    return cell / board->size / rules->box_rows * rules->box_rows +
           cell % board->size / rules->box_columns;
}

bool in_house(const Board *board, int cell, int house)
{
    int row = cell / board->size, column = cell % board->size;
    if (house < 18)
        return (house < 9 ? row : column) == house % 9;
    if (house < FIRST_DIAGONAL)
        return box_at(board, cell) == house - 18;
    return board->puzzle->rules.diagonals &&
           column == (house == FIRST_DIAGONAL ? row : board->size - 1 - row);
}

bool sees(const Board *board, int a, int b)
{
    div_t one = div(a, board->size), other = div(b, board->size);
    bool shares = one.quot == other.quot || one.rem == other.rem ||
                  (box_at(board, a) >= 0 && box_at(board, a) == box_at(board, b));
    for (int house = FIRST_DIAGONAL; !shares && house < board->houses; house++)
        shares = in_house(board, a, house) && in_house(board, b, house);
    return a != b && shares;
}

bool digits_make(Mark operation, long target, const int *digits, int count)
{
    if (operation == MARK_MINUS)
        return abs(digits[0] - digits[1]) == target;
    if (operation == MARK_DIVIDE)
        return digits[0] == target * digits[1] || digits[1] == target * digits[0];
    long made = operation == MARK_TIMES;
    for (int i = 0; i < count; i++)
        made = operation == MARK_TIMES ? made * digits[i] : made + digits[i];
    return made == target;
}

int mark_between(const Board *board, int a, int b)
{
    bool in_row = abs(a - b) == 1 && a / board->size == b / board->size;
    if (!in_row && abs(a - b) != board->size)
        return -1;
    int mark = (in_row ? board->puzzle->right : board->puzzle->below)[MIN(a, b)];
    bool is_sign = mark == MARK_LESS || mark == MARK_GREATER;
    return is_sign && a > b ? MARK_LESS + MARK_GREATER - mark : mark;
}

bool mark_allows(const Board *board, int mark, int x, int y)
{
    const unsigned dots = DOTS | BARS, letters = LETTERS;
    unsigned true_of_them = (abs(x - y) == 1 ? MARK_BIT(MARK_WHITE) | BARS : 0) |
                            (x == 2 * y || y == 2 * x ? MARK_BIT(MARK_BLACK) : 0) |
                            (x + y == 10 ? MARK_BIT(MARK_X) : 0) |
                            (x + y == 5 ? MARK_BIT(MARK_V) : 0) |
                            MARK_BIT(x < y ? MARK_LESS : MARK_GREATER);
    unsigned excused = dots >> mark & 1 ? dots : letters >> mark & 1 ? letters : 0;
    if (x == y || (mark == MARK_WHITE && x + y == 3 && board->puzzle->rules.one_two_black))
        return false;
    return mark == MARK_UNKNOWN || ((mark == MARK_BLANK || true_of_them >> mark & 1) &&
                                    !(true_of_them & board->negative & ~excused));
}

/* `a` comes before `b` among the cells in hand. */
static bool may_meet(const Board *board, int a, int x, int b, int y)
{
    int mark = board->bond.ignores_marks ? -1 : mark_between(board, a, b);
    if (mark >= 0 && !mark_allows(board, mark, x, y))
        return false;
    return board->bond.rise ? x < y : x != y || !(board->bond.differ || sees(board, a, b));
}

bool can_fill(const Board *board, const unsigned *may, int *digits, int index, int cell, int digit)
{
    int rest = board->bond.total, empty = board->count - index;
    for (int i = 0; i < index; i++)
        rest -= digits[i];
    if (board->bond.total && (rest < empty || rest > empty * board->size))
        return false;
    const Bond *bond = &board->bond;
    if (empty == 0)
        return (!bond->target || digits_make(bond->operation, bond->target, digits, index)) &&
               !((bond->total - rest) % 2 ? bond->is_even : bond->is_odd);
    int here = board->cells[index];
    for (int value = 1; value <= board->size; value++) {
        bool fits = (may[here] & ~board->bond.used) >> value & 1 &&
                    (here == cell ? value == digit : value != digit || !sees(board, here, cell));
        for (int i = 0; fits && i < index; i++)
            fits = may_meet(board, board->cells[i], digits[i], here, value);
        digits[index] = value;
        if (fits && can_fill(board, may, digits, index + 1, cell, digit))
            return true;
    }
    return false;
}

/* Whether the digits that a group has so far break no rule of it. */
static bool group_holds(const Puzzle *puzzle, const Group *group, const Grid *grid)
{
    if (marks_have(OPERATIONS, group->mark)) {
        int digits[MAX_SIZE] = {0};
        for (int i = 0; i < group->count; i++)
            if (!(digits[i] = grid->digits[puzzle->groups.cells[group->first + i]]))
                return true;
        return digits_make(group->mark, group->total, digits, group->count);
    }
    int sum = 0, empty = 0, highest = 0;
    unsigned used = 0;
    for (int i = 0; i < group->count; i++) {
        int digit = grid->digits[puzzle->groups.cells[group->first + i]];
        if (digit && (used >> digit & 1 || (group->mark == MARK_THERMO && digit < highest)))
            return false;
        used |= 1U << digit;
        highest = MAX(highest, digit);
        sum += digit;
        empty += !digit;
    }
    return !(int)group->total || (sum + empty <= (int)group->total &&
                                  (int)group->total <= sum + empty * puzzle->rules.size);
}

/* The digits that an empty cell can take beside those in the grid. */
static unsigned digits_that_fit(const Board *board, Grid *grid, int cell)
{
    const Puzzle *puzzle = board->puzzle;
    unsigned fits = board->may[cell];
    for (int other = 0; other < board->size * board->size; other++) {
        int beside = grid->digits[other], mark = beside ? mark_between(board, cell, other) : -1;
        fits &= beside && sees(board, cell, other) ? ~(1U << beside) : ~0U;
        for (int digit = 1; mark >= 0 && digit <= board->size; digit++)
            fits &= mark_allows(board, mark, digit, beside) ? ~0U : ~(1U << digit);
    }
    FOR_EACH_GROUP (group, &puzzle->groups) {
        bool is_in = memchr(puzzle->groups.cells + group->first, cell, group->count);
        for (uint8_t digit = 1; is_in && digit <= board->size; digit++) {
            grid->digits[cell] = digit;
            fits &= group_holds(puzzle, group, grid) ? ~0U : ~(1U << digit);
        }
    }
    grid->digits[cell] = 0;
    return fits;
}

/* Tries each digit in the cell that has the fewest. */
static long count_from(const Board *board, Grid grid, long most)
{
    int best = -1, fewest = MAX_SIZE + 1;
    for (int cell = 0; fewest > 1 && cell < board->size * board->size; cell++) {
        int ways =
            grid.digits[cell] ? fewest : __builtin_popcount(digits_that_fit(board, &grid, cell));
        best = ways < fewest ? cell : best;
        fewest = MIN(fewest, ways);
    }
    if (best < 0)
        return 1;
    long count = 0;
    for (unsigned left = digits_that_fit(board, &grid, best); left && count < most;
         left &= left - 1) {
        grid.digits[best] = (uint8_t)__builtin_ctz(left);
        count += count_from(board, grid, most - count);
    }
    return count;
}

long count_plainly(const Puzzle *puzzle, long most)
{
    Board board = board_of(puzzle);
    return count_from(&board, (Grid){0}, most);
}

bool is_own(const Board *board, int cell)
{
    for (int i = 0; i < board->count; i++)
        if (board->cells[i] == cell)
            return true;
    return false;
}

bool all_in(const Board *board, int house)
{
    bool inside = true;
    for (int i = 0; i < board->count; i++)
        inside &= in_house(board, board->cells[i], house);
    return inside;
}

unsigned confined(const Board *board, int house)
{
    unsigned inside = 0, outside = 0;
    for (int cell = 0; cell < board->size * board->size; cell++)
        if (in_house(board, cell, house))
            *(is_own(board, cell) && !board->placed[cell] ? &inside : &outside) |= board->may[cell];
    return inside & ~outside;
}

bool fish_removes(const Board *board, int lines, int cell, int digit)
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

void board_place(Board *board, int cell, int digit)
{
    for (int other = 0; other < board->size * board->size; other++)
        if (sees(board, cell, other))
            board->may[other] &= ~(1U << digit);
    board->may[cell] = 1U << digit;
    board->placed[cell] = true;
}

Board board_of(const Puzzle *puzzle)
{
    Board board = {.puzzle = puzzle,
                   .size = puzzle->rules.size,
                   .houses = puzzle->rules.diagonals ? FIRST_DIAGONAL + 2
                             : puzzle->rules.boxes   ? FIRST_DIAGONAL
                                                     : 18,
                   .negative = puzzle->rules.negative};
    for (int cell = 0; cell < board.size * board.size; cell++)
        board.may[cell] = (2U << board.size) - 2;
    for (int cell = 0; cell < board.size * board.size; cell++)
        if (puzzle->givens.digits[cell])
            board_place(&board, cell, puzzle->givens.digits[cell]);
    return board;
}

bool board_is_full(const Board *board)
{
    return !memchr(board->placed, false, (size_t)board->size * (size_t)board->size);
}
