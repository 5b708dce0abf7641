/* What a publisher, a teacher and an editor have approved stays, when they come back to it. */
#include "support/readback.h"

#define ONE "out/one/puzzles.jsonl"
#define ISBN "978-0-306-40615-7"
#define WEEK "kropki daily --start 2027-02-01 --days 6 --size 6 --seed 1 "
#define DAILY "out/daily/puzzles.jsonl"
#define CLASS "Name,Level\nAnn Lee,easy\nAnn Leeson,easy\nPupil C,medium\n"

static const char *ids(const char *path)
{
    return ok("cut -d'\"' -f6 %s", path);
}

static void write_first_volume(const char *more)
{
    write_file("one.kropki", format("title = Dots\nseed = 4\nsize = 6\ncount = 6\n%s", more));
}

TEST(another_volume_of_one_file_has_other_puzzles)
{
    write_first_volume("");
    ok("kropki book one.kropki; kropki book one.kropki --volume 2 -o two\n"
       "kropki check " ONE " two/puzzles.jsonl; cp " ONE " first.jsonl\n"
       "kropki book one.kropki --volume 3; kropki check first.jsonl " ONE);
}

/* There are so few of these puzzles that chance alone would repeat some. */
TEST(a_series_repeats_no_puzzle_of_any_volume_and_no_rejected_one)
{
    write_file("one.kropki", "title = Dots\nseed = 4\nsize = 4\nlevel = hard\ncount = 5\ntrim = "
                             "a5\nisbn = " ISBN "\n");
    ok("kropki book one.kropki; kropki book one.kropki --replace 1..3\n"
       "kropki new volume one.kropki two.kropki; kropki book two.kropki\n"
       "kropki new volume two.kropki three.kropki; kropki book three.kropki\n"
       "kropki book one.kropki --replace 4; kropki check out/*/puzzles*.jsonl");
    assert_says(read_file("three.kropki"), "follows = two.kropki");
    assert_says(pdf_text("out/three/book.pdf", 0), "Dots*Volume 3*11");
    assert_null(strstr(pdf_text("out/three/book.pdf", 0), ISBN));
    assert_says(ok("pdfinfo out/three/book.pdf"), "419.528 x 595.276");
    assert_int_equal(collection_at(puzzles_in("out/three/puzzles.jsonl"), 0)->labels.number, 11);
    ok("kropki book --size 4 --level hard --count 5 --seed 4 --avoid out/three/puzzles.jsonl -o "
       "four; kropki check out/{two,three}/puzzles.jsonl out/one/puzzles-1.jsonl "
       "four/puzzles.jsonl");
}

TEST(a_volume_cannot_follow_itself_or_one_that_is_not_built)
{
    write_first_volume("");
    write_file("two.kropki", "follows = one.kropki\n");
    refused(2, "two.kropki:1: *one.kropki*build", "kropki book two.kropki");
    refused(2, "two.kropki*exists", "kropki new volume one.kropki two.kropki");
    write_first_volume("follows = two.kropki\n");
    refused(2, "in a ring", "kropki book two.kropki");
}

TEST(an_edition_has_the_corrected_puzzles_and_not_the_isbn)
{
    write_first_volume("isbn = " ISBN "\n");
    ok("kropki book one.kropki; kropki book one.kropki --replace 2");
    assert_says(ok("kropki book one.kropki --language de -o de 2>&1"), "edition*out/one");
    assert_says(warnings("kropki book one.kropki --binding screen -o screen"), "ISBN*left off");
    assert_string_equal(ids("de/puzzles.jsonl"), ids(ONE));
    assert_string_equal(ids("screen/puzzles.jsonl"), ids(ONE));
    assert_null(strstr(pdf_text("de/book.pdf", 0), ISBN));
    ok("kropki book one.kropki --replace 5; kropki book one.kropki -o de");
    assert_string_equal(ids("de/puzzles.jsonl"), ids(ONE));
    assert_says(pdf_text("de/book.pdf", 0), "Lösungen");
    assert_says(warnings("kropki book one.kropki --fresh --seed 5 -o other"), "ISBN*left off");
    assert_says(warnings("mv out gone; kropki book one.kropki -o de"), "folder is not found");
}

TEST(an_edition_never_prints_a_puzzle_twice)
{
    write_first_volume("");
    ok("kropki generate --size 6 --level medium --seed 9 > x; kropki book one.kropki\n"
       "kropki book one.kropki -o de --language de; kropki book one.kropki -o de --replace 2 "
       "--with x\n"
       "kropki book one.kropki --replace 3 --with x");
    refused(1, "is printed twice*--replace 3", "kropki book one.kropki -o de --language de");
    ok("kropki book one.kropki -o de --replace 3; kropki check de/puzzles.jsonl");
}

TEST(what_came_through_a_pipe_is_remembered)
{
    ok("kropki generate --size 4 --count 8 --seed 1 > all; head -4 all > a; tail -4 all > b\n"
       "cat a | kropki book --from - -o o; kropki book --from b -o o; kropki book --restore 1 -o "
       "o");
    assert_string_equal(ids("o/puzzles.jsonl"), ids("a"));
    ok("kropki book --replace 2 -o o");
    assert_int_equal(collection_count(puzzles_in("o/puzzles.jsonl")), 4);

    ok("kropki book --size 6 --count 2 --seed 1 -o p; cp -r p q; kropki book --replace 1 -o q\n"
       "head -1 q/puzzles.jsonl > next; cat next | kropki book --size 6 --count 2 --seed 1 --avoid "
       "- -o p\n"
       "kropki book --replace 1 -o p; cat p/puzzles.jsonl next | kropki check -");
}

TEST(an_editions_own_file_needs_only_what_differs)
{
    write_first_volume("trim = a5\nisbn = " ISBN "\n");
    write_file("french.kropki", "edition-of = one.kropki\nlanguage = fr\n");
    ok("kropki book one.kropki --count 4; kropki book one.kropki --replace 2; kropki book "
       "french.kropki");
    assert_string_equal(ids("out/french/puzzles.jsonl"), ids(ONE));
    assert_says(ok("pdfinfo out/french/book.pdf"), "Dots*419.528 x 595.276");
    assert_null(strstr(pdf_text("out/french/book.pdf", 0), ISBN));
}

TEST(a_volume_finds_the_one_before_under_another_name)
{
    write_first_volume("");
    ok("kropki book one.kropki --count 7; kropki book one.kropki --fresh --seed 5 -o out/another\n"
       "kropki new volume one.kropki two.kropki; kropki book two.kropki; mv out/one out/sold");
    assert_says(ok("kropki book two.kropki"), "No puzzle has changed");
    assert_says(warnings("kropki book one.kropki -o out/sold --count 9"),
                "ends at puzzle 9*out/two starts at 8");
}

TEST(an_amendment_tells_pupils_apart)
{
    write_file("class.csv", "Name,Level\nSam,easy\nSam,medium\nCara Lee,easy\nRobert,easy\n");
    ok("kropki worksheet --names class.csv --count 1; cp out/worksheet/puzzles.jsonl first");
    assert_says(ok("sed -i 's/Robert/Bob/; $a Zoe,easy' class.csv; kropki worksheet --amend"),
                "Added: Zoe.*Renamed: Robert as Bob.");
    ok("sed -i /Zoe/d class.csv; kropki worksheet --amend");
    assert_says(ok("sed -i 2d class.csv; kropki worksheet --amend"), "Puzzles: 1 taken out.");
    assert_string_equal(ids("out/worksheet/puzzles.jsonl"), ids("<(sed 1d first)"));
    assert_says(ok("sed -i '/Cara/d; 1a Aaron New,easy' class.csv; kropki worksheet --amend"),
                "Added: Aaron New.*Taken off the list: Cara Lee.");
    assert_says(ok("sed -i s/Bob,easy/Bob,hard/ class.csv; kropki worksheet --amend"),
                "to hand out anew: Bob.");
    assert_says(pdf_text("out/worksheet/answers.pdf", 0), "Earlier sheets*Cara Lee");
    assert_says(warnings("rm class.csv; kropki worksheet --amend"), "class.csv is not found");
}

TEST(another_level_for_one_week_does_not_move_the_turns)
{
    ok("kropki daily --start 2027-02-04 --weekly thursday --levels easy,medium,hard --size 4 "
       "--days 28; kropki daily --replace 4 --level hard; kropki daily --days 21");
    assert_string_equal(ok("tail -n 3 out/daily/index.csv | cut -d, -f3 | xargs"),
                        "medium hard easy\n");
}

TEST(a_correction_keeps_the_flags_of_the_last_run)
{
    write_first_volume("");
    ok("kropki book one.kropki --trim 8.5x11in --isbn " ISBN " --printer lulu --count 70\n"
       "ls out/one > files; cp " ONE " proof.jsonl; kropki book one.kropki --replace 7");
    assert_says(ok("pdfinfo out/one/interior.pdf"), "612 x 792");
    assert_says(pdf_text("out/one/book.pdf", 0), ISBN);
    assert_string_equal(ok("ls out/one | comm -3 - files | xargs"), "puzzles-1.jsonl\n");
    assert_says(run("diff proof.jsonl " ONE).out, "7c7\n");
}

TEST(one_seed_gives_two_levels_other_solutions)
{
    ok("for level in easy expert; do kropki generate --size 6 --seed 5 --count 20 --level $level; "
       "done > both.jsonl; kropki check both.jsonl");
    assert_string_equal(ok("grep -o '\"solution\":\"[0-9]*' both.jsonl | sort | uniq -d"), "");
}

TEST(keys_that_a_user_adds_to_the_records_are_kept)
{
    static const char *const runs[][3] = {{"book", "--size 6 --count 3", "--replace 3"},
                                          {"daily", "--size 6 --days 3", "--days 1"},
                                          {"worksheet", "", "--amend --count 5"}};
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        ok("job=%s; kropki $job %s\n"
           "sed -i '1s/}$/,\"metadata\":{\"sold\":[1,\"é\"]}}/' out/$job/puzzles.jsonl\n"
           "kropki $job %s; kropki $job --undo",
           runs[i][0], runs[i][1], runs[i][2]);
        assert_says(ok("head -n 1 out/%s/puzzles.jsonl", runs[i][0]),
                    "\"metadata\":{\"sold\":[1,\"é\"]}");
    }
}

TEST(a_copied_folder_is_the_same_publication)
{
    write_file("w.txt", "level-easy = Gentle\n");
    ok(WEEK
       "--level easy --skip sunday --width 70mm --wording w.txt\n"
       "kropki worksheet --large-print --pupils 2 --wording w.txt\n"
       "mkdir -p far/{daily,worksheet}; for job in daily worksheet; do cp out/$job/* far/$job; "
       "done; rm -r out w.txt\n"
       "cd far; kropki daily -o daily --days 2; kropki worksheet -o worksheet --reprint 2");
    assert_string_equal(ok("cd far/daily; ls 2* | tail -n 3 | xargs"),
                        "2027-02-06.pdf 2027-02-08.pdf 2027-02-09.pdf\n");
    assert_says(pdf_text("far/daily/2027-02-08.pdf", 1), "Gentle");
    assert_says(ok("pdfinfo far/daily/2027-02-08.pdf"), "198.425 x");
    assert_says(pdf_text("far/worksheet/worksheets.pdf", 0),
                pdf_text("far/worksheet/reprint.pdf", pdf_pages("far/worksheet/reprint.pdf")));
}

TEST(a_folder_that_has_lost_its_state_is_not_guessed_at)
{
    write_first_volume("");
    ok(WEEK "--width 70mm; kropki worksheet --large-print; kropki book one.kropki --trim a5\n"
            "rm out/*/publication.json; cp " ONE " proof.jsonl");
    refused(2, "lost its publication.json", "kropki daily");
    refused(2, "lost its publication.json", "kropki worksheet --reprint 1");
    refused(2, "lost its publication.json", "kropki book one.kropki --replace 1");
    ok("kropki book one.kropki --trim a5; cmp proof.jsonl " ONE);
}

TEST(a_worksheets_kept_records_bring_that_run_back)
{
    ok("kropki worksheet --title First --pupils 2; cp -r out/worksheet first\n"
       "kropki worksheet --title Second --size 4; cd out/worksheet; cp puzzles{-1,}.jsonl\n"
       "cd ../..; kropki worksheet; for f in worksheets.pdf answers.pdf puzzles.jsonl; do "
       "cmp {first,out/worksheet}/$f; done");
}

TEST(a_reprint_takes_a_whole_name_or_the_code_of_any_run)
{
    write_file("class.csv", CLASS);
    ok("kropki worksheet --names class.csv --title Autumn; kropki worksheet --reprint 'ann lee'");
    const char *sheet = pdf_text("out/worksheet/reprint.pdf", 0);
    assert_says(sheet, "Ann Lee ");
    const char *code = collection_at(puzzles_in("out/worksheet/puzzles.jsonl"), 0)->labels.code;
    assert_says(ok("rm class.csv; kropki worksheet --size 4 --title Spring"), "--amend");
    ok("cp out/worksheet/puzzles.jsonl spring; kropki worksheet --reprint %s\n"
       "cmp spring out/worksheet/puzzles.jsonl",
       code);
    assert_string_equal(pdf_text("out/worksheet/reprint.pdf", 0), sheet);
}

TEST(two_days_swap_by_name_or_by_each_others_puzzles)
{
    const char *before = ok(WEEK "> log; cut -d'\"' -f6 " DAILY);
    assert_says(ok("sed -n '2h; 5{p;x;p}' " DAILY " | kropki daily --replace 2,5 --with -"),
                "Swapped: 2027-02-02 and 2027-02-05.");
    assert_string_not_equal(ids(DAILY), before);
    refused(2, "name two", "kropki daily --swap 2");
    ok("kropki daily --swap 2027-02-05,2027-02-02");
    assert_string_equal(ids(DAILY), before);
}

TEST(a_removed_day_may_leave_its_number_free_and_come_back)
{
    ok(WEEK "; cp -r out/daily sent; kropki daily --remove 2027-02-03 --keep-numbers\n"
            "cmp {sent,out/daily}/2027-02-05.pdf");
    assert_says(pdf_text("out/daily/2027-02-04.pdf", 1), "No. 4 *Answer to No. 2");
    ok("kropki daily --add 2027-02-03; for f in sent/2*; do cmp $f out/daily/${f#*/}; done");
    refused(2, "has an issue already", "kropki daily --add 2027-02-03");
}

TEST(one_day_gets_another_variant_and_the_next_run_does_not)
{
    ok(WEEK "; kropki daily --replace 6 --variant sudoku --level easy; kropki daily --days 7");
    assert_says(pdf_text("out/daily/2027-02-06.pdf", 1), "Sudoku No. 6 Easy");
    assert_string_equal(ok("grep -c '\"variant\":\"sudoku\"' " DAILY), "1\n");
    write_file("second.kropki", "from = " DAILY "\n");
    assert_string_equal(
        warnings("kropki daily second.kropki; kropki daily second.kropki --replace 2 --variant xv"),
        "");
    assert_says(pdf_text("out/second/2027-02-02.pdf", 1), "XV");
}

TEST(undo_restores_the_version_before_whole)
{
    write_file("intro.md", "# Welcome\n\nThe first words.\n");
    write_first_volume("before = intro.md\n");
    refused(2, "no versions", "kropki book one.kropki --undo");
    ok("kropki book one.kropki --trim a5; cp -r out/one first");
    refused(2, "nothing to undo", "kropki book one.kropki --undo");
    write_file("intro.md", "# Welcome\n\nOther words.\n");
    ok("kropki book one.kropki --count 3; kropki book one.kropki --replace 1");
    assert_says(ok("kropki book one.kropki --history"),
                "Version 1*First made*Version 2*the file intro.md*Version 3*Replaced: 1.");
    ok("kropki book one.kropki --undo; kropki book one.kropki --undo\n"
       "cmp {first,out/one}/book.pdf; cmp first/puzzles.jsonl " ONE);
    assert_says(ok("kropki book one.kropki --restore 3"), "Went back to version 3");
    assert_says(pdf_text("out/one/book.pdf", 0), "Other words");
}

static int kept_bytes(void)
{
    return (int)strlen(ok("find out -name 'pu*' ! -name puzzles.jsonl -exec cat {} +"));
}

TEST(the_history_grows_only_by_what_changed)
{
    ok("kropki book --size 6 --count 400");
    int before = kept_bytes();
    ok("kropki book --size 6 --count 400");
    assert_int_equal(kept_bytes(), before);
    ok("kropki book --replace 7");
    assert_in_range(kept_bytes() - before, 1, 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(another_volume_of_one_file_has_other_puzzles),
        IN_SCRATCH(a_series_repeats_no_puzzle_of_any_volume_and_no_rejected_one),
        IN_SCRATCH(a_volume_cannot_follow_itself_or_one_that_is_not_built),
        IN_SCRATCH(an_edition_has_the_corrected_puzzles_and_not_the_isbn),
        IN_SCRATCH(an_edition_never_prints_a_puzzle_twice),
        IN_SCRATCH(what_came_through_a_pipe_is_remembered),
        IN_SCRATCH(an_editions_own_file_needs_only_what_differs),
        IN_SCRATCH(a_volume_finds_the_one_before_under_another_name),
        IN_SCRATCH(an_amendment_tells_pupils_apart),
        IN_SCRATCH(another_level_for_one_week_does_not_move_the_turns),
        IN_SCRATCH(a_correction_keeps_the_flags_of_the_last_run),
        IN_SCRATCH(one_seed_gives_two_levels_other_solutions),
        IN_SCRATCH(keys_that_a_user_adds_to_the_records_are_kept),
        IN_SCRATCH(a_copied_folder_is_the_same_publication),
        IN_SCRATCH(a_folder_that_has_lost_its_state_is_not_guessed_at),
        IN_SCRATCH(a_worksheets_kept_records_bring_that_run_back),
        IN_SCRATCH(a_reprint_takes_a_whole_name_or_the_code_of_any_run),
        IN_SCRATCH(two_days_swap_by_name_or_by_each_others_puzzles),
        IN_SCRATCH(a_removed_day_may_leave_its_number_free_and_come_back),
        IN_SCRATCH(one_day_gets_another_variant_and_the_next_run_does_not),
        IN_SCRATCH(undo_restores_the_version_before_whole),
        IN_SCRATCH(the_history_grows_only_by_what_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
