/* Cells and the boundaries between them are points on a lattice of 2N - 1 points a side, with the
 * cells at even coordinates. Each given or dot has a fixed random number for its value and its
 * point. These are summed in each of the eight ways to turn or mirror the lattice. Turning the
 * puzzle only reorders the eight sums, so the least of their hashes stays the same. */
#include "engine/puzzle/identity.h"

#include "engine/puzzle/random.h"

#include <glib.h>

/* A "turn" is any combination of these three bits. */
enum { FLIP_Y = 1, FLIP_X = 2, TRANSPOSE = 4, TURNS = 8 };

enum { LATTICE = 2 * MAX_SIZE - 1 };

/* Above any digit, mark or box height b, so that a * PACK + b is different for each a and b. */
enum { PACK = 16 };

typedef struct {
    uint64_t of_turn[TURNS];
} Sums;

/* What each clue adds to the sums. An empty cell or a blank adds nothing. */
typedef struct {
    Sums digit[MAX_CELLS][MAX_SIZE + 1];
    Sums right[MAX_CELLS][MARK_COUNT], below[MAX_CELLS][MARK_COUNT];
} Terms;

static Sums term(int size, int y, int x, int value)
{
    Sums sums;
    int last = 2 * size - 2;
    for (int turn = 0; turn < TURNS; turn++) {
        int a = turn & FLIP_Y ? last - y : y, b = turn & FLIP_X ? last - x : x;
        int point = turn & TRANSPOSE ? b * LATTICE + a : a * LATTICE + b;
        sums.of_turn[turn] = random_next(&(Random){(uint64_t)point * PACK + (uint64_t)value});
    }
    return sums;
}

static const Terms *terms_of(int size)
{
    static const Terms *cache[MAX_SIZE + 1];
    if (g_once_init_enter(&cache[size])) {
        Terms *terms = g_new0(Terms, 1);
        for (int cell = 0; cell < size * size; cell++) {
            int y = 2 * (cell / size), x = 2 * (cell % size);
            for (int digit = 1; digit <= size; digit++)
                terms->digit[cell][digit] = term(size, y, x, digit);
            for (int mark = MARK_WHITE; mark <= MARK_BLACK; mark++) {
                terms->right[cell][mark] = term(size, y, x + 1, mark);
                terms->below[cell][mark] = term(size, y + 1, x, mark);
            }
        }
        g_once_init_leave(&cache[size], terms);
    }
    return cache[size];
}

/* Hashes each sum with the grid's size and the height that its boxes have in that turn, and makes
 * the key from the least. */
static uint64_t least(const Sums *sums, int size, int box_rows, int box_columns)
{
    uint64_t key = UINT64_MAX;
    for (int turn = 0; turn < TURNS; turn++) {
        int layout = size * PACK + (turn & TRANSPOSE ? box_columns : box_rows);
        uint64_t hash = random_mix(sums->of_turn[turn] + (uint64_t)layout);
        key = MIN(key, hash);
    }
    return random_mix(key);
}

uint64_t puzzle_key(const Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    const Terms *terms = terms_of(rules->size);
    Sums sums = {0};
    for (int cell = 0; cell < rules_cells(rules); cell++)
        for (int turn = 0; turn < TURNS; turn++)
            sums.of_turn[turn] += terms->digit[cell][puzzle->givens.digits[cell]].of_turn[turn] +
                                  terms->right[cell][puzzle->right[cell]].of_turn[turn] +
                                  terms->below[cell][puzzle->below[cell]].of_turn[turn];
    return least(&sums, rules->size, rules->box_rows, rules->box_columns);
}

uint64_t grid_key(const Grid *grid, int size)
{
    const Terms *terms = terms_of(size);
    Sums sums = {0};
    for (int cell = 0; cell < size * size; cell++)
        for (int turn = 0; turn < TURNS; turn++)
            sums.of_turn[turn] += terms->digit[cell][grid->digits[cell]].of_turn[turn];
    return least(&sums, size, 0, 0);
}

PuzzleId puzzle_id(const Puzzle *puzzle)
{
    /* No i, l, o or u: an id may have to be read off paper. */
    static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";
    enum { NUMERALS = 10, LETTERS = 22, SYMBOLS = NUMERALS + LETTERS };
    uint64_t options = puzzle->rules.all_dots * 2U + puzzle->rules.one_two_black;
    uint64_t hash = random_mix(puzzle_key(puzzle) + options);
    /* It opens with a letter, or a spreadsheet would take an id like 1234e56789 for a number. */
    PuzzleId id = {{alphabet[NUMERALS + hash % LETTERS]}};
    hash /= LETTERS;
    for (int i = 1; i < ID_LENGTH; i++, hash /= SYMBOLS)
        id.text[i] = alphabet[hash % SYMBOLS];
    return id;
}
