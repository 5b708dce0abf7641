/* Folders that earlier releases have made, with those programs built from history. */
#include "support/harness.h"

static void upgrade(const char *work, const char *release)
{
    if (run("test -x \"$ROOT\"/build/releases/%s/build/kropki", release).status != 0)
        skip(); /* a source archive or a shallow clone has no history */
    ok("bash \"$ROOT\"/tests/long/upgrades.sh %s %s 2> log || { tail log >&2; false; }", work,
       release);
}

TEST(a_book_keeps_its_puzzles_and_its_earlier_versions)
{
    upgrade("book", "1.0");
    upgrade("book", "1.1");
    upgrade("book_from_flags", "1.1");
    upgrade("edition", "1.1");
}

TEST(every_template_of_a_release_keeps_its_puzzles)
{
    upgrade("templates", "1.0");
    upgrade("templates", "1.1");
}

TEST(a_puzzle_that_was_replaced_stays_out_of_the_next_volume)
{
    upgrade("next_volume", "1.1");
}

TEST(a_series_goes_on_and_each_issue_is_mended_in_its_own_style)
{
    upgrade("daily_from_its_file", "1.0");
    upgrade("daily_with_styles", "1.1");
}

TEST(sheets_that_are_out_keep_their_puzzles_and_codes)
{
    upgrade("worksheet", "1.1");
    upgrade("mixed_sheets", "1.1");
}

TEST(a_kill_or_a_full_disk_at_any_point_of_the_conversion_loses_nothing)
{
    upgrade("faults", "1.1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_book_keeps_its_puzzles_and_its_earlier_versions),
        IN_SCRATCH(every_template_of_a_release_keeps_its_puzzles),
        IN_SCRATCH(a_puzzle_that_was_replaced_stays_out_of_the_next_volume),
        IN_SCRATCH(a_series_goes_on_and_each_issue_is_mended_in_its_own_style),
        IN_SCRATCH(sheets_that_are_out_keep_their_puzzles_and_codes),
        IN_SCRATCH(a_kill_or_a_full_disk_at_any_point_of_the_conversion_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
