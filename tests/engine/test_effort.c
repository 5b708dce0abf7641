/* The effort score. */
#include "engine/generate/deal.h"
#include "engine/generate/examine.h"
#include "engine/puzzle/symmetry.h"
#include "engine/solve/ladder.h"
#include "support/harness.h"
#include "support/kinds.h"

#include <stdlib.h>

static Trace trace;

/* The effort of a Latin square or a sudoku, with no dots. */
static int plain_effort(int size, bool boxes, const char *givens)
{
    Graded graded = {.puzzle.rules.size = (uint8_t)size};
    assert_true(rules_set_boxes(&graded.puzzle.rules, boxes));
    for (int cell = 0; cell < size * size; cell++)
        graded.puzzle.givens.digits[cell] = givens[cell] == '.' ? 0 : (uint8_t)(givens[cell] - '0');
    assert_int_equal(examine(&graded), SOLUTIONS_ONE);
    return graded.effort;
}

static Graded dealt(const Rules *rules, Level level, int index)
{
    Recipe recipe = recipe_usual(rules, level);
    Dealer dealer;
    Graded graded;
    dealer_init(&dealer, &recipe);
    assert_int_equal(
        deal(&dealer, random_branch((Random){1}, (uint64_t)index), &(long){DEAL_BUDGET}, &graded),
        DEAL_FOUND);
    return graded;
}

TEST(small_cases_match_the_formula)
{
    /* 1 + 1 / (0.2 + 1) in a box, and 1 + 1 / (0.2 + 0.5) in a line. */
    assert_int_equal(plain_effort(4, true, ".234341221434321"), 18);
    assert_int_equal(plain_effort(4, false, ".234341221434321"), 24);
    /* Four that are open together: 4 + (4 + 3 + 2 + 1) / (0.2 + 4). */
    assert_int_equal(plain_effort(4, true, "....341221434321"), 64);
}

/* The formula as docs/levels.md states it, on a Position, for a puzzle that singles finish. */
static double effort_by_the_book(const Graded *graded)
{
    Position position;
    position_start(&position, &graded->puzzle, geometry_of_puzzle(&graded->puzzle, &(Geometry){0}));
    const Geometry *geometry = position.geometry;
    double sum = 0;
    while (position.empty_cells > 0) {
        double ease[MAX_CELLS] = {0}, open = 0, plainest = 0;
        for (int cell = 0; cell < geometry->cell_count; cell++) {
            Digits digit = digit_bit(graded->solution.digits[cell]) & position.candidates[cell];
            ease[cell] = digits_single(position.candidates[cell]) ? 0.2 : 0;
            FOR_EACH_BIT (house, digit ? geometry->house_set[cell] : 0) {
                int places = 0;
                for (int i = 0; i < geometry->size; i++)
                    places += (position.candidates[geometry->houses[house].cells[i]] & digit) != 0;
                if (places == 1)
                    ease[cell] = (int)house / geometry->size == HOUSE_BOX ? 1 : 0.5;
            }
            open += ease[cell];
            plainest = MAX(plainest, ease[cell]);
        }
        assert_true(plainest > 0);
        for (int cell = 0; cell < geometry->cell_count; cell++)
            if (ease[cell] == plainest) {
                sum += 1 + position.empty_cells / (0.2 + open);
                position_place(&position, cell, graded->solution.digits[cell]);
            }
    }
    return 10 * sum;
}

TEST(singles_of_every_kind_match_the_formula)
{
    Random random = {1};
    for (int kind = 0; kind < KIND_COUNT; kind += 4) {
        Rules rules = kind_at(kind);
        for (int compared = 0; compared < 30;) {
            Graded graded = random_puzzle(&rules, &random, 50);
            graded.puzzle = (Puzzle){.rules = rules, .givens = graded.puzzle.givens};
            if (!ladder_solve(&graded.puzzle, 1, &trace))
                continue;
            assert_near(effort_of(&trace, &graded.puzzle), effort_by_the_book(&graded), 1.5);
            compared++;
        }
    }
}

TEST(turning_or_mirroring_a_sudoku_of_singles_changes_nothing)
{
    Rules rules = {.size = 9, .box_rows = 3, .box_columns = 3};
    Random random = {2};
    for (int compared = 0; compared < 50;) {
        Puzzle puzzle = {.rules = rules,
                         .givens = random_puzzle(&rules, &random, 45).puzzle.givens};
        if (!ladder_solve(&puzzle, 1, &trace))
            continue;
        int effort = effort_of(&trace, &puzzle);
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_NONE; symmetry++) {
            Puzzle image = puzzle;
            for (int cell = 0; cell < MAX_CELLS; cell++)
                image.givens.digits[symmetry_image(symmetry, 9, cell)] = puzzle.givens.digits[cell];
            assert_true(ladder_solve(&image, 1, &trace));
            assert_int_equal(effort_of(&trace, &image), effort);
        }
        compared++;
    }
}

TEST(reads_chains_and_patterns_add_more_when_few_are_open)
{
    Rules rules = rules_default(VARIANT_KROPKI, 6);
    for (int rung = 2, index = 0; rung <= level_top_rung(&rules, LEVEL_MASTER); index++) {
        Puzzle puzzle = dealt(&rules, LEVEL_MASTER, index).puzzle;
        ladder_solve(&puzzle, TOP_RUNG, &trace);
        int before = effort_of(&trace, &puzzle), steps = 0;
        for (Step *step = trace.steps; step < trace.steps + trace.step_count; step++)
            if (techniques[step->technique].rung == rung) {
                step->open_moves += 50;
                steps++;
            }
        if (steps > 0) {
            assert_true(effort_of(&trace, &puzzle) < before);
            rung++;
        }
    }
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

TEST(at_every_size_effort_rises_by_level_and_tells_puzzles_apart)
{
    enum { COUNT = 41 };
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        Rules rules = rules_default(VARIANT_KROPKI, size);
        int median = 0;
        for (Level level = 0; level < LEVEL_COUNT; level++) {
            int efforts[COUNT], different = 1;
            for (int i = 0; i < COUNT; i++)
                efforts[i] = dealt(&rules, level, i).effort;
            qsort(efforts, COUNT, sizeof *efforts, compare_numbers);
            for (int i = 1; i < COUNT; i++)
                different += efforts[i] != efforts[i - 1];
            assert_true(efforts[0] > 0);
            bool scarce = size == 4 && level == LEVEL_MASTER; /* about 20 such puzzles exist */
            assert_true(different > (scarce ? COUNT / 4 : COUNT / 2));
            assert_true(efforts[COUNT / 2] > median);
            median = efforts[COUNT / 2];
        }
    }
}

TEST(check_gives_the_effort_that_generate_gave)
{
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        json_t *made = json_lines(ok("kropki generate --size 6 --dots some --level %s --count 5 "
                                     "--seed 1 | tee dealt.jsonl",
                                     level_names[level]));
        json_t *checked = json_lines(ok("kropki check --json dealt.jsonl"));
        for (size_t i = 0; i < 5; i++)
            assert_int_equal(int_of(json_array_get(checked, i), "effort"),
                             int_of(json_array_get(made, i), "effort"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(small_cases_match_the_formula),
        IN_SCRATCH(singles_of_every_kind_match_the_formula),
        IN_SCRATCH(turning_or_mirroring_a_sudoku_of_singles_changes_nothing),
        IN_SCRATCH(reads_chains_and_patterns_add_more_when_few_are_open),
        IN_SCRATCH(at_every_size_effort_rises_by_level_and_tells_puzzles_apart),
        IN_SCRATCH(check_gives_the_effort_that_generate_gave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
