/* Dealt puzzles look as if they were set: symmetric figures, drawings, few dots, one technique. */
#include "support/harness.h"

#include "engine/puzzle/symmetry.h"
#include "support/readback.h"

static Collection *dealt(const char *flags)
{
    ok("kropki generate %s --seed 1 > dealt.jsonl; kropki check dealt.jsonl > log", flags);
    return puzzles_in("dealt.jsonl");
}

static bool has_image(const Puzzle *puzzle, const Group *group, Symmetry symmetry)
{
    uint8_t image[MAX_SIZE];
    for (int i = 0; i < group->count; i++)
        image[i] = (uint8_t)symmetry_image(symmetry, puzzle->rules.size,
                                           group_cells(&puzzle->groups, group)[i]);
    if (group->mark != MARK_THERMO)
        cells_sort(image, group->count);
    FOR_EACH_GROUP (other, &puzzle->groups)
        if (other->count == group->count &&
            memcmp(group_cells(&puzzle->groups, other), image, group->count) == 0)
            return true;
    return false;
}

static void assert_symmetric(const Graded *graded, Symmetry symmetry)
{
    const Puzzle *puzzle = &graded->puzzle;
    int size = puzzle->rules.size, alike = 0;
    FOR_EACH_GROUP (group, &puzzle->groups)
        assert_true(has_image(puzzle, group, symmetry));
    for (int place = 0; place < 2 * size * size; place++) {
        int cell = place / 2, next = cell + (place % 2 ? size : 1);
        if (place % 2 ? next >= size * size : next % size == 0)
            continue;
        int image = symmetry_image(symmetry, size, cell),
            beside = symmetry_image(symmetry, size, next);
        assert_int_equal(puzzle_mark(puzzle, cell, next) == MARK_BLANK,
                         puzzle_mark(puzzle, image, beside) == MARK_BLANK);
        assert_int_equal(puzzle->regions[cell] == puzzle->regions[next],
                         puzzle->regions[image] == puzzle->regions[beside]);
        alike += graded->solution.digits[cell] == graded->solution.digits[image];
    }
    assert_in_range(alike, 0, size * size);
}

TEST(every_free_clue_has_the_symmetry)
{
    static const char *const kinds[] = {"killer",
                                        "thermo",
                                        "jigsaw",
                                        "calcudoku",
                                        "greater-than --boxes no",
                                        "kropki --dots some",
                                        "xv --dots some",
                                        "consecutive --dots some"};
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_NONE; symmetry++) {
            Collection *puzzles =
                dealt(format("--variant %s --level hard --count 3 %s", kinds[kind],
                             symmetry ? format("--symmetry %s", symmetry_names[symmetry]) : ""));
            for (int i = 0; i < collection_count(puzzles); i++)
                assert_symmetric(&collection_at(puzzles, i)->graded, symmetry);
        }
}

static bool is_wholly_given(const Puzzle *puzzle, const Group *group)
{
    return !cells_any(cells_without(cells_of(group_cells(&puzzle->groups, group), group->count),
                                    grid_filled(&puzzle->givens)));
}

TEST(no_cage_or_thermometer_is_idle)
{
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        Collection *killers =
            dealt(format("--variant killer --level %s --count 8", level_names[level]));
        for (int i = 0; i < collection_count(killers); i++) {
            const Puzzle *puzzle = &collection_at(killers, i)->graded.puzzle;
            int lone = 0;
            FOR_EACH_GROUP (cage, &puzzle->groups)
                lone += cage->count == 1;
            assert_in_range(lone, 0, 2);
            assert_int_equal(puzzle_count_givens(puzzle), 0);
        }
    }
    Collection *thermos = dealt("--variant thermo --level easy --givens 36 --count 40");
    for (int i = 0; i < collection_count(thermos); i++)
        FOR_EACH_GROUP (thermo, &collection_at(thermos, i)->graded.puzzle.groups)
            assert_false(is_wholly_given(&collection_at(thermos, i)->graded.puzzle, thermo));
}

/* A shape is known by its length and by how far apart its cells are, however it is turned. */
static int count_shapes(const Groups *groups)
{
    g_autoptr(GHashTable) shapes = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_GROUP (thermo, groups) {
        const uint8_t *cells = group_cells(groups, thermo);
        const char *shape = "";
        for (int i = 0; i < thermo->count * thermo->count; i++) {
            int one = cells[i / thermo->count], other = cells[i % thermo->count];
            int down = one / MAX_SIZE - other / MAX_SIZE,
                across = one % MAX_SIZE - other % MAX_SIZE;
            shape = format("%s %d", shape, down * down + across * across);
        }
        g_hash_table_add(shapes, (char *)shape);
    }
    return (int)g_hash_table_size(shapes);
}

TEST(thermometers_have_few_shapes_and_a_books_figures_vary)
{
    ok("kropki book --variant thermo --level hard --count 24 --seed 1 -o book");
    Collection *puzzles = puzzles_in("book/puzzles.jsonl");
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Groups *groups = &collection_at(puzzles, i)->graded.puzzle.groups;
        assert_in_range(count_shapes(groups), 1, 4);
        for (int earlier = 0; earlier < i; earlier++)
            assert_memory_not_equal(groups->cells,
                                    collection_at(puzzles, earlier)->graded.puzzle.groups.cells,
                                    sizeof groups->cells);
    }
}

static const char *givens_of(const Collection *puzzles, int index)
{
    const Puzzle *puzzle = &collection_at(puzzles, index)->graded.puzzle;
    const char *rows = "";
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        rows = format("%s%c%s", rows, puzzle->givens.digits[cell] ? '#' : '.',
                      (cell + 1) % puzzle->rules.size ? "" : "\n");
    return rows;
}

static const char *bundled(const char *name)
{
    return ok("head -9 \"$ROOT\"/templates/patterns/%s.txt", name);
}

TEST(every_bundled_pattern_is_dealt_as_drawn)
{
    g_auto(GStrv) names =
        g_strsplit(ok("basename -s .txt \"$ROOT\"/templates/patterns/*"), "\n", -1);
    assert_int_equal(g_strv_length(names), 13);
    for (char **name = names; **name; name++) {
        assert_string_equal(givens_of(dealt(format("--pattern %s", *name)), 0), bundled(*name));
        assert_string_equal(givens_of(dealt(format("--pattern %s --variant sudoku", *name)), 0),
                            bundled(*name));
        assert_string_equal(givens_of(dealt(format("--pattern %s --size 6", *name)), 0),
                            ok("tail -6 \"$ROOT\"/templates/patterns/%s.txt", *name));
        assert_says(ok("kropki generate --help; cat \"$ROOT\"/templates/studio/labels.js"),
                    format("%s*%s", *name, *name));
    }
}

TEST(a_number_is_drawn_and_a_file_is_read)
{
    assert_string_equal(givens_of(dealt("--pattern 100"), 0),
                        ".........\n#.###.###\n#.#.#.#.#\n#.#.#.#.#\n#.#.#.#.#\n#.#.#.#.#\n#.#.#.#."
                        "#\n#.###.###\n.........\n");
    for (int number = 0; number < 1000; number += number < 12 ? 1 : 97)
        dealt(format("--pattern %d", number));
    write_file("own.txt", "\xef\xbb\xbf# . . # \r\n.…\r\n....\r\n#..#\r\n\r\n");
    assert_string_equal(givens_of(dealt("--size 4 --pattern own.txt"), 0),
                        "#..#\n....\n....\n#..#\n");
    assert_string_equal(givens_of(dealt("--size 4 --pattern xoox-oooo-oooo-xoox"), 0),
                        "#..#\n....\n....\n#..#\n");
}

TEST(a_drawing_that_cannot_work_is_refused_with_its_reason)
{
    write_file("bad.txt", "#..#\n..#\n");
    refused(2, "bad.txt:2: *3 cells, and the first has 4", "kropki generate --pattern bad.txt");
    write_file("bad.txt", "#..#\n..?.\n");
    refused(2, "bad.txt:2: *cannot hold \"?\"", "kropki generate --pattern bad.txt");
    refused(2, "no pattern \"hart\"*heart", "kropki generate --pattern hart");
    refused(2, "no drawing for a 7×7*size = 9", "kropki generate --pattern heart --size 7");
    refused(2, "2 givens*fewer than 4",
            "kropki generate --variant sudoku --size 4 --pattern xooo-oooo-oooo-ooox");
    refused(2, "rows 1 and 2 empty",
            "kropki generate --variant sudoku --size 4 --pattern oooo-oooo-xxxx-xxoo");
    refused(2, "drawing's 6 givens*what would work: level = easy",
            "kropki generate --size 4 --level master --pattern xxoo-ooxo-oxoo-ooxx");
}

TEST(a_pattern_beside_replace_changes_that_puzzle_alone)
{
    static const char *const jobs[] = {"book --count 4 --seed 1",
                                       "daily --start 2027-02-01 --days 4 --level medium --seed 1"};
    for (size_t job = 0; job < G_N_ELEMENTS(jobs); job++) {
        const char *again = job ? "daily" : "book";
        ok("rm -rf out; kropki %s -o out; cp out/puzzles.jsonl before; kropki %s --replace 2 "
           "--pattern heart -o out",
           jobs[job], again);
        assert_string_equal(givens_of(puzzles_in("out/puzzles.jsonl"), 1), bundled("heart"));
        assert_string_equal(ok("sed 2d out/puzzles.jsonl"), ok("sed 2d before"));
        ok("kropki %s --replace 3 -o out", again);
        assert_string_equal(givens_of(puzzles_in("out/puzzles.jsonl"), 1), bundled("heart"));
        assert_string_not_equal(givens_of(puzzles_in("out/puzzles.jsonl"), 2), bundled("heart"));
    }
}

TEST(clues_is_the_most_marks)
{
    static const char *const kinds[] = {"--level hard", "--dots some", "--variant consecutive",
                                        "--variant xv --dots some"};
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        int most = kind ? 14 : 25;
        Collection *puzzles = dealt(format("%s --clues %d --count 4", kinds[kind], most));
        for (int i = 0; i < collection_count(puzzles); i++)
            assert_in_range(puzzle_count_clues(&collection_at(puzzles, i)->graded.puzzle), 1, most);
    }
}

TEST(a_technique_is_needed_and_sets_the_level)
{
    static const struct {
        const char *variant, *technique;
        int rung;
    } cases[] = {{"kropki", "between-black", 1},
                 {"kropki", "dot-read", 2},
                 {"kropki", "dot-chain", 4},
                 {"kropki", "pointing", 5},
                 {"kropki", "run", 6},
                 {"sudoku", "hidden-single", 1},
                 {"sudoku", "x-wing", 6},
                 {"killer", "innie", 3},
                 {"jigsaw", "law-of-leftovers", 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Collection *puzzles = dealt(
            format("--variant %s --technique %s --count 2", cases[i].variant, cases[i].technique));
        for (int j = 0; j < 2; j++) {
            assert_int_equal(collection_at(puzzles, j)->graded.rung, cases[i].rung);
            assert_says(ok("kropki explain dealt.jsonl --json --number %d", j + 1),
                        format("\"technique\":\"%s\"", cases[i].technique));
        }
    }
    refused(2, "needs dot-read is medium, not master",
            "kropki generate --technique dot-read --level master");
    refused(2, "no kropki puzzle needs xy-chain", "kropki generate --technique xy-chain");
}

TEST(the_workbook_has_a_lesson_on_each_sections_technique)
{
    ok("kropki book \"$ROOT\"/templates/workbook.kropki --formats pdf --no-cover -o book");
    json_t *record = NULL;
    size_t index = 0;
    const char *text = pdf_text("book/book.pdf", 0);
    json_array_foreach (json_lines(read_file("book/puzzles.jsonl")), index, record) {
        const char *section = string_of(record, "section");
        assert_says(text, format("Try this: %c%s", g_ascii_tolower(*section), section + 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_free_clue_has_the_symmetry),
        IN_SCRATCH(no_cage_or_thermometer_is_idle),
        IN_SCRATCH(thermometers_have_few_shapes_and_a_books_figures_vary),
        IN_SCRATCH(every_bundled_pattern_is_dealt_as_drawn),
        IN_SCRATCH(a_number_is_drawn_and_a_file_is_read),
        IN_SCRATCH(a_drawing_that_cannot_work_is_refused_with_its_reason),
        IN_SCRATCH(a_pattern_beside_replace_changes_that_puzzle_alone),
        IN_SCRATCH(clues_is_the_most_marks),
        IN_SCRATCH(a_technique_is_needed_and_sets_the_level),
        IN_SCRATCH(the_workbook_has_a_lesson_on_each_sections_technique),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
