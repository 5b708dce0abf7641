/* What a run must not destroy, publish early or print on a holiday. Today is 2027-01-15. */
#include "base/date.h"
#include "support/harness.h"

#define PUZZLE "kropki generate --size 4 --level easy --seed 1 > s.jsonl\n"
#define DAILY "kropki daily --size 6 --seed 1 --start "
#define ISSUES "out/daily/puzzles.jsonl"
#define PLAY_ISSUES "kropki play " ISSUES " -o site"
#define PAGE "site/index.html"

/* The command must be refused, and every file be as it was. */
static void spares(const char *words, const char *command)
{
    const char *list = "find . -type f -exec md5sum {} + | sort", *before = ok("%s", list);
    refused(2, words, "%s", command);
    assert_string_equal(ok("%s", list), before);
}

TEST(an_output_never_replaces_an_input_of_its_run)
{
    ok(PUZZLE "ln -s s.jsonl link; ln s.jsonl hard; echo '# None yet' > w.txt; cp w.txt t.svg");
    spares("its own puzzles", "kropki convert - --to text -o s.jsonl < s.jsonl");
    spares("its own puzzles", "kropki explain - -o link < hard");
    spares("its own puzzles", "kropki convert link --to text -o none/../s.jsonl");
    spares("this run's*wording", "kropki explain s.jsonl --wording w.txt -o ./w.txt");
    spares("this run's*theme", "kropki draw s.jsonl --theme t.svg -o t.svg");
}

TEST(an_output_never_replaces_a_file_of_settings)
{
    ok(PUZZLE "kropki new paperback b.kropki; kropki new worksheet w.txt; kropki new daily d\n"
              "ln -s b.kropki b.svg; iconv -t UTF-16 d > wide; (cat w.txt; echo oops) > wrong\n"
              "echo 'title: No heading' > bare; cp $ROOT/templates/themes/bookish.theme t\n"
              "cp $ROOT/templates/languages/de.txt .");
    static const char *const files[] = {"b.kropki", "w.txt", "d", "wide",
                                        "wrong",    "bare",  "t", "de.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        spares("holds settings", format("kropki convert s.jsonl --to text -o %s", files[i]));
    spares("holds settings", "kropki explain s.jsonl -o none/../w.txt");
    spares("holds settings", "kropki draw s.jsonl -o b.svg");
}

TEST(an_output_never_replaces_what_a_built_folder_keeps)
{
    ok(PUZZLE "kropki book --size 4 --count 2 -o b; kropki book --size 4 --count 2 -o b --fresh\n"
              "mkdir new old; touch new/publication.json old/.kropki-files\n"
              "cp s.jsonl far; ln -s ../far old/puzzles.jsonl; ln -s old/puzzles.jsonl chain\n"
              "ln -s b folder; ln -s b/puzzles.jsonl a.svg");
    static const char *const files[] = {"b/puzzles.jsonl",      "b/puzzles-1.jsonl",
                                        "folder/puzzles.jsonl", "b/none/../puzzles.jsonl",
                                        "new/publication.json", "new/puzzles.jsonl",
                                        "old/.kropki-files",    "chain"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        spares("built folder", format("kropki convert s.jsonl --to jsonl -o %s", files[i]));
    spares("built folder", "cd b; kropki explain ../s.jsonl -o puzzles.jsonl");
    spares("built folder", "kropki draw s.jsonl -o a.svg");
    ok("kropki convert s.jsonl --to jsonl -o b/export.jsonl");
}

TEST(an_earlier_export_or_drawing_is_replaced)
{
    ok(PUZZLE "for to in jsonl text fpuzzles sudokupad jsonl; do\n"
              "  kropki convert - --to $to -o puzzles.jsonl < s.jsonl\n"
              "done\n"
              "for flags in '' --json ''; do kropki explain s.jsonl $flags -o solve.txt; done\n"
              "for kind in {pdf,svg,eps,png}{,}; do kropki draw s.jsonl -o a.$kind; done");
    assert_string_equal(read_file("puzzles.jsonl"), ok("kropki convert s.jsonl --to jsonl"));
    assert_string_equal(read_file("solve.txt"), ok("kropki explain s.jsonl"));
}

/* A 1 or a 0 for each puzzle of a file: whether the page has its id and its answer. */
static const char *held(const char *page, const char *file)
{
    const char *text = read_file(page), *marks = "";
    json_t *records = json_lines(read_file(file));
    for (size_t i = 0; i < json_array_size(records); i++) {
        const json_t *record = json_array_get(records, i);
        bool has_id = strstr(text, string_of(record, "id"));
        assert_int_equal(strstr(text, string_of(record, "solution")) != NULL, has_id);
        marks = format("%s%d", marks, has_id);
    }
    return marks;
}

TEST(a_play_page_has_no_issue_after_today_unless_it_is_asked_for)
{
    ok(DAILY "2027-01-14 --days 4");
    assert_says(ok(PLAY_ISSUES), "2 puzzles*Left out 2 issues*--until 2027-01-17");
    assert_string_equal(held(PAGE, ISSUES), "1100");
    assert_string_equal(ok(PLAY_ISSUES " --until 2027-01-17 2>&1"), "Wrote " PAGE ": 4 puzzles.\n");
    assert_string_equal(held(PAGE, ISSUES), "1111");
    assert_string_equal(warnings(PLAY_ISSUES), "");
    assert_string_equal(held(PAGE, ISSUES), "1100");
    assert_string_equal(ok("ls -A site"), "index.html\n");
}

TEST(a_series_that_is_yet_to_start_gets_a_page_with_no_puzzle)
{
    ok(DAILY "2027-02-01 --days 2");
    assert_says(ok(PLAY_ISSUES), "first puzzle comes on 2027-02-01*Left out 2 issues");
    assert_string_equal(held(PAGE, ISSUES), "00");
    assert_string_equal(warnings("SOURCE_DATE_EPOCH=$(date -d 2027-02-01 +%%s) " PLAY_ISSUES), "");
    assert_string_equal(held(PAGE, ISSUES), "10");
}

TEST(puzzles_of_an_earlier_page_are_carried_over_once)
{
    ok("for n in 1 2 3; do kropki generate --size 6 --count 2 --seed $n > $n.jsonl; done\n"
       "kropki play 1.jsonl -o site");
    assert_says(ok("kropki play 2.jsonl -o site"), "Kept 2 puzzles of the earlier page");
    assert_says(ok("kropki play 3.jsonl -o site; cp " PAGE " before"), "Kept 2 puzzles");
    assert_string_equal(ok("kropki play 3.jsonl -o site 2>&1; cmp before " PAGE "; ls -A site"),
                        "Wrote " PAGE ": 2 puzzles.\nindex.html\n");
    ok("cat [123].jsonl > all.jsonl");
    assert_string_equal(held(PAGE, "all.jsonl"), "111111");
    ok("kropki play all.jsonl -o site; kropki play all.jsonl -o new; cmp " PAGE " new/index.html");
}

TEST(a_correction_is_quiet_and_the_printed_puzzle_still_opens)
{
    ok(DAILY "2027-01-14 --days 3; " PLAY_ISSUES " --until 2027-01-16; cp " ISSUES " printed\n"
             "kropki daily --replace 2027-01-14,2027-01-16");
    const char *said = ok(PLAY_ISSUES " 2>&1");
    assert_true(!strstr(said, "earlier page") && !strstr(said, "warning"));
    assert_string_equal(held(PAGE, ISSUES), "110");
    assert_string_equal(held(PAGE, "printed"), "110");
}

TEST(answers_to_come_are_neither_carried_over_nor_left_in_a_copy)
{
    ok(PUZZLE DAILY "2027-01-14 --days 4; " PLAY_ISSUES " --until 2027-01-17\n"
                    "sed -i 's/<title>/&Mine/' " PAGE);
    assert_says(ok("kropki play s.jsonl -o site 2>&1"), "Kept 2 puzzles*Took out 2 puzzles");
    assert_string_equal(held(PAGE, ISSUES), "1100");
    assert_string_equal(held("site/replaced-1/index.html", ISSUES), "1100");
    ok("grep -q '<title>Mine' site/replaced-1/index.html");
}

/* Releases 1.0 and 1.1 wrote no record into a page, and 1.0 no variant. */
TEST(a_page_of_an_earlier_release_is_carried_over)
{
    ok(PUZZLE "mkdir site; cp $ROOT/tests/jobs/pages/1.1.html " PAGE
              "; kropki play s.jsonl -o site\n"
              "cp $ROOT/tests/jobs/pages/1.1.jsonl old.jsonl");
    assert_string_equal(held(PAGE, "old.jsonl"), "1111111111");
    ok("sed 's/\"variant\":\"kropki\",//g' $ROOT/tests/jobs/pages/1.1.html > " PAGE "\n"
       "kropki play s.jsonl -o site");
    assert_string_equal(held(PAGE, "old.jsonl"), "1111111111");
    ok("kropki play s.jsonl -o site");
    assert_string_equal(held(PAGE, "old.jsonl"), "1111111111");
}

TEST(a_page_that_cannot_be_read_back_is_kept)
{
    ok(PUZZLE "kropki play s.jsonl -o site; sed -i 's/id=\"data\">/&?/' " PAGE "; cp " PAGE " old");
    assert_says(warnings("kropki play s.jsonl -o site"),
                "cannot be read back*replaced-1/index.html");
    ok("cmp old site/replaced-1/index.html");
}

/* The dates of the issues that a run makes. */
static const char *issues_of(const char *start, int days, const char *skip)
{
    return ok("rm -rf out; kropki daily --size 4 --start %s --days %d --skip '%s' > log\n"
              "jq -j '.date[5:] + \" \"' " ISSUES,
              start, days, skip);
}

TEST(a_day_of_every_year_is_skipped)
{
    assert_string_equal(issues_of("2027-12-23", 12, "12-24..12-26,28 Dec,Dec 29,12-31..01-02"),
                        "12-23 12-27 12-30 01-03 ");
    assert_string_equal(issues_of("2027-02-28", 2, "02-29"), "02-28 03-01 ");
    assert_string_equal(issues_of("2028-02-28", 3, "02-29"), "02-28 03-01 ");
    assert_lacks(ok("kropki daily --start 2032-02-28 --days 3 > log; ls out/daily"), "2032-02-29");
}

TEST(a_day_of_every_year_is_read_only_where_it_can_mean_one_day)
{
    static const char *const spellings[] = {"12-25",         "25-12",           "25/12",
                                            "12/25",         "25.12.",          "25 Dec",
                                            "December 25th", "24 dec to 26 dec"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        DayRange range;
        assert_true(parse_day_range(spellings[i], &range, NULL) && range.yearly && !range.weekly);
        assert_true(day_range_has(&range, date_from(2031, 12, 25)));
        assert_false(day_range_has(&range, date_from(2031, 12, 27)));
    }
    refused(2, "ambiguous*01-05 or 05-01", "kropki daily --skip 1/5");
    refused(2, "no year has such a day", "kropki daily --skip 02-30");
    refused(2, "not written alike", "kropki daily --skip 2027-12-24..12-26");
    refused(2, "year-month-day", "kropki daily --replace 12-24..12-26");
    refused(2, "year-month-day", "kropki daily --start 12-25");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(an_output_never_replaces_an_input_of_its_run),
        IN_SCRATCH(an_output_never_replaces_a_file_of_settings),
        IN_SCRATCH(an_output_never_replaces_what_a_built_folder_keeps),
        IN_SCRATCH(an_earlier_export_or_drawing_is_replaced),
        IN_SCRATCH(a_play_page_has_no_issue_after_today_unless_it_is_asked_for),
        IN_SCRATCH(a_series_that_is_yet_to_start_gets_a_page_with_no_puzzle),
        IN_SCRATCH(puzzles_of_an_earlier_page_are_carried_over_once),
        IN_SCRATCH(a_correction_is_quiet_and_the_printed_puzzle_still_opens),
        IN_SCRATCH(answers_to_come_are_neither_carried_over_nor_left_in_a_copy),
        IN_SCRATCH(a_page_of_an_earlier_release_is_carried_over),
        IN_SCRATCH(a_page_that_cannot_be_read_back_is_kept),
        IN_SCRATCH(a_day_of_every_year_is_skipped),
        IN_SCRATCH(a_day_of_every_year_is_read_only_where_it_can_mean_one_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
