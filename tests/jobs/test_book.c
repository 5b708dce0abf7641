/* `kropki book` and `kropki new`: what is in a book, and that it is all true. */
#include "support/readback.h"
#include "support/samples.h"

#define BOOK "out/book/book.pdf"
#define TWO_SECTIONS                                                                               \
    "[book]\ntitle = Dots & <Co> #1\nauthor = Dot Press\nseed = 5\nformats = pdf, svg\n"           \
    "[section Small]\nsize = 6\nlevel = medium\ncount = 5\nper-page = 4\n"                         \
    "[section Large]\nlevel = hard\ncount = 3\nper-page = 2\n"

static void build(const char *text, const char *flags)
{
    write_file("book.kropki", text);
    ok("kropki book book.kropki %s", flags);
}

static int number_after(const char *text, const char *label)
{
    double number = 0;
    numbers_after(text, label, &number, 1);
    return (int)number;
}

TEST(every_dot_and_digit_reads_back_from_pdf_and_svg)
{
    build(TWO_SECTIONS, "");
    Collection *puzzles = puzzles_in("out/book/puzzles.jsonl");
    int answers = pdf_find(BOOK, 4, "Answers The given digits");
    for (int answer = 0; answer < 2; answer++)
        for (int svg = 0; svg < 2; svg++)
            for (int next = 0; next < collection_count(puzzles);) {
                int page = pdf_find(BOOK, answer ? answers : 1, format("Puzzle %d ", next + 1));
                GArray *grids =
                    read_back(svg ? format("out/book/pages/%03d.svg", page) : BOOK, page, "Inter");
                assert_true(grids->len > 0);
                for (guint i = 0; i < grids->len; i++)
                    assert_printed(grids, i, &collection_at(puzzles, next++)->graded, answer);
            }
}

/* The page that says these words, among those that "Hint p. 4" or "Hints: p. 4–5" names; or 0. */
static int page_pointed_to(const char *label, const char *part, const char *words)
{
    char *end = NULL;
    long first = strtol(strstr(strstr(label, part), "p. ") + strlen("p. "), &end, 10);
    long last = g_str_has_prefix(end, "–") ? strtol(end + strlen("–"), NULL, 10) : first;
    int page = pdf_find(BOOK, (int)first, words);
    return page <= last ? page : 0;
}

TEST(contents_puzzles_hints_and_answers_point_to_the_true_pages)
{
    build(TWO_SECTIONS, "--hints --show-id --first-number 101 --formats pdf");
    const char *contents = pdf_text(BOOK, 3);
    assert_says(pdf_text(BOOK, number_after(contents, "Large .")),
                "Part 2 Large Puzzles 106–108 · Hard*Try this: use the missing dots");
    assert_says(pdf_text(BOOK, number_after(contents, "Hints .")), "Hints Stuck?");
    assert_says(pdf_text(BOOK, number_after(contents, "Answers .")), "Answers The given digits");
    assert_says(pdf_text(BOOK, number_after(contents, "A worked example .")), "A worked example");
    assert_int_equal(number_after(contents, "Small .") % 2, 1);
    json_t *record = NULL;
    size_t index = 0;
    json_array_foreach (json_lines(read_file("out/book/puzzles.jsonl")), index, record) {
        int number = int_of(record, "number"), page = pdf_find(BOOK, 1, string_of(record, "id"));
        const char *label = strstr(pdf_text(BOOK, page), string_of(record, "id"));
        assert_int_equal(number, 101 + index);
        assert_string_equal(string_of(record, "section"), index < 5 ? "Small" : "Large");
        int hint = page_pointed_to(label, "Hint", format(" %d r*c", number));
        assert_true(page_pointed_to(label, "Answer", format("Puzzle %d p. %d ", number, page)));
        assert_true(hint);
        assert_says(ok("pdftohtml -xml -stdout -i -f %d -l %d " BOOK, page, page),
                    format("#%d\">Hint", hint));
    }
}

TEST(the_pdf_is_sound_with_fonts_bookmarks_and_links)
{
    build(TWO_SECTIONS, "--formats pdf");
    ok("qpdf --check " BOOK);
    assert_says(ok("pdfinfo " BOOK), "Dots & <Co> #1*Dot Press*432 x 648");
    assert_string_equal(
        ok("pdffonts " BOOK " | tail -n +3 | sed 's/.*+.* yes yes yes.*/embedded/' | uniq"),
        "embedded\n");
    assert_says(ok("qpdf --json --json-key=outlines " BOOK), "Contents*Small*Large*Answers");
    int page = pdf_find(BOOK, 1, "Puzzle 8 Hard"),
        answer = number_after(pdf_text(BOOK, page), "Answer on page");
    assert_says(ok("pdftohtml -xml -stdout -i -f %d -l %d " BOOK, page, page),
                format("#%d\">*on page", answer));
    assert_says(ok("pdftohtml -xml -stdout -i -f 1 -l 1 " BOOK),
                format("<item page=\"%d\">Large<", pdf_find(BOOK, 4, "Part 2 Large")));
}

TEST(the_rules_pages_follow_the_rules_in_force)
{
    build("count = 1\nseed = 1\n[section]\nsize = 9\n[section]\nsize = 6\ndots = some\n", "");
    assert_says(
        pdf_text(BOOK, 0),
        "bold-lined box*each column contains the digits 1 to 6*All the dots are shown*Only some of "
        "the dots*"
        "always get a black dot*either colour*1-2-4 or 2-4-8*5, 7 or 9*"
        "5 – 4, 6 1, 2, 3, 7, 8, 9 *not all dots shown*any other*Portugalov");
    assert_null(
        strstr(strstr(pdf_text(BOOK, 0), "joined by a white dot") + 1, "joined by a white dot"));
}

TEST(a_section_rises_and_has_no_freak_at_either_end)
{
    ok("kropki book --size 6 --level hard --count 60 --seed 1; kropki generate --size 6 --level "
       "hard --count 1000 --seed 1 > pool.jsonl");
    Collection *book = puzzles_in("out/book/puzzles.jsonl"), *pool = puzzles_in("pool.jsonl");
    for (int i = 1; i < 60; i++)
        assert_true(collection_at(book, i)->graded.effort >=
                    collection_at(book, i - 1)->graded.effort);
    int gentler = 0, harder = 0;
    for (int i = 0; i < 1000; i++) {
        gentler += collection_at(pool, i)->graded.effort < collection_at(book, 0)->graded.effort;
        harder += collection_at(pool, i)->graded.effort > collection_at(book, 59)->graded.effort;
    }
    assert_in_range(gentler, 10, 150);
    assert_in_range(harder, 30, 200);
}

TEST(the_bytes_depend_on_neither_jobs_nor_locale_nor_the_machines_fonts)
{
    build(TWO_SECTIONS, "--jobs 1 --printer kdp --cover --formats pdf,svg,eps -o one");
    ok("mkdir elsewhere; cd elsewhere; LC_ALL=de_DE.UTF-8 TZ=Asia/Tokyo FONTCONFIG_FILE=/dev/null "
       "kropki book ../book.kropki --jobs 3 --printer kdp --cover --formats pdf,svg,eps -o ../two; "
       "diff -r -x publication.json ../one ../two");
}

TEST(a_title_too_long_for_the_running_head_is_warned_of)
{
    const char *command = "kropki book --count 1 --title \"$(printf 'Very long %.0s' {1..20})\"";
    assert_says(warnings("%s", command), "running head*set short-title");
    assert_string_equal(warnings("%s --short-title Brief", command), "");
    assert_true(pdf_find(BOOK, 4, "Brief"));
}

TEST(small_cells_are_warned_of_and_pencil_marks_refused_in_them)
{
    assert_says(warnings("kropki book --count 6 --per-page 6"),
                "warning*cells are*mm*lower per-page");
    refused(2, "pencil marks*set per-page to", "kropki book --count 6 --per-page 6 --pencil-marks");
    ok("kropki book --size 6 --count 1 --seed 1 --pencil-marks -o marked; kropki book --size 6 "
       "--count 1 --seed 1 -o plain");
    int page = pdf_find("plain/book.pdf", 1, "Answer on page");
    assert_true(strlen(pdf_text("marked/book.pdf", page)) >
                strlen(pdf_text("plain/book.pdf", page)) + 28);
}

TEST(outside_puzzles_are_proved_graded_and_credited)
{
    ok("echo '" SOUND "' | sed 's/}/,\"author\":\"Dot <Press>\",\"level\":\"easy\"}/' > in.jsonl; "
       "kropki generate --seed 1 >> in.jsonl; kropki book --from in.jsonl");
    assert_says(pdf_text(BOOK, 0), "With puzzles by Dot <Press>*never need to guess*Puzzle 1 "
                                   "Hard*by Dot <Press>*Rules p.*Puzzle 2 Medium");
    refused(2, "only 2 puzzles, not 3", "kropki book --from in.jsonl --count 3");
    refused(1, "in.jsonl:3: *several solutions",
            "echo '" NO_CLUES "' >> in.jsonl; kropki book --from in.jsonl");
    refused(1, "in.jsonl:1: *allow-ungraded",
            "echo '" STUCK "' > in.jsonl; kropki book --from in.jsonl");
    ok("kropki book --from in.jsonl --allow-ungraded --hints");
    assert_says(pdf_text(BOOK, 0), "just one solution.*Puzzle 1 Ungraded");
    assert_null(strstr(pdf_text(BOOK, 0), "guess"));
}

TEST(a_qr_code_opens_its_puzzle)
{
    ok("kropki book --size 6 --count 4 --per-page 4 --seed 1 --qr-url https://example.org/play/");
    int page = pdf_find(BOOK, 4, "Answers: p.");
    const char *decoded = ok("pdftoppm -r 200 -f %d -l %d -png -singlefile " BOOK
                             " page; zbarimg -q --nodbus page.png",
                             page, page);
    json_t *record = NULL;
    size_t index = 0;
    json_array_foreach (json_lines(read_file("out/book/puzzles.jsonl")), index, record)
        assert_says(decoded,
                    format("QR-Code:https://example.org/play/#%s\n", string_of(record, "id")));
    assert_int_equal(index, 4);
}

TEST(fewer_to_a_page_is_advised_where_captions_were_tried_beside_the_grids)
{
    refused(2, "set --per-page to 1",
            "kropki book --variant calcudoku --size 7 --level easy --count 2 --theme large-print "
            "--trim 8.5x11.69in --per-page 2 --printer kdp --operations '*/' --seed 23894");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_dot_and_digit_reads_back_from_pdf_and_svg),
        IN_SCRATCH(contents_puzzles_hints_and_answers_point_to_the_true_pages),
        IN_SCRATCH(the_pdf_is_sound_with_fonts_bookmarks_and_links),
        IN_SCRATCH(the_rules_pages_follow_the_rules_in_force),
        IN_SCRATCH(a_section_rises_and_has_no_freak_at_either_end),
        IN_SCRATCH(the_bytes_depend_on_neither_jobs_nor_locale_nor_the_machines_fonts),
        IN_SCRATCH(a_title_too_long_for_the_running_head_is_warned_of),
        IN_SCRATCH(small_cells_are_warned_of_and_pencil_marks_refused_in_them),
        IN_SCRATCH(outside_puzzles_are_proved_graded_and_credited),
        IN_SCRATCH(a_qr_code_opens_its_puzzle),
        IN_SCRATCH(fewer_to_a_page_is_advised_where_captions_were_tried_beside_the_grids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
