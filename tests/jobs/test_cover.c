/* Covers, bindings and cost, judged from outside by poppler, Ghostscript, qpdf and zbar. */
#include "support/readback.h"

#include <math.h>

#define BOOK_PDF "out/book/book.pdf"
#define INTERIOR "out/book/interior.pdf"
#define COVER "out/book/cover.pdf"
#define BOOK "kropki book --size 6 --level easy --per-page 1 --seed 1 "
#define THIN BOOK "--count 24 --printer kdp --cover "
#define ISBN "--isbn 978-0-306-40615-7 "

static const char *const designs[] = {"--cover-design bold", "--cover-design classic",
                                      "--cover-design playful", "--cover-image art.svg"};

static void write_pictures(void)
{
    write_file("art.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='60' height='90'><rect "
                          "width='60' height='90'/><circle cx='30' cy='50' r='20' "
                          "fill='#203'/></svg>");
    write_file("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'><circle "
                           "cx='10' cy='10' r='9' fill='#c33'/></svg>");
}

/* In inches. */
static void assert_cover_size(double width, double height)
{
    double size[2];
    numbers_after(ok("pdfinfo " COVER), "Page size:", size, 2);
    assert_near(size[0] / 72, width, 0.001);
    assert_near(size[1] / 72, height, 0.001);
}

/* The most ink in any pixel of the cover, in per cent. */
static double heaviest_ink(void)
{
    double most = 0;
    numbers_after(ok("gs -q -o inks.pam -r30 -sDEVICE=pamcmyk32 " COVER "; sed '1,/^ENDHDR/d' "
                     "inks.pam | od -An -v -tu1 -w4 | awk '{ n = $1 + $2 + $3 + $4; if (n > most) "
                     "most = n } END { print most / 2.55 }'"),
                  "", &most, 1);
    return most;
}

static const char *scan_barcode(void)
{
    return ok("pdftoppm -gray -r 300 -singlefile " COVER " scan; zbarimg -q --raw -Sdisable "
              "-Sean13.enable -Sean5.enable scan.pgm 2>/dev/null | sort | xargs");
}

TEST(the_barcode_scans_with_its_price_at_every_printer)
{
    ok(THIN ISBN "--price '12.99 USD'");
    assert_string_equal(scan_barcode(), "51299 9780306406157\n");
    assert_says(pdf_text(COVER, 1), "ISBN 978-0-306-40615-7");
    assert_says(pdf_text(COVER, 1), "12.99 USD");
    assert_string_equal(ok("pdfimages -list " COVER " | tail -n +3"), "");
    ok(BOOK "--count 30 --cover --printer ingramspark --spine 0.1in " ISBN "--price '9,50 eur'");
    assert_string_equal(scan_barcode(), "90000 9780306406157\n");
    ok(BOOK "--count 30 --cover --printer lulu --isbn 0-8044-2957-x --price '120 USD'");
    assert_string_equal(scan_barcode(), "59999 9780804429573\n");
    ok(BOOK "--count 30 --cover --printer offset --spine 0.1in --isbn 9791090636071");
    assert_string_equal(scan_barcode(), "90000 9791090636071\n");
    assert_says(ok(BOOK "--count 30 --cover --printer lulu"), "no barcode*isbn");
}

TEST(every_design_keeps_to_the_ink_limit_and_gives_the_same_bytes_again)
{
    static const char *const colours[] = {"black", "100,100,40,0", "0,0,0,0", "60,60,60,60"};
    write_pictures();
    for (size_t i = 0; i < G_N_ELEMENTS(designs); i++) {
        const char *flags =
            format("%s --cover-colour %s --volume 2 --logo logo.svg " ISBN, designs[i], colours[i]);
        ok(THIN "%s; " THIN "%s -o again; qpdf --check " COVER, flags, flags);
        ok("for f in cover.pdf cover-preview.png cover-front.jpg; do cmp out/book/$f again/$f; "
           "done");
        assert_in_range((int)heaviest_ink(), 100, 240);
        assert_null(strstr(ok("qpdf --qdf " COVER " - | tr -cd '[:print:]'"), "DeviceRGB"));
    }
}

/* Poppler's box of a word reaches above and below its ink, so only its ends are judged here. */
static void assert_words_keep_inside(double width)
{
    assert_string_equal(ok("pdftotext -bbox " COVER
                           " - | awk -F'\"' '/<word/ && ($2 < 26.5 || $6 > "
                           "%d)'",
                           (int)(width * 72) - 26),
                        "");
}

TEST(long_titles_fit_every_design_trim_and_language)
{
    static const char *const cases[][2] = {{"5x8in", "de"},
                                           {"6x9in", "pl"},
                                           {"8.5x11in", "en"},
                                           {"8.5x8.5in", "fr"},
                                           {"8.25x6in", "es"}};
    write_pictures();
    write_file("b",
               "title = The Extraordinarily Large and Altogether Unreasonable Book of Kropki "
               "for Long Winter Evenings by the Fire\nsubtitle = Hundreds of dot puzzles, "
               "graded from the very first steps to the highest summit\nauthor = Bartholomew "
               "Featherstonehaugh and Wilhelmina Brzęczyszczykiewicz\npublisher = The "
               "Amalgamated Dot Press\nvolume = 123\nprice = 12.99 USD\nlogo = logo.svg\n"
               "hints = yes\ncount = 12\nsize = 6\nper-page = 1\nseed = 1\nprinter = kdp\ncover "
               "= yes\n[section]\nlevel = easy\n[section]\nlevel = medium\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        for (size_t j = i % 2; j < G_N_ELEMENTS(designs); j += 2) {
            double width = 0;
            numbers_after(ok("kropki book b -o out/book --trim %s --language %s %s " ISBN,
                             cases[i][0], cases[i][1], designs[j]),
                          "Cover:", &width, 1);
            assert_words_keep_inside(width);
            assert_says(pdf_text(COVER, 1), "Extraordinarily*Fire");
            assert_null(strpbrk(pdf_text(COVER, 1), "{}"));
            assert_null(strstr(pdf_text(COVER, 1), "…"));
        }
    refused(2, "--blurb: the cover's text does not fit*shorten",
            THIN
            "--trim 4x6in --blurb \"$(yes WWWWWWWWWWWWWWWWWWWWWWW | head -80 | xargs)\" -o bad");
}

TEST(the_grid_on_the_front_is_a_puzzle_of_the_book)
{
    ok("kropki book --count 4 --seed 1 --binding screen --cover-design classic --font andika");
    GArray *grids = read_back(BOOK_PDF, 1, "Andika");
    Collection *puzzles = puzzles_in("out/book/puzzles.jsonl");
    int matches = 0;
    for (guint i = 0; i < grids->len; i++)
        for (int j = 0; j < collection_count(puzzles); j++)
            matches += printed_matches(&g_array_index(grids, Printed, i),
                                       &collection_at(puzzles, j)->graded, false);
    assert_int_equal(matches, 1);
}

TEST(a_cover_suits_the_theme_and_says_only_what_is_true)
{
    static const char *const cases[][2] = {{"", "Barlow"},
                                           {"--theme bookish", "Literata"},
                                           {"--theme children", "Grandstander"},
                                           {"--cover-design classic", "Literata"},
                                           {"--large-print --trim letter", "Inter"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_says(ok(THIN "%s; pdffonts " COVER, cases[i][0]), cases[i][1]);
    assert_says(pdf_text(COVER, 1), "Large print");
    assert_null(strstr(ok(THIN "--font literata; pdffonts " COVER), "Barlow"));
    assert_says(pdf_text(COVER, 1), "With answers");
    ok(THIN "--answers none --title 'Tea Break'");
    assert_null(strstr(pdf_text(COVER, 1), "With answers"));
    assert_says(pdf_text(COVER, 1), "TEA BREAK");
    assert_null(strstr(pdf_text(COVER, 1), "KROPKI"));
    ok(THIN "--variant killer --size 9 --count 4 --large-print --trim letter");
    assert_says(pdf_text(COVER, 1),
                "Large print. With answers.*Example (Killer Sudoku). Place 1 to 4");
}

/* Of the middle of the spine of a 6 by 9 in book, in 24 bits. */
static const char *spine_colour(void)
{
    return ok("pdftoppm -r 72 -x 442 -y 400 -W 1 -H 1 " COVER " | tail -c 3 | od -An -tx1");
}

TEST(volumes_differ_on_the_spine_which_reads_as_the_language_does)
{
    const char *thick = BOOK "--count 150 --printer kdp --cover --title Kropki --publisher Dots";
    const char *spine = "pdftotext -raw -x 442 -W 24 -y 0 -H 666 " COVER " -";
    const char *turns = "qpdf --qdf " COVER " - | grep -aoE '^0 -?1 -?1 0 ' | sort -u";
    ok("%s --volume 1", thick);
    const char *first = spine_colour();
    assert_says(ok("%s", spine), "1*Kropki*Dots");
    assert_string_equal(ok("%s", turns), "0 -1 1 0 \n");
    assert_says(ok("%s --volume 2 --language de", thick), "The cover has changed");
    assert_string_not_equal(spine_colour(), first);
    assert_string_equal(ok("%s", turns), "0 1 -1 0 \n");
    assert_says(pdf_text(COVER, 1), "BAND 2");
    ok("%s --volume 2 --cover-colour blue", thick);
    assert_string_equal(spine_colour(), first);
}

TEST(a_picture_is_checked_early_and_named_if_it_is_coarse)
{
    write_pictures();
    ok("rsvg-convert -w 600 art.svg > coarse.png; rsvg-convert -w 1850 art.svg > fine.png");
    refused(1, "coarse.png: preflight, cover:*97 dpi*1838×2775 pixels",
            THIN "--cover-image coarse.png");
    Result middling =
        run("rsvg-convert -w 1300 art.svg > middling.png; " THIN "--cover-image middling.png");
    assert_says(middling.out, "Preflight for KDP found 1 picture under 300 dpi");
    assert_null(strstr(middling.out, "passed"));
    assert_says(middling.err, "middling.png: preflight, cover:*211 dpi");
    assert_string_equal(warnings(THIN "--cover-image fine.png"), "");
    write_file("page.md", "# Page\n\n<img src=\"coarse.png\" width=\"100%\">\n");
    refused(1, "coarse.png: preflight, page * dpi", THIN "--after page.md");
    assert_says(warnings("kropki book --size 4 --count 1 --after page.md -o desk"),
                "coarse.png: preflight, page * dpi");
    assert_says(warnings(THIN "--cover-image fine.png --cover-design bold"),
                "cover-image has no effect unless cover-design is picture");
    refused(2, "no picture to show*cover-image", THIN "--cover-design picture -o bad");
    refused(2, "absent.png", THIN "--cover-image absent.png -o bad");
    assert_false(exists("bad"));
}

TEST(the_shops_picture_is_a_jpeg_of_the_front)
{
    ok(THIN);
    assert_string_equal(ok("head -c 10 out/book/cover-front.jpg | tail -c 4"), "JFIF");
    const Pixels *front = pixels_in("out/book/cover-front.jpg");
    assert_in_range(front->height, 2560, 2570);
    assert_near((double)front->width / front->height, 6.0 / 9, 0.001);
}

TEST(a_hardcover_and_a_coil_have_their_own_sheets)
{
    const char *report = ok(BOOK "--count 100 --printer kdp --cover --binding hardcover " ISBN);
    int pages = pdf_pages(INTERIOR);
    assert_cover_size(14.214 + (pages - 200) * 0.002252, 10.417);
    assert_says(report, format("%.2f USD", 5.65 + 0.012 * pages));
    assert_string_equal(scan_barcode(), "90000 9780306406157\n");

    double gutter = 0;
    numbers_after(ok(BOOK "--count 10 --printer lulu --cover --binding coil"), "Margins:", &gutter,
                  1);
    assert_true(gutter >= 0.875);
    assert_cover_size(12.25, 9.25);

    refused(1, "needs 76 pages", THIN "--binding hardcover -o bad");
    refused(2, "hardcover does not print 5×8 in*5.5x8.5in",
            THIN "--binding hardcover --trim 5x8in");
    refused(2, "--binding: *only for KDP*set printer", BOOK "--binding hardcover --printer lulu");
    refused(2, "--binding: *only for Lulu*set printer", THIN "--binding coil");
    assert_says(warnings(BOOK "--count 9 --printer lulu --cover --binding coil --spine 1in"),
                "spine has no effect on a coil");
}

/* The page of the file that each of a page's links, or else each bookmark, leads to. */
static const char *targets(int page)
{
    const char *list = page ? format("pdftohtml -xml -stdout -i -f %d -l %d " BOOK_PDF
                                     " | grep -oP 'href=\"[^#]*#\\K\\d+'",
                                     page, page)
                            : "pdftohtml -xml -stdout -i -l 1 " BOOK_PDF
                              " | grep -oP '<item page=\"\\K\\d+'";
    return ok("%s | uniq | xargs", list);
}

TEST(a_book_for_a_screen_opens_on_its_cover_and_its_links_hold)
{
    assert_says(ok(BOOK "--count 6 --binding screen"), "(0 blank)*the cover and");
    assert_false(exists(INTERIOR) || exists(COVER));
    assert_true(exists("out/book/cover-front.jpg"));
    assert_says(pdf_text(BOOK_PDF, 1), "KROPKI");
    assert_says(ok("qpdf --check " BOOK_PDF "; qpdf --json --json-key=pagelabels " BOOK_PDF),
                "\"index\": 1*/D");

    int puzzle = pdf_find(BOOK_PDF, 2, "Answer on page");
    double printed = 0;
    numbers_after(pdf_text(BOOK_PDF, puzzle), "Answer on page", &printed, 1);
    assert_string_equal(targets(puzzle), format("%d\n", (int)printed + 1));
    assert_says(targets((int)printed + 1), format("%d ", puzzle));
    const char *with_cover = targets(0);
    int pages = pdf_pages(BOOK_PDF);

    ok(BOOK "--count 6 --binding screen --no-cover");
    assert_int_equal(pdf_pages(BOOK_PDF), pages - 1);
    assert_string_equal(ok("for n in %s; do echo $((n + 1)); done | xargs",
                           g_strchomp(keep(g_strdup(targets(0)), g_free))),
                        with_cover);
    for (int page = puzzle; page < puzzle + 2; page++) {
        double box[4];
        numbers_after(ok("gs -q -o /dev/null -sDEVICE=bbox -dFirstPage=%d -dLastPage=%d " BOOK_PDF
                         " 2>&1",
                         page, page),
                      "HiResBoundingBox:", box, 4);
        assert_near(box[0], 432 - box[2], 2);
    }
    assert_says(warnings(THIN "--binding screen --gutter 1in --blurb Text"),
                "gutter has no effect*blurb has no*printer has no effect in a book for a screen");
}

TEST(the_report_gives_cost_royalty_and_content_rules)
{
    const char *thin = BOOK "--count 24 --printer kdp";
    assert_says(ok("%s", thin), "October 2026: 2.30 USD, 1.93 GBP and 2.05 EUR*machine-made");
    assert_says(ok("%s --price '9.99 USD'", thin), "2.30 USD a copy*Royalty: 3.69 USD*60%");
    assert_says(ok("%s --price '9.98 USD' --trim letter", thin), "2.84 USD*Royalty: 2.15 USD*50%");
    assert_says(ok("%s --price '7.99 GBP'", thin), "Royalty: 2.86 GBP");
    const char *report = ok(BOOK "--count 130 --printer kdp --trim 7x10in --price '15 EUR'");
    assert_says(report, format("%.2f EUR a copy", 0.75 + 0.016 * pdf_pages(INTERIOR)));
    assert_says(warnings("%s --price '4.50 USD'", thin), "--price: *earn nothing*4.61 USD or more");
    assert_says(warnings("%s --price '60 PLN'", thin), "rates in PLN are not known");
    assert_says(warnings(BOOK "--count 30 --printer lulu --price '9 USD'"), "price has no effect");
    assert_says(ok("%s --price '$9.99'", thin), "Royalty: 3.69 USD");
    assert_says(ok("%s --price '£ 7.99'", thin), "Royalty: 2.86 GBP");
    refused(2, "as in 12.99 USD", "%s --price '$12.99 CAD'", thin);
    refused(2, "as in 12.99 USD", "%s --price 12.99", thin);
    assert_says(ok(BOOK "--count 30 --printer lulu"), "take no puzzle books");
    assert_says(ok(BOOK "--count 30 --printer ingramspark"), "automated means");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_barcode_scans_with_its_price_at_every_printer),
        IN_SCRATCH(every_design_keeps_to_the_ink_limit_and_gives_the_same_bytes_again),
        IN_SCRATCH(long_titles_fit_every_design_trim_and_language),
        IN_SCRATCH(the_grid_on_the_front_is_a_puzzle_of_the_book),
        IN_SCRATCH(a_cover_suits_the_theme_and_says_only_what_is_true),
        IN_SCRATCH(volumes_differ_on_the_spine_which_reads_as_the_language_does),
        IN_SCRATCH(a_picture_is_checked_early_and_named_if_it_is_coarse),
        IN_SCRATCH(the_shops_picture_is_a_jpeg_of_the_front),
        IN_SCRATCH(a_hardcover_and_a_coil_have_their_own_sheets),
        IN_SCRATCH(a_book_for_a_screen_opens_on_its_cover_and_its_links_hold),
        IN_SCRATCH(the_report_gives_cost_royalty_and_content_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
