/* Themes, a user's own fonts, and the house style. */
#include "support/readback.h"

#define BOOK "out/book/book.pdf"
#define SMALL_BOOK "kropki book --size 6 --count 4 --seed 1 "
#define SYSTEM_FONTS "/usr/share/fonts/truetype/"
#define FRAME                                                                                      \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><path fill-rule='evenodd' "     \
    "d='M0 0H100V100H0ZM10 10H90V90H10Z'/></svg>"

static const struct {
    const char *name, *digits, *headings;
} themes[] = {{"modern", "Inter", "Barlow"},
              {"bookish", "Literata", "Literata"},
              {"children", "Andika", "Grandstander"},
              {"large-print", "Inter", "Inter"}};

static const Graded *puzzle_in(const char *folder, int index)
{
    return &collection_at(puzzles_in(format("%s/puzzles.jsonl", folder)), index)->graded;
}

TEST(every_dot_and_digit_reads_back_in_every_theme)
{
    static const char *const trims[] = {"5x8in", "6x9in", "8.5x11in"};
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        const char *font = themes[i].digits;
        for (size_t j = 0; j < G_N_ELEMENTS(trims); j++) {
            assert_string_equal(
                warnings("kropki book --level hard --count 2 --seed 1 --theme %s --trim %s",
                         themes[i].name, trims[j]),
                "");
            assert_has_grid(BOOK, pdf_find(BOOK, 4, "Puzzle 1 *Answer*p"), font,
                            puzzle_in("out/book", 0), false);
            assert_has_grid(BOOK, pdf_find(BOOK, 4, "Puzzle 1 p."), font, puzzle_in("out/book", 0),
                            true);
        }
        assert_says(ok("pdffonts " BOOK), themes[i].headings);
        ok("rm -rf out; kropki worksheet --seed 1 --theme %s; kropki daily --start 2027-01-04 "
           "--days 1 --width 130mm --seed 1 --theme %s",
           themes[i].name, themes[i].name);
        const char *sheets = "out/worksheet/worksheets.pdf";
        assert_has_grid(sheets, pdf_find(sheets, 1, "Puzzle 1"), font,
                        puzzle_in("out/worksheet", 0), false);
        assert_has_grid("out/daily/2027-01-04.pdf", 1, font, puzzle_in("out/daily", 0), false);
    }
}

TEST(a_users_theme_names_only_what_it_changes)
{
    ok("kropki new theme; " SMALL_BOOK "-o plain; " SMALL_BOOK
       "--theme my.theme -o same; cmp plain/book.pdf same/book.pdf\n"
       "sed 's/^#\\([a-z]\\)/\\1/' my.theme > all.theme; " SMALL_BOOK
       "--theme all.theme -o all; cmp plain/book.pdf all/book.pdf");
    refused(2, "exists already", "kropki new theme");
    ok("mkdir house; cp \"$ROOT\"/fonts/Andika-{Regular,Bold}.ttf house");
    write_file("house/ours.theme",
               "Based on: Bookish\ncertificate = yes # for fun\ndigit_font = Andika-Regular.ttf\n");
    write_file("house/book.kropki", "theme = ours.theme\nsize = 6\ncount = 1\n");
    assert_string_equal(warnings("kropki book house/book.kropki"), "");
    assert_says(ok("pdffonts " BOOK), "Literata");
    assert_says(pdf_text(BOOK, 0), "Well done!");
    assert_has_grid(BOOK, pdf_find(BOOK, 4, "Puzzle 1 *Answer*p"), "Andika",
                    puzzle_in("out/book", 0), false);
}

/* Each of modern's lines, given the value that another theme has, must change the pages. */
TEST(every_key_of_a_theme_has_an_effect)
{
    write_file("page.md", "# Page\n\nSome *words* that are here to fill a line and to run over on "
                          "to the next one.\n");
    write_file("b", "hints = yes\nseed = 1\nbefore = page.md\ntrim = 7x10in\n[section]\nsize = "
                    "6\ncount = 2\n[section]\ncount = 2\n");
    write_file("frame.svg", FRAME);
    const char *made = "kropki book b --theme ./t -o out/book > log; md5sum < " BOOK;
    const char *usual = ok("echo > t; %s", made);
    g_auto(GStrv) lines = g_strsplit(
        ok("grep -h '^[a-z]' \"$ROOT\"/templates/themes/{bookish,large-print,children}.theme | "
           "grep -v '^[a-z]*est-body\\|^page-ems\\|^smallest-type = 18\\|^cell-line\\|^box-line' | "
           "sort -us "
           "-k1,1\n"
           "printf '%%s\\n' 'largest-body = 9pt' 'smallest-body = 12pt' "
           "'page-ems = 50' 'cell-line = 1pt' 'box-line = 2pt' 'frame = frame.svg'"),
        "\n", -1);
    assert_int_equal(
        g_strv_length(lines) - 1,
        g_ascii_strtoll(ok("grep -c '^[a-z]' \"$ROOT\"/templates/themes/modern.theme"), NULL, 10));
    for (char **line = lines; **line; line++)
        if (strcmp(ok("echo '%s' > t; %s", *line, made), usual) == 0)
            fail_msg("%s changes nothing", *line);
}

TEST(a_themes_frame_and_ornaments_go_round_the_puzzles)
{
    ok("mkdir house");
    write_file("house/frame.svg", FRAME);
    write_file("house/bar.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 "
                                "10'><rect width='100' height='10' fill='#808080'/></svg>");
    write_file("house/t.theme", "frame = frame.svg\nornaments = bar.svg\n");
    assert_string_equal(
        warnings("kropki book --size 6 --seed 1 --per-page 1 --printer kdp --theme house/t.theme"),
        "");
    const char *interior = "out/book/interior.pdf";
    int page = pdf_find(interior, 4, "Puzzle 1 *Answer on");
    assert_inks(pdf_inks(interior, page, 0.5, 0.13), 0, 0, 0, 100);
    assert_inks(pdf_inks(interior, page, 0.5, 0.87), 0, 0, 0, 100);
    assert_inks(pdf_inks(interior, page, 0.5, 0.775), 0, 0, 0, 50);
    assert_has_grid(interior, page, "Inter", puzzle_in("out/book", 0), false);
    write_file("house/t.theme", "\nframe = bar.svg\n");
    refused(2, "bar.svg: this frame leaves no room", SMALL_BOOK "--theme house/t.theme");
    write_file("house/t.theme", "ornaments = gone.png\n");
    refused(2, "house/gone.png", SMALL_BOOK "--theme house/t.theme");
}

TEST(a_wrong_theme_is_refused_at_its_lines)
{
    write_file("t.theme", "dot-sise = 0.3\ndot-size = 0.05\nfolio = left\nbased-on = "
                          "gothic\nbox-line = 2\nstar = 2\n");
    refused(
        2,
        "t.theme:1: *did you mean dot-size?*t.theme:2: *0.22 to 0.33*t.theme:3: *outer, centred*"
        "t.theme:4: *bookish*t.theme:5: *unit*t.theme:6: *yes",
        SMALL_BOOK "--theme t.theme");
    refused(2, "t.theme: the boxes would not stand out",
            "echo 'box-line = 1pt' > t.theme; " SMALL_BOOK "--theme t.theme");
    refused(2, "t.theme:1: *none.ttf",
            "echo 'text-font = none.ttf' > t.theme; " SMALL_BOOK "--theme t.theme");
    refused(2, "no bundled theme \"bokish\"", SMALL_BOOK "--theme bokish");
    refused(2, "not large print", SMALL_BOOK "--theme bookish --large-print");
    assert_false(exists(BOOK));
}

TEST(three_hundred_puzzles_take_at_most_two_hundred_pages)
{
    write_file(
        "b",
        "printer = kdp\nseed = 1\nper-page = 2\ncount = 60\n[section]\nlevel = "
        "easy\n[section]\nlevel = "
        "medium\n[section]\nlevel = hard\n[section]\nlevel = expert\n[section]\nlevel = master\n");
    assert_string_equal(warnings("kropki book b -o out/book"), "");
    assert_in_range(pdf_pages(BOOK), 160, 200);
}

#define SECTIONS "size = 6\ncount = 5\nseed = 1\n[section One]\n[section Two]\nlevel = hard\n"

TEST(a_house_chooses_its_answers_rules_and_openers)
{
    write_file("book", SECTIONS);
    ok("kropki book book");
    const char *id =
        string_of(json_array_get(json_lines(read_file("out/book/puzzles.jsonl")), 0), "id");
    assert_null(strstr(pdf_text(BOOK, 0), id));
    ok("kropki book book --show-id --time-line --footer 'Dot <Press>' --answers section --rules "
       "short");
    assert_says(pdf_text(BOOK, pdf_find(BOOK, 4, id)), "Dot <Press>*Puzzle 1*Time");
    assert_null(strstr(pdf_text(BOOK, 0), "worked example"));
    int last = pdf_find(BOOK, 4, "Puzzle 5 Medium"), answers = pdf_find(BOOK, 4, "Puzzle 1 p.");
    assert_true(answers > last && answers / 2 > last / 2 && answers < pdf_find(BOOK, 4, "Part 2"));
    assert_says(pdf_text(BOOK, last),
                format("Answers: p. %d", pdf_find(BOOK, answers, "Puzzle 5 p.")));

    ok("kropki book book --answers none --rules none --openers none --hints");
    assert_false(
        g_regex_match_simple("Answer|How to play|Part 1|Try this", pdf_text(BOOK, 0), 0, 0));
    assert_says(pdf_text(BOOK, 4), format("Puzzle 1 *Hints: p. %d", pdf_find(BOOK, 4, "Stuck?")));
    assert_says(pdf_text(BOOK, 3), "One .*. 4 *Two .*. 6 ");
    ok("kropki book book --openers any");
    for (int page = 1; page <= pdf_pages(BOOK); page++)
        assert_true(strlen(pdf_text(BOOK, page)) > 3);
}

TEST(front_matter_comes_in_the_trades_order)
{
    write_file("also.md", "# Also by us\n\nDots at Dawn\n");
    write_file("intro.md", "# Introduction\n\nWelcome.\n");
    write_file("ded.md", "For the night shift\n");
    write_file("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><circle "
                           "cx='20' cy='10' r='9'/></svg>");
    ok(SMALL_BOOK "--title Dots --subtitle More --also-by also.md --before intro.md,ded.md --logo "
                  "logo.svg --copyright 'Ours.\\nKeep off.'");
    static const char *const pages[] = {
        "Dots", "Dots at Dawn",          "Dots More", "Ours. Keep off.", "night shift",
        "",     "Contents Introduction", "Welcome"};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++)
        assert_says(pdf_text(BOOK, (int)i + 1), pages[i]);
    assert_false(g_regex_match_simple("Ded|rights reserved", pdf_text(BOOK, 0), 0, 0));
    assert_string_equal(ok("pdfimages -list " BOOK " | awk 'NR > 2 { print $1, $6 }'"), "3 gray\n");
}

static const char *fonts_of(const char *font)
{
    assert_string_equal(warnings("TMPDIR=$PWD/tmp; export TMPDIR; mkdir -p tmp; " SMALL_BOOK
                                 "--title Łódź --font %s; rmdir tmp",
                                 font),
                        "");
    return ok("pdffonts " BOOK " | tail -n +3 | sed 's/^.......//; s/ .*//' | sort");
}

TEST(a_users_font_may_be_variable_or_old_style_and_has_its_bold_found)
{
    assert_string_equal(fonts_of(SYSTEM_FONTS "vollkorn/Vollkorn-Regular.ttf"),
                        "Vollkorn-Bold\nVollkorn-Regular\n");
    /* The models of the digits are lining ones. */
    assert_has_grid(BOOK, pdf_find(BOOK, 4, "Puzzle 1 p."), SYSTEM_FONTS "vollkorn/Vollkorn",
                    puzzle_in("out/book", 0), true);
    assert_string_equal(fonts_of(SYSTEM_FONTS "inter-vf/Inter-roman.var.ttf"), "Inter\nInter\n");
    Printed answer =
        g_array_index(read_back(BOOK, pdf_find(BOOK, 4, "Puzzle 1 p."), "Inter"), Printed, 0);
    const Grid *givens = &puzzle_in("out/book", 0)->puzzle.givens;
    for (int cell = 0; cell < 36; cell++) /* this edition of Inter has another 1 */
        if (puzzle_in("out/book", 0)->solution.digits[cell] != 1)
            assert_int_equal(answer.bold.digits[cell], givens->digits[cell]);
}

/* HarfBuzz 6.0 aborts on this one. */
TEST(a_damaged_variable_font_is_refused)
{
    refused(2, "f.ttf: this variable font is damaged",
            "cp \"$ROOT\"/tests/print/damaged-variable.ttf f.ttf; " SMALL_BOOK "--font f.ttf");
}

TEST(a_font_whose_licence_forbids_embedding_is_refused)
{
    enum { FS_TYPE = 8, TABLE_OFFSET = 8 };
    char *font = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(format("%s/fonts/Barlow-Bold.ttf", g_getenv("KROPKI_DATA")),
                                    &font, &length, NULL));
    const char *entry = (char *)keep(font, g_free) + 12;
    while (memcmp(entry, "OS/2", 4) != 0)
        entry += 16;
    guint32 table = 0;
    memcpy(&table, entry + TABLE_OFFSET, sizeof table);
    for (char permissions = 0; permissions < 10; permissions++) {
        font[GUINT32_FROM_BE(table) + FS_TYPE + 1] = permissions;
        assert_true(g_file_set_contents("f.ttf", font, (gssize)length, NULL));
        assert_int_equal(run(SMALL_BOOK "--font f.ttf").status,
                         permissions == 2 || permissions == 3 ? 2 : 0);
    }
    /* The bit that forbids subsets has a meaning only from version 2 of the table. */
    for (char version = 1; version <= 2; version++) {
        font[GUINT32_FROM_BE(table) + 1] = version;
        font[GUINT32_FROM_BE(table) + FS_TYPE] = 1;
        assert_true(g_file_set_contents("f.ttf", font, (gssize)length, NULL));
        assert_int_equal(run(SMALL_BOOK "--font f.ttf").status, version == 1 ? 0 : 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_dot_and_digit_reads_back_in_every_theme),
        IN_SCRATCH(a_users_theme_names_only_what_it_changes),
        IN_SCRATCH(every_key_of_a_theme_has_an_effect),
        IN_SCRATCH(a_wrong_theme_is_refused_at_its_lines),
        IN_SCRATCH(three_hundred_puzzles_take_at_most_two_hundred_pages),
        IN_SCRATCH(a_house_chooses_its_answers_rules_and_openers),
        IN_SCRATCH(front_matter_comes_in_the_trades_order),
        IN_SCRATCH(a_users_font_may_be_variable_or_old_style_and_has_its_bold_found),
        IN_SCRATCH(a_damaged_variable_font_is_refused),
        IN_SCRATCH(a_font_whose_licence_forbids_embedding_is_refused),
        IN_SCRATCH(a_themes_frame_and_ornaments_go_round_the_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
