/* `kropki check`, and what it says of a puzzle that fails. */
#include "support/harness.h"
#include "support/samples.h"

static const char *failing(const char *arguments)
{
    Result result = run("kropki check %s", arguments);
    assert_int_equal(result.status, 1);
    return result.out;
}

TEST(json_has_a_line_for_each_puzzle_in_order)
{
    write_file("all.jsonl", SOUND "\n" ONE_DOT_LOST "\n" NO_CLUES "\n" STUCK "\n");
    json_t *lines = json_lines(failing("all.jsonl --json"));
    static const int solutions[] = {1, 0, 2, 1};
    assert_int_equal(json_array_size(lines), 4);
    for (size_t i = 0; i < 4; i++) {
        json_t *line = json_array_get(lines, i);
        assert_int_equal(int_of(line, "solutions"), solutions[i]);
        assert_int_equal(json_is_null(json_object_get(line, "solution")), solutions[i] != 1);
        assert_int_equal(json_is_null(json_object_get(line, "level")), i > 0);
    }
    assert_string_equal(string_of(json_array_get(lines, 0), "solution"), "4321214332141432");
    assert_says(failing("all.jsonl"),
                "4 puzzles: 0 easy, 0 medium, 1 hard*1 stuck; 1 unsolvable; 1 ambiguous");
}

TEST(a_lost_dot_is_found_and_mended)
{
    write_file("one.jsonl", ONE_DOT_LOST);
    assert_says(failing("one.jsonl"),
                "no solution*These clues conflict*no dot between r1c1 and r1c2*"
                "One change mends it: a white dot between r1c1 and r1c2*sound with dots = some");
}

TEST(a_wrong_given_is_found_and_mended)
{
    ok("echo '" SOUND "' | sed 's/}/,\"givens\":\"3...............\"}/' > one.jsonl");
    assert_says(failing("one.jsonl"), "conflict, and none can be left out: the given 3 at r1c1; a "
                                      "black dot between r1c1 and r2c1."
                                      "*mends it: the given 4 at r1c1");
}

TEST(several_solutions_come_with_a_given_that_settles_them)
{
    write_file("one.jsonl", LEANS_ON_BLACK);
    const char *said = failing("one.jsonl");
    assert_says(
        said,
        "several solutions*differ at r*One more given would settle it*sound with one-two = black");
    double given[3];
    numbers_after(said, "settle it:", given, 3);
    char givens[] = ".........................";
    givens[(int)(5 * given[1] + given[2]) - 6] = (char)('0' + (int)given[0]);
    ok("sed 's/}/,\"givens\":\"%s\"}/' one.jsonl | kropki check -", givens);
}

TEST(a_stuck_puzzle_fails_unless_it_is_allowed)
{
    write_file("one.jsonl", STUCK);
    assert_says(failing("one.jsonl"), "one solution, but stuck*Logic places");
    ok("kropki check one.jsonl --allow-ungraded");
}

TEST(a_mirrored_duplicate_in_another_file_is_named)
{
    write_file("a.jsonl", SOUND);
    write_file("b.jsonl", "\n{\"size\":4,\"h\":\".ww/wb./w.w/www\",\"v\":\".b.b/ww.w/b.b.\"}");
    assert_says(failing("a.jsonl b.jsonl"), "b.jsonl:2: FAILED*duplicate of a.jsonl:1");
}

/* The first puzzle again, upside down, with all but one digit of its solution given. */
static void write_pair_with_one_solution(int size)
{
    ok("kropki generate --variant sudoku --size %d --level easy --seed 1 > a.jsonl\n"
       "jq -c '{format, size, box, givens: (\".\" + (.solution | explode | reverse | "
       "implode)[1:])}'"
       " a.jsonl > b.jsonl",
       size);
}

TEST(a_shared_solution_is_a_repeat_from_six_by_six_up)
{
    write_pair_with_one_solution(6);
    assert_says(failing("a.jsonl b.jsonl b.jsonl"),
                "a.jsonl:1: ok*b.jsonl:1: FAILED*same solution as a.jsonl:1*FAILED*duplicate of "
                "b.jsonl:1*2 repeated");
    assert_says(failing("a.jsonl b.jsonl b.jsonl --json"),
                "\"same\":\"solution\"*\"same\":\"clues\"");
    write_pair_with_one_solution(4);
    ok("kropki check a.jsonl b.jsonl");
}

TEST(a_file_that_cannot_be_read_does_not_hide_the_others)
{
    write_file("sound", SOUND);
    write_file("junk", "hello");
    Result result = run("kropki check junk sound");
    assert_int_equal(result.status, 2);
    assert_says(result.out, "sound:1: ok");
    assert_says(result.err, "junk:1: *1 of the files");
}

TEST(what_a_record_stores_is_not_trusted)
{
    ok("echo '" SOUND
       "' | sed 's/}/,\"solution\":\"1234123412341234\",\"level\":\"easy\"}/' > one.jsonl");
    assert_says(failing("one.jsonl"),
                "stored solution is wrong*4321214332141432*stored level is wrong*hard");
}

/* The first reason of a kind in the last puzzle's verdict, whose reasons must match its problems.
 */
static json_t *reason_of(const char *puzzles, const char *kind)
{
    write_file("one.jsonl", puzzles);
    json_t *lines = json_lines(failing("one.jsonl --json")), *found = NULL;
    json_t *line = json_array_get(lines, json_array_size(lines) - 1);
    json_t *reasons = json_object_get(line, "reasons"),
           *problems = json_object_get(line, "problems");
    assert_int_equal(json_array_size(reasons), json_array_size(problems));
    for (size_t i = 0; i < json_array_size(reasons); i++) {
        json_t *reason = json_array_get(reasons, i);
        assert_string_equal(string_of(reason, "text"),
                            json_string_value(json_array_get(problems, i)));
        if (!found && strcmp(string_of(reason, "kind"), kind) == 0)
            found = reason;
    }
    assert_non_null(found);
    return found;
}

static const char *part_of(const json_t *reason, const char *key)
{
    return keep(json_dumps(json_object_get(reason, key), JSON_COMPACT), free);
}

static const char *with_givens(const char *record, const char *givens)
{
    return format("{\"givens\":\"%s\",%s", givens, record + 1);
}

/* Writes every `step`th of a reason's digits, from the `first`, into an empty grid. */
static const char *as_givens(const json_t *reason, int size, size_t first, size_t step)
{
    char *givens = keep(g_strnfill((gsize)size * (gsize)size, '.'), g_free);
    json_t *digits = json_object_get(reason, "digits");
    for (size_t i = first; i < json_array_size(digits); i += step) {
        const char *cell = NULL;
        int digit = 0;
        assert_int_equal(json_unpack(json_array_get(digits, i), "[si!]", &cell, &digit), 0);
        givens[(cell[1] - '1') * size + cell[3] - '1'] = (char)('0' + digit);
    }
    return givens;
}

TEST(reasons_name_the_clues_that_conflict_and_what_mends_them)
{
    const char *wrong_given = with_givens(SOUND, "3...............");
    json_t *conflict = reason_of(wrong_given, "conflict");
    assert_string_equal(part_of(conflict, "digits"), "[[\"r1c1\",3]]");
    assert_string_equal(part_of(conflict, "marks"), "[[\"r1c1\",\"r2c1\",\"b\"]]");
    assert_string_equal(part_of(reason_of(wrong_given, "mend"), "digits"), "[[\"r1c1\",4]]");
    assert_says(part_of(reason_of(ONE_DOT_LOST, "conflict"), "marks"), "[\"r1c1\",\"r1c2\",\".\"]");
    assert_string_equal(part_of(reason_of(ONE_DOT_LOST, "mend"), "marks"),
                        "[[\"r1c1\",\"r1c2\",\"w\"]]");
    assert_string_equal(part_of(reason_of(ONE_DOT_LOST, "rule"), "rules"), "{\"dots\":\"some\"}");
}

TEST(reasons_hold_two_solutions_and_givens_that_leave_one)
{
    json_t *differ = reason_of(LEANS_ON_BLACK, "differ");
    const char *choices[] = {as_givens(differ, 5, 0, 2), as_givens(differ, 5, 1, 2),
                             as_givens(reason_of(LEANS_ON_BLACK, "settle"), 5, 0, 1)};
    assert_string_not_equal(choices[0], choices[1]);
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
        ok("echo '%s' | kropki check - --allow-ungraded", with_givens(LEANS_ON_BLACK, choices[i]));
    assert_string_equal(part_of(reason_of(LEANS_ON_BLACK, "rule"), "rules"),
                        "{\"one_two\":\"black\"}");
}

TEST(reasons_hold_what_logic_places_and_tell_the_file_s_own_faults_apart)
{
    json_t *stuck = reason_of(STUCK, "stuck");
    assert_says(string_of(stuck, "text"),
                format("Logic places %zu of", json_array_size(json_object_get(stuck, "digits"))));
    assert_string_equal(part_of(reason_of(SOUND "\n" SOUND, "duplicate"), "digits"), "[]");
    assert_says(string_of(reason_of(format("{\"level\":\"easy\",%s", &SOUND[1]), "stored"), "text"),
                "level is wrong");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(json_has_a_line_for_each_puzzle_in_order),
        IN_SCRATCH(a_lost_dot_is_found_and_mended),
        IN_SCRATCH(a_wrong_given_is_found_and_mended),
        IN_SCRATCH(several_solutions_come_with_a_given_that_settles_them),
        IN_SCRATCH(a_stuck_puzzle_fails_unless_it_is_allowed),
        IN_SCRATCH(a_mirrored_duplicate_in_another_file_is_named),
        IN_SCRATCH(a_shared_solution_is_a_repeat_from_six_by_six_up),
        IN_SCRATCH(a_file_that_cannot_be_read_does_not_hide_the_others),
        IN_SCRATCH(what_a_record_stores_is_not_trusted),
        IN_SCRATCH(reasons_name_the_clues_that_conflict_and_what_mends_them),
        IN_SCRATCH(reasons_hold_two_solutions_and_givens_that_leave_one),
        IN_SCRATCH(reasons_hold_what_logic_places_and_tell_the_file_s_own_faults_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
