/* The publisher's own pages, through the real program. */
#include "support/harness.h"

#define BOOK "kropki book --count 1 --size 4 --seed 1 --trim 6x9in --after page.md "
#define PDF "out/book/book.pdf"
#define DOT_IN_BASE64                                                                              \
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="

static const char *const themes[] = {"modern", "bookish", "children", "large-print"};

/* Builds a book that ends in this file, and returns the warnings about it. */
static const char *build(const char *markdown, const char *flags)
{
    write_file("page.md", markdown);
    return ok(BOOK "%s 2> said > /dev/null || { cat said >&2; false; }; grep page.md said || true",
              flags);
}

/* The last page must say just this between its title, "Page", and its number. */
static void assert_prints(const char *markdown, const char *flags, const char *expected)
{
    assert_string_equal(build(markdown, flags), "");
    const char *text = ok("pdftotext -raw -f %d " PDF " - | tr '\\n\\f' '|\\n' | "
                          "sed -E 's/(^|\\|)%d\\|/\\1/; s/^Page\\|//; s/\\|$//'",
                          pdf_pages(PDF), pdf_pages(PDF));
    assert_string_equal(text, format("%s\n", expected));
}

static const char *repeated(const char *pattern, int count)
{
    GString *text = g_string_new("");
    for (int i = 1; i <= count; i++) {
        g_string_append(text, pattern);
        g_string_replace(text, "@", format("%d", i), 0);
    }
    return keep(g_string_free(text, false), g_free);
}

static void write_picture(const char *path, int width, int height)
{
    ok("echo \"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><circle r='1'/></svg>\" | "
       "rsvg-convert -w %d -h %d -o '%s'",
       width, height, path);
}

TEST(headers_are_skipped)
{
    static const char *const headers[] = {
        "---\ntitle: Preface\n\n# a remark\n---\n",
        "--- \ntitle: Preface\nauthor: A. Writer\n---\n",
        "\n---\n# first\ntags:\n  - a\n\n  - b\n...\n",
        "---\n---\n",
        "+++\ntitle = 'Preface'\n+++\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++)
        assert_prints(format("%s\n# Page\n\nHello.\n", headers[i]), "", "Hello.");
    assert_prints("---\n\nNote: this is kept.\n\n---\n", "", "Note: this is kept.");
}

TEST(dialects_are_obeyed_or_dropped)
{
    static const char *const cases[][2] = {
        {"One<br>\nTwo<BR />Three", "One|Two|Three"},
        {"<br>\n**One** <b>two</b>", "One two"},
        {"One <!-- a\n\ncomment --> caf&eacute;&#33;", "One café!"},
        {"```\na<br>b %%c%% \"d\"\n```\n`<!-- e -->`", "a<br>b %%c%% \"d\"|<!-- e -->"},
        {"<div align=\"center\">\n*One*\n</div>", "One"},
        {"## Two {.unnumbered #two}\nThree {-}\n---\n[four]{.smallcaps}", "Two|Three|four"},
        {"::: {.center}\nOne\n:::\n::: note\nTwo\n:::", "One|Two"},
        {"See [[How to play|the rules]], [[Hints]], ==this==. %%a\n\nsecret%%",
         "See the rules, Hints, this."},
        {"> [!tip] Start here\n> One\n\n> [!NOTE]\n> Two", "Start here|One|Note|Two"},
        {"\tOne *two*\n\n        - three", "One two|– three"},
        {"[a](http://b.org/c--d) [b.org](https://b.org/) [e](#f) <g@h.org>",
         "a (http://b.org/c--d) b.org e g@h.org"},
        {"$5 or $6, C:\\Books, a_b_c, 2 * 3, {1, 2}, x == y, [1]",
         "$5 or $6, C:\\Books, a_b_c, 2 * 3, {1, 2}, x == y, [1]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_prints(format("# Page {-}\n\n%s\n", cases[i][0]), "", cases[i][1]);
}

TEST(a_page_break_leaves_no_blank_page)
{
    build("\\newpage\n# Page\n\nAlpha\n\\newpage\nBravo\n\n\\pagebreak\n\n# "
          "Next\n\nCharlie\n\n\\newpage\n",
          "");
    int first = pdf_find(PDF, 1, "Alpha");
    assert_int_equal(pdf_find(PDF, 1, "Bravo"), first + 1);
    assert_int_equal(pdf_find(PDF, 1, "Charlie"), first + 2);
    assert_int_equal(pdf_pages(PDF), first + 2);
}

TEST(other_markup_is_warned_of_by_line)
{
    static const char *const cases[][2] = {
        {"\\vspace{1cm}", "6: '\\vspace{1cm}' looks like markup"},
        {"One\n1<sup>st</sup>", "7: '<sup>' looks like markup"},
        {"<!--\n\n-->\n{{ name }}", "9: '{{ name }}'"},
        {"One[^lost]", "6: '[^lost]'*give the footnote"},
        {"One\n\n[^idle]: Two", "8: this footnote is left out"},
        {"One ![[Other note]]", "6: *another note"},
        {"|a|b|\n|-|-|\n|1|2|\n|1|2|3|", "9: this row has more cells"},
        {"%%never closed", "6: '%%never"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_says(build(format("---\na: b\n---\n# Page\n\n%s\n", cases[i][0]), ""),
                    format("page.md:%s", cases[i][1]));
}

TEST(quotes_are_the_languages_own)
{
    const char *page = "# Page\n\n\"It's *'so'*,\" -- “as typed”\n";
    assert_prints(page, "", "“It’s ‘so’,” – “as typed”");
    assert_prints(page, "--language de", "„It’s ‚so‘,“ – “as typed”");
    assert_prints(page, "--language pl", "„It’s «so»,” – “as typed”");
    assert_prints(page, "--language es", "«It’s “so”,» – “as typed”");
    assert_prints("# Page\n\n'Tis the '90s---a 6\" grid... \\\"plain\\\" --hints 3--5\n", "",
                  "’Tis the ’90s—a 6\" grid… \"plain\" --hints 3–5");
    build(format("# Page\n\n%s\n", repeated("\"mot\" et \" deux \" ou « @ » ", 40)),
          "--language fr");
    assert_says(pdf_text(PDF, pdf_pages(PDF)), "« mot » et « deux » ou « 1 »");
    assert_lacks(ok("pdftotext -raw " PDF " -"), "« *$|^ *»");
}

TEST(a_footnote_is_on_the_page_of_its_mark)
{
    enum { COUNT = 24 };
    const char *page = format("# Page[^title]\n\n%s%s[^title]: On the title.\n",
                              repeated("Some words that go before the mark, to fill a line or two, "
                                       "and Mark@x[^@] and more.\n\n",
                                       COUNT),
                              repeated("[^@]: Note@x has enough words in it to need a second line "
                                       "in any of the themes, or nearly so.\n",
                                       COUNT));
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        assert_string_equal(build(page, format("--theme %s", themes[i])), "");
        g_auto(GStrv) pages = g_strsplit(ok("pdftotext -layout " PDF " -"), "\f", -1);
        int found = 0;
        for (char **text = pages; *text; text++)
            for (int note = 1; note <= COUNT; note++)
                if (strstr(*text, format("Mark%dx", note))) {
                    assert_says(*text, format("Mark%dx*%d. *Note%dx", note, note, note));
                    assert_true(g_strrstr(*text, "Mark") < strstr(*text, "Note"));
                    found++;
                }
        assert_int_equal(found, COUNT);
        assert_int_equal(pdf_find(PDF, 1, "On the title"), pdf_find(PDF, 1, "Mark1x"));
    }
}

TEST(no_footnote_is_lost)
{
    assert_prints("# Page\n\n## A[^a]\n\nB[^b] C[^b]\n\n|D|\n|-|\n|E[^e]|\n\n"
                  "[^a]: One\n[^b]: Two[^n]\n[^e]: Three\n[^n]: Four\n",
                  "", "A¹|1. One|2. Two⁴|4. Four|B² C²|D|3. Three|E³");
    build(format("# Page\n\nA[^a]\n\nAfter\n\n[^a]: %s\n", repeated("word@x ", 2000)), "");
    assert_says(pdf_text(PDF, 0), "word1x*word1000x*word2000x*After");
}

TEST(a_long_table_repeats_its_head)
{
    const char *page =
        format("# Page\n\n|Level|Count|Remark|\n|-|-:|:-:|\n%s",
               repeated("|Row@x|@|a remark that is long enough to need two lines or more|\n", 40));
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        assert_string_equal(build(page, format("--theme %s", themes[i])), "");
        int first = pdf_find(PDF, 1, "Row1x"), last = pdf_find(PDF, first, "Row40x");
        assert_true(last > first);
        for (int number = first; number <= last; number++)
            assert_says(ok("pdftotext -layout -f %d -l %d " PDF " -", number, number),
                        "Level*Count*Remark*Row");
    }
    assert_says(
        build(format("# Page\n\n%s|\n%s|\n", repeated("|Unbreakable", 20), repeated("|-", 20)), ""),
        "page.md:3: the table is too wide");
    write_file("page.md", format("%s|\n%s|\n", repeated("|a", 21), repeated("|-", 21)));
    refused(2, "page.md:2: *limit of 20 columns", BOOK);
}

TEST(pictures_are_found_and_sized)
{
    ok("mkdir -p text/art");
    write_picture("text/art/my photo.png", 600, 300);
    write_picture("text/tall.png", 600, 6000);
    write_file("text/more.md", "# More\n\n![alt](art/my%20photo.png \"A caption\")\n\n"
                               "![](<art/my photo.png>){width=1in}\n\n![[art/my photo.png|48]]\n\n"
                               "<img src='art/my photo.png' width=144pt>\n\n![](tall.png)\n");
    assert_says(build("# Page\n\n![][image1]\n\n[image1]: <data:image/png;base64," DOT_IN_BASE64
                      ">\n",
                      "--before text/more.md"),
                "page.md:3: preflight*this picture prints at 2 dpi");
    assert_says(
        ok("pdfimages -list " PDF " | awk 'NR > 2 { printf \"%%s %%s %%s, \", $4, $6, $13 }'"),
        "600 gray 300, 600 gray 600, 600 gray 1200, 600 gray 300, 600 gray *, 1 gray");
    assert_true(pdf_find(PDF, 1, "A caption") > 0);
}

TEST(an_embedded_picture_may_pass_the_limit_on_text)
{
    ok("{ printf '# Page\\n\\n![](data:image/png;base64,'; "
       "{ base64 -d <<< " DOT_IN_BASE64
       "; head -c 3000000 /dev/zero; } | base64 -w0; echo ')'; } > page.md; " BOOK);
    refused(2, "page.md:*paragraph is over the limit", "seq 10000 > page.md; " BOOK);
    refused(2, "page.md: *over the limit of 1 MB", "seq 300000 > page.md; " BOOK);
}

TEST(a_link_is_live_on_a_screen_and_absent_from_a_press_file)
{
    write_file("page.md", "# Page\n\n\"See\" -- [our shop](https://example.org/ä?b=1), "
                          "[this](javascript:x) or <me@example.org>.\n\na) one\nb) two\n");
    ok("kropki book --size 4 --count 1 --after page.md --binding screen");
    const char *links =
        ok("qpdf --json out/book/book.pdf | jq -r '.. | objects | select(.\"/A\".\"/URI\") | "
           "\"\\(.\"/A\".\"/URI\") \\(.\"/Rect\"[0])\"'");
    assert_says(links, "https://example.org/%C3%A4?b=1 *mailto:me@example.org");
    assert_null(strstr(links, "javascript"));
    double link = 0, word = 0;
    numbers_after(links, "b=1", &link, 1);
    numbers_after(ok("pdftotext -bbox out/book/book.pdf - | grep '>our<' | tr '\"' ' '"),
                  "xMin=", &word, 1);
    assert_near(link, word, 0.1);
    assert_says(ok("pdftotext out/book/book.pdf -"), "a) one\nb) two");
    ok("kropki book --size 4 --per-page 1 --after page.md --printer kdp -o press");
    assert_lacks(ok("qpdf --json press/interior.pdf"), "/Annot");
    refused(2, "page.docx: *in Word, use Save As",
            "printf 'PK\\3\\4' > page.docx; kropki book --after page.docx");
}

TEST(what_cannot_be_printed_is_refused_by_line)
{
    static const char *const cases[][2] = {
        {"![](https://example.invalid/a.png)", "page.md:3: *on the web*save it beside"},
        {"![[me.png]]", "page.md:3: there is no picture 'me.png'*path"},
        {"![](page.md)", "page.md*not a PNG, JPEG, WebP or SVG"},
        {"![](data:image/png;base64,iVBORw0KGgo=)", "page.md:3: *damaged"},
        {"A[^a]\n\n[^a]: ![](me.png)", "page.md:5: a footnote cannot hold a picture"},
        {"  Level   Time\n  ------- -----\n  Easy    5",
         "page.md:4: *Pandoc's tables*put | between"},
        {"+---+---+\n| a | b |\n+---+---+", "page.md:3: *Pandoc's tables"},
        {"|a|\n|-|\n|李|", "page.md:5: no font here has"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_file("page.md", format("# Page\n\n%s\n", cases[i][0]));
        refused(2, cases[i][1], BOOK);
    }
}

TEST(struck_words_have_a_line_through_them)
{
    const char *count = "qpdf --qdf " PDF " - | grep -ac ' l$'";
    build("# Page\n\nOne two three\n", "");
    double plain = g_ascii_strtod(ok("%s", count), NULL);
    assert_prints("# Page\n\n~~One~~ two <del>three</del>\n", "", "One two three");
    assert_near(g_ascii_strtod(ok("%s", count), NULL), plain + 2, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(headers_are_skipped),
        IN_SCRATCH(dialects_are_obeyed_or_dropped),
        IN_SCRATCH(a_page_break_leaves_no_blank_page),
        IN_SCRATCH(other_markup_is_warned_of_by_line),
        IN_SCRATCH(quotes_are_the_languages_own),
        IN_SCRATCH(a_footnote_is_on_the_page_of_its_mark),
        IN_SCRATCH(no_footnote_is_lost),
        IN_SCRATCH(a_long_table_repeats_its_head),
        IN_SCRATCH(pictures_are_found_and_sized),
        IN_SCRATCH(an_embedded_picture_may_pass_the_limit_on_text),
        IN_SCRATCH(what_cannot_be_printed_is_refused_by_line),
        IN_SCRATCH(struck_words_have_a_line_through_them),
        IN_SCRATCH(a_link_is_live_on_a_screen_and_absent_from_a_press_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
