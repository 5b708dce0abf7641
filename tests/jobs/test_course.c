/* A course that changes by the week, its lessons and slides, and pupils who need something else. */
#include "support/harness.h"
#include "support/readback.h"

#define RECORDS "out/worksheet/puzzles.jsonl"
#define SHEETS "out/worksheet/worksheets.pdf"
#define KEY "out/worksheet/answers.pdf"
#define SLIDES "out/worksheet/slides.pdf"

static const char *kinds_dealt(void)
{
    return ok("jq -j '\"[\\(.pupil) \\(.variant // \"kropki\") \\(.size) \\(.level)]\"' " RECORDS);
}

TEST(the_template_goes_from_pictures_to_kropki_with_a_lesson_each_week)
{
    ok("kropki new course c.kropki; kropki worksheet c.kropki --pupils 1 -o out/worksheet");
    static const char *const weeks[] = {
        "Week 1*New this week: 4×4 Sudoku*🐱",
        "Week 2*New this week: numbers*What goes in cell A?",
        "Week 3*New this week: 4×4 Kropki*White dot*What goes in cell A?*dot",
        "Week 4*6×6 Sudoku*What goes in",
        "Week 5*5×5 Kropki*What goes in*has a black dot",
        "Week 6*6×6 Kropki*What goes in*no dot"};
    const Collection *puzzles = puzzles_in(RECORDS);
    assert_int_equal(pdf_pages(SHEETS), G_N_ELEMENTS(weeks));
    for (int week = 0; week < (int)G_N_ELEMENTS(weeks); week++) {
        assert_says(pdf_text(SHEETS, week + 1), weeks[week]);
        assert_true((strstr(pdf_text(KEY, week + 1), "🐱") != NULL) == (week == 0));
        assert_true(pdf_find(SLIDES, 1, format("Week %d: ", week + 1)));
    }
    const GArray *printed = read_back(SHEETS, 6, "Inter");
    assert_printed(printed, (int)printed->len - 1, &collection_at(puzzles, 11)->graded, false);
}

TEST(only_a_week_with_something_new_has_a_lesson)
{
    ok("kropki worksheet --seed 1 --count 1 --variant kropki,kropki,xv,kropki,kropki --technique "
       "none,none,none,dot-chain,none");
    assert_string_equal(
        kinds_dealt(),
        "[1 kropki 6 easy][1 kropki 6 easy][1 xv 6 easy][1 kropki 6 expert][1 kropki 6 easy]");
    static const bool is_new[] = {true, false, true, true, false};
    for (int week = 0; week < (int)G_N_ELEMENTS(is_new); week++)
        assert_int_equal(strstr(pdf_text(SHEETS, week + 1), "What goes in") != NULL, is_new[week]);
    assert_says(pdf_text(SHEETS, 4), "Try this: ");
    assert_says(ok("kropki explain " RECORDS " --number 4 --json"), "\"dot-chain\"");
    write_file("c.csv", "Name,Level\nAnn,easy\nBo,hard\n");
    refused(2, "c.csv:3: there are no puzzles for \"Bo\" in week 2",
            "kropki worksheet --names c.csv --count 1 --variant sudoku --size 6,4");
    refused(2, "size lists 2 weeks, but the course has 3", "kropki worksheet --weeks 3 --size 4,6");
    refused(2, "size lists 3 weeks, but the course has 2",
            "kropki worksheet --variant xv,killer --size 4,5,6");
    refused(2, "cannot have symbols", "kropki worksheet --symbols food,shapes --size 4");
    refused(2, "size takes one value here", "kropki book --size 4,6");
}

TEST(a_course_can_be_amended_and_reprinted_without_its_list)
{
    write_file("c.csv", "Name,Level,Variant,Large print\nAnn,,,\nBo,medium,,\nCy,,killer,yes\n");
    ok("kropki worksheet --names c.csv --count 1 --size 4,6 --variant sudoku,kropki --technique "
       "none,dot-chain");
    assert_string_equal(kinds_dealt(),
                        "[Ann sudoku 4 easy][Bo sudoku 4 medium][Cy killer 4 easy]"
                        "[Ann kropki 6 expert][Bo kropki 6 medium][Cy killer 6 easy]");
    const char *sheets = pdf_text(SHEETS, 0);
    ok("rm c.csv; kropki worksheet --amend; kropki worksheet --reprint Cy");
    assert_string_equal(pdf_text(SHEETS, 0), sheets);
    assert_int_equal(pdf_pages("out/worksheet/reprint.pdf"), 4);
    assert_non_null(strstr(sheets, pdf_text("out/worksheet/reprint.pdf", 1)));
}

/* In points, of the smallest word on a page. */
static double smallest_word(int page)
{
    return g_ascii_strtod(ok("pdftotext -f %d -l %d -bbox " SHEETS
                             " - | awk -F'\"' '/<word/ { print $8 - $4 }' | sort -n | head -1",
                             page, page),
                          NULL);
}

TEST(one_pupil_may_have_large_print_or_another_variant)
{
    write_file("c.csv", "Name,Puzzle,Large print\nAnn,,no\nBo,Greater Than,\nCy,,yes\nDi,,\n");
    ok("kropki worksheet --names c.csv --same-sheet --count 1 --imposition two-up --slides");
    assert_string_equal(
        kinds_dealt(), "[Ann\nCy\nDi kropki 6 easy][Bo greater-than 6 easy][null kropki 6 medium]");
    assert_says(pdf_text(SHEETS, 1), "Cy*White dot");
    assert_printed(read_back(SHEETS, 2, "Inter"), 0, &collection_at(puzzles_in(RECORDS), 0)->graded,
                   false);
    assert_true(smallest_word(1) >= 18 && smallest_word(2) >= 18 && smallest_word(3) < 18);
    assert_says(pdf_text(SHEETS, 3), "Ann*Di");
    assert_says(pdf_text(SHEETS, 4), "Greater Than*Bo");
    assert_says(pdf_text(SLIDES, 0), "White dot*Greater Than*smaller");
}

TEST(slides_ask_before_they_answer_and_spell_out_no_places)
{
    ok("kropki worksheet --slides --size 4 --seed 1");
    const Graded *graded = &collection_at(puzzles_in(RECORDS), 4)->graded;
    int digits = 16 - puzzle_count_givens(&graded->puzzle);
    assert_says(ok("pdfinfo " SLIDES), format("Pages:* %d\n*960 x 540", 2 * digits + 1));
    assert_printed(read_back(SLIDES, 1, "Inter"), 0, graded, false);
    for (int digit = 0; digit < digits; digit += 3) {
        Printed printed = g_array_index(read_back(SLIDES, 2 * digit + 2, "Inter"), Printed, 0);
        int shown = 0;
        for (int cell = 0; cell < 16; cell++)
            shown += printed.regular.digits[cell] == graded->solution.digits[cell];
        assert_in_range(shown, digit, digit + 1); /* the tag may be misread */
        assert_says(pdf_text(SLIDES, 2 * digit + 2), "What goes in cell A?*White dot");
        assert_null(strstr(pdf_text(SLIDES, 2 * digit + 3), "White dot:"));
    }
    static const char *const flags[] = {
        "--theme bookish --variant thermo", "--theme children --variant killer",
        "--theme large-print --variant xv", "--variant jigsaw", "--level hard"};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        ok("kropki worksheet --slides --seed 1 --count 1 %s", flags[i]);
        assert_lacks(pdf_text(SLIDES, 0), "r\\dc\\d|row \\d, column");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_template_goes_from_pictures_to_kropki_with_a_lesson_each_week),
        IN_SCRATCH(only_a_week_with_something_new_has_a_lesson),
        IN_SCRATCH(a_course_can_be_amended_and_reprinted_without_its_list),
        IN_SCRATCH(one_pupil_may_have_large_print_or_another_variant),
        IN_SCRATCH(slides_ask_before_they_answer_and_spell_out_no_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
