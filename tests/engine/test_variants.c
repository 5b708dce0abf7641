/* The solvers and ids on seeded random mixes of every kind of clue, against the tests' own rules.
 */
#include "engine/generate/examine.h"
#include "engine/puzzle/identity.h"
#include "engine/solve/ladder.h"
#include "support/board.h"
#include "support/kinds.h"

static Trace trace;

static const char *record_of(const Puzzle *puzzle)
{
    g_autoptr(GString) record = g_string_new("");
    record_write(&(Graded){*puzzle, .level = LEVEL_UNGRADED}, NULL, record);
    return format("%s", record->str);
}

/* `kinds` is how many of the kinds to go through, which start with the smallest. */
static Graded mix_with_givens(int round, int kinds, int percent_given, Random *random)
{
    Rules layout = kind_at(4 * round % kinds);
    Graded graded = random_mix_of_clues(&layout, random);
    for (int cell = 0; cell < rules_cells(&layout); cell++)
        if (random_below(random, 100) < percent_given)
            graded.puzzle.givens.digits[cell] = graded.solution.digits[cell];
    return graded;
}

TEST(no_step_removes_or_misplaces_a_true_digit)
{
    Random random = {1};
    for (int round = 0; round < 1500; round++) {
        Graded graded = mix_with_givens(round, KIND_COUNT, round % 7 * 5, &random);
        const uint8_t *truth = graded.solution.digits;
        ladder_solve(&graded.puzzle, TOP_RUNG, &trace);
        for (int cell = 0; cell < rules_cells(&graded.puzzle.rules); cell++)
            if (trace.last.placed.digits[cell] != truth[cell] &&
                !(trace.last.candidates[cell] & digit_bit(truth[cell])))
                fail_msg("cell %d of %s", cell, record_of(&graded.puzzle));
    }
}

TEST(a_rush_ends_where_a_solve_does_and_on_its_rung)
{
    static Trace rushed;
    Random random = {7};
    for (int round = 0; round < 1500; round++) {
        Puzzle puzzle = mix_with_givens(round, KIND_COUNT, round % 7 * 5, &random).puzzle;
        int top = 1 + random_below(&random, TOP_RUNG);
        ladder_solve(&puzzle, top, &trace);
        position_start(&rushed.last, &puzzle, geometry_of(&puzzle.rules));
        ladder_rush(top, &rushed);
        size_t length = (size_t)rules_cells(&puzzle.rules) * sizeof(Digits);
        if (rushed.rung != trace.rung ||
            memcmp(rushed.last.candidates, trace.last.candidates, length) != 0)
            fail_msg("up to rung %d of %s", top, record_of(&puzzle));
    }
}

/* Changes a mark, a given, a negative rule, a sum or a cell of a group. */
static void damage(Puzzle *puzzle, Random *random)
{
    static const uint8_t marks[] = {MARK_BLANK, MARK_WHITE, MARK_BLACK,   MARK_X,
                                    MARK_V,     MARK_LESS,  MARK_GREATER, MARK_UNKNOWN};
    int size = puzzle->rules.size, cell = random_below(random, size * size);
    int way = random_below(random, puzzle->groups.count ? 6 : 3);
    Group *group = &puzzle->groups.items[random_below(random, MAX(puzzle->groups.count, 1))];
    uint8_t *cells = puzzle->groups.cells + group->first;
    if (way == 0)
        puzzle->below[cell % (size * size - size)] = marks[random_below(random, sizeof marks)];
    else if (way == 1)
        puzzle->givens.digits[cell] = (uint8_t)random_below(random, size + 1);
    else if (way == 2)
        puzzle->rules.negative ^= MARK_BIT(marks[1 + random_below(random, 4)]);
    else if (way == 3 && (int)group->total)
        group->total = (uint8_t)(group->total + random_below(random, 3) - 1);
    else if (!memchr(cells, cell, group->count))
        cells[random_below(random, group->count)] = (uint8_t)cell;
}

TEST(the_search_agrees_with_plain_backtracking_on_damaged_mixes)
{
    enum { MOST = 12, UP_TO_SIX = 24 };
    Random random = {2};
    int verdicts[SOLUTIONS_COUNT] = {0};
    for (int round = 0; round < 1500; round++) {
        Puzzle puzzle = mix_with_givens(round, UP_TO_SIX, 20, &random).puzzle;
        for (int i = round / 6 % 3; i > 0; i--)
            damage(&puzzle, &random);
        Proof proof;
        prove_count(&puzzle, MOST, G_MAXLONG, &proof);
        if (proof.count != count_plainly(&puzzle, MOST))
            fail_msg("%ld solutions of %s", proof.count, record_of(&puzzle));
        verdicts[proof.solutions]++;
    }
    assert_true(verdicts[SOLUTIONS_NONE] > 100 && verdicts[SOLUTIONS_ONE] > 100 &&
                verdicts[SOLUTIONS_SEVERAL] > 100);
}

static int image_of(int size, int cell, bool mirror)
{
    return mirror ? cell - cell % size + size - 1 - cell % size : cell % size * size + cell / size;
}

/* Mirrors the puzzle, or else swaps its rows and columns. */
static Puzzle turned(const Puzzle *puzzle, bool mirror)
{
    Board board = board_of(puzzle);
    Puzzle image = {.rules = puzzle->rules, .groups = puzzle->groups};
    image.rules.box_rows = mirror ? puzzle->rules.box_rows : puzzle->rules.box_columns;
    image.rules.box_columns = mirror ? puzzle->rules.box_columns : puzzle->rules.box_rows;
    for (int cell = 0, size = board.size; cell < size * size; cell++) {
        int from = image_of(size, cell, mirror);
        image.givens.digits[cell] = puzzle->givens.digits[from];
        if (cell % size < size - 1)
            image.right[cell] =
                (uint8_t)mark_between(&board, from, image_of(size, cell + 1, mirror));
        if (cell / size < size - 1)
            image.below[cell] =
                (uint8_t)mark_between(&board, from, image_of(size, cell + size, mirror));
    }
    FOR_EACH_GROUP (group, &puzzle->groups)
        for (int i = group->first; i < group->first + group->count; i++)
            image.groups.cells[i] = (uint8_t)image_of(board.size, puzzle->groups.cells[i], mirror);
    return image;
}

/* Lists the groups, and the cells of each cage, in another order. */
static void shuffle_groups(Puzzle *puzzle, Random *random)
{
    Groups old = puzzle->groups;
    uint8_t order[MAX_GROUPS] = {0};
    for (int i = 0; i < old.count; i++)
        order[i] = (uint8_t)i;
    puzzle->groups = (Groups){0};
    for (int i = 0; i < old.count; i++) {
        const Group *group = &old.items[random_draw(random, order, i, old.count)];
        if (group->mark == MARK_CAGE)
            random_shuffle(random, old.cells + group->first, group->count);
        groups_add(&puzzle->groups, group->mark, (int)group->total, old.cells + group->first,
                   group->count);
    }
}

static void assert_same_however_turned(Graded graded, Random *random)
{
    assert_int_equal(examine(&graded), SOLUTIONS_ONE);
    Graded image = graded;
    for (int turn = 0; turn < 8; turn++) {
        image.puzzle = turned(&image.puzzle, turn % 2);
        shuffle_groups(&image.puzzle, random);
        assert_int_equal(examine(&image), SOLUTIONS_ONE);
        assert_string_equal(puzzle_id(&image.puzzle).text, puzzle_id(&graded.puzzle).text);
        assert_int_equal(puzzle_key(&image.puzzle), puzzle_key(&graded.puzzle));
        if (image.rung != graded.rung || image.level != graded.level)
            fail_msg("rung %d and level %d, not %d and %d: %s", image.rung, image.level,
                     graded.rung, graded.level, record_of(&image.puzzle));
    }
}

TEST(a_mix_keeps_its_id_and_level_however_it_is_turned_and_listed)
{
    Random random = {3};
    for (int round = 0; round < 600; round++) {
        Graded graded = mix_with_givens(round, KIND_COUNT, 0, &random);
        give_until_solved(&graded, &random);
        assert_same_however_turned(graded, &random);
    }
}

TEST(the_order_of_overlapping_cages_changes_no_rung)
{
    Random random = {5};
    for (int round = 0; round < 40; round++) {
        ok("kropki generate --variant killer --size 6 --level hard --seed %d > one.jsonl", round);
        Graded graded = collection_at(puzzles_in("one.jsonl"), 0)->graded;
        for (uint8_t cell = 1; cell < 36; cell += 9)
            groups_add(&graded.puzzle.groups, MARK_CAGE,
                       graded.solution.digits[cell] + graded.solution.digits[cell + 1],
                       (uint8_t[]){cell, cell + 1}, 2);
        assert_same_however_turned(graded, &random);
    }
}

TEST(a_dealt_variant_keeps_its_id_and_level_likewise)
{
    ok("for variant in sudoku consecutive xv greater-than thermo killer; do\n"
       "  for level in easy medium; do for size in 6 9; do\n"
       "    kropki generate --variant $variant --level $level --size $size --count 12 --seed 1\n"
       "  done; done; kropki generate --variant $variant --level master --count 2 --seed 1\n"
       "done > all.jsonl");
    Collection *puzzles = puzzles_in("all.jsonl");
    Random random = {4};
    for (int i = 0; i < collection_count(puzzles); i++)
        assert_same_however_turned(collection_at(puzzles, i)->graded, &random);
}

TEST(any_other_clue_sum_or_rule_makes_another_id)
{
    static const char *const clues[] = {
        "",
        ",'negative':['w']",
        ",'negative':['b']",
        ",'negative':['w','b']",
        ",'negative':['x']",
        ",'negative':['v']",
        ",'negative':['x','v']",
        ",'negative':['w','b','x','v']",
        ",'h':'w../.../.../...'",
        ",'h':'b../.../.../...'",
        ",'h':'v../.../.../...'",
        ",'h':'v../.../.../...','negative':['x','v']",
        ",'h':'<../.../.../...'",
        ",'h':'>../.../.../...'",
        ",'h':'<<./.../.../...'",
        ",'thermos':[['r1c1','r2c2']]",
        ",'thermos':[['r2c2','r1c1']]",
        ",'thermos':[['r1c1','r2c2','r2c3']]",
        ",'thermos':[['r1c1','r2c2'],['r2c3','r2c2']]",
        ",'cages':[{'cells':['r1c1','r1c2'],'sum':null}]",
        ",'cages':[{'cells':['r1c1','r1c2'],'sum':4}]",
        ",'cages':[{'cells':['r1c1','r1c2'],'sum':5}]",
        ",'cages':[{'cells':['r1c1','r1c2','r2c2'],'sum':7}]",
        ",'cages':[{'cells':['r1c1','r1c2'],'sum':4},{'cells':['r2c1','r2c2'],'sum':6}]",
        ",'cages':[{'cells':['r1c1','r1c2'],'sum':6},{'cells':['r2c1','r2c2'],'sum':4}]",
        ",'cages':[{'cells':['r1c1','r2c2'],'sum':4},{'cells':['r2c1','r1c2'],'sum':6}]"};
    g_autoptr(GString) records = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(clues); i++)
        g_string_append_printf(
            records, "{'format':2,'size':4,'box':null,'givens':'..............1.'%s}\n", clues[i]);
    write_file("all.jsonl", g_strdelimit(records->str, "'", '"'));
    Collection *puzzles = puzzles_in("all.jsonl");
    assert_int_equal(collection_count(puzzles), G_N_ELEMENTS(clues));
    for (int i = 0; i < collection_count(puzzles); i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(puzzle_id(&collection_at(puzzles, i)->graded.puzzle).text,
                                    puzzle_id(&collection_at(puzzles, j)->graded.puzzle).text);
}

TEST(released_puzzles_keep_their_ids_and_levels)
{
    const char *text = ok("cat \"$ROOT\"/tests/released/*/*.jsonl | tee old.jsonl");
    json_t *records = json_lines(text);
    Collection *puzzles = puzzles_in("old.jsonl");
    assert_true(collection_count(puzzles) > 0);
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Graded *graded = &collection_at(puzzles, i)->graded;
        const json_t *record = json_array_get(records, (size_t)i);
        assert_string_equal(puzzle_id(&graded->puzzle).text, string_of(record, "id"));
        assert_string_equal(level_names[graded->level], string_of(record, "level"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(no_step_removes_or_misplaces_a_true_digit),
        IN_SCRATCH(a_rush_ends_where_a_solve_does_and_on_its_rung),
        IN_SCRATCH(the_search_agrees_with_plain_backtracking_on_damaged_mixes),
        IN_SCRATCH(a_mix_keeps_its_id_and_level_however_it_is_turned_and_listed),
        IN_SCRATCH(the_order_of_overlapping_cages_changes_no_rung),
        IN_SCRATCH(a_dealt_variant_keeps_its_id_and_level_likewise),
        IN_SCRATCH(any_other_clue_sum_or_rule_makes_another_id),
        IN_SCRATCH(released_puzzles_keep_their_ids_and_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
