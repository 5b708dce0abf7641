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

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(json_has_a_line_for_each_puzzle_in_order),
        IN_SCRATCH(a_lost_dot_is_found_and_mended),
        IN_SCRATCH(a_wrong_given_is_found_and_mended),
        IN_SCRATCH(several_solutions_come_with_a_given_that_settles_them),
        IN_SCRATCH(a_stuck_puzzle_fails_unless_it_is_allowed),
        IN_SCRATCH(a_mirrored_duplicate_in_another_file_is_named),
        IN_SCRATCH(a_file_that_cannot_be_read_does_not_hide_the_others),
        IN_SCRATCH(what_a_record_stores_is_not_trusted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
