/* Late corrections to a book or a series: one thing changes, and the rest stays. */
#include "engine/puzzle/identity.h"
#include "support/readback.h"

#define BOOK "out/book/puzzles.jsonl"
#define BUILD "kropki book book.kropki "
#define DAILY "out/daily/puzzles.jsonl"
#define WEEKS "kropki daily --start 2027-01-04 --days 12 --skip sunday --size 6 --seed 1 "

static void write_book(int count)
{
    write_file("book.kropki", format("size = 6\nseed = 5\n[section One]\ncount = %d\n[section "
                                     "Two]\nlevel = hard\ncount = 6\n",
                                     count));
}

static const char *ids(const char *path)
{
    return ok("cut -d, -f2 %s", path);
}

/* The lines at which two files' puzzles differ. */
static const char *differences(const char *one, const char *other)
{
    return ok("paste <(cut -d, -f2 %s) <(cut -d, -f2 %s) | awk '$1 != $2 { print NR }' | xargs",
              one, other);
}

TEST(a_replacement_is_like_the_puzzle_that_it_replaces_and_stays)
{
    write_book(60);
    ok(BUILD "; cp " BOOK " proof.jsonl; pdftoppm -r 30 out/book/book.pdf old");
    const char *report = ok(BUILD "--replace 7,41,63");
    assert_says(report, "Replaced: 7, 41 and 63.*Kept the puzzles that went as puzzles-1.jsonl");
    assert_string_equal(differences(BOOK, "proof.jsonl"), "7 41 63\n");
    const Collection *was = puzzles_in("proof.jsonl"), *is = puzzles_in(BOOK);
    for (int i = 0; i < 66; i++) {
        const Graded *old = &collection_at(was, i)->graded, *new = &collection_at(is, i)->graded;
        assert_true(graded_alike(old, new));
        assert_near(new->effort, old->effort, 0.1 * old->effort);
    }
    write_file("report", report);
    ok("pdftoppm -r 30 out/book/book.pdf new\n"
       "diff <(for f in new-*; do cmp -s $f old${f#new} || echo $f; done | grep -o '[1-9][0-9]*') "
       "<(grep '^Read pages' report | grep -oP '\\d+(–\\d+)?' | awk -F– '{ for (p = $1; p <= $NF; "
       "p++) print p }')");
    const char *corrected = read_file(BOOK);
    assert_says(ok(BUILD), "No puzzle has changed.\nNo page has changed.");
    assert_string_equal(read_file(BOOK), corrected);
    assert_says(ok("cp out/book/puzzles-1.jsonl " BOOK "; " BUILD "; cmp " BOOK " proof.jsonl"),
                "Went back to version 1.*7, 41 and 63.");
    write_file("corrected.jsonl", corrected);
    ok("sed -n '7p; 41p; 63p' corrected.jsonl | cmp - out/book/puzzles-2.jsonl");
}

TEST(a_replaced_puzzle_never_comes_back)
{
    const char *all = ok("kropki book --size 4 --level hard --count 2 --seed 1 > log\n"
                         "for i in 1 2 3 4 5 6; do head -n 1 " BOOK
                         "; kropki book --size 4 --level hard --count 2 --replace 1 > log; done\n"
                         "kropki book --size 4 --level hard --count 9 > log; cat " BOOK);
    write_file("all.jsonl", all);
    ok("kropki check all.jsonl");
}

TEST(a_setters_puzzle_takes_a_place_of_its_own_kind_and_level)
{
    write_book(4);
    ok(BUILD "; cp " BOOK " proof.jsonl; kropki generate --size 6 --level hard --count 2 --seed 9 "
             "| sed 's/}$/,\"author\":\"Dot Press\"}/' > in.jsonl");
    refused(2, "in.jsonl:1: this puzzle is hard*puzzle 2 is medium",
            BUILD "--replace 2 --with in.jsonl");
    refused(2, "3 puzzles are to be replaced, and this gives only 2",
            BUILD "--replace 5..7 --with in.jsonl");
    refused(1, "printed in another place", "sed -n 6p " BOOK " | " BUILD "--replace 5 --with -");
    refused(2, "--with: *--replace", BUILD "--with in.jsonl");
    refused(2, "11 is not among*1..10", BUILD "--replace 11");
    refused(2, "no puzzles yet", BUILD "--replace 1 -o elsewhere");
    refused(2, "give one", BUILD "--replace 1 --fresh");
    ok("cmp " BOOK " proof.jsonl");
    assert_says(warnings(BUILD "--replace 5 --with in.jsonl"), "the last 1 is not used");
    ok(BUILD "--replace 5,8 --with in.jsonl; " BUILD "--title Other");
    assert_string_equal(differences(BOOK, "proof.jsonl"), "5 8\n");
    assert_string_equal(ok("sed -n '5p; 8p' " BOOK " | cut -d, -f2"), ids("in.jsonl"));
    assert_says(pdf_text("out/book/book.pdf", 0), "by Dot Press");
    ok(BUILD "--count 2; diff <(tail -n 2 " BOOK " | cut -d, -f2) <(cut -d, -f2 in.jsonl)");
}

TEST(a_section_from_a_file_keeps_its_replacements_too)
{
    ok("kropki generate --size 6 --count 4 --seed 1 > in.jsonl; kropki book --from in.jsonl\n"
       "for i in 1 2; do kropki book --from in.jsonl --replace 3; done; cp " BOOK
       " corrected.jsonl\n"
       "kropki book --from in.jsonl; cmp " BOOK " corrected.jsonl");
    assert_string_equal(differences(BOOK, "in.jsonl"), "3\n");
}

TEST(a_higher_count_slots_new_puzzles_in_and_a_lower_keeps_a_subset)
{
    write_book(60);
    ok(BUILD "; cut -d, -f2 " BOOK " > 60");
    write_book(70);
    assert_says(ok(BUILD), "New: *Renumbered: *as *76.");
    assert_string_equal(ok("cut -d, -f2 " BOOK " | tee 70 | grep -Ff 60"), read_file("60"));
    const Collection *book = puzzles_in(BOOK);
    for (int i = 1; i < 70; i++)
        assert_true(collection_at(book, i - 1)->graded.effort <=
                    collection_at(book, i)->graded.effort);
    assert_false(exists("out/book/puzzles-1.jsonl"));
    write_book(60);
    assert_string_equal(ok(BUILD "> log; cut -d, -f2 " BOOK), read_file("60"));
    write_book(20);
    assert_says(ok(BUILD), "Taken out*puzzles-2.jsonl");
    assert_string_equal(ok("grep -Ff <(cut -d, -f2 " BOOK ") 70"), ids(BOOK));
    assert_int_equal(collection_count(puzzles_in(BOOK)), 26);
}

TEST(the_remedy_for_an_avoided_puzzle_works)
{
    write_book(4);
    ok(BUILD "; cp " BOOK " proof.jsonl; sed -n '2p; 7p' " BOOK " > earlier.jsonl");
    refused(1, "saved puzzle 2*--replace 2,7 ", BUILD "--avoid earlier.jsonl");
    refused(1, "saved puzzle 7*--replace 7,2 ", BUILD "--avoid earlier.jsonl --replace 2");
    ok(BUILD "--avoid earlier.jsonl --replace 2,7; " BUILD "--avoid earlier.jsonl");
    assert_string_equal(differences(BOOK, "proof.jsonl"), "2 7\n");
}

TEST(a_late_holiday_takes_out_one_day_and_mends_the_rest)
{
    ok(WEEKS "--parts; cp -r out/daily sent");
    assert_says(ok("kropki daily --remove 2027-01-13"),
                "To withdraw, 5 files:\n  2027-01-13.pdf*To send again, 6 files:\n"
                "  2027-01-14.pdf parts/2027-01-14-heading.pdf "
                "parts/2027-01-14-previous-answer.pdf\n  2027-01-15.pdf");
    assert_string_equal(ids(DAILY), ok("sed 9d sent/puzzles.jsonl | cut -d, -f2"));
    assert_says(pdf_text("out/daily/2027-01-14.pdf", 1), "No. 9 *Answer to No. 8");
    ok("for f in 2027-01-13.pdf 2027-01-14.pdf parts/2027-01-13-grid.pdf proof.pdf; do cmp sent/$f "
       "out/daily/replaced-1/$f; done");
    assert_false(exists("out/daily/2027-01-13.pdf"));
    const char *mended = read_file(DAILY);
    assert_string_equal(warnings(WEEKS), "");
    assert_string_equal(read_file(DAILY), mended);
    ok("cp out/daily/puzzles-1.jsonl " DAILY
       "; kropki daily --redraw; diff -r -x publication.json -x "
       "'replaced-*' -x 'puzzles-*' sent out/daily");
}

TEST(a_holiday_on_the_last_day_stays_out_until_a_run_starts_there)
{
    ok("kropki daily --start 2027-01-04 --days 4 --size 4; kropki daily --remove 2027-01-07; "
       "kropki daily --start 2027-01-04 --days 4; cp -r out/daily again; kropki daily --days 1");
    assert_string_equal(ok("cut -d, -f1,2 out/daily/index.csv | tail -n 2"),
                        "2027-01-06,3\n2027-01-08,4\n");
    ok("kropki daily --start 2027-01-07 --days 1 -o again; test -e again/2027-01-07.pdf");
}

TEST(a_run_that_was_far_too_long_is_made_again)
{
    ok("kropki daily --start 2027-01-04 --days 20 --size 4 --level easy");
    assert_says(ok("kropki daily --remove 3-20"), "goes on from 2027-01-06");
    ok("kropki daily --days 1; test -e out/daily/2027-01-06.pdf");
}

TEST(a_mistyped_year_is_questioned_and_can_be_taken_out)
{
    ok(WEEKS "; cp " DAILY " right.jsonl");
    assert_says(warnings("kropki daily --start 2072-01-11"), "a gap of*--undo");
    refused(2, "--remove 2072-01-11..2072-01-16", "kropki daily --start 2027-01-16");
    ok("kropki daily --remove 2072-01-11..2072-01-17; cmp " DAILY
       " right.jsonl; kropki daily --days 1");
    assert_says(ok("tail -n 1 out/daily/index.csv"), "2027-01-16,12,");
    refused(2, "no issue of 2027-01-10", "kropki daily --remove 2027-01-10");
    refused(2, "named in two corrections", "kropki daily --remove 3 --replace 2027-01-06");
    ok("kropki daily --remove 1-12; kropki daily --start 2026-01-05 --days 1");
    assert_string_equal(ok("cd out/daily; echo 2*"), "2026-01-05.pdf\n");
}

TEST(a_setters_puzzle_fits_the_slot_and_its_file_is_not_remembered)
{
    ok(WEEKS "--width 60mm; kropki generate --size 4 --level hard --count 2 --seed 1 | sed "
             "'s/}$/,\"title\":\"A long title for Monday\",\"author\":\"Dot Press\"}/' > in.jsonl");
    assert_says(warnings("kropki daily --from in.jsonl --redraw"),
                "--from: from has no effect*--with");
    assert_says(warnings("head -n 1 in.jsonl | kropki daily --replace 2027-01-05 --with -"),
                "hard 4×4*was medium 6×6");
    ok("kropki daily --from in.jsonl --days 1; kropki daily --days 1");
    assert_says(pdf_text("out/daily/2027-01-05.pdf", 1), "No. 2 Hard*1 to 4*by Dot Press");
    assert_string_equal(ok("sed -n '2p; 12p' " DAILY " | cut -d, -f2"), ids("in.jsonl"));
    assert_string_equal(
        ok("for f in out/daily/2*.pdf; do pdfinfo $f | grep 'Page size'; done | uniq | wc -l"),
        "1\n");
}

TEST(the_folders_of_release_1_0_take_corrections)
{
    ok("old=$ROOT/tests/released/1.0; for job in book daily; do mkdir -p out/$job; cp "
       "$old/$job.jsonl out/$job/puzzles.jsonl; cp $old/$job.* .; done");
    assert_says(ok(BUILD "--replace 2"), "Replaced: 2.*no record of its pages");
    assert_string_equal(differences(BOOK, "book.jsonl"), "2\n");
    refused(2, "not known how its pages were made*--redraw", "kropki daily --replace 1");
    ok("kropki daily daily.kropki --replace 1; kropki daily --replace 1");
    assert_string_equal(differences(DAILY, "daily.jsonl"), "1\n");
    assert_string_equal(warnings("kropki daily --days 1"), "");
}

TEST(going_back_restores_each_issue_as_it_was_and_loses_nothing)
{
    ok(WEEKS
       "--width 70mm; kropki daily --days 3 --width 90mm; cp -r out/daily before\n"
       "kropki daily --remove 2027-01-06 --replace 2027-01-18; kropki daily --days 2; cp " DAILY
       " later.jsonl");
    refused(2, "2027-01-06 was removed*--add 2027-01-06",
            "kropki daily --start 2027-01-06 --days 1");
    assert_says(ok("cp out/daily/puzzles-1.jsonl " DAILY "; kropki daily --redraw"),
                "To withdraw, 2 files*To send again*\n  2027-01-06.pdf");
    ok("for f in before/2*; do cmp $f out/daily/${f#*/}; done");
    assert_string_equal(ok("cat out/daily/puzzles{,-2}.jsonl later.jsonl | cut -d, -f2 | sort -u"),
                        ok("cat out/daily/puzzles{,-2}.jsonl | cut -d, -f2 | sort"));

    ok("kropki daily --replace 2027-01-18; cp out/daily/puzzles-3.jsonl " DAILY);
    assert_says(ok("kropki daily --days 1"), "To send again, 1 file:\n  2027-01-18.pdf");
    ok("cmp {before,out/daily}/2027-01-18.pdf");
    assert_says(warnings("kropki daily --skip 2027-01-13"), "2027-01-13 is now skipped*--remove");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_replacement_is_like_the_puzzle_that_it_replaces_and_stays),
        IN_SCRATCH(a_replaced_puzzle_never_comes_back),
        IN_SCRATCH(a_setters_puzzle_takes_a_place_of_its_own_kind_and_level),
        IN_SCRATCH(a_section_from_a_file_keeps_its_replacements_too),
        IN_SCRATCH(a_higher_count_slots_new_puzzles_in_and_a_lower_keeps_a_subset),
        IN_SCRATCH(the_remedy_for_an_avoided_puzzle_works),
        IN_SCRATCH(a_late_holiday_takes_out_one_day_and_mends_the_rest),
        IN_SCRATCH(a_holiday_on_the_last_day_stays_out_until_a_run_starts_there),
        IN_SCRATCH(a_run_that_was_far_too_long_is_made_again),
        IN_SCRATCH(a_mistyped_year_is_questioned_and_can_be_taken_out),
        IN_SCRATCH(a_setters_puzzle_fits_the_slot_and_its_file_is_not_remembered),
        IN_SCRATCH(the_folders_of_release_1_0_take_corrections),
        IN_SCRATCH(going_back_restores_each_issue_as_it_was_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
