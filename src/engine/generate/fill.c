#include "engine/generate/fill.h"

#include "engine/prove/prove.h"
#include "engine/puzzle/geometry.h"

#include <string.h>

enum { TRIES_PER_ROW = 12, TRADES_PER_BAND = 3 };

static Digits random_digit(Random *random, Digits digits)
{
    int skip = random_below(random, digits_count(digits));
    /* Always the same number of turns, since no processor could predict where to stop. */
#pragma GCC unroll 8
    for (int i = 0; i < MAX_SIZE - 1; i++)
        digits &= digits - (i < skip);
    return digits & -digits;
}

/* Gives `column` a digit, moving others along if need be: one step of bipartite matching. */
static bool find_digit(Random *random, const Digits *allowed, int column, int8_t *owner,
                       Digits *unowned, Digits *visited)
{
    if (allowed[column] & *unowned) {
        Digits digit = random_digit(random, allowed[column] & *unowned);
        *unowned ^= digit;
        owner[digits_lowest(digit)] = (int8_t)column;
        return true;
    }
    while (allowed[column] & ~*visited) {
        Digits digit = random_digit(random, allowed[column] & ~*visited);
        *visited |= digit;
        if (find_digit(random, allowed, owner[digits_lowest(digit)], owner, unowned, visited)) {
            owner[digits_lowest(digit)] = (int8_t)column;
            return true;
        }
    }
    return false;
}

/* `used` has the digits that each house has in the rows above, and gets this row's too. */
static bool fill_row(const Geometry *geometry, Random *random, int row, Digits *used, Grid *grid)
{
    int size = geometry->size;
    Digits allowed[MAX_SIZE], unowned = geometry->all;
    int8_t owner[MAX_SIZE + 1] = {0};
    for (int column = 0; column < size; column++) {
        int box = geometry->box_of[row * size + column];
        allowed[column] = geometry->all & ~(used[size + column] | used[box]);
        Digits visited = 0;
        if (!find_digit(random, allowed, column, owner, &unowned, &visited))
            return false;
    }
    for (int digit = 1; digit <= size; digit++) {
        int cell = row * size + owner[digit];
        grid->digits[cell] = (uint8_t)digit;
        used[size + owner[digit]] |= digit_bit((unsigned)digit);
        used[geometry->box_of[cell]] |= digit_bit((unsigned)digit);
    }
    return true;
}

/* Two rows of a band trade their digits in one column, and then in each column where that would
 * repeat a digit. Every column and box keeps the digits that it had. */
static void trade_digits(uint8_t *one, uint8_t *other, int size, int column)
{
    uint8_t column_of[MAX_SIZE + 1];
    for (int i = 0; i < size; i++)
        column_of[one[i]] = (uint8_t)i;
    int first = column;
    do {
        uint8_t digit = other[column];
        other[column] = one[column];
        one[column] = digit;
        column = column_of[digit];
    } while (column != first);
}

/* Filling by rows favours bands whose boxes all have the same rows of digits. A trade is as likely
 * as the one that undoes it, so a few of them even that out. */
static void stir_bands(const Rules *rules, Random *random, Grid *grid)
{
    int size = rules->size, band = rules->box_rows;
    for (int top = 0; band && top < size; top += band)
        for (int i = 0; i < TRADES_PER_BAND; i++) {
            uint8_t *one = &grid->digits[(size_t)(top + i % band) * size];
            uint8_t *other = &grid->digits[(size_t)(top + (i + 1) % band) * size];
            trade_digits(one, other, size, random_below(random, size));
        }
}

/* A random order of lines that keeps each band of `band` lines together. */
static void shuffle_lines(Random *random, int size, int band, uint8_t *lines)
{
    uint8_t bands[MAX_SIZE] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    random_shuffle(random, bands, size / band);
    for (int line = 0; line < size; line++)
        lines[line] = (uint8_t)(bands[line / band] * band + line % band);
    for (int first = 0; first < size; first += band)
        random_shuffle(random, lines + first, band);
}

/* Each row is a random matching of digits to columns. Filling in order treats early lines a little
 * differently from late ones, so the fresh grid's lines are then shuffled too. */
void fill_grid(const Rules *rules, Random *random, Grid *grid)
{
    const Geometry *geometry = geometry_of(rules);
    int size = rules->size;
    Grid filled = {0};
    Digits used[MAX_SIZE + 1][MAX_HOUSES] = {{0}}; /* above each row */
    for (int row = 0, failures = 0; row < size;) {
        memcpy(used[row + 1], used[row], sizeof *used);
        if (fill_row(geometry, random, row, used[row + 1], &filled))
            row++;
        else /* only boxes can block a row, and never the first of a band */
            row = ++failures % TRIES_PER_ROW ? row - row % rules->box_rows : 0;
    }
    stir_bands(rules, random, &filled);
    uint8_t rows[MAX_SIZE], columns[MAX_SIZE];
    shuffle_lines(random, size, rules->box_rows ? rules->box_rows : size, rows);
    shuffle_lines(random, size, rules->box_rows ? rules->box_columns : size, columns);
    *grid = (Grid){0};
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            grid->digits[row * size + column] = filled.digits[rows[row] * size + columns[column]];
}

bool fill_under_clues(const Puzzle *puzzle, Random *random, long *budget, Grid *grid)
{
    enum { MOST_BRANCHES = 300, WORK_PER_BRANCH = 10 };
    Proof proof;
    prove_any(puzzle, random, MOST_BRANCHES, &proof);
    *budget -= WORK_PER_BRANCH * (proof.branches + rules_cells(&puzzle->rules));
    if (proof.count)
        *grid = proof.found[0];
    return proof.count > 0;
}

/* Rows cannot be filled one by one, or shuffled, under odd houses. */
bool fill_houses(Puzzle *puzzle, Symmetry symmetry, Random *random, long *budget, Grid *grid)
{
    if (!rules_have_odd_houses(&puzzle->rules)) {
        fill_grid(&puzzle->rules, random, grid);
        return true;
    }
    if (puzzle->rules.boxes == BOXES_JIGSAW && !lay_regions(puzzle, symmetry, random, budget))
        return false;
    Puzzle bare = *puzzle;
    bare.rules.marks = bare.rules.negative = 0;
    return fill_under_clues(&bare, random, budget, grid);
}

void fill_swap_digits(const Geometry *geometry, int cell, Random *random, Grid *grid)
{
    int one = grid->digits[cell];
    int other = digits_lowest(random_digit(random, geometry->all & ~digit_bit((unsigned)one)));
    Cells unreached = {0};
    for (int each = 0; each < geometry->cell_count; each++)
        if (each != cell && (grid->digits[each] == one || grid->digits[each] == other))
            unreached = cells_either(unreached, cells_just(each));
    for (Cells reached = cells_just(cell); cells_any(reached);) {
        int each = cells_take(&reached);
        grid->digits[each] ^= one ^ other;
        reached = cells_either(reached, cells_both(unreached, geometry->peer_set[each]));
        unreached = cells_without(unreached, reached);
    }
}

static uint8_t mark_for(const Geometry *geometry, int a, int b, uint64_t *coins)
{
    bool white = geometry->partners[MARK_WHITE][digit_bit((unsigned)a)] & digit_bit((unsigned)b);
    bool black = geometry->partners[MARK_BLACK][digit_bit((unsigned)a)] & digit_bit((unsigned)b);
    bool either = white & black, heads = *coins & 1;
    *coins >>= either; /* a grid has at most 18 pairs of 1 and 2 */
    return (uint8_t)(white * MARK_WHITE + black * MARK_BLACK - either * (MARK_WHITE + heads));
}

void fill_dots(const Grid *grid, Random *random, Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    const Geometry *geometry = geometry_of(rules);
    const uint8_t *digits = grid->digits;
    uint64_t coins = random_next(random);
    int size = rules->size;
    for (int cell = 0; cell < size * size; cell++) {
        if (geometry->neighbours[cell][SIDE_RIGHT] != NO_CELL)
            puzzle->right[cell] = mark_for(geometry, digits[cell], digits[cell + 1], &coins);
        if (geometry->neighbours[cell][SIDE_DOWN] != NO_CELL)
            puzzle->below[cell] = mark_for(geometry, digits[cell], digits[cell + size], &coins);
    }
}
