/* The week that a newspaper gets if it names no levels. */
#include "engine/prove/prove.h"
#include "support/harness.h"

#include <math.h>
#include <stdlib.h>

#define RUN "kropki daily --start 2027-03-01 --seed 1 --formats svg --answers none "
#define RECORDS "out/daily/puzzles.jsonl"

enum { WEEKS = 7 };

static int compare_ints(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static bool needs_a_missing_dot(const Graded *graded)
{
    Puzzle puzzle = graded->puzzle;
    puzzle.rules.negative = false;
    Proof proof;
    return prove(&puzzle, &proof) == SOLUTIONS_SEVERAL;
}

/* Each day's median is within a third or so of the same multiple of the day before's. */
static void check_week(int size, const char *skip, int days)
{
    ok("rm -rf out;" RUN "--days %d --size %d %s", 7 * WEEKS, size, skip);
    const Collection *issues = puzzles_in(RECORDS);
    double medians[7];
    int needy_by_thursday = 0;
    for (int day = 0; day < days; day++) {
        int efforts[WEEKS];
        for (int week = 0; week < WEEKS; week++) {
            const Entry *issue = collection_at(issues, week * days + day);
            assert_string_equal(issue->stated_level, level_code(issue->graded.level));
            efforts[week] = issue->graded.effort;
            needy_by_thursday += day <= 3 && needs_a_missing_dot(&issue->graded);
        }
        qsort(efforts, WEEKS, sizeof *efforts, compare_ints);
        int middle = efforts[WEEKS / 2];
        medians[day] = middle;
    }
    double even = pow(medians[days - 1] / medians[0], 1.0 / (days - 1));
    for (int day = 1; day < days; day++)
        assert_near(medians[day] / medians[day - 1] / even, 1, 0.35);
    assert_true(needy_by_thursday >= WEEKS / 2);
    assert_int_equal(collection_at(issues, 0)->graded.level, LEVEL_EASY);
    assert_int_equal(collection_at(issues, days - 1)->graded.level, LEVEL_EXPERT);
}

TEST(effort_rises_evenly_and_a_missing_dot_is_needed_before_friday)
{
    for (int size = 6; size <= 9; size += 3) {
        check_week(size, "", 7);
        check_week(size, "--skip sunday", 6);
        check_week(size, "--skip sat..sun", 5);
    }
}

static int givens_of(int index)
{
    return puzzle_count_givens(&collection_at(puzzles_in(RECORDS), index)->graded.puzzle);
}

TEST(a_replacement_keeps_its_step_and_what_the_user_gives_is_obeyed)
{
    ok(RUN "--days 5; kropki daily --replace 4,5");
    assert_int_equal(givens_of(3), 22);
    assert_int_equal(givens_of(4), 17);
    ok("kropki daily --replace 4 --level hard");
    assert_int_equal(givens_of(3), 8);
    ok("kropki daily --replace 4");
    assert_int_equal(givens_of(3), 8);
    ok("rm -r out;" RUN "--days 4 --level hard");
    assert_int_equal(givens_of(3), 8);
    ok("rm -r out;" RUN "--days 4 --givens 28");
    assert_int_equal(givens_of(3), 28);
}

TEST(every_size_and_symmetry_has_a_week)
{
    const char *kinds[] = {"--size 5",
                           "--size 6 --boxes --symmetry quarter-turn",
                           "--size 7 --symmetry mirror",
                           "--size 8",
                           "--size 8 --boxes",
                           "--boxes no --one-two either"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        assert_string_equal(ok("rm -rf out;" RUN
                               "%s > log; sed 1d out/daily/index.csv | cut -d, -f3 | xargs",
                               kinds[i]),
                            "easy medium medium hard hard hard expert\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(effort_rises_evenly_and_a_missing_dot_is_needed_before_friday),
        IN_SCRATCH(a_replacement_keeps_its_step_and_what_the_user_gives_is_obeyed),
        IN_SCRATCH(every_size_and_symmetry_has_a_week),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
