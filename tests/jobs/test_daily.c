/* `kropki daily`. */
#include "print/render/render.h"
#include "support/readback.h"

#define RECORDS "out/daily/puzzles.jsonl"

static const char *issue(const char *date, const char *ending)
{
    return format("out/daily/%s.%s", date, ending);
}

static void assert_issue(const Collection *issues, int index, const char *ending)
{
    const Entry *entry = collection_at(issues, index);
    GArray *grids = read_back(issue(entry->labels.date, ending), 1, "Inter");
    assert_int_equal(grids->len, 2);
    assert_printed(grids, 0, &entry->graded, false);
    assert_printed(grids, 1, &collection_at(issues, index - 1)->graded, true);
}

TEST(the_calendar_knows_leap_days_weekdays_and_gaps)
{
    ok("kropki daily --start 2028-02-25 --days 8 --skip sunday,2028-03-01..2028-03-02 "
       "--first-number 99 "
       "--levels easy,medium,hard,hard,expert,master,easy --sizes 6,9,6,6,9,6,6 --formats "
       "pdf,svg,eps,png");
    assert_string_equal(ok("cut -d, -f1-3,5 out/daily/index.csv"),
                        "date,number,level,file\n2028-02-25,99,expert,2028-02-25.pdf\n2028-02-26,"
                        "100,master,2028-02-26.pdf\n"
                        "2028-02-28,101,easy,2028-02-28.pdf\n2028-02-29,102,medium,2028-02-29."
                        "pdf\n2028-03-03,103,expert,2028-03-03.pdf\n");
    Collection *issues = puzzles_in(RECORDS);
    for (int i = 1; i < 5; i++)
        assert_issue(issues, i, file_format_names[i - 1]);
    assert_int_equal(collection_at(issues, 2)->graded.puzzle.rules.size, 6);
    assert_says(pdf_text(issue("2028-03-03", "pdf"), 1),
                "Kropki No. 103 Expert Friday 3 March 2028*White dot*Answer to No. 102");
    assert_says(pdf_text("out/daily/proof.pdf", 0), "No. 99*No. 103*Answer to No. 103");
    assert_string_equal(ok("for f in out/daily/2*.pdf; do qpdf --check $f > log; pdfinfo $f | grep "
                           "'Page size'; done | uniq | cut -c18-24"),
                        "240.945\n");
    assert_string_equal(
        ok("gs -q -o - -sDEVICE=inkcov out/daily/2*.pdf out/daily/2*.eps | cut -c1-26 | sort -u"),
        " 0.00000  0.00000  0.00000\n");
}

TEST(the_next_run_goes_on_over_a_years_end_and_changes_nothing_made)
{
    ok("kropki daily --start 2027-12-29 --days 3 --size 4 --level hard --seed 1; md5sum "
       "out/daily/2* > made");
    ok("kropki daily --days 9 --size 4 --level hard --seed 1; md5sum -c made; kropki "
       "check " RECORDS);
    assert_says(read_file("out/daily/index.csv"), "2027-12-29,1,*2028-01-01,4,*2028-01-09,12,");
    assert_issue(puzzles_in(RECORDS), 3, "pdf");
    assert_false(exists("out/daily/puzzles-1.jsonl"));

    const char *records = ok("cut -d, -f2 " RECORDS);
    assert_says(warnings("kropki daily --start 2027-12-29 --days 3 --title Other"),
                "made already, with other settings");
    ok("md5sum -c made; kropki daily --start 2027-12-29 --days 3 --title Other --redraw");
    assert_says(pdf_text(issue("2027-12-30", "pdf"), 1), "Other");
    assert_string_equal(ok("cut -d, -f2 " RECORDS), records);
    refused(2, "would break their numbers", "kropki daily --start 2027-12-20");
    refused(1, "does not know it", "touch out/daily/2028-01-10.pdf; kropki daily");
    refused(2, "holds the output of `kropki daily`", "kropki worksheet -o out/daily");
    ok("mv " RECORDS
       " lost.jsonl; kropki daily --start 2028-01-09 --days 1; cmp lost.jsonl " RECORDS);
    const char *files = ok("rm " RECORDS " out/daily/publication.json; ls out/daily");
    refused(1, "holds issues, but no puzzles.jsonl", "kropki daily --start 2028-02-01");
    refused(1, "holds issues, but no puzzles.jsonl",
            "kropki daily --start 2027-12-29 --days 1 --fresh");
    assert_string_equal(ok("ls out/daily"), files);
}

TEST(fresh_deals_anew_from_its_start_and_leaves_earlier_issues)
{
    ok("kropki daily --start 2027-01-04 --days 6 --size 6 --formats pdf,eps; md5sum "
       "out/daily/2027-01-0[456]* > made");
    const char *old = ok("tail -n 1 out/daily/index.csv | cut -d, -f4");
    refused(2, "set days to 3 or more",
            "kropki daily --start 2027-01-07 --days 1 --size 6 --fresh");
    ok("kropki daily --start 2027-01-07 --days 3 --size 6 --skip friday --fresh; md5sum -c made");
    assert_string_equal(ok("cd out/daily; echo 2027-01-0[789]*"),
                        "2027-01-07.eps 2027-01-07.pdf 2027-01-09.eps 2027-01-09.pdf\n");
    assert_says(read_file("out/daily/index.csv"), "2027-01-06,3,*2027-01-07,4,*2027-01-09,5,");
    assert_string_not_equal(ok("tail -n 1 out/daily/index.csv | cut -d, -f4"), old);
    assert_issue(puzzles_in(RECORDS), 3, "eps");
    ok("kropki daily --size 6 --first-number 500 -o late; kropki daily --size 6 --fresh -o late");
    assert_says(read_file("late/index.csv"), ",500,*,506,");
}

TEST(other_settings_are_warned_of_and_redraw_reaches_every_file)
{
    ok("kropki daily --start 2027-01-08 --days 4 --size 6 --skip weekend --levels "
       "easy,easy,easy,easy,hard --formats pdf,eps --parts");
    assert_says(read_file("out/daily/index.csv"), "2027-01-08,1,hard*2027-01-11,2,easy");
    assert_says(ok("kropki daily --days 1 --title Other"), "Changed settings: `title`.");
    assert_says(warnings("kropki daily --start 2027-01-11 --days 2"),
                "with other settings*--redraw");
    assert_says(pdf_text("out/daily/proof.pdf", 0), "2027-01-11 Kropki No. 2*2027-01-12 Other");
    write_file("daily.kropki", "days = 91\nwidth = 300pt\n");
    ok("kropki daily daily.kropki --redraw");
    refused(2, "no issues to redraw", "kropki daily --redraw -o elsewhere");
    assert_string_equal(warnings("kropki daily --start 2027-01-11 --days 1 --width 25pc"), "");
    assert_int_equal(collection_count(puzzles_in(RECORDS)), 3);
    assert_says(read_file(issue("2027-01-08", "eps")), "BoundingBox: 0 0 300 ");
    assert_says(ok("pdfinfo out/daily/parts/2027-01-11-grid.pdf"), "300 x 300");
}

TEST(a_run_of_one_day_passes_a_gap_and_keeps_the_height_for_a_setter)
{
    ok("kropki generate --size 6 --count 2 --seed 1 | sed '2s/}$/,\"title\":\"A long title for "
       "Monday\",\"author\":\"Dot Press\"}/' > in.jsonl\n"
       "for start in '--start 2027-01-09' ''; do kropki daily $start --days 1 --skip sunday "
       "--width 60mm --from in.jsonl; done");
    assert_string_equal(ok("pdfinfo %s | grep 'Page size'", issue("2027-01-09", "pdf")),
                        ok("pdfinfo %s | grep 'Page size'", issue("2027-01-11", "pdf")));
}

TEST(any_width_is_exact_and_a_height_is_met_or_refused)
{
    static const double widths[] = {1.53, 1.83, 2.06, 3.5, 5, 8};
    double size[2];
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        ok("kropki daily --start 2027-01-04 --days 2 --size 6 --width %gin --fresh", widths[i]);
        numbers_after(ok("pdfinfo %s", issue("2027-01-05", "pdf")), "Page size:", size, 2);
        assert_near(size[0], widths[i] * 72, 0.001);
        assert_issue(puzzles_in(RECORDS), 1, "pdf");
    }
    Result result = run("kropki daily --width 100mm --height 30mm -o low");
    double least = 0;
    assert_int_equal(result.status, 2);
    numbers_after(result.err, "give it", &least, 1);
    for (int extra = 0; extra < 200; extra += 60) {
        ok("kropki daily --start 2027-01-04 --days 2 --width 100mm --height %.0fmm --fresh",
           least + extra);
        numbers_after(ok("pdfinfo %s", issue("2027-01-04", "pdf")), "Page size:", size, 2);
        assert_near(size[1], (least + extra) * 72 / 25.4, 0.001);
    }
    ok("kropki daily --start 2027-01-04 --days 2 --width 170mm --height 60mm --fresh");
    assert_issue(puzzles_in(RECORDS), 1, "pdf");
    refused(2, "too narrow", "kropki daily --width 20mm -o narrow");
}

TEST(parts_outlines_and_a_qr_code_are_there_when_asked_for)
{
    ok("kropki daily --start 2027-01-04 --days 2 --parts --outlines --qr-url "
       "https://example.org/k");
    Collection *issues = puzzles_in(RECORDS);
    assert_printed(read_back("out/daily/parts/2027-01-05-grid.pdf", 1, "Inter"), 0,
                   &collection_at(issues, 1)->graded, false);
    assert_printed(read_back("out/daily/parts/2027-01-05-previous-answer.pdf", 1, "Inter"), 0,
                   &collection_at(issues, 0)->graded, true);
    assert_string_equal(ok("pdffonts %s | tail -n +3", issue("2027-01-05", "pdf")), "");
    assert_says(ok("pdftoppm -r 200 -png -singlefile %s page; zbarimg -q --nodbus page.png",
                   issue("2027-01-05", "pdf")),
                format("https://example.org/k#%s",
                       string_of(json_array_get(json_lines(read_file(RECORDS)), 1), "id")));
}

TEST(outside_puzzles_are_taken_in_turn_across_runs)
{
    ok("kropki generate --size 6 --count 3 --seed 1 | sed 's/}$/,\"author\":\"Dot Press\"}/' > "
       "in.jsonl\n"
       "kropki daily --from in.jsonl --start 2027-01-04 --days 2; kropki daily --from in.jsonl "
       "--days 1");
    assert_string_equal(ok("cut -d, -f2 " RECORDS), ok("cut -d, -f2 in.jsonl"));
    assert_says(pdf_text(issue("2027-01-06", "pdf"), 1), "by Dot Press");
    refused(2, "are enough for 0 of the", "kropki daily --from in.jsonl --days 1");
}

TEST(the_folder_remembers_its_settings_and_a_flag_changes_only_what_it_names)
{
    ok("mkdir house; cd house; echo 'level-easy = Gentle' > w.txt\n"
       "kropki daily -o ../d --start 2027-01-04 --days 2 --size 4 --level easy --width 200pt "
       "--title '100%% dots, #1' --wording w.txt --skip sunday,2027-01-14 --formats pdf,svg");
    assert_string_equal(warnings("kropki daily -o d --days 7 --skip 2027-01-08"), "");
    ok("kropki daily -o d --days 3 --width 210pt");
    assert_string_equal(ok("cd d; echo *.svg | sed 's/2027-01-//g; s/.svg//g'"),
                        "04 05 06 07 09 11 12 13 15\n");
    assert_says(pdf_text("d/2027-01-15.pdf", 1), "100% dots, #1 No. 9 Gentle*1 to 4");
    assert_says(ok("pdfinfo d/2027-01-12.pdf; pdfinfo d/2027-01-13.pdf"), " 200 x * 210 x ");
    ok("kropki daily -o d --days 2 --no-title --no-skip --skip saturday --levels medium");
    assert_says(pdf_text("d/2027-01-17.pdf", 1), "Kropki No. 10 Medium");
    ok("rm house/w.txt; kropki daily -o d --days 1 --level easy");
    assert_says(pdf_text("d/2027-01-19.pdf", 1), "No. 12 Gentle");
    refused(
        2, "d/publication.json: *size",
        "sed -i 's/\"size\":\\[\"4\"/\"size\":[\"zz\"/g' d/publication.json; kropki daily -o d");
}

TEST(the_proof_shows_issues_as_they_are_after_the_wording_is_edited)
{
    ok("echo 'level-easy = Gentle' > w.txt; kropki daily --start 2027-01-04 --days 2 --size 4 "
       "--level easy --wording w.txt\n"
       "echo 'level-easy = Mild' > w.txt; kropki daily --start 2027-01-04 --days 3");
    assert_says(pdf_text("out/daily/proof.pdf", 0), "No. 1 Gentle*No. 2 Gentle*No. 3 Mild");
    ok("kropki daily --replace 2");
    assert_says(pdf_text(issue("2027-01-05", "pdf"), 1), "Gentle");
    assert_says(pdf_text(issue("2027-01-06", "pdf"), 1), "Mild");
}

TEST(an_issue_keeps_the_font_that_it_was_made_with)
{
    ok("cp \"$ROOT\"/fonts/Inter-Regular.* f.ttf; kropki daily --start 2027-01-04 --days 1 --size "
       "4 --font ./f.ttf; cp \"$ROOT\"/fonts/Andika-Regular.* f.ttf");
    assert_says(warnings("kropki daily --start 2027-01-04 --days 2"), "other settings");
    assert_says(pdf_text("out/daily/proof.pdf", 0), "2027-01-04*2027-01-05");
    ok("kropki daily --replace 1");
    assert_null(strstr(ok("pdffonts out/daily/2027-01-04.pdf"), "Andika"));
    assert_says(ok("pdffonts out/daily/2027-01-05.pdf"), "Andika");
}

TEST(the_date_gets_a_line_of_its_own_or_you_are_told)
{
    ok("kropki daily --start 2027-01-04 --days 1 --size 6 --width 1.83in -o narrow\n"
       "kropki daily --start 2027-01-04 --days 1 --size 6 --large-print -o large");
    assert_says(pdf_text("narrow/2027-01-04.pdf", 1), "4 January 2027");
    assert_says(pdf_text("large/2027-01-04.pdf", 1), "4 January 2027");
    double least = 0;
    Result low = run("kropki daily --size 6 --width 1.5in --height 30mm");
    assert_int_equal(low.status, 2);
    numbers_after(low.err, "give it", &least, 1);
    assert_says(warnings("kropki daily --size 6 --width 1.5in --height %.0fmm", least - 2),
                "no room for the date");
}

TEST(a_second_paper_keeps_the_dates_and_numbers_and_can_follow_corrections)
{
    ok("kropki daily --start 2027-01-04 --days 9 --size 6 --skip sunday --first-number 40\n"
       "kropki daily --from " RECORDS " --width 60mm --language de -o all\n"
       "kropki daily --from " RECORDS " --start 2027-01-08 --days 3 -o later\n"
       "diff out/daily/index.csv all/index.csv; diff <(sed -n 6,7p all/index.csv) <(sed 1d "
       "later/index.csv)");
    assert_says(pdf_text("later/2027-01-09.pdf", 1), "No. 45*Answer to No. 44");
    refused(2, "only from 2027-01-04 to 2027-01-12", "kropki daily -o later --days 7");
    ok("kropki daily --remove 2027-01-11 --replace 2027-01-12 --days 2");
    assert_says(warnings("kropki daily -o all --start 2027-01-04 --days 3"),
                "2027-01-11 is no longer as this series has it*--fresh");
    refused(2, "would be No. 47", "kropki daily -o all");
    assert_says(
        ok("kropki daily -o all --fresh"),
        "To withdraw, 1 file:\n  2027-01-11.pdf\nTo send again, 1 file:\n  2027-01-12.pdf\n");
    ok("diff out/daily/index.csv all/index.csv");
    assert_says(warnings("kropki daily --from " RECORDS " --start 2028-01-03 --days 2 -o rerun"),
                "taken in order");
    assert_says(read_file("rerun/index.csv"), "2028-01-03,1,");
}

TEST(a_date_is_read_strictly_and_the_calendar_has_an_end)
{
    refused(2, "past the limit of the year 2999", "kropki daily --start 2999-12-30 --days 4");
    refused(2, "start cannot be", "kropki daily --start 2027-1x-4abc");
    ok("kropki daily --start 2999-12-30 --days 2 --size 4");
    refused(2, "past the limit", "kropki daily");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_calendar_knows_leap_days_weekdays_and_gaps),
        IN_SCRATCH(the_next_run_goes_on_over_a_years_end_and_changes_nothing_made),
        IN_SCRATCH(fresh_deals_anew_from_its_start_and_leaves_earlier_issues),
        IN_SCRATCH(other_settings_are_warned_of_and_redraw_reaches_every_file),
        IN_SCRATCH(a_run_of_one_day_passes_a_gap_and_keeps_the_height_for_a_setter),
        IN_SCRATCH(any_width_is_exact_and_a_height_is_met_or_refused),
        IN_SCRATCH(parts_outlines_and_a_qr_code_are_there_when_asked_for),
        IN_SCRATCH(outside_puzzles_are_taken_in_turn_across_runs),
        IN_SCRATCH(the_folder_remembers_its_settings_and_a_flag_changes_only_what_it_names),
        IN_SCRATCH(the_proof_shows_issues_as_they_are_after_the_wording_is_edited),
        IN_SCRATCH(an_issue_keeps_the_font_that_it_was_made_with),
        IN_SCRATCH(the_date_gets_a_line_of_its_own_or_you_are_told),
        IN_SCRATCH(a_second_paper_keeps_the_dates_and_numbers_and_can_follow_corrections),
        IN_SCRATCH(a_date_is_read_strictly_and_the_calendar_has_an_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
