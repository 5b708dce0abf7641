/* Measures the generator, and prints tables. docs/levels.md quotes the medians of effort. */
#include "engine/generate/deal.h"
#include "engine/generate/fill.h"
#include "engine/prove/prove.h"
#include "engine/solve/ladder.h"
#include "engine/solve/leeway.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

enum { BOARDS = 1000, DEALS = 10000, DEALS_OF_OTHER_KINDS = 1000, VARIANT_BOARDS = 100 };

static Trace trace;

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_of(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

#define median(values) median_of(values, G_N_ELEMENTS(values))

static Graded board(Rules rules, Level level, int index)
{
    Recipe recipe = recipe_usual(&rules, level);
    Dealer dealer;
    Graded dealt;
    dealer_init(&dealer, &recipe);
    if (deal(&dealer, random_branch((Random){level}, (uint64_t)index), &(long){DEAL_BUDGET},
             &dealt) != DEAL_FOUND)
        g_error("no %s puzzle could be dealt", level_names[level]);
    return dealt;
}

static double marks_per_cell(const Position *position)
{
    int marks = 0;
    for (int cell = 0; cell < position->geometry->cell_count; cell++)
        marks += digits_count(position->candidates[cell]);
    return (double)marks / position->empty_cells;
}

static void print_boards(Level level)
{
    double dots[BOARDS], before[BOARDS], after[BOARDS], settled[BOARDS] = {0};
    int several = 0;
    for (int i = 0; i < BOARDS; i++) {
        Puzzle puzzle = board(rules_default(VARIANT_KROPKI, 9), level, i).puzzle;
        Position position;
        position_start(&position, &puzzle, geometry_of(&puzzle.rules));
        dots[i] = puzzle_count_clues(&puzzle);
        before[i] = marks_per_cell(&position);
        position_fill(&position);
        after[i] = marks_per_cell(&position);
        for (int cell = 0; cell < MAX_CELLS; cell++)
            settled[i] += digits_count(position.candidates[cell]) == 1;
        Proof proof;
        puzzle.rules.negative = false;
        several += prove(&puzzle, &proof) == SOLUTIONS_SEVERAL;
    }
    printf("| %s | %.0f | %.1f → %.1f | %.0f | %.1f%% |\n", level_names[level], median(dots),
           median(before), median(after), median(settled), 100.0 * several / BOARDS);
}

static Graded random_grid(const Rules *rules, int index)
{
    Graded graded;
    Random random = random_branch((Random){LEVEL_COUNT}, (uint64_t)index);
    fill_grid(rules, &random, &graded.solution);
    graded.puzzle = (Puzzle){.rules = *rules};
    fill_dots(&graded.solution, &random, &graded.puzzle);
    return graded;
}

/* The per cent of grids that their dots alone pin down, and of those that the ladder finishes. */
static void measure_empty_grids(const Rules *rules, double *pinned, double *finished)
{
    int unique = 0, solved = 0;
    for (int i = 0; i < DEALS; i++) {
        Puzzle puzzle = random_grid(rules, i).puzzle;
        Proof proof;
        unique += prove(&puzzle, &proof) == SOLUTIONS_ONE;
        solved += ladder_solve(&puzzle, TOP_RUNG, &trace);
    }
    *pinned = 100.0 * unique / DEALS;
    *finished = 100.0 * solved / unique;
}

static void print_shares(void)
{
    int on_rung_four = 0;
    for (int i = 0; i < BOARDS; i++)
        on_rung_four += board(rules_default(VARIANT_KROPKI, 9), LEVEL_EXPERT, i).rung == 4;
    Rules nine = rules_default(VARIANT_KROPKI, 9), either = nine,
          six = rules_default(VARIANT_KROPKI, 6);
    either.one_two_black = false;
    double pinned = 0, finished = 0;
    printf("\n| Share of | Is |\n|---|---|\n");
    printf("| expert 9×9 boards that stop at rung 4 | %.1f%% |\n", 100.0 * on_rung_four / BOARDS);
    measure_empty_grids(&nine, &pinned, &finished);
    printf("| random 9×9 grids that their dots alone pin | %.1f%% |\n", pinned);
    printf("| those that the ladder finishes | %.1f%% |\n", finished);
    measure_empty_grids(&either, &pinned, &finished);
    printf("| the same with `one-two = either` | %.1f%% |\n", finished);
    measure_empty_grids(&six, &pinned, &finished);
    printf("| the same at 6×6 | %.1f%% |\n", finished);
}

/* The per cent of random grids, with the usual givens at random, that land on the level. */
static double yield(const Rules *rules, Level level, Symmetry symmetry, int deals)
{
    Recipe recipe = recipe_usual(rules, level);
    Orbits orbits;
    orbits_find(rules->size, symmetry, &orbits);
    Random random = {level};
    int landed = 0;
    for (int i = 0; i < deals; i++) {
        Graded graded = random_grid(rules, i);
        givens_choose(&orbits, recipe.givens, &graded.solution, &random, &graded.puzzle.givens);
        landed += ladder_solve(&graded.puzzle, TOP_RUNG, &trace) &&
                  level_of(rules, trace.rung, 0) == level &&
                  prove_needs_clues(&graded.puzzle, &graded.solution);
    }
    return 100.0 * landed / deals;
}

static void print_level_heads(const char *first)
{
    printf("\n| %s | easy | medium | hard | expert | master |\n|---|---|---|---|---|---|\n", first);
}

static void print_yields(void)
{
    print_level_heads("Deals that land");
    for (int kind = 0; kind < 2; kind++) {
        Rules rules = rules_default(VARIANT_KROPKI, kind ? 6 : 9);
        printf("| %d×%d |", rules.size, rules.size);
        for (Level level = 0; level < LEVEL_COUNT; level++)
            printf(" %.0f%% |", yield(&rules, level, SYMMETRY_NONE, DEALS));
        printf("\n");
    }
}

static void print_other_kinds(void)
{
    print_level_heads("Givens, and deals that land");
    for (int kind = 2 * MIN_SIZE; kind <= 2 * MAX_SIZE + 1; kind++) {
        Rules rules = rules_default(VARIANT_KROPKI, kind / 2), usual = rules;
        if (!rules_set_boxes(&rules, kind % 2) ||
            (rules.size % 3 == 0 && rules_equal(&rules, &usual)))
            continue;
        printf("| %d×%d%s |", rules.size, rules.size, kind % 2 ? ", boxes" : "");
        for (Level level = 0; level < LEVEL_COUNT; level++)
            printf(" %d, %.0f%% |", recipe_usual(&rules, level).givens,
                   yield(&rules, level, SYMMETRY_HALF_TURN, DEALS_OF_OTHER_KINDS));
        printf("\n");
    }
}

static void print_efforts(void)
{
    print_level_heads("Median effort");
    for (int size = 9; size >= 6; size -= 3) {
        printf("| %d×%d |", size, size);
        for (Level level = 0; level < LEVEL_COUNT; level++) {
            double efforts[BOARDS];
            for (int i = 0; i < BOARDS; i++)
                efforts[i] = board(rules_default(VARIANT_KROPKI, size), level, i).effort;
            printf(" %.0f |", median(efforts));
        }
        printf("\n");
    }
}

/* The techniques of the level's own rungs that the most puzzles need, commonest first. */
static void print_commonest(int *needing)
{
    for (int rank = 0; rank < 3; rank++) {
        Technique most = 0;
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
            most = needing[technique] > needing[most] ? technique : most;
        if (needing[most])
            printf("%s%s %d%%", rank ? ", " : "", technique_names[most],
                   100 * needing[most] / VARIANT_BOARDS);
        needing[most] = 0;
    }
}

static void print_variant(const char *name, Rules rules, Level level)
{
    double clues[VARIANT_BOARDS], efforts[VARIANT_BOARDS];
    int needing[TECHNIQUE_COUNT] = {0}, top = level_top_rung(&rules, level);
    int lowest = level ? MIN(level_top_rung(&rules, level - 1) + 1, top) : 1;
    for (int i = 0; i < VARIANT_BOARDS; i++) {
        Graded dealt = board(rules, level, i);
        bool needs[TECHNIQUE_COUNT] = {false};
        clues[i] = puzzle_count_clues(&dealt.puzzle);
        efforts[i] = dealt.effort;
        ladder_explain(&dealt.puzzle, &trace);
        for (const Step *step = trace.steps; step < trace.steps + trace.step_count; step++)
            needs[step->technique] =
                techniques[step->technique].rung >= lowest && (!step_places(step) || !rules.marks);
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
            needing[technique] += needs[technique];
    }
    printf("| %s | %s | %d | %d | %.0f | %.0f | ", level ? "" : name, level_names[level], top,
           recipe_usual(&rules, level).givens, median(clues), median(efforts));
    print_commonest(needing);
    printf(" |\n");
}

static void print_variants(void)
{
    printf("\n| 9×9 | Level | Rung | Givens | Clues | Effort | Puzzles that use "
           "|\n|---|---|---|---|---|---|---|\n");
    for (Variant variant = VARIANT_SUDOKU; variant < VARIANT_MIXED; variant++)
        for (Level level = 0; level < LEVEL_COUNT; level++)
            print_variant(variant_names[variant], rules_default(variant, 9), level);
    Rules futoshiki = rules_default(VARIANT_GREATER_THAN, 9);
    rules_set_boxes(&futoshiki, false);
    for (Level level = 0; level < LEVEL_COUNT; level++)
        print_variant("greater-than, no boxes", futoshiki, level);
}

int main(void)
{
    printf("| 9×9 | Dots | Marks per empty cell, before → after Fill | Cells that Fill settles | "
           "Several answers once blanks mean nothing |\n|---|---|---|---|---|\n");
    for (Level level = 0; level < LEVEL_MASTER; level++)
        print_boards(level);
    print_shares();
    print_yields();
    print_other_kinds();
    print_efforts();
    print_variants();
    return 0;
}
