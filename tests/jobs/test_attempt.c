/* Marking a solver's grid, against the tests' own statement of the rules. */
#include "engine/puzzle/breaches.h"
#include "support/board.h"
#include "support/kinds.h"

static void count_breach(void *count, const Breach *breach G_GNUC_UNUSED)
{
    ++*(int *)count;
}

/* Swapping two digits everywhere keeps the houses, so only the clues can tell. */
static Grid spoilt(const Graded *graded, Random *random)
{
    Grid grid = graded->solution;
    int size = graded->puzzle.rules.size, a = 1 + random_below(random, size),
        b = 1 + random_below(random, size);
    if (random_below(random, 3) == 0)
        grid.digits[random_below(random, size * size)] = (uint8_t)a;
    else
        for (int cell = 0; cell < size * size; cell++)
            grid.digits[cell] = (uint8_t)(grid.digits[cell] == a   ? b
                                          : grid.digits[cell] == b ? a
                                                                   : grid.digits[cell]);
    return grid;
}

TEST(a_grid_breaks_a_clue_just_when_it_is_no_solution)
{
    Random random = {27};
    int sound = 0, broken = 0;
    for (int i = 0; i < 40 * KIND_COUNT; i++) {
        Rules rules = kind_at(i % KIND_COUNT);
        Graded graded =
            i % 3 ? random_mix_of_clues(&rules, &random) : random_puzzle(&rules, &random, 0);
        Puzzle filled = graded.puzzle;
        filled.givens = spoilt(&graded, &random);
        int breaches = 0;
        puzzle_find_breaches(&graded.puzzle, &filled.givens, count_breach, &breaches);
        assert_int_equal(breaches == 0, count_plainly(&filled, 1));
        ++*(breaches ? &broken : &sound);
    }
    assert_true(sound > 100 && broken > 100);
}

#define SOLUTION "1234/3412/2143/4321"

static const char *marked(const char *clues, const char *attempt, int status)
{
    write_file("p.jsonl", format("{\"format\":3,\"size\":4,%s}\n", clues));
    Result result = run("kropki check p.jsonl --attempt '%s'", attempt);
    assert_int_equal(result.status, status);
    return result.out;
}

#define BARE "\"variant\":\"mixed\",\"box\":null,\"givens\":\"................\","

TEST(each_broken_clue_is_named)
{
    assert_string_equal(
        marked(BARE "\"h\":\"b.x/.../>../..v\",\"v\":\".w../..../<...\"", SOLUTION, 1),
        "This is not the answer.\n"
        "    There is a white dot between r1c2 and r2c2, but 2 and 4 do not differ by 1.\n"
        "    There is an X between r1c3 and r1c4, but 3 and 4 do not add up to 10.\n"
        "    There is a V between r4c3 and r4c4, but 2 and 1 do not add up to 5.\n");
    assert_says(marked(BARE "\"h\":\">../.../.../...\",\"v\":\"..../..../....\"", SOLUTION, 1),
                "r1c2 is less than r1c1, but they are 2 and 1");
    assert_says(marked(BARE "\"thermos\":[[\"r1c4\",\"r1c3\"]],\"cages\":[{\"cells\":[\"r1c3\","
                            "\"r2c3\",\"r2c2\",\"r2c1\"],\"sum\":10}]",
                       SOLUTION, 1),
                "rises from r1c4 to r1c3, but they are 4 and 3*cage at r1c3 is marked 10*3 is "
                "there more than once in one cage");
    assert_says(marked("\"variant\":\"sudoku\",\"box\":[2,2],\"givens\":\"2...............\"",
                       "1234/3412/2143/4322", 1),
                "gives 2 in r1c1, but this has 1*2 is there more than once in row 4: r4c3 and "
                "r4c4*in column 4*in box 4");
}

TEST(a_second_solution_is_owned_up_to)
{
    const char *loose = "\"variant\":\"sudoku\",\"box\":[2,2],\"givens\":\"..3434122143..21\"";
    assert_says(marked(loose, SOLUTION, 0), "This is the answer.");
    loose = "\"variant\":\"sudoku\",\"box\":[2,2],\"givens\":\"..343412..434321\",\"solution\":"
            "\"1234341221434321\"";
    assert_says(marked(loose, "2134/3412/1243/4321", 1),
                "more than one solution*differs at r1c1, r1c2, r3c1 and r3c2");
    assert_says(marked(loose, SOLUTION, 0), "This is the answer.*Another solution differs");
}

TEST(an_attempt_may_be_typed_in_any_way_and_gets_a_picture)
{
    ok("kropki daily --start 2027-01-04 --days 2 --size 4 --seed 1 -o d");
    const char *answer = g_strchomp((char *)ok("tail -1 d/puzzles.jsonl | jq -r .solution"));
    const char *check = "kropki check d/puzzles.jsonl --date 2027-01-05";
    ok("echo %s | sed 's/..../&\\r\\n/g; s/[0-9]/& /g' > spaced.txt; %s --attempt spaced.txt",
       answer, check);
    ok("echo %s | fold -4 | sed 's/\\B/,/g' | %s --attempt -", answer, check);
    assert_says(run("%s --attempt %.12s.... --json", check, answer).out,
                "\"ok\":false,\"verdict\":\"unfinished\"");
    Result wrong =
        run("%s --attempt $(echo %s | tr 14 41) --language de -o reply.pdf", check, answer);
    assert_int_equal(wrong.status, 1);
    assert_says(pdf_text("reply.pdf", 1), "Das ist nicht die Lösung.*4×4*Punkt");
    refused(2, "several puzzles*--number", "kropki check d/puzzles.jsonl --attempt %s", answer);
    refused(2, "has 15 cells, and a 4×4 grid has 16", "%s --attempt %.15s", check, answer);
    refused(2, "short.txt:2: the attempt has 15 cells",
            "printf '1234\\n341\\n2143\\n4321\\n' > short.txt; %s --attempt short.txt", check);
    refused(2, "\"7\" is no digit of a 4×4 grid", "%s --attempt %.15s7", check, answer);
}

TEST(a_pupils_puzzle_is_found_by_what_the_sheet_shows)
{
    ok("kropki worksheet --pupils 2 --count 2 --size 4 --seed 1");
    json_t *last = json_array_get(json_lines(read_file("out/worksheet/puzzles.jsonl")), 3);
    const char *check = format("kropki check out/worksheet/puzzles.jsonl --attempt %s --id %s",
                               string_of(last, "solution"), string_of(last, "code"));
    ok("%s --number 2", check);
    assert_int_equal(run("%s --number 1", check).status, 1);
    refused(2, "has 2 puzzles*number", "%s", check);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_pupils_puzzle_is_found_by_what_the_sheet_shows),
        IN_SCRATCH(a_grid_breaks_a_clue_just_when_it_is_no_solution),
        IN_SCRATCH(each_broken_clue_is_named),
        IN_SCRATCH(a_second_solution_is_owned_up_to),
        IN_SCRATCH(an_attempt_may_be_typed_in_any_way_and_gets_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
