/* Properties of the ladder and the counting search, over seeded random puzzles of every kind. */
#include "engine/prove/diagnose.h"
#include "engine/puzzle/identity.h"
#include "engine/solve/ladder.h"
#include "support/board.h"
#include "support/kinds.h"

static Trace trace;

TEST(no_step_removes_or_misplaces_a_digit_of_the_solution)
{
    Random random = {1};
    for (int round = 0; round < 40 * KIND_COUNT; round++) {
        Rules rules = kind_at(round % KIND_COUNT);
        Graded graded = random_puzzle(&rules, &random, round % 7 * 5);
        ladder_solve(&graded.puzzle, TOP_RUNG, &trace);
        for (const Step *step = trace.steps; step < trace.steps + trace.step_count; step++)
            if (step_places(step))
                assert_int_equal(step->digits, digit_bit(graded.solution.digits[step->cells[0]]));
        for (const Removal *removal = trace.removals;
             removal < trace.removals + trace.removal_count; removal++)
            assert_false(removal->digits & digit_bit(graded.solution.digits[removal->cell]));
    }
}

TEST(a_puzzle_needs_its_rung_and_has_one_solution)
{
    Random random = {2};
    int on_rung[TOP_RUNG + 1] = {0};
    for (int round = 0; round < 100 * KIND_COUNT; round++) {
        Rules rules = kind_at(round % KIND_COUNT);
        Graded graded = random_puzzle(&rules, &random, round % 7 * 7);
        if (!ladder_explain(&graded.puzzle, &trace))
            continue;
        int rung = trace.rung, highest_kept = 1;
        for (int i = 0; i < trace.step_count; i++)
            highest_kept = MAX(highest_kept, techniques[trace.steps[i].technique].rung);
        assert_int_equal(highest_kept, rung);
        assert_true(ladder_solve(&graded.puzzle, rung, &trace));
        assert_true(rung == 1 || !ladder_solve(&graded.puzzle, rung - 1, &trace));
        Proof proof;
        assert_int_equal(prove(&graded.puzzle, &proof), SOLUTIONS_ONE);
        assert_memory_equal(&proof.found[0], &graded.solution, sizeof(Grid));
        on_rung[rung]++;
    }
    for (int rung = 1; rung < TOP_RUNG; rung++)
        assert_true(on_rung[rung] >= 10);
    assert_int_equal(on_rung[TOP_RUNG], 0); /* which only the variants climb */
}

TEST(the_search_counts_all_grids_of_size_four)
{
    Puzzle puzzle = {.rules = {.size = 4}};
    Proof proof;
    prove_count(&puzzle, 10000, 100000, &proof);
    assert_int_equal(proof.count, 576);
    rules_set_boxes(&puzzle.rules, true);
    prove_count(&puzzle, 10000, 100000, &proof);
    assert_int_equal(proof.count, 288);
}

TEST(the_search_agrees_with_plain_backtracking_on_damaged_puzzles)
{
    Random random = {3};
    int verdicts[SOLUTIONS_UNDECIDED + 1] = {0};
    for (int round = 0; round < 1000; round++) {
        Rules rules = kind_at(round % 24);
        Graded graded = random_puzzle(&rules, &random, 10);
        for (int i = 0; i < round % 5; i++)
            graded.puzzle.below[random_below(&random, rules_cells(&rules) - rules.size)] =
                (uint8_t)((Mark[]){MARK_BLANK, MARK_WHITE, MARK_BLACK,
                                   MARK_UNKNOWN})[random_below(&random, 4)];
        if (round % 7 == 0)
            graded.puzzle.givens.digits[random_below(&random, rules_cells(&rules))] = 2;
        Proof proof;
        prove_count(&graded.puzzle, G_MAXLONG, G_MAXLONG, &proof);
        assert_int_equal(proof.count, count_plainly(&graded.puzzle, G_MAXLONG));
        verdicts[proof.solutions]++;
    }
    assert_true(verdicts[SOLUTIONS_NONE] > 50 && verdicts[SOLUTIONS_ONE] > 50 &&
                verdicts[SOLUTIONS_SEVERAL] > 20);
}

TEST(a_search_that_gives_up_is_undecided_even_with_a_solution_in_hand)
{
    Random random = {4};
    Rules rules = rules_default(VARIANT_KROPKI, 9);
    int with_a_solution = 0;
    for (int round = 0; round < 100; round++) {
        Graded graded = random_puzzle(&rules, &random, 0);
        Proof whole, cut;
        if (prove(&graded.puzzle, &whole) != SOLUTIONS_ONE || whole.branches == 0)
            continue;
        prove_count(&graded.puzzle, 2, whole.branches - 1, &cut);
        assert_int_equal(cut.solutions, SOLUTIONS_UNDECIDED);
        with_a_solution += cut.count == 1;
    }
    assert_true(with_a_solution > 0);
}

TEST(needing_dots_is_having_other_solutions_without_them)
{
    Random random = {5};
    for (int round = 0; round < 20 * KIND_COUNT; round++) {
        Rules rules = kind_at(round % KIND_COUNT);
        Graded graded = random_puzzle(&rules, &random, 50);
        Puzzle bare = {.rules = rules, .givens = graded.puzzle.givens};
        bare.rules.negative = false;
        Proof proof;
        assert_int_equal(prove_needs_clues(&graded.puzzle, &graded.solution),
                         prove(&bare, &proof) == SOLUTIONS_SEVERAL);
    }
}

static Puzzle transposed(const Puzzle *puzzle)
{
    int size = puzzle->rules.size;
    Puzzle turned = {.rules = puzzle->rules};
    turned.rules.box_rows = puzzle->rules.box_columns;
    turned.rules.box_columns = puzzle->rules.box_rows;
    for (int cell = 0; cell < size * size; cell++) {
        int image = cell % size * size + cell / size;
        turned.givens.digits[image] = puzzle->givens.digits[cell];
        turned.right[image] = puzzle->below[cell];
        turned.below[image] = puzzle->right[cell];
    }
    return turned;
}

static Puzzle mirrored(const Puzzle *puzzle)
{
    int size = puzzle->rules.size;
    Puzzle turned = {.rules = puzzle->rules};
    for (int cell = 0; cell < size * size; cell++) {
        int image = cell - cell % size + size - 1 - cell % size;
        turned.givens.digits[image] = puzzle->givens.digits[cell];
        turned.below[image] = puzzle->below[cell];
        turned.right[image] = cell % size ? puzzle->right[cell - 1] : MARK_BLANK;
    }
    return turned;
}

TEST(turning_a_puzzle_changes_neither_its_id_nor_its_rung)
{
    Random random = {6};
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        Rules rules = kind_at(kind);
        Puzzle puzzle = random_puzzle(&rules, &random, 10).puzzle;
        PuzzleId id = puzzle_id(&puzzle);
        int rung = ladder_solve(&puzzle, TOP_RUNG, &trace) ? trace.rung : 0;
        for (int turn = 0; turn < 8; turn++) {
            puzzle = turn % 2 ? mirrored(&puzzle) : transposed(&puzzle);
            assert_string_equal(puzzle_id(&puzzle).text, id.text);
            assert_int_equal(ladder_solve(&puzzle, TOP_RUNG, &trace) ? trace.rung : 0, rung);
        }
        puzzle.right[0] = (puzzle.right[0] + 1) % 3;
        assert_string_not_equal(puzzle_id(&puzzle).text, id.text);
    }
}

static Solutions count_with(const Rules *rules, const Clues *clues, int without)
{
    Puzzle puzzle = {.rules = *rules};
    memset(puzzle.right, MARK_UNKNOWN, sizeof puzzle.right);
    memset(puzzle.below, MARK_UNKNOWN, sizeof puzzle.below);
    uint8_t *values[] = {puzzle.givens.digits, puzzle.right, puzzle.below};
    for (int i = 0; i < clues->count; i++)
        if (i != without)
            values[clues->items[i].kind][clues->items[i].cell] = (uint8_t)clues->items[i].value;
    return prove(&puzzle, &(Proof){0});
}

TEST(a_conflict_cannot_hold_and_has_no_clue_to_spare)
{
    Random random = {7};
    int diagnosed = 0;
    for (int round = 0; round < 60; round++) {
        Rules rules = kind_at(round % 24);
        Puzzle puzzle = random_puzzle(&rules, &random, 20).puzzle;
        puzzle.right[0] = puzzle.right[0] == MARK_BLACK ? MARK_WHITE : MARK_BLACK;
        Clues conflict;
        if (prove(&puzzle, &(Proof){0}) != SOLUTIONS_NONE)
            continue;
        assert_true(diagnose_conflict(&puzzle, &conflict));
        assert_int_equal(count_with(&rules, &conflict, -1), SOLUTIONS_NONE);
        for (int i = 0; i < conflict.count; i++)
            assert_int_not_equal(count_with(&rules, &conflict, i), SOLUTIONS_NONE);
        diagnosed++;
    }
    assert_true(diagnosed > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(no_step_removes_or_misplaces_a_digit_of_the_solution),
        IN_SCRATCH(a_puzzle_needs_its_rung_and_has_one_solution),
        IN_SCRATCH(the_search_counts_all_grids_of_size_four),
        IN_SCRATCH(the_search_agrees_with_plain_backtracking_on_damaged_puzzles),
        IN_SCRATCH(a_search_that_gives_up_is_undecided_even_with_a_solution_in_hand),
        IN_SCRATCH(needing_dots_is_having_other_solutions_without_them),
        IN_SCRATCH(turning_a_puzzle_changes_neither_its_id_nor_its_rung),
        IN_SCRATCH(a_conflict_cannot_hold_and_has_no_clue_to_spare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
