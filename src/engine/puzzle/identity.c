/* Cells and the boundaries between them are points on a lattice of 2N - 1 points a side, with the
 * cells at even coordinates. Each clue has a fixed random number for its value and its
 * points. These are summed in each of the eight ways to turn or mirror the lattice. Turning the
 * puzzle only reorders the eight sums, so the least of their hashes stays the same. */
#include "engine/puzzle/identity.h"

#include "engine/puzzle/cells.h"
#include "engine/puzzle/houses.h"
#include "engine/puzzle/random.h"
#include "engine/puzzle/turn.h"

#include <glib.h>

enum { LATTICE = 2 * MAX_SIZE - 1 };

/* Above any digit, mark or box height b, so that a * PACK + b is different for each a and b. */
enum { PACK = 16 };
static_assert((int)MAX_SIZE < PACK && (int)LAST_BOUNDARY_MARK < PACK,
              "or two clues would share a term");

typedef struct {
    uint64_t of_turn[TURNS];
} Sums;

/* What each clue adds to the sums. An empty cell or a blank adds nothing, and nor does a sign. */
typedef struct {
    Sums digit[MAX_CELLS][MAX_SIZE + 1];
    Sums right[MAX_CELLS][LAST_BOUNDARY_MARK + 1], below[MAX_CELLS][LAST_BOUNDARY_MARK + 1];
} Terms;

static Sums term(int size, int y, int x, int value)
{
    Sums sums;
    for (int turn = 0; turn < TURNS; turn++) {
        int row = y, column = x;
        turn_point(turn, 2 * size - 2, &row, &column);
        int point = row * LATTICE + column;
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
            for (int mark = MARK_WHITE; mark < MARK_LESS; mark++) {
                int value = mark == MARK_BAR ? MARK_WHITE : mark;
                terms->right[cell][mark] = term(size, y, x + 1, value);
                terms->below[cell][mark] = term(size, y + 1, x, value);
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

/* Adds a clue of several cells, each of which stands for the given digit that is its role. */
static void add_joined(Sums *sums, const Terms *terms, const uint8_t *cells, const uint8_t *roles,
                       int count, uint64_t value)
{
    for (int turn = 0; turn < TURNS; turn++) {
        uint64_t all = value;
        for (int i = 0; i < count; i++)
            all += terms->digit[cells[i]][roles ? roles[i] : 1].of_turn[turn];
        sums->of_turn[turn] += random_mix(all);
    }
}

/* A sign is the same as a step of a thermometer, and a step that branches share counts once. So a
 * puzzle keeps its id however its thermometers are listed, and in a format that has no signs. */
static void add_rise(Sums *sums, const Terms *terms, Cells *above, int from, int to)
{
    if (!cells_have(above[from], to))
        add_joined(sums, terms, (uint8_t[]){(uint8_t)from, (uint8_t)to}, (uint8_t[]){2, 3}, 2, 0);
    above[from] = cells_either(above[from], cells_just(to));
}

/* A Killer's cage has only its sum. */
static uint64_t value_of(int kind, uint32_t total)
{
    return (uint64_t)(kind == MARK_CAGE ? 0 : kind) << 32 | total;
}

static void add_odd_houses(Sums *sums, const Terms *terms, const Puzzle *puzzle)
{
    enum { FIRST_HOUSE_KIND = 100 }; /* above every mark */
    House houses[MAX_HOUSES];
    for (int i = 0, count = puzzle_houses(puzzle, houses); i < count; i++)
        if (houses[i].kind > HOUSE_BOX)
            add_joined(sums, terms, houses[i].cells, NULL, puzzle->rules.size,
                       value_of(FIRST_HOUSE_KIND + houses[i].kind, 0));
}

static void add_signs_and_groups(Sums *sums, const Terms *terms, const Puzzle *puzzle)
{
    Cells above[MAX_CELLS] = {0};
    for (int place = 0; place < 2 * rules_cells(&puzzle->rules); place++) {
        int cell = place / 2, other = cell + (place % 2 ? puzzle->rules.size : 1);
        Mark mark = (place % 2 ? puzzle->below : puzzle->right)[cell];
        if (marks_have(SIGNS, mark))
            add_rise(sums, terms, above, mark == MARK_LESS ? cell : other,
                     mark == MARK_LESS ? other : cell);
    }
    FOR_EACH_GROUP (group, &puzzle->groups) {
        const uint8_t *cells = group_cells(&puzzle->groups, group);
        bool is_path = mark_has_direction(group->mark);
        if (!is_path)
            add_joined(sums, terms, cells, NULL, group->count, value_of(group->mark, group->total));
        for (int i = 1; is_path && i < group->count; i++)
            add_rise(sums, terms, above, cells[i - 1], cells[i]);
    }
}

/* The rules that the clues do not show. Kropki's are 0 to 3. */
static uint64_t options_of(const Rules *rules)
{
    Marks negative = rules->negative == BARS ? MARK_BIT(MARK_WHITE) : rules->negative;
    return (negative == DOTS ? 2U : negative * 4U) + rules->one_two_black;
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
    if (rules->marks & SIGNS || puzzle->groups.count)
        add_signs_and_groups(&sums, terms, puzzle);
    if (rules_have_odd_houses(rules))
        add_odd_houses(&sums, terms, puzzle);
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
    enum { NUMERALS = 10, ALPHABETIC = 22, SYMBOLS = NUMERALS + ALPHABETIC };
    uint64_t hash = random_mix(puzzle_key(puzzle) + options_of(&puzzle->rules));
    /* It opens with a letter, or a spreadsheet would take an id like 1234e56789 for a number. */
    PuzzleId id = {{alphabet[NUMERALS + hash % ALPHABETIC]}};
    hash /= ALPHABETIC;
    for (int i = 1; i < ID_LENGTH; i++, hash /= SYMBOLS)
        id.text[i] = alphabet[hash % SYMBOLS];
    return id;
}
