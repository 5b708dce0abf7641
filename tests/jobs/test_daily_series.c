/* A newspaper's answers, file names and turns of level, from run to run. */
#include "support/readback.h"

#define START "kropki daily --start 2027-01-04 --size 4 --seed 1 "
#define RECORDS "out/daily/puzzles.jsonl"

static const char *files(const char *folder)
{
    return ok("cd out/daily/%s; LC_ALL=C ls -p | grep -v '/$\\|^proof\\|^index\\|^pu' | xargs",
              folder);
}

static const char *indexed(int field)
{
    return ok("sed 1d out/daily/index.csv | cut -d, -f%d | xargs", field);
}

TEST(an_issues_own_answer_is_a_file_that_follows_its_corrections)
{
    ok(START "--days 3 --answers same --answer-page B7");
    assert_says(ok("kropki daily --replace 2"),
                "To send again, 2 files:\n  2027-01-05.pdf 2027-01-05-answer.pdf\n");
    const Graded *second = &collection_at(puzzles_in(RECORDS), 1)->graded;
    assert_int_equal(read_back("out/daily/2027-01-05.pdf", 1, "Inter")->len, 1);
    assert_printed(read_back("out/daily/2027-01-05-answer.pdf", 1, "Inter"), 0, second, true);
    assert_says(pdf_text("out/daily/2027-01-05.pdf", 1), "Answer on page B7");
    assert_says(pdf_text("out/daily/proof.pdf", 0), "Answer to No. 2");

    assert_says(warnings("kropki daily --remove 1 --days 1 --no-answer-page"),
                "kropki: warning: some of these issues were made already, with other "
                "settings, and keep them; --redraw draws them with the new ones\n");
    assert_says(pdf_text("out/daily/2027-01-05-answer.pdf", 1), "Answer to No. 1");
    assert_says(pdf_text("out/daily/2027-01-07.pdf", 1), "Answer on another page");
    assert_says(read_file("out/daily/index.csv"),
                "file,answer\n*,2027-01-05.pdf,2027-01-05-answer.pdf\n");
    assert_says(ok("kropki daily --redraw --answers none"), "To withdraw, 3 files");
    assert_string_equal(files(""), "2027-01-05.pdf 2027-01-06.pdf 2027-01-07.pdf\n");
    assert_says(read_file("out/daily/index.csv"), "file\n");
    assert_null(strstr(pdf_text("out/daily/proof.pdf", 0), "Answer"));
}

TEST(no_answer_is_lost_and_an_editors_own_stays)
{
    ok(START "--days 2; echo mine > out/daily/2027-01-04-answer.pdf; kropki daily --redraw --title "
             "Other");
    refused(1, "2027-01-04-answer.pdf exists*move it away", "kropki daily --redraw --answers same");
    ok("kropki daily --remove 1");
    assert_string_equal(read_file("out/daily/2027-01-04-answer.pdf"), "mine\n");
    write_file("said", warnings("kropki daily --days 1 --answers same"));
    assert_says(read_file("said"), "the answer to Other No. 1*print 2027-01-06-answers with");
    assert_printed(read_back("out/daily/2027-01-06-answers.pdf", 1, "Inter"), 0,
                   &collection_at(puzzles_in("out/daily/puzzles.jsonl"), 0)->graded, true);
    assert_string_equal(warnings("kropki daily --days 1 --answer-page 3"), "");
}

TEST(answers_has_each_jobs_own_choices)
{
    refused(2, "use one of previous, same, none\n", "kropki daily --answers section");
    refused(2, "b:1: *use one of end, section, none\n",
            "echo answers = previous > b; kropki book b");
    ok("echo answers = same > d; kropki daily d --days 1 --size 4; ls out/d/*-answer.pdf");
    assert_string_equal(ok("for c in book daily; do kropki $c --help | grep '^  --answers '; done"),
                        "  --answers end|section|none\n  --answers previous|same|none\n");
    assert_string_equal(
        ok("source <(kropki help bash-completion); for c in book daily; do COMP_WORDS=(kropki $c "
           "--answers ''); COMP_CWORD=3; _kropki; echo ${COMPREPLY[@]}; done"),
        "end section none\nprevious same none\n");
}

TEST(a_pattern_stays_in_the_folder_and_keeps_issues_apart)
{
    static const char *const wrong[][2] = {
        {"../{date}", "another folder"},
        {"/tmp/{date}", "another folder"},
        {"a\\{date}", "another folder"},
        {"{weekday}-{level}", "one name"},
        {"proof", "one name"},
        {"{day}", "use only {date}"},
        {"{date", "use only {date}"},
        {".{date}", "start it with"},
        {"={number}", "start it with"},
        {"{date}.", "no dot"},
        {"a:{date}", "not every system"},
        {"{date}.eps", "not among the formats"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        write_file("d", format("size = 4\nfile-name = %s\n", wrong[i][0]));
        refused(2, format("d:2: *%s", wrong[i][1]), "kropki daily d");
    }
    refused(2, "over the limit", "kropki daily --file-name {date}%0200d", 0);
    assert_false(exists("out"));

    ok(START
       "--days 1 --file-name 'K{number}1.pdf'; kropki daily --days 9 --file-name 'k{number}'");
    refused(2, "2027-01-04 and 2027-01-14 would both have the name k11", "kropki daily --days 1");
    refused(1, "x11.pdf exists*move it away",
            "echo mine > out/daily/x11.pdf; kropki daily --file-name 'x{number}'");
    refused(1, "x11.pdf exists", "kropki daily --file-name 'x{number}' --fresh --days 11");
    refused(2, "publication.json:*damaged",
            "sed -i 's|\"K11.pdf\",|\"../x.pdf\",|' out/daily/publication.json; kropki daily");
}

TEST(renumbering_renames_every_file_and_can_be_undone)
{
    ok(START "--days 2 --file-name 'k{number}' --parts --formats pdf,svg; kropki daily --days 2 "
             "--formats pdf; cp -r out/daily sent");
    assert_says(ok("kropki daily --remove 1"), "To withdraw, 10 files:\n  k2.svg*\n  k4.pdf*To "
                                               "send again*\n  k1.pdf k1.svg parts/k1-heading.pdf");
    assert_string_equal(files(""), "k1.pdf k1.svg k2.pdf k3.pdf\n");
    assert_string_equal(indexed(5), "k1.pdf k2.pdf k3.pdf\n");
    const Collection *issues = puzzles_in(RECORDS);
    for (int i = 0; i < 3; i++)
        assert_printed(read_back(format("out/daily/parts/k%d-grid.pdf", i + 1), 1, "Inter"), 0,
                       &collection_at(issues, i)->graded, false);
    ok("for f in sent/k* sent/parts/*grid*; do cmp $f out/daily/replaced-1/${f#sent/}; done");
    ok("cp out/daily/puzzles-1.jsonl " RECORDS
       "; kropki daily --redraw; for f in sent/k*.pdf sent/k2.svg sent/index.csv; do cmp $f "
       "out/daily/${f#sent/}; done");
    assert_says(ok("kropki daily --remove 4 --days 1 --skip 2027-01-07"),
                "To send again*\n  k4.pdf");
}

TEST(a_new_pattern_is_for_new_issues_until_they_are_redrawn)
{
    ok(START "--days 2 --level easy; kropki daily --days 2 --file-name 'No. {number}, {weekday} "
             "{level}'\n"
             "kropki generate --size 4 --level hard --seed 1 | kropki daily --replace 3 --with - "
             "--remove 1");
    assert_string_equal(files(""),
                        "2027-01-05.pdf No. 2, wednesday hard.pdf No. 3, thursday easy.pdf\n");
    assert_says(read_file("out/daily/index.csv"),
                ",2027-01-05.pdf\n*,\"No. 2, wednesday hard.pdf\"\n");
    assert_says(ok("kropki daily --redraw --file-name '{date}_k'"),
                "To withdraw, 3 files*To send again, 3 files");
    assert_string_equal(files(""), "2027-01-05_k.pdf 2027-01-06_k.pdf 2027-01-07_k.pdf\n");
    ok("echo damaged > " RECORDS
       "; kropki daily --fresh --start 2027-01-05 --days 3 --skip wed --no-file-name");
    assert_string_equal(files(""), "2027-01-05.pdf 2027-01-07.pdf\n");
}

TEST(a_weekly_papers_levels_take_turns_through_runs_and_removals)
{
    ok(START "--weekly thursday --levels easy,easy,hard --days 7; kropki daily --days 7; kropki "
             "daily --days 21 --skip 2027-01-28");
    assert_string_equal(indexed(1), "2027-01-07 2027-01-14 2027-01-21 2027-02-04\n");
    assert_string_equal(indexed(3), "easy easy hard easy\n");
    ok("kropki daily --remove 1; kropki daily --days 14");
    assert_string_equal(indexed(3), "easy hard easy easy hard\n");
    ok("kropki daily --remove 5; kropki daily --days 14 --replace 2");
    assert_string_equal(indexed(3), "easy hard easy easy hard easy\n");

    ok("rm -r out; kropki daily --start 2027-01-04 --skip sun..fri --sizes 4,6,6 --days 21; kropki "
       "daily --days 14");
    assert_string_equal(indexed(3), "easy medium hard expert easy\n");
    assert_string_equal(ok("grep -oP '\"size\":\\K.' " RECORDS " | xargs"), "4 6 6 4 6\n");
    ok("rm -r out; " START "--skip sun..fri --levels easy,easy,easy,easy,easy,hard,easy --days 14");
    assert_string_equal(indexed(3), "hard hard\n");
}

TEST(the_usual_week_ends_on_its_hardest_level)
{
    ok(START "--days 7");
    assert_string_equal(indexed(3), "easy easy medium medium hard hard expert\n");
    const char *first = read_file(RECORDS);
    ok("kropki daily --start 2027-01-04 --days 14 --skip sat..sun");
    assert_says(indexed(3), "hard hard expert easy easy medium hard expert\n");
    assert_string_equal(ok("head -n 7 " RECORDS), first);
    ok("kropki daily --replace 2027-01-08; kropki daily --days 8 --skip sunday");
    assert_says(indexed(3), "medium hard hard expert easy*easy easy medium medium hard expert\n");
}

TEST(a_change_for_one_day_is_not_carried_into_later_runs)
{
    ok("kropki daily --start 2027-03-01 --days 3 --size 6 --answers same --answer-page 31");
    assert_says(ok("kropki daily --redraw --start 2027-03-02 --days 1 --answer-page 27"),
                "for this run alone: answer-page.");
    assert_says(ok("kropki daily --replace 2 --level master 2>&1"), "for this run alone: level.");
    assert_says(pdf_text("out/daily/2027-03-02.pdf", 1), "Master");
    assert_null(strstr(ok("kropki daily --days 1"), "Changed"));
    assert_says(pdf_text("out/daily/2027-03-02.pdf", 1), "page 27");
    assert_says(pdf_text("out/daily/2027-03-04.pdf", 1), "Hard*page 31");
}

TEST(a_correction_says_what_readers_would_notice)
{
    ok("kropki daily --start 2020-03-02 --days 5 --size 6 --answers same --file-name 'k{number}'");
    assert_says(warnings("kropki daily --replace 1"), "2020-03-02 is in the past");
    assert_says(ok("kropki daily --remove 2 2>&1"),
                "2020-03-03 is in the past*k2.pdf*(2020-03-04)");
    assert_says(ok("kropki daily --remove 4"), "goes on from 2020-03-07");
    assert_says(warnings("kropki daily --redraw --answers previous --start 2020-03-04 --days 1"),
                "the answer to Kropki No. 2*print 2020-03-05-answers with");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_change_for_one_day_is_not_carried_into_later_runs),
        IN_SCRATCH(a_correction_says_what_readers_would_notice),
        IN_SCRATCH(an_issues_own_answer_is_a_file_that_follows_its_corrections),
        IN_SCRATCH(no_answer_is_lost_and_an_editors_own_stays),
        IN_SCRATCH(answers_has_each_jobs_own_choices),
        IN_SCRATCH(a_pattern_stays_in_the_folder_and_keeps_issues_apart),
        IN_SCRATCH(renumbering_renames_every_file_and_can_be_undone),
        IN_SCRATCH(a_new_pattern_is_for_new_issues_until_they_are_redrawn),
        IN_SCRATCH(a_weekly_papers_levels_take_turns_through_runs_and_removals),
        IN_SCRATCH(the_usual_week_ends_on_its_hardest_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
