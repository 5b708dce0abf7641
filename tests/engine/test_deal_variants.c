/* `kropki generate --variant`, and the conditions that every dealt variant meets. */
#include "engine/generate/deal.h"
#include "engine/puzzle/identity.h"
#include "support/board.h"
#include "support/checker.h"

#include <stdlib.h>
#include <string.h>

static Collection *dealt(const char *flags)
{
    ok("kropki generate %s --seed 1 > dealt.jsonl", flags);
    return puzzles_in("dealt.jsonl");
}

/* The checker's replay shows that there is at most one solution, and logic finds it. */
static void assert_sound(const Entry *entry, const json_t *steps)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    assert_int_equal(replay_steps(puzzle, steps), -1);
    assert_string_equal(entry->stated_solution,
                        grid_text(&entry->graded.solution, puzzle->rules.size).text);
    Puzzle full = *puzzle, bare = {.rules = puzzle->rules, .givens = puzzle->givens};
    full.givens = entry->graded.solution;
    bare.rules.negative = 0;
    assert_int_equal(count_plainly(&full, 2), 1);
    bare.rules.diagonals = false;
    bare.rules.boxes = bare.rules.box_rows ? BOXES_RECTANGLES : BOXES_NONE;
    assert_int_equal(count_plainly(&bare, 2), puzzle->rules.variant == VARIANT_SUDOKU ? 1 : 2);
    if (puzzle_count_givens(puzzle) >= 16)
        assert_int_equal(count_plainly(puzzle, 2), 1);
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Returns the median effort. Only the first few are gone through. */
static int assert_level_is_dealt(Variant variant, Level level)
{
    enum { COUNT = 21, REPLAYED = 3 };
    Rules rules = rules_default(variant, MAX_SIZE);
    Collection *puzzles = dealt(format("--variant %s --level %s --count %d", variant_names[variant],
                                       level_names[level], COUNT));
    json_t *lines = json_lines(ok("head -%d dealt.jsonl | kropki explain - --json", REPLAYED));
    int efforts[COUNT];
    assert_int_equal(collection_count(puzzles), COUNT);
    for (int i = 0; i < COUNT; i++) {
        const Entry *entry = collection_at(puzzles, i);
        const Puzzle *puzzle = &entry->graded.puzzle;
        assert_true(rules_equal(&puzzle->rules, &rules));
        assert_int_equal(entry->graded.level, level);
        assert_string_equal(entry->stated_level, level_names[level]);
        if (i < REPLAYED)
            assert_sound(entry, json_object_get(json_array_get(lines, (size_t)i), "steps"));
        assert_int_equal(puzzle_count_givens(puzzle), recipe_usual(&rules, level).givens);
        for (int cell = 0; cell < MAX_CELLS; cell++)
            assert_int_equal(!puzzle->givens.digits[cell],
                             !puzzle->givens.digits[MAX_CELLS - 1 - cell]);
        for (int j = 0; j < i; j++)
            assert_true(puzzle_key(puzzle) !=
                        puzzle_key(&collection_at(puzzles, j)->graded.puzzle));
        efforts[i] = entry->graded.effort;
    }
    qsort(efforts, COUNT, sizeof *efforts, compare_numbers);
    return efforts[COUNT / 2];
}

TEST(each_variant_has_five_sound_levels_of_rising_effort)
{
    for (Variant variant = VARIANT_SUDOKU; variant < VARIANT_MIXED; variant++)
        for (int level = 0, effort = 0; level < LEVEL_COUNT; level++) {
            int median = assert_level_is_dealt(variant, (Level)level);
            if (median <= effort)
                fail_msg("%s %s takes %d, after %d", level_names[level], variant_names[variant],
                         median, effort);
            effort = median;
        }
}

TEST(givens_are_as_many_as_asked_for_and_in_their_symmetry)
{
    static const char *const symmetries[] = {"quarter-turn", "mirror", "diagonal"};
    for (Variant variant = VARIANT_SUDOKU; variant < VARIANT_MIXED; variant++)
        for (int way = 0; way < 3; way++) {
            int asked = variant_table[variant].marks ? 16 : 29;
            const Puzzle *puzzle =
                &collection_at(dealt(format("--variant %s --givens %d --symmetry %s",
                                            variant_names[variant], asked, symmetries[way])),
                               0)
                     ->graded.puzzle;
            assert_int_equal(puzzle_count_givens(puzzle), asked);
            for (int cell = 0; cell < MAX_CELLS; cell++) {
                int row = cell / 9, column = cell % 9,
                    images[] = {column * 9 + 8 - row, row * 9 + 8 - column, column * 9 + row};
                assert_int_equal(!puzzle->givens.digits[cell], !puzzle->givens.digits[images[way]]);
            }
        }
}

static Collection *dealt_in_many_kinds(const char *variant)
{
    ok("for level in easy medium hard expert; do for kind in '--size 9' '--size 7' '--size 6'; do\n"
       "  kropki generate --variant %s $kind --level $level --count 6 --seed 1\n"
       "done; done > dealt.jsonl",
       variant);
    return puzzles_in("dealt.jsonl");
}

TEST(thermometers_neither_cross_nor_share_a_cell)
{
    Collection *puzzles = dealt_in_many_kinds("thermo");
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Puzzle *puzzle = &collection_at(puzzles, i)->graded.puzzle;
        int size = puzzle->rules.size;
        /* The middles of cells and of steps, in halves of a cell. */
        int taken[2 * MAX_SIZE][2 * MAX_SIZE] = {{0}};
        assert_true(puzzle->groups.count >= 2);
        FOR_EACH_GROUP (thermo, &puzzle->groups) {
            const uint8_t *cells = group_cells(&puzzle->groups, thermo);
            assert_in_range(thermo->count, 3, size);
            for (int half = 0; half < 2 * thermo->count - 1; half++) {
                div_t from = div(cells[half / 2], size), to = div(cells[(half + 1) / 2], size);
                assert_true(abs(from.quot - to.quot) <= 1 && abs(from.rem - to.rem) <= 1);
                assert_int_equal(taken[from.quot + to.quot][from.rem + to.rem]++, 0);
            }
        }
    }
}

static bool is_one_piece(const Board *board, const Group *cage)
{
    const uint8_t *cells = group_cells(&board->puzzle->groups, cage);
    unsigned reached = 1;
    for (int pass = 0; pass < cage->count; pass++)
        for (int i = 0; i < cage->count; i++)
            for (int j = 0; reached >> i & 1 && j < cage->count; j++)
                reached |= mark_between(board, cells[i], cells[j]) >= 0 ? 1U << j : 0;
    return __builtin_popcount(reached) == cage->count;
}

TEST(cages_cover_the_grid_each_in_one_piece_and_few_are_lone_cells)
{
    Collection *puzzles = dealt_in_many_kinds("killer");
    for (int i = 0; i < collection_count(puzzles); i++) {
        Board board = board_of(&collection_at(puzzles, i)->graded.puzzle);
        int lone = 0, cages_at[MAX_CELLS] = {0};
        FOR_EACH_GROUP (cage, &board.puzzle->groups) {
            assert_true((int)cage->total > 0 && is_one_piece(&board, cage));
            lone += cage->count == 1;
            for (int place = 0; place < cage->count; place++)
                cages_at[group_cells(&board.puzzle->groups, cage)[place]]++;
        }
        assert_in_range(lone, 0, 2);
        for (int cell = 0; cell < board.size * board.size; cell++)
            assert_int_equal(cages_at[cell], 1);
    }
}

TEST(every_size_of_the_newer_kinds_has_one_solution_by_plain_search)
{
    for (Variant variant = VARIANT_JIGSAW; variant <= VARIANT_CALCUDOKU; variant++)
        for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
            Collection *puzzles = dealt(format("--variant %s --size %d --level easy --count 3",
                                               variant_names[variant], size));
            for (int i = 0; size < 7 && i < collection_count(puzzles); i++)
                assert_int_equal(count_plainly(&collection_at(puzzles, i)->graded.puzzle, 2), 1);
            assert_int_equal(collection_at(puzzles, 2)->graded.level, LEVEL_EASY);
        }
}

TEST(a_calcudoku_has_just_the_operations_that_were_asked_for)
{
    static const char *const asked[][2] = {
        {"+", "+"}, {"x", "*"}, {"'- +'", "+-"}, {"÷×", "*/"}, {"+-*/", "*+-/"}};
    for (size_t i = 0; i < G_N_ELEMENTS(asked); i++) {
        Collection *puzzles =
            dealt(format("--variant calcudoku --size 6 --count 5 --operations %s", asked[i][0]));
        for (int j = 0; j < collection_count(puzzles); j++) {
            unsigned used = 0;
            FOR_EACH_GROUP (cage, &collection_at(puzzles, j)->graded.puzzle.groups) {
                const char *place = strchr(asked[i][1], clue_table[cage->mark].letter);
                assert_true(place || (cage->count == 1 && cage->mark == MARK_PLUS));
                used |= place && cage->count > 1 ? 1U << (place - asked[i][1]) : 0;
            }
            assert_int_equal(used, (1U << strlen(asked[i][1])) - 1);
        }
    }
    refused(2, "operations cannot be*+ - * /",
            "kropki generate --variant calcudoku --operations ^");
    refused(2, "cannot do without its regions", "kropki generate --variant jigsaw --no-boxes");
}

TEST(the_bytes_are_the_same_for_any_number_of_jobs)
{
    for (Variant variant = VARIANT_SUDOKU; variant < VARIANT_MIXED; variant++)
        for (int small = 0; small < 2; small++) {
            const char *command =
                format("kropki generate --variant %s %s --seed 3", variant_names[variant],
                       small ? "--size 4 --level easy --count 10" : "--level hard --count 12");
            assert_string_equal(ok("%s --jobs 1", command), ok("%s --jobs 5", command));
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_variant_has_five_sound_levels_of_rising_effort),
        IN_SCRATCH(givens_are_as_many_as_asked_for_and_in_their_symmetry),
        IN_SCRATCH(thermometers_neither_cross_nor_share_a_cell),
        IN_SCRATCH(cages_cover_the_grid_each_in_one_piece_and_few_are_lone_cells),
        IN_SCRATCH(every_size_of_the_newer_kinds_has_one_solution_by_plain_search),
        IN_SCRATCH(a_calcudoku_has_just_the_operations_that_were_asked_for),
        IN_SCRATCH(the_bytes_are_the_same_for_any_number_of_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
