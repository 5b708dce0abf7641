/* `kropki worksheet`. */
#include "support/readback.h"

#define SHEETS "out/worksheet/worksheets.pdf"
#define KEY "out/worksheet/answers.pdf"
#define RECORDS "out/worksheet/puzzles.jsonl"

TEST(with_no_arguments_there_is_one_good_sheet_in_black)
{
    ok("kropki worksheet; qpdf --check " SHEETS "; qpdf --check " KEY);
    assert_says(ok("pdfinfo " SHEETS), "Pages:* 1\n*(A4)");
    assert_says(pdf_text(SHEETS, 1),
                "Sheet 1 · *Name*Date*White dot*Example*Puzzle 1 Easy*Puzzle 4 Easy");
    assert_string_equal(ok("gs -q -o - -sDEVICE=inkcov " SHEETS " " KEY " | cut -c1-26 | sort -u"),
                        " 0.00000  0.00000  0.00000\n");
    double box[4];
    numbers_after(ok("gs -q -o /dev/null -sDEVICE=bbox " SHEETS " 2>&1"), "HiResBoundingBox:", box,
                  4);
    assert_true(box[0] >= 36 && box[1] >= 36 && box[2] <= 595 - 36 && box[3] <= 841 - 36);
    assert_says(ok("LC_ALL=en_US.UTF-8 kropki worksheet; pdfinfo " SHEETS), "(letter)");
}

TEST(each_pupil_has_their_own_puzzles_level_and_key)
{
    ok("printf 'Imię;Nazwisko;Poziom\\r\\nŁucja;Ż;trudny\\r\\n<b>;=1+1;\\r\\n' | iconv -t "
       "WINDOWS-1250 > class.csv\n"
       "kropki worksheet --names class.csv --language pl --levels easy,medium --seed 2; kropki "
       "check " RECORDS);
    Collection *puzzles = puzzles_in(RECORDS);
    assert_int_equal(collection_count(puzzles), 8);
    assert_says(pdf_text(SHEETS, 0), "Łucja Ż*\f*<b> =1+1");
    assert_says(pdf_text(KEY, 1), "Łucja Ż*kropk*<b> =1+1*kropk");
    GArray *sheets[] = {read_back(SHEETS, 1, "Inter"), read_back(SHEETS, 2, "Inter")},
           *key = read_back(KEY, 1, "Inter");
    for (guint i = 0; i < 8; i++) {
        const Entry *entry = collection_at(puzzles, (int)i);
        assert_string_equal(entry->labels.pupil, i < 4 ? "Łucja Ż" : "<b> =1+1");
        assert_int_equal(entry->graded.level, i < 4   ? LEVEL_HARD
                                              : i < 6 ? LEVEL_EASY
                                                      : LEVEL_MEDIUM);
        assert_printed(sheets[i / 4], 2 + i % 4, &entry->graded, false); /* after the example */
        assert_printed(key, i, &entry->graded, true);
    }
}

TEST(a_hidden_level_shows_only_in_the_key)
{
    ok("kropki worksheet --pupils 28 --level hard --show-level no");
    assert_int_equal(pdf_pages(SHEETS), 28);
    assert_in_range(pdf_pages(KEY), 1, 10);
    assert_null(strstr(pdf_text(SHEETS, 0), "Hard"));
    assert_says(pdf_text(KEY, 0), "Sheet 28*Hard");
}

TEST(each_run_is_new_and_the_keys_seed_makes_it_again)
{
    ok("kropki worksheet --pupils 2 -o first; kropki worksheet --pupils 2 -o second");
    assert_string_not_equal(read_file("first/puzzles.jsonl"), read_file("second/puzzles.jsonl"));
    double seed = 0;
    numbers_after(pdf_text("first/answers.pdf", 1), "Seed", &seed, 1);
    ok("kropki worksheet --pupils 2 --seed %.0f -o again; diff -r -x publication.json first again",
       seed);
}

TEST(a_sheet_is_the_same_in_a_class_of_any_size)
{
    ok("for n in 3 9; do kropki worksheet --pupils $n --show-id --seed 7 --levels easy,hard -o $n; "
       "done");
    assert_string_equal(ok("head -n 12 9/puzzles.jsonl"), read_file("3/puzzles.jsonl"));
    assert_says(pdf_text("3/answers.pdf", 0),
                string_of(json_array_get(json_lines(read_file("3/puzzles.jsonl")), 11), "id"));
}

TEST(a_level_in_the_class_list_is_never_dropped_in_silence)
{
    write_file("years.csv", "Nom;Niveau\nA;CM1\nB;CM2\n");
    refused(2, "years.csv:2: there is no level*--level", "kropki worksheet --names years.csv");
    assert_says(warnings("kropki worksheet --names years.csv --level easy"),
                "column 2 names no level");
    write_file("bare.csv", "Zoë,1\nBo,3\n");
    assert_says(ok("kropki worksheet --names bare.csv 2>&1"),
                "column 2 is not used*Read 2 pupils*2 easy");
    write_file("levels.csv", "Zoë,hard\n");
    refused(
        2, "levels.csv:1: *hard puzzles*in.jsonl:1",
        "kropki generate --size 6 > in.jsonl; kropki worksheet --names levels.csv --from in.jsonl");
}

TEST(large_print_has_the_rules_once_and_a_page_for_each_grid)
{
    ok("kropki worksheet --large-print --pupils 2 --paper letter");
    assert_int_equal(pdf_pages("out/worksheet/worksheets.pdf"), 5);
    assert_int_equal(pdf_find("out/worksheet/worksheets.pdf", 1, "White dot"), 1);
    assert_int_equal(pdf_find("out/worksheet/worksheets.pdf", 2, "White dot"), 0);
}

TEST(the_demonstration_has_a_page_and_its_steps_in_the_key)
{
    ok("kropki worksheet --demonstration --seed 1");
    assert_printed(read_back(SHEETS, 1, "Inter"), 2, &collection_at(puzzles_in(RECORDS), 4)->graded,
                   false);
    assert_says(pdf_text(KEY, 0), g_strchomp((char *)ok("kropki explain " RECORDS
                                                        " --number 5 | sed -n '2s/^ *1. //p'")));
}

TEST(outside_puzzles_must_go_round_the_class)
{
    ok("kropki generate --size 6 --count 4 --seed 1 > in.jsonl; kropki worksheet --from in.jsonl "
       "--pupils 2");
    assert_int_equal(pdf_pages(SHEETS), 2);
    refused(2, "need 5 different puzzles", "kropki worksheet --from in.jsonl --pupils 5");
}

TEST(last_weeks_sheets_and_key_are_kept_and_the_template_deals_new_ones)
{
    ok("kropki new worksheet; kropki worksheet worksheet.kropki --pupils 2; cp -r out/worksheet "
       "last");
    assert_says(ok("kropki worksheet worksheet.kropki --pupils 2"),
                "Kept the earlier worksheets.pdf and answers.pdf in replaced-1/");
    ok("for f in worksheets.pdf answers.pdf; do cmp last/$f out/worksheet/replaced-1/$f; done\n"
       "cmp last/puzzles.jsonl out/worksheet/puzzles-1.jsonl; kropki check "
       "last/puzzles.jsonl " RECORDS);
    assert_says(ok("for title in A B; do kropki worksheet --seed 1 --title $title -o same; done"),
                "the last run's puzzles again");
    assert_false(exists("same/replaced-1"));
}

static const char *ids_of_the_others(const char *folder)
{
    return ok("grep -v 'Pupil B' %s/puzzles.jsonl | cut -d, -f2", folder);
}

TEST(each_pupil_keeps_their_sheet_when_another_leaves)
{
    ok("printf 'Pupil %%s\\n' A B C C D E > all.csv; grep -v B all.csv > fewer.csv\n"
       "for list in all fewer; do kropki worksheet --names $list.csv --seed 4 -o $list; done");
    assert_string_equal(ids_of_the_others("fewer"), ids_of_the_others("all"));
    /* So few of these exist that the pupils compete for them. */
    const char *scarce = "kropki worksheet --size 4 --level hard --seed 4 --names";
    ok("%s all.csv -o scarce; cp -r scarce before; %s fewer.csv -o scarce", scarce, scarce);
    assert_string_equal(ids_of_the_others("scarce"), ids_of_the_others("before"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(with_no_arguments_there_is_one_good_sheet_in_black),
        IN_SCRATCH(each_pupil_has_their_own_puzzles_level_and_key),
        IN_SCRATCH(a_hidden_level_shows_only_in_the_key),
        IN_SCRATCH(each_run_is_new_and_the_keys_seed_makes_it_again),
        IN_SCRATCH(a_sheet_is_the_same_in_a_class_of_any_size),
        IN_SCRATCH(a_level_in_the_class_list_is_never_dropped_in_silence),
        IN_SCRATCH(large_print_has_the_rules_once_and_a_page_for_each_grid),
        IN_SCRATCH(the_demonstration_has_a_page_and_its_steps_in_the_key),
        IN_SCRATCH(outside_puzzles_must_go_round_the_class),
        IN_SCRATCH(last_weeks_sheets_and_key_are_kept_and_the_template_deals_new_ones),
        IN_SCRATCH(each_pupil_keeps_their_sheet_when_another_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
