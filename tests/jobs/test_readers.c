/* Books for their readers: the paper that they take, and the front matter of each kind. */
#include "support/readback.h"

#define BOOK "out/book/book.pdf"

static void write_five_levels(const char *keys)
{
    write_file("book.kropki",
               format("variant = sudoku\ntrim = letter\nprinter = kdp\nseed = 1\n%s\n"
                      "[section]\nlevel = easy\n[section]\nlevel = easy\n[section]\nlevel = easy\n"
                      "[section]\nlevel = medium\n[section]\nlevel = medium\n",
                      keys));
}

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, 0, 0);
}

/* Of a 9×9, whose frame is the longest upright line on the page. A pixel is a tenth of that unit.
 */
static double cell_in_millimetres(int page)
{
    ok("pdftoppm -r 254 -f %d -l %d -png -singlefile " BOOK " page", page, page);
    const Pixels *pixels = pixels_in("page.png");
    int longest = 0, x = pixels->width / 4;
    for (int left = x; left < 2 * x; left++)
        for (int y = 0, run = 0; y < pixels->height; y++) {
            run = pixels_at(pixels, left, y)[0] < 128 ? run + 1 : 0;
            longest = MAX(longest, run);
        }
    return (longest - 8) / 90.0; /* a grid's side, less its frame */
}

TEST(a_thousand_sudoku_take_230_pages_with_room_to_write)
{
    write_five_levels("count = 200\nper-page = 6");
    Result made = run("kropki book book.kropki");
    assert_string_equal(made.err, "");
    assert_says(made.out, "(0 blank)");
    assert_in_range(pdf_pages(BOOK), 200, 230);
    int page = pdf_find(BOOK, 4, "Puzzle 1 Easy");
    assert_true(cell_in_millimetres(page) >= 7.5);
    assert_says(pdf_text(BOOK, page), format("Answers: p. %d", pdf_find(BOOK, 170, "Puzzle 1 p.")));
    assert_null(strstr(pdf_text(BOOK, page), "Answer on page"));
}

TEST(two_hundred_in_large_print_take_244_pages)
{
    write_five_levels("count = 40\nlarge-print = yes");
    assert_says(ok("kropki book book.kropki"), "(0 blank)*smallest type 18.0 pt");
    assert_in_range(pdf_pages(BOOK), 200, 244);
    GArray *answers = read_back(BOOK, pdf_find(BOOK, 200, "Puzzle 5 p."), "Inter");
    assert_int_equal(answers->len, 6);
    for (int i = 0; i < 6; i++)
        assert_printed(answers, (guint)i,
                       &collection_at(puzzles_in("out/book/puzzles.jsonl"), 4 + i)->graded, true);
}

TEST(a_page_is_blank_only_before_a_section_or_at_the_end)
{
    write_file("intro.md", "# Introduction\n\nWelcome.\n");
    for (int count = 1; count <= 2; count++) {
        write_file("b", format("size = 6\ncount = %d\nper-page = 1\nhints = yes\nbefore = "
                               "intro.md\nafter = intro.md\n[section]\n[section]\n",
                               count));
        for (int by_section = 0; by_section < 2; by_section++) {
            ok("kropki book b -o out/book --answers %s", by_section ? "section" : "end");
            for (int page = 1; page < pdf_pages(BOOK); page++)
                if (strlen(pdf_text(BOOK, page)) < 3)
                    assert_says(pdf_text(BOOK, page + 1), "Part ");
        }
    }
}

TEST(plain_sudoku_and_large_print_are_taught_briefly_on_a_real_grid)
{
    static const char *const books[] = {
        "--variant sudoku", "--variant sudoku --large-print --trim letter",
        "--large-print --trim letter", "--variant killer --large-print --trim letter"};
    static const char *const levels[] = {"easy", "hard", "master"};
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(levels) - (i == 3 ? 2 : 0); j++) {
            ok("kropki book %s --level %s --count 1 --seed 1", books[i], levels[j]);
            const char *text = pdf_text(BOOK, 0);
            assert_false(matches("r\\dc\\d|4×4|worked example", text));
            assert_says(text, "How to play*Tips*Try this* A*Puzzle 1 ");
            assert_true(pdf_find(BOOK, 4, "Tips") < pdf_find(BOOK, 4, "Answer on page"));
            assert_in_range(pdf_find(BOOK, 4, "Answer on page"), 6, 10);
        }
    ok("kropki book --variant sudoku --count 1 --hints");
    assert_says(pdf_text(BOOK, pdf_find(BOOK, 4, "Stuck?")), "r2c3 is in the second row");
}

TEST(a_childrens_book_has_pictures_for_names_and_to_colour)
{
    ok("kropki new children book.kropki; kropki book book.kropki");
    assert_says(ok("pdffonts " BOOK), "NotoEmoji");
    assert_false(matches("row \\d|column \\d|r\\dc\\d", pdf_text(BOOK, 0)));
    assert_says(pdf_text(BOOK, pdf_find(BOOK, 4, "one together")), "The 🐟 square");
    for (int page = 3; page < pdf_find(BOOK, 4, "Puzzle 1 p."); page++)
        assert_true(matches("[\\x{2600}-\\x{1FAFF}]", pdf_text(BOOK, page)));
    assert_has_grid(BOOK, pdf_find(BOOK, 4, "Puzzle 1 Easy"), "Andika",
                    &collection_at(puzzles_in("out/book/puzzles.jsonl"), 0)->graded, false);
}

TEST(every_page_of_a_variety_book_names_its_kind_and_so_do_the_contents)
{
    write_file("b", "size = 6\ncount = 2\nper-page = 1\nlevel = easy\n[section Warm]\nvariant = "
                    "xv\n[section]\nvariant = thermo\n");
    static const char *const themes[] = {"modern", "children"};
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        ok("kropki book b -o out/book --theme %s", themes[i]);
        for (int number = 1; number <= 4; number++)
            assert_says(pdf_text(BOOK, pdf_find(BOOK, 4, format("Puzzle %d *Answer on", number))),
                        number <= 2 ? "XV Sudoku" : "Thermo Sudoku");
        assert_says(pdf_text(BOOK, 3), "How to play Thermo");
    }
}

TEST(no_heading_ends_a_page)
{
    write_file("tall.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='9'/></svg>");
    g_autoptr(GString) text = g_string_new("# Page\n\n");
    for (int lines = 0; lines < 24; lines++) {
        for (int i = 0; i < lines; i++)
            g_string_append(text, "Filler.\n\n");
        g_string_append(text, "## Heading\n\n### Lesser\n\n#### Least\n\n![](tall.svg "
                              "\"Caption\"){width=60%}\n\n\\newpage\n\n");
    }
    write_file("page.md", text->str);
    ok("kropki book --size 4 --count 1 --after page.md");
    for (int page = 4; page <= pdf_pages(BOOK); page++)
        assert_int_equal(matches("Heading", pdf_text(BOOK, page)),
                         matches("Caption", pdf_text(BOOK, page)));
}

TEST(a_booklet_is_on_a_paper_that_exists_and_a_thick_one_in_signatures)
{
    const char *book =
        "kropki book --size 4 --per-page 1 --rules none --seed 1 --imposition booklet";
    assert_says(ok("%s --count 4 --trim a5", book),
                "for A4 paper, at actual size.\n*short edge, and fold.");
    assert_says(ok("%s --count 50 --trim 6x9in -o thick", book),
                "for A3 paper*marks*4 sheets at a time, into 4 signatures");
    assert_says(ok("pdfinfo thick/book.pdf"), "(A3)");
    assert_says(pdf_text("thick/book.pdf", 9), "Puzzle 27 ");
    assert_says(pdf_text("thick/book.pdf", 9), "Puzzle 12 ");
    for (int number = 1; number <= 50; number++)
        assert_says(pdf_text("thick/book.pdf", 0), format("Puzzle %d Medium", number));
    refused(2, "no paper holds two pages", "%s --trim 24x24in", book);
}

TEST(too_many_pages_are_refused_before_any_dealing)
{
    Result refusal =
        run("kropki book --count 1500 --per-page 1 --printer kdp --variant killer --level master");
    assert_int_equal(refusal.status, 1);
    assert_says(refusal.err, "would have at least * pages, and KDP takes 828");
    assert_string_equal(refusal.out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_thousand_sudoku_take_230_pages_with_room_to_write),
        IN_SCRATCH(two_hundred_in_large_print_take_244_pages),
        IN_SCRATCH(a_page_is_blank_only_before_a_section_or_at_the_end),
        IN_SCRATCH(plain_sudoku_and_large_print_are_taught_briefly_on_a_real_grid),
        IN_SCRATCH(a_childrens_book_has_pictures_for_names_and_to_colour),
        IN_SCRATCH(every_page_of_a_variety_book_names_its_kind_and_so_do_the_contents),
        IN_SCRATCH(no_heading_ends_a_page),
        IN_SCRATCH(a_booklet_is_on_a_paper_that_exists_and_a_thick_one_in_signatures),
        IN_SCRATCH(too_many_pages_are_refused_before_any_dealing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
