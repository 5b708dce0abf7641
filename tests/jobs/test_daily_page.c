/* Several puzzles a day under one calendar. */
#include "engine/puzzle/identity.h"
#include "support/readback.h"

#define TOP "[daily]\nseed = 1\nsize = 6\nskip = sunday\n"
#define QUICK "[puzzle Quick One]\nvariant = sudoku\nlevel = easy\nwidth = 50mm\n"
#define KROPKI "[puzzle Kropki]\nwidth = 70mm\n"
#define THERMO "[puzzle Thermo]\nlevel = easy\nfirst-number = 500\n"
#define BLOCK "answer-block = 110mm\n"
#define FIRST "kropki daily p --start 2027-03-01 "
#define NEXT "kropki daily -o out/p "
#define RECORDS "out/p/puzzles.jsonl"

/* Those columns of a puzzle's lines in the index, or with "" of all. */
static const char *indexed(const char *name, const char *fields)
{
    return ok("sed 1d out/p/index.csv | grep '%s$' | cut -d, -f%s | sed s/2027-03-//g | xargs",
              name, fields);
}

static const char *text_of(const char *file)
{
    return pdf_text(format("out/p/2027-03-%s.pdf", file), 1);
}

static const Graded *puzzle_of(const char *day, const char *name)
{
    ok("kropki convert " RECORDS " --date 2027-03-%s --puzzle '%s' --to jsonl > one.jsonl", day,
       name);
    return &collection_at(puzzles_in("one.jsonl"), 0)->graded;
}

static void note_files(void)
{
    ok("(cd out/p; md5sum 2027*) > sums");
}

/* The files that were noted, and have since changed or gone. */
static const char *changed_files(void)
{
    return ok("cd out/p; (md5sum -c ../../sums 2> /dev/null || true) | sed -n "
              "'s/^2027-03-\\(.*\\).pdf: FAILED.*/\\1/p' | xargs");
}

TEST(each_puzzle_has_its_own_kind_slot_numbers_and_answer)
{
    write_file("p",
               TOP "levels = hard\ntitle = Coffee break\n" QUICK KROPKI THERMO "title = Rising\n");
    assert_string_equal(warnings(FIRST "--days 2"), "");
    assert_says(read_file("out/p/index.csv"),
                "date,number,level,id,file,answer,variant,puzzle\n"
                "2027-03-01,1,easy,*,2027-03-01-quick-one.pdf,,sudoku,Quick One\n"
                "2027-03-01,1,hard,*,2027-03-01-kropki.pdf,,kropki,Kropki\n"
                "2027-03-01,500,easy,*,2027-03-01-thermo.pdf,,thermo,Thermo\n2027-03-02,2,");
    assert_says(ok("pdfinfo out/p/2027-03-01-quick-one.pdf"), "size: *141.7");
    assert_says(text_of("02-thermo"), "Rising*No. 501*Answer to No. 500");
    assert_says(pdf_text("out/p/proof.pdf", 0), "Quick One*Rising*Proof: Coffee break");

    note_files();
    ok("mv p elsewhere; " NEXT "--days 6");
    assert_string_equal(changed_files(), "\n");
    assert_string_equal(indexed("Thermo", "1,2"),
                        "01,500 02,501 03,502 04,503 05,504 06,505 08,506\n");
    assert_printed(read_back("out/p/2027-03-03-kropki.pdf", 1, "Inter"), 0,
                   puzzle_of("03", "kropki"), false);
    assert_printed(read_back("out/p/2027-03-03-kropki.pdf", 1, "Inter"), 1,
                   puzzle_of("02", "kropki"), true);
}

static int count_different(const char *solutions)
{
    return (int)g_ascii_strtoll(
        ok("sed -E 's/.*\"solution\":\"([0-9]*)\".*\"date\":\"([^\"]*)\".*/%s/' " RECORDS
           " | sort -u | wc -l",
           solutions),
        NULL, 10);
}

TEST(no_two_share_a_solution_and_the_smallest_grids_none_on_one_day)
{
    write_file("p", TOP "level = easy\n[puzzle A]\n[puzzle B]\n[puzzle C]\n");
    ok(FIRST "--days 14");
    assert_int_equal(count_different("\\1"), 36);
    ok("rm -r out; (printf '[daily]\\nseed = 1\\nsize = 4\\nlevel = easy\\n'; printf '[puzzle "
       "%%s]\\n' {A..L}) > p;" FIRST "--days 21 --formats svg");
    assert_int_equal(count_different("\\1 \\2"), 12 * 21);
}

TEST(a_holiday_is_removed_once_and_comes_back_whole)
{
    write_file("p", TOP BLOCK QUICK KROPKI THERMO);
    ok(FIRST "--days 4");
    note_files();
    assert_says(ok(NEXT "--remove 2027-03-02"), "To withdraw, 4 files");
    assert_string_equal(indexed("", "1,2"), "01,1 01,1 01,500 03,2 03,2 03,501 04,3 04,3 04,502\n");
    assert_printed(read_back("out/p/2027-03-03-answers.pdf", 1, "Inter"), 1,
                   puzzle_of("01", "kropki"), true);
    ok(NEXT "--add 2027-03-02");
    assert_string_equal(changed_files(), "\n");

    ok(NEXT "--remove 2027-03-02 --keep-numbers");
    assert_string_equal(changed_files(),
                        "02-answers 02-kropki 02-quick-one 02-thermo 03-answers\n");
    ok(NEXT "--undo");
    assert_string_equal(changed_files(), "\n");
    refused(2, "the puzzles of 2027-03-02 have different numbers*puzzle", NEXT "--remove 2");

    ok(NEXT "--remove 503 --puzzle thermo;" FIRST "--days 4");
    assert_string_equal(changed_files(), "04-thermo\n");
    ok(NEXT "--add 2027-03-04");
    assert_string_equal(changed_files(), "\n");
    refused(2, "2027-03-04 has an issue already", NEXT "--add 2027-03-04");
    ok(NEXT "--add 2027-03-07");
    assert_says(text_of("07-answers"), "Quick One*No. 4*Thermo*No. 503");
}

TEST(a_correction_changes_only_the_puzzle_that_it_names)
{
    write_file("p", TOP QUICK KROPKI);
    ok(FIRST "--days 4; kropki generate --size 6 --seed 7 > mine");
    note_files();
    refused(2, "fits several puzzles: Quick One and Kropki*puzzle", NEXT "--replace 2");
    refused(2, "no puzzle named Killer*Quick One and Kropki", NEXT "--replace 2 --puzzle Killer");
    refused(2, "which this is for", NEXT "--add 2027-03-05 --with mine");
    const char *corrections[][2] = {
        {"--replace 2 --puzzle quick-one", "02-quick-one 03-quick-one\n"},
        {"--replace 4 --puzzle 'Quick One,kropki'", "04-kropki 04-quick-one\n"},
        {"--replace 3 --puzzle kropki --with mine", "03-kropki 04-kropki\n"},
        {"--replace 4 --puzzle kropki --level master", "04-kropki\n"},
        {"--swap 3,4", "03-kropki 03-quick-one 04-kropki 04-quick-one\n"},
        {"--swap 3,4 --puzzle kropki", "03-kropki 04-kropki\n"},
        {"--redraw --start 2027-03-04 --width 60mm", "04-kropki 04-quick-one\n"},
        {"--fresh --start 2027-03-03 --puzzle kropki", "03-kropki 04-kropki\n"},
        {"--fresh --start 2027-03-04 --days 1", "04-kropki 04-quick-one\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(corrections); i++) {
        ok(NEXT "%s", corrections[i][0]);
        assert_string_equal(changed_files(), corrections[i][1]);
        ok(NEXT "--restore 1");
        assert_string_equal(changed_files(), "\n");
    }
    ok(NEXT "--redraw --puzzle kropki --width 60mm;" NEXT
            "--days 1 --from mine --puzzle kropki;" NEXT "--days 1");
    assert_string_equal(changed_files(), "01-kropki 02-kropki 03-kropki 04-kropki\n");
    assert_says(ok("pdfinfo out/p/2027-03-06-quick-one.pdf"), "size: *141.7");
    assert_printed(read_back("out/p/2027-03-05-kropki.pdf", 1, "Inter"), 0,
                   &collection_at(puzzles_in("mine"), 0)->graded, false);
}

TEST(puzzles_join_and_leave_the_page_and_no_issue_made_changes)
{
    write_file("p", TOP "width = 70mm\n");
    ok(FIRST "--days 2");
    note_files();
    write_file("p", TOP QUICK KROPKI);
    assert_string_equal(warnings("kropki daily p --days 3"), "");
    assert_string_equal(changed_files(), "\n");
    assert_string_equal(indexed("Kropki", "2"), "3 4 5\n");
    assert_printed(read_back("out/p/2027-03-03-kropki.pdf", 1, "Inter"), 1,
                   &collection_at(puzzles_in(RECORDS), 1)->graded, true);

    ok(NEXT "--remove 2027-03-04");
    note_files();
    write_file("p", TOP QUICK KROPKI THERMO);
    assert_string_equal(warnings("kropki daily p --start 2027-03-03 --days 3"), "");
    assert_string_equal(indexed("Thermo", "1,2"), "03,500 05,501\n");

    write_file("p", TOP "[puzzle Dots]\n" THERMO);
    write_file("said", warnings("kropki daily p --days 1"));
    assert_says(read_file("said"), "the answer to Quick One No. 2*print 2027-03-06-answers with");
    assert_says(text_of("06-answers"), "Quick One*Answer to No. 2");
    assert_printed(read_back("out/p/2027-03-06-answers.pdf", 1, "Inter"), 0,
                   puzzle_of("05", "Quick One"), true);
    assert_string_equal(changed_files(), "\n");
    assert_says(text_of("06-dots"), "Dots*No. 5*Answer to No. 4");
    assert_false(exists("out/p/2027-03-06-quick-one.pdf"));

    ok(NEXT "--add 2027-03-04");
    assert_says(text_of("05-quick-one"), "Quick One*No. 3");
    assert_says(text_of("05-kropki"), "Kropki*No. 5");
    ok(NEXT "--restore 1");
    assert_string_equal(ok("cd out/p; ls 2027* | xargs"), "2027-03-01.pdf 2027-03-02.pdf\n");
}

TEST(the_days_answers_are_one_block_of_a_steady_size)
{
    write_file("p", TOP BLOCK QUICK KROPKI THERMO);
    ok(FIRST "--days 2");
    assert_says(text_of("01-answers"), "Example");
    assert_null(strstr(text_of("02-kropki"), "Answer"));
    write_file("p", TOP BLOCK QUICK KROPKI);
    assert_string_equal(warnings("kropki daily p --days 1"), "");
    const char *names[] = {"quick one", "kropki"};
    assert_says(text_of("03-answers"), "Thermo*Answer to No. 501");
    for (int i = 0; i < 2; i++)
        assert_printed(read_back("out/p/2027-03-03-answers.pdf", 1, "Inter"), i,
                       puzzle_of("02", names[i]), true);
    assert_string_equal(
        ok("for f in out/p/*-answers.pdf; do pdfinfo $f | grep 'Page size'; done | uniq | wc -l"),
        "1\n");

    ok(NEXT "--redraw --answers same --answer-page 31");
    assert_says(text_of("03-kropki"), "Answer on page 31");
    assert_printed(read_back("out/p/2027-03-03-answers.pdf", 1, "Inter"), 1,
                   puzzle_of("03", "kropki"), true);
    assert_says(indexed("Kropki", "6"), "03-answers.pdf");
    refused(2, "too narrow for an answer*mm or more", NEXT "--redraw --answer-block 12mm");
    ok(NEXT "--redraw --no-answer-block; test -e out/p/2027-03-03-kropki-answer.pdf");
    assert_says(text_of("03-answers"), "Thermo*Answer to No. 501");
    assert_null(strstr(text_of("03-answers"), "Kropki"));
}

TEST(a_second_paper_takes_the_page_or_some_of_it)
{
    write_file("p", TOP QUICK KROPKI);
    write_file("own", "[daily]\nfrom = " RECORDS "\n[puzzle kropki]\nwidth = 60mm\n");
    ok(FIRST "--days 2; kropki daily --from " RECORDS " --language de -o all; kropki daily own;"
             "kropki daily --from " RECORDS " --puzzle kropki -o some");
    write_file("p", TOP QUICK KROPKI THERMO);
    ok("kropki daily p --days 2; kropki daily -o all; kropki daily own; kropki daily -o some");
    assert_string_equal(read_file("all/index.csv"), read_file("out/p/index.csv"));
    assert_string_equal(ok("sed 1d out/own/index.csv | cut -d, -f4 | xargs"),
                        indexed("Kropki", "4"));
    assert_string_equal(ok("ls some | grep -c quick || true"), "0\n");
    ok(NEXT "--replace 2027-03-02 --puzzle kropki;" NEXT "--remove 2027-03-03");
    ok("kropki daily -o all --fresh; kropki daily -o all --redraw --width 70mm");
    assert_string_equal(read_file("all/index.csv"), read_file("out/p/index.csv"));
    refused(2, "no puzzle named Killer, but Quick One, Kropki and Thermo",
            "sed -i s/kropki/Killer/ own; kropki daily own -o new");
    refused(2, "which these are for",
            "kropki generate --size 6 --count 9 > mine;" NEXT "--from mine");
}

TEST(a_folder_that_has_lost_its_state_goes_on_from_its_records)
{
    write_file("p", TOP QUICK KROPKI);
    ok(FIRST "--days 2; rm out/p/publication.json");
    note_files();
    ok("kropki daily p --days 1");
    assert_string_equal(changed_files(), "\n");
    assert_string_equal(indexed("", "2"), "1 1 2 2 3 3\n");
}

TEST(a_day_of_several_puzzles_is_never_taken_for_its_first)
{
    write_file("p", TOP QUICK KROPKI);
    ok(FIRST "--days 2");
    const char *commands[] = {"explain", "draw -o one.svg", "convert --to text"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        refused(2, "2 puzzles of 2027-03-02: Quick One and Kropki*puzzle",
                "kropki %s " RECORDS " --date 2027-03-02", commands[i]);
        refused(2, "2 puzzles with the number 1", "kropki %s " RECORDS " --number 1", commands[i]);
        refused(2, "no puzzle named Killer*Quick One and Kropki",
                "kropki %s " RECORDS " --puzzle Killer", commands[i]);
    }
    assert_says(indexed("Kropki", "1,4"),
                format("02,%s", puzzle_id(&puzzle_of("02", "KROPKI")->puzzle).text));
    assert_string_equal(ok("kropki convert " RECORDS " --puzzle kropki --to jsonl | wc -l"), "2\n");
}

TEST(a_wrong_section_is_refused_at_its_line)
{
    const char *cases[][2] = {
        {"[puzzle Big One]\n[puzzle big-one]",
         "p:3: \"big-one\" would have the same files as \"Big One\" on line 2"},
        {"[puzzle]", "p:2: this puzzle has no name"},
        {"[puzzle ../up]", "p:2: \"../up\" cannot be part of a file's name*title"},
        {"[puzzle Answers]", "p:2: *taken for answers"},
        {"[puzzle A name that goes on for far too long to be one]", "p:2: *limit of 40"},
        {"[puzzle A]\nskip = sunday", "p:3: skip is for the whole page; move it up under [daily]"},
        {"[puzzle A]\n[puzzle B]\nwidth = 12mm", "p:4: *too narrow"},
        {"[section A]", "p:2: *[puzzle NAME]"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_file("p", format("[daily]\n%s\n", cases[i][0]));
        refused(2, cases[i][1], "kropki daily p");
    }
    refused(2, "p:13: over the limit of 12", "printf '[puzzle %%s]\\n' {A..M} > p; kropki daily p");
    refused(2, "no heading [puzzle A]", "kropki book p");
    ok("echo '[puzzle Łatwe Sudoku]' > p;" FIRST
       "--days 1 --size 4; test -e out/p/2027-03-01-łatwe-sudoku.pdf");
}

TEST(holidays_add_to_the_files_days_off_and_outlast_it)
{
    write_file("p", TOP QUICK);
    ok(FIRST "--days 8 --skip 2027-03-03,2027-03-10");
    ok("kropki daily p --days 3");
    ok("kropki daily p --days 5 --skip 2027-03-15");
    assert_string_equal(indexed("", "1"), "01 02 04 05 06 08 09 11 12 13 16\n");
}

TEST(a_run_says_which_puzzle_ended_or_took_over)
{
    write_file("p", TOP QUICK KROPKI);
    ok(FIRST "--days 1");
    write_file("p", TOP KROPKI THERMO);
    assert_says(ok("kropki daily p --days 1"), "Thermo: issue 500*Quick One has ended, with No. 1");
    write_file("p", TOP "[puzzle Dots]\n" THERMO);
    assert_says(ok("kropki daily p --days 1"), "Dots takes over from Kropki*Dots: issue 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(holidays_add_to_the_files_days_off_and_outlast_it),
        IN_SCRATCH(a_run_says_which_puzzle_ended_or_took_over),
        IN_SCRATCH(each_puzzle_has_its_own_kind_slot_numbers_and_answer),
        IN_SCRATCH(no_two_share_a_solution_and_the_smallest_grids_none_on_one_day),
        IN_SCRATCH(a_holiday_is_removed_once_and_comes_back_whole),
        IN_SCRATCH(a_correction_changes_only_the_puzzle_that_it_names),
        IN_SCRATCH(puzzles_join_and_leave_the_page_and_no_issue_made_changes),
        IN_SCRATCH(the_days_answers_are_one_block_of_a_steady_size),
        IN_SCRATCH(a_second_paper_takes_the_page_or_some_of_it),
        IN_SCRATCH(a_folder_that_has_lost_its_state_goes_on_from_its_records),
        IN_SCRATCH(a_day_of_several_puzzles_is_never_taken_for_its_first),
        IN_SCRATCH(a_wrong_section_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
