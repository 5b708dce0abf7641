/* A cover of the user's own: finished art, the template for it, a badge and a blurb. */
#include "base/units.h"
#include "support/harness.h"

#define COVER "out/book/cover.pdf"
#define THIN                                                                                       \
    "kropki book --size 6 --level easy --per-page 1 --seed 1 --count 24 --printer kdp --cover "

/* Red on the left half and blue on the right, so many inches in size. */
static void write_art(const char *path, double width, double height)
{
    write_file(path, format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %.0f %.0f'>"
                            "<rect width='100%%' height='100%%' fill='#00f'/>"
                            "<rect width='50%%' height='100%%' fill='#f00'/></svg>",
                            1000 * width, 1000 * height));
}

static PaperSize size_in_template(void)
{
    double points[2];
    numbers_after(ok("pdfinfo out/book/cover-template.pdf | tr -d x"), "Page size:", points, 2);
    return (PaperSize){points[0] / INCH, points[1] / INCH};
}

static void assert_art(double x, double y, bool red)
{
    const guchar *inks = pdf_inks(COVER, 1, x, y);
    assert_true(red ? inks[0] < 10 && inks[1] > 220 && inks[2] > 220
                    : inks[0] > 200 && inks[2] < 10);
}

TEST(a_wrap_made_on_the_template_prints_with_nothing_over_it)
{
    static const char *const bindings[] = {"", "--binding hardcover --count 80"};
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
        ok(THIN "%s", bindings[i]);
        PaperSize sheet = size_in_template();
        assert_says(pdf_text("out/book/cover-template.pdf", 1),
                    format("The whole sheet: %.3f × %.3f in", sheet.width, sheet.height));
        write_art("wrap.svg", sheet.width, sheet.height);
        ok(THIN "%s --cover-image wrap.svg --cover-design own", bindings[i]);
        assert_true(strlen(pdf_text(COVER, 1)) < 2);
        for (int step = 0; step < 10; step++)
            assert_art(0.005 + 0.11 * step, 0.005 + 0.11 * step, step < 5);
        assert_art(0.4, 0.9, true);
        assert_true(pixels_at(pixels_in("out/book/cover-front.jpg"), 9, 9)[2] > 200);
    }
}

TEST(a_wrap_gets_only_a_barcode_and_must_suit_the_spine)
{
    ok(THIN);
    PaperSize sheet = size_in_template();
    write_art("wrap.svg", sheet.width, sheet.height);
    assert_says(ok(THIN "--cover-image wrap.svg --isbn 9780306406157"), "taken as finished");
    assert_says(ok("pdftoppm -r 300 -png -singlefile " COVER " c; zbarimg -q --nodbus c.png"),
                "9780306406157");
    assert_null(strpbrk(pdf_text(COVER, 1), "aeiouK"));
    assert_says(warnings(THIN "--cover-image wrap.svg --blurb Hello"), "blurb has no effect");
    refused(2, "wrap.svg: *whole cover, but not this book's, which is 12.4*pixels",
            THIN "--cover-image wrap.svg --cover-design own --count 60");
    ok(THIN "--cover-image wrap.svg --cover-design picture --title Dots");
    assert_says(pdf_text(COVER, 1), "DOTS");
    assert_art(0.01, 0.6, true);
    assert_art(0.55, 0.5, false);
    ok(THIN "--cover-image wrap.svg --cover-design own --binding screen -o screen");
    assert_true(pixels_at(pixels_in("screen/cover-front.jpg"), 9, 9)[2] > 200);
}

TEST(a_finished_front_is_left_alone_and_lends_the_back_its_colour)
{
    write_art("front.svg", 6.125, 9.25);
    ok(THIN "--cover-image front.svg --cover-design own --title Dots");
    assert_says(pdf_text(COVER, 1), "Dots 24 puzzles");
    assert_null(strstr(pdf_text(COVER, 1), "DOTS"));
    assert_art(0.505, 0.97, true);
    assert_art(0.01, 0.5, true);
    assert_art(0.99, 0.01, false);
    assert_says(warnings(THIN "--cover-image front.svg --cover-design own --badge New"),
                "badge has no effect");
    write_art("square.svg", 9, 9);
    refused(2, "square.svg: *not the shape of the cover*6.125×9.250 in (1838×2775 pixels",
            THIN "--cover-image square.svg --cover-design own");
}

TEST(every_design_has_the_badge_and_no_block_of_colour_ends_on_a_fold)
{
    static const char *const designs[] = {"bold", "classic", "playful",
                                          "picture --cover-image art.svg"};
    write_art("art.svg", 6, 9);
    for (size_t i = 0; i < G_N_ELEMENTS(designs); i++) {
        ok(THIN "--badge 'Ages 6–8' --volume 2 --cover-design %s", designs[i]);
        assert_true(g_regex_match_simple("ages.*6–8", pdf_text(COVER, 1), G_REGEX_CASELESS, 0));
        assert_null(strstr(pdf_text(COVER, 1), "6×6"));
        double width = size_in_template().width;
        for (int step = 1; step < 5; step++)
            assert_memory_equal(pdf_inks(COVER, 1, 6.05 / width, 0.24 * step),
                                pdf_inks(COVER, 1, 1 - 6.05 / width, 0.24 * step), PIXEL_BYTES);
    }
    refused(2, "--badge: *does not fit*shorten the badge",
            THIN "--badge Donaudampfschifffahrtsgesellschaftskapitän");
}

TEST(a_blurb_is_markdown_in_the_book_file_or_a_file_of_its_own)
{
    ok("mkdir house");
    write_file("house/blurb.md", "It's **bold**.\n\n- one\n- two\n");
    static const char *const blurbs[] = {"It's **bold**.\\n- one\\n- two", "blurb.md"};
    for (size_t i = 0; i < G_N_ELEMENTS(blurbs); i++) {
        write_file("house/book.kropki", format("blurb = %s\n", blurbs[i]));
        ok(THIN "house/book.kropki");
        assert_says(ok("pdftotext -layout " COVER " -"), "It’s bold.*\n*• one*\n*• two");
    }
    ok("rm house/blurb.md; kropki book -o out/book --replace 1");
    assert_says(pdf_text(COVER, 1), "It’s bold.");
    refused(2, "a blurb can hold only", THIN "--blurb 'A ~~gone~~ word'");
}

TEST(the_levels_cannot_be_misread_and_a_bare_spine_has_its_true_reason)
{
    write_file("b", "size = 6\ncount = 19\nper-page = 1\nprinter = kdp\ncover = yes\nrules = "
                    "none\nopeners = none\n"
                    "[section]\nlevel = easy\n[section]\nlevel = medium\n[section]\nlevel = "
                    "hard\n[section]\nlevel = master\n");
    const char *report = ok("kropki book b -o out/book --answers-per-page 9 --short-title A");
    assert_says(report, "88 pages");
    assert_null(strstr(report, "no text"));
    assert_says(pdf_text(COVER, 1), "4 LEVELS: EASY → MASTER");
    report = ok("kropki book b -o out/book --answers none --short-title A");
    assert_says(report,
                "no text: it is 0.180 in wide, and KDP keeps text 0.0625 in from each fold");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_wrap_made_on_the_template_prints_with_nothing_over_it),
        IN_SCRATCH(a_wrap_gets_only_a_barcode_and_must_suit_the_spine),
        IN_SCRATCH(a_finished_front_is_left_alone_and_lends_the_back_its_colour),
        IN_SCRATCH(every_design_has_the_badge_and_no_block_of_colour_ends_on_a_fold),
        IN_SCRATCH(a_blurb_is_markdown_in_the_book_file_or_a_file_of_its_own),
        IN_SCRATCH(the_levels_cannot_be_misread_and_a_bare_spine_has_its_true_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
