/* `kropki explain`, replayed by a checker of the tests' own. */
#include "engine/solve/technique.h"
#include "support/checker.h"
#include "support/reader.h"

static json_t *steps_of(json_t *lines, size_t index)
{
    return json_object_get(json_array_get(lines, index), "steps");
}

TEST(every_step_follows_by_the_technique_that_it_names)
{
    ok("for level in easy medium hard expert master; do for kind in '--size 9' '--size 6' '--size "
       "8 --boxes' '--size 5 --dots some'; do\n"
       "  kropki generate $kind --level $level --count 3 --seed 1; done; done > all.jsonl\n"
       "cat \"$ROOT\"/tests/techniques.jsonl >> all.jsonl");
    Collection *puzzles = puzzles_in("all.jsonl");
    const char *output = ok("kropki explain all.jsonl --json");
    json_t *lines = json_lines(output);
    assert_int_equal(json_array_size(lines), collection_count(puzzles));
    for (int i = 0; i < collection_count(puzzles); i++) {
        json_t *steps = steps_of(lines, (size_t)i);
        int fault = replay_steps(&collection_at(puzzles, i)->graded.puzzle, steps);
        if (fault >= 0)
            fail_msg("puzzle %d, step %d: %s", i + 1, fault + 1,
                     string_of(json_array_get(steps, (size_t)fault), "technique"));
    }
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        assert_says(output, format("\"technique\":\"%s\"", technique_names[technique]));
}

TEST(the_checker_catches_a_wrong_name_and_a_missing_step)
{
    ok("kropki generate --size 6 --level expert --seed 2 > one.jsonl");
    const Puzzle *puzzle = &collection_at(puzzles_in("one.jsonl"), 0)->graded.puzzle;
    const char *output = ok("kropki explain one.jsonl --json");
    size_t count = json_array_size(steps_of(json_lines(output), 0)), needed = 0;
    for (size_t i = 0; i < count; i++) {
        json_t *renamed = steps_of(json_lines(output), 0),
               *shortened = steps_of(json_lines(output), 0);
        json_object_set_new(json_array_get(renamed, i), "technique", json_string("x-wing"));
        assert_int_equal(replay_steps(puzzle, renamed), i);
        json_array_remove(shortened, i);
        needed += replay_steps(puzzle, shortened) >= 0;
    }
    assert_int_equal(needed, count); /* so none of the steps is idle */
}

TEST(sentences_name_cells_digits_and_the_reason)
{
    write_file("one.jsonl", "{\"size\":4,\"givens\":\"4...............\",\"h\":\"www/w.w/wb./"
                            ".ww\",\"v\":\"b.b./ww.w/.b.b\"}");
    assert_says(ok("kropki explain one.jsonl"),
                "1. r* must be *, across the * dot from the 4 in r1c1");
    assert_says(ok("kropki explain one.jsonl --json"),
                "\"text\":\"r* must be *, across the * dot from the 4 in r1c1");
    assert_says(ok("kropki explain one.jsonl --language de"), "4 in z1s1");
}

TEST(one_puzzle_is_picked_by_number_or_id)
{
    json_t *records =
        json_lines(ok("kropki generate --size 6 --count 3 --seed 1 | tee three.jsonl"));
    const char *id = string_of(json_array_get(records, 1), "id");
    assert_says(ok("kropki explain three.jsonl --number 2"), id);
    assert_string_equal(ok("kropki explain three.jsonl --number 2"),
                        ok("kropki explain three.jsonl --id %s", id));
    refused(2, "no puzzle 4*from 1 to 3", "kropki explain three.jsonl --number 4");
}

TEST(the_pdf_holds_every_move)
{
    ok("kropki generate --size 6 --level master --seed 1 > one.jsonl; kropki explain one.jsonl -o "
       "steps.pdf; qpdf --check steps.pdf");
    const char *text = ok("pdftotext -raw steps.pdf - | tr -d ' \\n'");
    json_t *move = NULL, *lines = json_lines(ok("kropki explain one.jsonl --json | tr -d ' '"));
    size_t index = 0;
    json_array_foreach (json_object_get(json_array_get(lines, 0), "moves"), index, move)
        assert_says(text, string_of(move, "text"));
    assert_true(index > 8);
}

TEST(a_daily_is_picked_by_date_and_told_in_four_pages_under_its_own_name)
{
    ok("kropki daily --start 2027-01-04 --days 9 --level hard --title 'Dot Daily' --seed 1");
    for (int day = 4; day <= 12; day++) {
        ok("kropki explain out/daily/puzzles.jsonl --date 2027-01-%02d -o steps.pdf", day);
        assert_in_range(pdf_pages("steps.pdf"), 1, 4);
        assert_says(pdf_text("steps.pdf", 1),
                    format("Dot Daily No. %d*%d January 2027", day - 3, day));
    }
    refused(2, "no issue of 2027-02-05*2027-01-04 to 2027-01-12",
            "kropki explain out/daily/puzzles.jsonl --date 2027-02-05");
}

TEST(one_cell_is_explained_only_as_far_as_it_needs)
{
    ok("kropki generate --size 6 --level expert --seed 2 > one.jsonl");
    const Graded *graded = &collection_at(puzzles_in("one.jsonl"), 0)->graded;
    size_t fewest = G_MAXSIZE;
    for (int cell = 0; cell < 36; cell++) {
        const char *name = format("r%dc%d", cell / 6 + 1, cell % 6 + 1);
        json_t *lines = json_lines(ok("kropki explain one.jsonl --json --cell %s", name));
        json_t *moves = json_object_get(json_array_get(lines, 0), "moves");
        size_t count = json_array_size(moves);
        json_t *placed = json_object_get(json_array_get(moves, count - 1), "place");
        json_t *last = json_array_get(placed, json_array_size(placed) - 1);
        assert_string_equal(json_string_value(json_array_get(last, 0)), name);
        assert_int_equal(json_integer_value(json_array_get(last, 1)),
                         graded->solution.digits[cell]);
        int stop = replay_moves(&graded->puzzle, moves);
        assert_true(stop == (int)count || stop == -1);
        fewest = MIN(fewest, count);
    }
    assert_in_range(fewest, 1, 3);
    refused(2, "--cell*r7c1", "kropki explain one.jsonl --cell r7c1");
}

TEST(a_puzzle_with_several_solutions_has_no_explanation)
{
    refused(
        1, "several solutions",
        "echo '{\"size\":4,\"dots\":\"some\",\"h\":\".../.../.../...\",\"v\":\"..../..../....\"}' "
        "| kropki explain -");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_step_follows_by_the_technique_that_it_names),
        IN_SCRATCH(the_checker_catches_a_wrong_name_and_a_missing_step),
        IN_SCRATCH(sentences_name_cells_digits_and_the_reason),
        IN_SCRATCH(one_puzzle_is_picked_by_number_or_id),
        IN_SCRATCH(the_pdf_holds_every_move),
        IN_SCRATCH(a_daily_is_picked_by_date_and_told_in_four_pages_under_its_own_name),
        IN_SCRATCH(one_cell_is_explained_only_as_far_as_it_needs),
        IN_SCRATCH(a_puzzle_with_several_solutions_has_no_explanation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
