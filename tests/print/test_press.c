/* The press file and the cover, judged from outside by qpdf, Ghostscript and poppler. */
#include "support/readback.h"

#include <math.h>

#define INTERIOR "out/book/interior.pdf"
#define COVER "out/book/cover.pdf"
#define SMALL_BOOK "kropki book --size 6 --level easy --per-page 1 --answers-per-page 12 --seed 1 "

/* Builds a book of just this many pages. */
static const char *build_with_pages(int pages, const char *flags)
{
    const char *report = NULL;
    for (int count = (pages - 12) * 12 / 13, tries = 0; !report || pdf_pages(INTERIOR) != pages;
         tries++) {
        assert_true(tries < 8);
        count += report ? (pages - pdf_pages(INTERIOR)) / 2 : 0;
        report = ok(SMALL_BOOK "--count %d %s", count, flags);
    }
    return report;
}

/* The least distance from any ink to the fold, and to the other edges, in inches. */
static void measure_margins(double *gutter, double *margin)
{
    const char *boxes = ok("gs -q -o /dev/null -sDEVICE=bbox -r300 " INTERIOR " 2>&1");
    *gutter = *margin = INFINITY;
    for (int page = 1; (boxes = strstr(boxes + 1, "%%HiRes")); page++) {
        double box[4];
        numbers_after(boxes, "BoundingBox:", box, 4);
        if (box[2] == 0)
            continue;
        *gutter = fmin(*gutter, (page % 2 ? box[0] : 432 - box[2]) / 72);
        *margin =
            fmin(*margin, fmin(page % 2 ? 432 - box[2] : box[0], fmin(box[1], 648 - box[3])) / 72);
    }
}

TEST(the_interior_is_pdf_x_in_black_alone)
{
    ok(SMALL_BOOK "--count 14 --printer kdp --hints --title 'Łódź Kropki' --qr-url "
                  "https://example.org/; qpdf --check " INTERIOR);
    const char *objects =
        ok("qpdf --qdf --object-streams=disable " INTERIOR " - | tr -cd '[:print:]\\n'");
    static const char *const wanted[] = {"PDF-1.3",
                                         "/GTS_PDFXVersion (PDF/X-1:2001)",
                                         "/GTS_PDFXConformance (PDF/X-1a:2001)",
                                         "/Trapped /False",
                                         "/ModDate (D:2027",
                                         "/S /GTS_PDFX",
                                         "(CGATS TR 001)",
                                         "/TrimBox"};
    static const char *const barred[] = {"/Annots",   "/Outlines", "/Transparency", "/SMask",
                                         "DeviceRGB", "ICCBased",  " rg\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
        assert_says(objects, wanted[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(barred); i++)
        assert_null(strstr(objects, barred[i]));
    assert_says(ok("tail -c 300 " INTERIOR), "/ID [");
    assert_says(ok("pdfinfo " INTERIOR), "Łódź Kropki");
    assert_string_equal(
        ok("pdffonts " INTERIOR " | tail -n +3 | sed 's/.* yes yes yes.*/embedded/' | uniq"),
        "embedded\n");
    assert_string_equal(
        ok("gs -q -o - -r72 -sDEVICE=inkcov " INTERIOR " | grep -c '^ 0.00000  0.00000  0.00000 '"),
        format("%d\n", pdf_pages(INTERIOR)));
    assert_says(pdf_text(INTERIOR, 0), "Łódź Kropki*“dots”");
}

TEST(the_two_back_ends_render_alike_and_the_interior_reads_back)
{
    ok("kropki book --level hard --count 26 --per-page 2 --answers-per-page 6 --printer kdp --seed "
       "1 --formats pdf,svg");
    Collection *puzzles = puzzles_in("out/book/puzzles.jsonl");
    int first = pdf_find(INTERIOR, 1, "Answer on page"),
        answers = pdf_find(INTERIOR, first, "Puzzle 1 p.");
    const int pages[] = {1, 3, 5, 7, first - 1, first, answers};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        ok("for f in book interior; do pdftocairo -png -r 200 -singlefile -f %d -l %d "
           "out/book/$f.pdf $f; done; rsvg-convert -d 200 -p 200 out/book/pages/%03d.svg > "
           "cairo.png",
           pages[i], pages[i], pages[i]);
        assert_near(pictures_differ("cairo.png", "interior.png"), 0, 0.005);
        assert_near(pictures_differ("book.png", "interior.png"), 0, 0.005);
    }
    for (int answer = 0; answer < 2; answer++) {
        GArray *grids = read_back(INTERIOR, answer ? answers : first, "Inter");
        assert_in_range(grids->len, answer ? 4 : 2, answer ? 6 : 2);
        for (guint i = 0; i < grids->len; i++)
            assert_printed(grids, i, &collection_at(puzzles, (int)i)->graded, answer);
    }
}

TEST(the_gutter_follows_the_page_count_across_a_step)
{
    double gutters[2], margin = 0;
    for (int thick = 0; thick < 2; thick++) {
        build_with_pages(150 + 2 * thick, "--printer lulu");
        measure_margins(&gutters[thick], &margin);
        assert_true(gutters[thick] >= (thick ? 1.0 : 0.625) && margin >= 0.5);
    }
    assert_true(gutters[0] < 1.0);
}

TEST(the_preflight_reports_the_real_ink_and_fails_on_a_breach)
{
    double reported[4], gutter = 0, margin = 0;
    numbers_after(ok(SMALL_BOOK "--count 14 --printer kdp --margin 0.25in --gutter 0.375in"),
                  "Margins:", reported, 3);
    measure_margins(&gutter, &margin);
    assert_near(reported[0], gutter, 0.011);
    assert_near(reported[2], margin, 0.011);
    assert_true(gutter >= 0.375 && margin >= 0.25);
    refused(1, "page *from the fold*raise gutter",
            SMALL_BOOK "--count 14 --printer kdp --gutter 0.3in -o bad");
    refused(1, "page *from the edge*raise margin",
            SMALL_BOOK "--count 24 --printer lulu --margin 0.3in -o bad");
    refused(1, "page *a line is*thinnest-line",
            SMALL_BOOK "--count 14 --printer kdp --thinnest-line 0.3pt -o bad");
    refused(1, "needs 32 pages or more*count", SMALL_BOOK "--count 2 --printer lulu -o bad");
    refused(1, "takes 550 pages at most",
            SMALL_BOOK "--count 520 --printer kdp --trim letter --stock cream -o bad");
    refused(2, "KDP does not print*trim", SMALL_BOOK "--printer kdp --trim 9x12in -o bad");
    assert_false(exists("bad"));
}

TEST(a_trim_is_held_to_what_each_printer_makes)
{
    const char *book = SMALL_BOOK "--count 30 --printer";
    refused(2, "IngramSpark does not print 8.5×11 in on cream*stock = white",
            "%s ingramspark --trim letter --stock cream", book);
    refused(2, "IngramSpark does not print 13×19", "%s ingramspark --trim 13x19in", book);
    refused(2, "IngramSpark does not print", "%s ingramspark --trim 8x11.5in", book);
    refused(2, "Lulu does not print 13×19*16 trims", "%s lulu --trim 13x19in", book);
    assert_says(warnings("%s lulu --trim 8x10in", book), "Lulu does not list 8×10 in*nearest");
    static const char *const good[] = {"ingramspark --trim a4", "lulu --trim a5",
                                       "ingramspark --trim 156x234mm --stock cream",
                                       "lulu --trim 11x8.5in", "kdp --trim 7.2x9.9in"};
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++)
        assert_string_equal(warnings("%s %s", book, good[i]), "");
    refused(1, "takes 590 pages at most", SMALL_BOOK "--count 600 --printer kdp --trim 8.5x8.5in");
}

TEST(a_printing_condition_must_be_a_registered_one)
{
    refused(2, "registry*FOGRA39 (ISO Coated v2)",
            SMALL_BOOK "--printer kdp --output-condition 'ISO Coated v2 300%%'");
    refused(2, "registry", "kropki daily --output-condition Newsprint");
    assert_says(ok(SMALL_BOOK "--count 14 --printer kdp --output-condition fogra39; grep -a "
                              "OutputConditionIdentifier " INTERIOR),
                "(FOGRA39)");
}

TEST(each_printer_gets_its_padding)
{
    for (int count = 14; count < 16; count++) {
        ok(SMALL_BOOK "--count %d --printer ingramspark", count);
        assert_int_equal(pdf_pages(INTERIOR) % 2, 0);
        assert_string_equal(pdf_text(INTERIOR, pdf_pages(INTERIOR)), "\f");
    }
    ok(SMALL_BOOK "--count 14 --printer offset");
    assert_int_equal(pdf_pages(INTERIOR), 32);
    double trim[4], bleed[4];
    numbers_after(ok("pdfinfo -box " INTERIOR), "TrimBox:", trim, 4);
    numbers_after(ok("pdfinfo -box " INTERIOR), "BleedBox:", bleed, 4);
    assert_near(trim[2] - trim[0], 432, 0.01);
    assert_near(trim[0] - bleed[0], 8.5, 0.02);
    assert_true(bleed[0] > 10); /* room for crop marks */
}

TEST(the_cover_has_its_size_its_spine_and_a_clear_barcode_space)
{
    build_with_pages(
        200,
        "--printer kdp --cover --cover-colour 10,80,90,5 --title 'Spine Words' --blurb 'A blurb.'");
    double size[2], inks[4];
    ok("qpdf --check " COVER);
    numbers_after(ok("pdfinfo " COVER), "Page size:", size, 2);
    assert_near(size[0] / 72, 12.700, 0.0005);
    assert_near(size[1] / 72, 9.250, 0.0005);
    assert_says(ok("pdftotext -x 445 -W 24 -y 0 -H 666 " COVER " -"), "Spine Words");
    assert_says(pdf_text(COVER, 1), "A blurb.");
    /* 2 by 1.2 in, a quarter inch from the fold and the foot: 200 by 120 white pixels. */
    assert_string_equal(ok("pdftoppm -gray -r 100 -x 388 -y 768 -W 199 -H 119 " COVER
                           " | tail -c 23681 | tr -d '\\377' | wc -c"),
                        "0\n");
    numbers_after(ok("gs -q -o - -r20 -sDEVICE=ink_cov " COVER), "", inks, 4);
    assert_true(inks[1] > 4 * inks[0] && inks[2] > inks[1]);
    assert_true(exists("out/book/cover-preview.png"));
    assert_says(ok(SMALL_BOOK "--count 14 --printer kdp --cover"), "spine has no text*80 pages");
    assert_says(warnings(SMALL_BOOK "--count 14 --printer ingramspark --cover --spine 1in"),
                "warning*1.000 in is unlikely");
    refused(2, "give spine", SMALL_BOOK "--printer ingramspark --cover");
}

TEST(a_publishers_pages_and_imprint_are_printed)
{
    write_file("dedication.md", "For *all* solvers\n");
    write_file("about.md",
               "#\u00a0About <us> & more\n\nSee [the site](https://example.org).\n\n## "
               "Other titles\n\n1. **One**<!-- not\nthis -->\n2. Two\n\n# Thanks\n\nTo<br>all.\n");
    ok(SMALL_BOOK "--count 14 --printer kdp --before dedication.md --after about.md --publisher "
                  "'Dot Press' --year 2031 --edition 2 --isbn 978-0-306-40615-7");
    assert_says(pdf_text(INTERIOR, 2), "Edition 2*2031 Dot Press*ISBN 978-0-306-40615-7");
    assert_says(pdf_text(INTERIOR, 3), "For all solvers");
    int about = pdf_find(
        INTERIOR, 6,
        "About <us> & more See the site (https://example.org). Other titles 1. One 2. Two");
    assert_says(pdf_text(INTERIOR, 5),
                format("About <us> & more .*. %d Thanks .*. %d ", about, about + 1));
    assert_says(ok("pdftotext -f %d " INTERIOR " -", about + 1), "Thanks*To\nall.");
    refused(2, "img.md:2: there is no picture",
            "printf '# A\\n<img src=y>' > img.md; " SMALL_BOOK "--before img.md");
    refused(2, "bad.md:3: there is no picture",
            "printf '# A\\n\\n![x](y.png)' > bad.md; " SMALL_BOOK "--before bad.md");
}

TEST(markdown_prints_as_it_was_meant)
{
    write_file("page.md", "---\ntitle: Hidden\n---\n# Page\n\n- one\n-\n\nplain\n\n1. - "
                          "inner\n\n`<br>` it&rsquo;s [a](b?c&amp;d) &eacute;\n");
    ok(SMALL_BOOK "--count 1 --trim 4x6in --after page.md");
    const char *pdf = "out/book/book.pdf";
    assert_says(pdf_text(pdf, pdf_pages(pdf)),
                "Page – one – plain 1. – inner <br> it’s a (b?c&d) é");
    assert_int_equal(pdf_find(pdf, 1, "Hidden"), 0);
    assert_says(ok("pdftotext -layout -f %d %s -", pdf_pages(pdf), pdf), "\nplain");
}

TEST(own_fonts_and_large_print_reach_the_file)
{
    ok("cp \"$ROOT\"/fonts/Andika-Regular.ttf a.ttf; cp \"$ROOT\"/fonts/Andika-Bold.ttf "
       "b.ttf; " SMALL_BOOK "--count 14 --printer kdp --font b.ttf,a.ttf");
    assert_null(strstr(ok("pdffonts " INTERIOR), "Inter"));
    assert_printed(read_back(INTERIOR, pdf_find(INTERIOR, 1, "Answer on page"), "Andika"), 0,
                   &collection_at(puzzles_in("out/book/puzzles.jsonl"), 0)->graded, false);
    refused(2, "not a TrueType", "echo text > c.ttf; " SMALL_BOOK "--font c.ttf");

    write_file("note.md", "# Note\n\nNo *italics* here.\n");
    ok("kropki book --count 4 --trim letter --large-print --hints --printer kdp --before note.md "
       "--seed 1");
    const char *content = "qpdf --qdf " INTERIOR " - | grep -a";
    assert_string_equal(ok("%s ' Tf$' | cut -d' ' -f2 | sort -n | sed -n 1p", content), "18\n");
    assert_string_equal(ok("%s -iE '^0 0 0 [0-9.]+ k$' | cut -d' ' -f4 | sort -u", content),
                        "0\n1\n");
    assert_null(strstr(ok("pdffonts " INTERIOR), "Italic"));
}

TEST(a_refusal_gives_advice_that_works_and_figures_that_differ)
{
    const char *book = "kropki book --count 40 --hints --printer lulu --trim 4x6in";
    ok("%s --thinnest-line 3pt --size 6", book);
    refused(2, "lines of 3 pt need*lower thinnest-line", "%s --thinnest-line 3pt", book);
    ok("%s --thinnest-line 1pt", book);
    Result result = run("kropki book --trim 8.5x11in --answers-per-page 63");
    assert_int_equal(result.status, 2);
    double have = 0, need = 0;
    numbers_after(result.err, "would be", &have, 1);
    numbers_after(result.err, "need", &need, 1);
    assert_true(have < need);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_interior_is_pdf_x_in_black_alone),
        IN_SCRATCH(the_two_back_ends_render_alike_and_the_interior_reads_back),
        IN_SCRATCH(the_gutter_follows_the_page_count_across_a_step),
        IN_SCRATCH(the_preflight_reports_the_real_ink_and_fails_on_a_breach),
        IN_SCRATCH(a_trim_is_held_to_what_each_printer_makes),
        IN_SCRATCH(a_printing_condition_must_be_a_registered_one),
        IN_SCRATCH(each_printer_gets_its_padding),
        IN_SCRATCH(the_cover_has_its_size_its_spine_and_a_clear_barcode_space),
        IN_SCRATCH(a_publishers_pages_and_imprint_are_printed),
        IN_SCRATCH(markdown_prints_as_it_was_meant),
        IN_SCRATCH(own_fonts_and_large_print_reach_the_file),
        IN_SCRATCH(a_refusal_gives_advice_that_works_and_figures_that_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
