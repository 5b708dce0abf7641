/* A teacher's term: shared sheets, courses, reprints, imposition and slides. */
#include "support/readback.h"

#define SHEETS "out/worksheet/worksheets.pdf"
#define KEY "out/worksheet/answers.pdf"
#define RECORDS "out/worksheet/puzzles.jsonl"
#define CLASS "Name,Level\nPupil A,hard\nPupil B,easy\nPupil C,hard\nPupil D,medium\nPupil E,easy\n"

/* The code at the foot of a page. */
static const char *code_on(const char *path, int page)
{
    return format("%.4s", strstr(pdf_text(path, page), " · ") + strlen(" · "));
}

/* The words on the left or right half of an A4 or A5 spread, or on the top or bottom of a sheet. */
static const char *half_of(const char *path, int page, bool across, int half)
{
    return ok("pdftotext -f %d -l %d -x %d -y %d -W %d -H %d %s - | tr -s '\\n ' ' '", page, page,
              across ? 0 : 421 * half, across ? 421 * half : 0, across ? 595 : 421,
              across ? 421 : 595, path);
}

TEST(pupils_of_one_level_share_a_sheet_and_the_key_is_one_page)
{
    write_file("c.csv", CLASS);
    ok("kropki worksheet --names c.csv --same-sheet --seed 1; kropki check " RECORDS);
    Collection *puzzles = puzzles_in(RECORDS);
    assert_int_equal(collection_count(puzzles), 12);
    assert_int_equal(pdf_pages(KEY), 1);
    GArray *key = read_back(KEY, 1, "Inter");
    static const struct {
        const char *name;
        int set;
    } pages[] = {{"Pupil B", 0}, {"Pupil E", 0}, {"Pupil D", 1}, {"Pupil A", 2}, {"Pupil C", 2}};
    for (int page = 1; page <= 5; page++) {
        const char *name = pages[page - 1].name;
        assert_says(pdf_text(SHEETS, page), name);
        assert_says(pdf_text(KEY, 1), code_on(SHEETS, page));
        GArray *sheet = read_back(SHEETS, page, "Inter");
        for (guint i = 0; i < 4; i++) {
            const Entry *entry = collection_at(puzzles, 4 * pages[page - 1].set + (int)i);
            assert_int_equal(entry->graded.level, pages[page - 1].set);
            assert_says(entry->labels.pupil, name);
            assert_printed(sheet, 2 + i, &entry->graded, false);
            assert_printed(key, 4 * (guint)pages[page - 1].set + i, &entry->graded, true);
        }
    }
    assert_null(strstr(pdf_text(SHEETS, 0), "Seed"));
    ok("printf 'Name,Level\\n' > all.csv; for i in $(seq 30); do echo Pupil Number$i,$((i %% 5 + "
       "1)); done >> all.csv\n"
       "kropki worksheet --names all.csv --level-column 2 --same-sheet");
    assert_int_equal(pdf_pages(KEY), 1);
}

TEST(a_hint_in_the_key_counts_rows_in_words_and_is_true)
{
    ok("kropki worksheet --count 1 --level medium --seed 3");
    const Grid *solution = &collection_at(puzzles_in(RECORDS), 0)->graded.solution;
    const char *text = pdf_text(KEY, 1);
    double row = 0, column = 0, digit = 0;
    numbers_after(text, "in row", &row, 1);
    numbers_after(text, ", column", &column, 1);
    numbers_after(text, "must be", &digit, 1);
    assert_int_equal(solution->digits[((int)row - 1) * 6 + (int)column - 1], (int)digit);
    assert_false(g_regex_match_simple("r\\dc\\d", text, 0, 0));
}

TEST(a_course_rises_repeats_nothing_and_has_a_key_for_each_week)
{
    assert_says(ok("kropki worksheet --pupils 2 --weeks 6 --seed 1; kropki check " RECORDS),
                "Week 6 is pages 11–12");
    Collection *puzzles = puzzles_in(RECORDS);
    assert_int_equal(collection_count(puzzles), 48);
    for (int i = 8; i < 48; i++)
        assert_true(collection_at(puzzles, i)->graded.effort >=
                    collection_at(puzzles, i / 4 * 4 - 5)->graded.effort);
    assert_true(collection_at(puzzles, 40)->graded.effort >
                collection_at(puzzles, 3)->graded.effort);
    for (int week = 1; week <= 6; week++) {
        assert_says(pdf_text(SHEETS, 2 * week), format("Sheet 2*Week %d", week));
        assert_says(pdf_text(KEY, week),
                    format("Week %d*Sheet 2 · %s", week, code_on(SHEETS, 2 * week)));
    }
    assert_printed(read_back(SHEETS, 12, "Inter"), 5, &collection_at(puzzles, 47)->graded, false);
    assert_printed(read_back(KEY, 6, "Inter"), 7, &collection_at(puzzles, 47)->graded, true);
}

TEST(a_folder_repeats_no_puzzle_while_others_exist)
{
    int seed = 0;
    const char *said = "", *before = "0\n";
    /* There are few of these. */
    while (!*(
        said = warnings("kropki worksheet --size 4 --level hard --count 40 --seed %d", ++seed))) {
        assert_string_equal(ok("cat out/worksheet/puzzles*.jsonl | cut -d, -f2 | sort | uniq -d"),
                            "");
        before = ok("cat out/worksheet/puzzles*.jsonl | wc -l");
        assert_in_range(seed, 1, 40);
    }
    assert_says(said, "some come again");
    assert_string_not_equal(before, "40\n");
    assert_int_equal(collection_count(puzzles_in(RECORDS)), 40);
    ok("kropki worksheet --size 4 --level hard --count 40 --seed 2; cmp " RECORDS
       " out/worksheet/puzzles-2.jsonl");
}

static void assert_same_page(const char *one, int page, const char *other, int other_page)
{
    ok("pdftoppm -r 60 -f %d -l %d %s > one; pdftoppm -r 60 -f %d -l %d %s > other; cmp one other",
       page, page, one, other_page, other_page, other);
}

TEST(a_lost_sheet_is_printed_again_and_nothing_else_changes)
{
    write_file("c.csv", CLASS);
    ok("kropki worksheet --names c.csv --same-sheet --weeks 2 --theme bookish --title Dots --paper "
       "letter --slides; cp -r out/worksheet before; rm c.csv\n"
       "kropki worksheet --reprint 'pupil d'; diff -r -x reprint.pdf -x publication.json before "
       "out/worksheet");
    assert_int_equal(pdf_pages("out/worksheet/reprint.pdf"), 2);
    assert_same_page("out/worksheet/reprint.pdf", 2, SHEETS, 8);
    assert_says(warnings("kropki worksheet --reprint 5 --weeks 1"), "weeks has no effect");
    assert_same_page("out/worksheet/reprint.pdf", 1, SHEETS, 5);
    refused(2, "\"Pupil\" could be sheets 1–5", "kropki worksheet --reprint Pupil");
    refused(2, "no sheet in out/worksheet is for \"6\"", "kropki worksheet --reprint 6");
    refused(2, "none has no sheets", "kropki worksheet --reprint 1 -o none");
    refused(2, "not the records of a whole set",
            "sed -i 2d " RECORDS "; kropki worksheet --reprint 1");
}

TEST(two_starters_share_a_sheet_and_duplex_keeps_pupils_apart)
{
    write_file("c.csv", CLASS);
    ok("kropki worksheet --names c.csv --count 2 --imposition two-up");
    assert_says(ok("pdfinfo " SHEETS), "Pages:* 3\n*(A4)");
    assert_says(half_of(SHEETS, 2, true, 0), "Pupil C*Puzzle 2");
    assert_says(half_of(SHEETS, 2, true, 1), "Pupil D*Puzzle 2");
    assert_has_grid(SHEETS, 2, "Inter", &collection_at(puzzles_in(RECORDS), 7)->graded, false);
    ok("kropki worksheet --imposition two-up");
    assert_string_equal(half_of(SHEETS, 1, true, 0), half_of(SHEETS, 1, true, 1));
    ok("kropki worksheet --names c.csv --count 9 --per-page 4 --demonstration --duplex");
    assert_int_equal(pdf_pages(SHEETS), 2 + 5 * 4);
    for (int pupil = 0; pupil < 5; pupil++)
        assert_int_equal(pdf_find(SHEETS, 1, format("Pupil %c", 'A' + pupil)), 3 + 4 * pupil);
}

/* Reads a folded booklet from its first side: the words of each page in turn. */
static const char *unfold(const char *path, int first, int pages)
{
    const char *text = "";
    for (int page = 1; page <= pages; page++) {
        int side = page <= pages / 2 ? page : pages + 1 - page;
        text = format("%s<%s>", text, half_of(path, first + side - 1, false, page % 2));
    }
    return text;
}

TEST(a_folded_booklet_reads_in_order)
{
    ok("kropki worksheet --pupils 2 --weeks 6 --imposition booklet");
    assert_says(ok("pdfinfo " SHEETS), "Pages:* 8\n*841.89 x 595.2");
    assert_says(unfold(SHEETS, 5, 8), "<*Name*White dot*><Week 1 *Sheet 2*><Week 2 *><Week 3 "
                                      "*><Week 4 *><Week 5 *><Week 6 *><\f>");
    ok("kropki book --size 6 --count 8 --trim a5 --seed 1 -o plain; kropki book --size 6 --count 8 "
       "--trim a5 --seed 1 --imposition booklet");
    int pages = pdf_pages("plain/book.pdf");
    g_autoptr(GString) wanted = g_string_new("");
    for (int page = 1; page <= (pages + 3) / 4 * 4; page++)
        g_string_append_printf(wanted, "<%s>",
                               page <= pages ? half_of("plain/book.pdf", page, false, 0) : "\f");
    assert_string_equal(unfold("out/book/book.pdf", 1, (pages + 3) / 4 * 4), wanted->str);
}

TEST(landscape_paper_has_its_head_at_the_side)
{
    ok("kropki worksheet --paper 'a4 landscape' --seed 1");
    assert_says(ok("pdfinfo " SHEETS), "Pages:* 1\n*841.89 x 595.2");
    assert_null(strstr(half_of(SHEETS, 1, false, 1), "Date"));
    assert_int_equal(read_back(SHEETS, 1, "Inter")->len, 6);
}

TEST(pencil_marks_are_explained_and_never_a_small_puzzles_answer)
{
    ok("kropki worksheet --size 4 --pencil-marks --seed 1; kropki book --size 6 --count 1 "
       "--pencil-marks");
    assert_says(pdf_text(SHEETS, 1), "Tiny numbers show");
    assert_says(pdf_text("out/book/book.pdf", 0), "Small digits show");
    for (int seed = 1; seed <= 5; seed++) {
        /* The digits in each cell of a drawing that is 400 pt wide. */
        assert_string_equal(ok("kropki generate --size 4 --level easy --seed %d | kropki draw - "
                               "--pencil-marks --width 400pt -o one.pdf > log\n"
                               "pdftotext -bbox one.pdf - | awk -F'[\"<>]' '/<word/ && $9 - $5 < "
                               "40 { marks[int($3 / 100), int($5 / 100)] += length($11) }"
                               " END { for (cell in marks) { any = 1; lone += marks[cell] == 1 } "
                               "print any, lone + 0 }'",
                               seed),
                            "1 0\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(pupils_of_one_level_share_a_sheet_and_the_key_is_one_page),
        IN_SCRATCH(a_hint_in_the_key_counts_rows_in_words_and_is_true),
        IN_SCRATCH(a_course_rises_repeats_nothing_and_has_a_key_for_each_week),
        IN_SCRATCH(a_folder_repeats_no_puzzle_while_others_exist),
        IN_SCRATCH(a_lost_sheet_is_printed_again_and_nothing_else_changes),
        IN_SCRATCH(two_starters_share_a_sheet_and_duplex_keeps_pupils_apart),
        IN_SCRATCH(a_folded_booklet_reads_in_order),
        IN_SCRATCH(landscape_paper_has_its_head_at_the_side),
        IN_SCRATCH(pencil_marks_are_explained_and_never_a_small_puzzles_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
