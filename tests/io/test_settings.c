/* Book files, flags and class lists, as people write and save them. */
#include "base/date.h"
#include "base/decode.h"
#include "base/text.h"
#include "engine/puzzle/level.h"
#include "io/settings/settings.h"
#include "support/harness.h"

static Settings *parsed(Scope scope, const char *text)
{
    Settings *settings = keep(settings_new(scope), (GDestroyNotify)settings_free);
    Context *context = new_context();
    assert_true(settings_parse(settings, (char *)format("%s", text), "folder/file", context));
    assert_string_equal(first_error(context), "");
    return settings;
}

TEST(values_are_read_however_they_are_written)
{
    Settings *book =
        parsed(FOR_BOOK,
               "; a note\n  [ BOOK ]  # here\n\tTitle: Dots #1; A: B \\n C:\\new\n"
               "subtitle = “Quoted”\nauthor = \"A\" and \"B\"\nTRIM = 8,5 × 11 in\nHints = True\n"
               "before = \"a, b.md\", sub\\c.md\nmargin = 1.5 CM # wide\nsize = 6x6\nisbn =\n"
               "[Section: Warm-up [1]]\nper_page = '2'\ncount = 1,000\nOne Two = "
               "BLACK\n[section]\nsize=4");
    assert_string_equal(settings_text(book, KEY_TITLE), "Dots #1; A: B \\n C:\\new");
    assert_string_equal(settings_text(book, KEY_SUBTITLE), "Quoted");
    assert_string_equal(settings_text(book, KEY_AUTHOR), "\"A\" and \"B\"");
    assert_string_equal(settings_value(book, KEY_BEFORE)->texts[0], "folder/a, b.md");
    assert_string_equal(settings_value(book, KEY_BEFORE)->texts[1], "folder/sub/c.md");
    assert_near(settings_meaning(book, KEY_TRIM).paper.width, 612, 1e-9);
    assert_near(settings_meaning(book, KEY_MARGIN).length, 42.52, 0.01);
    assert_true(settings_yes(book, KEY_HINTS) && !settings_has(book, KEY_ISBN));
    const Settings *first = settings_section(book, 0), *second = settings_section(book, 1);
    assert_string_equal(settings_section_name(first), "Warm-up [1]");
    assert_int_equal(settings_int(first, KEY_PER_PAGE), 2);
    assert_int_equal(settings_int(first, KEY_COUNT), 1000);
    assert_int_equal(settings_int(first, KEY_SIZE), 6);
    assert_int_equal(settings_int(second, KEY_SIZE), 4);
    assert_true(settings_set(book, KEY_SIZE, "9", NULL));
    assert_int_equal(settings_int(second, KEY_SIZE), 9);
}

TEST(a_date_is_taken_if_it_can_mean_only_one_day)
{
    static const char *const spellings[] = {"2027-01-25", "2027/1/25",       "25.01.2027",
                                            "1/25/2027",  "25 January 2027", "Jan 25, 2027"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_string_equal(
            date_text(
                settings_meaning(parsed(FOR_DAILY, format("start = %s", spellings[i])), KEY_START)
                    .day)
                .text,
            "2027-01-25");
    refused(2, "ambiguous*2027-03-04 or 2027-04-03", "kropki daily --start 03/04/2027");
    refused(2, "no such day", "kropki daily --start 2027-02-29");
}

TEST(a_mistake_is_named_with_its_line_and_remedy_before_any_work)
{
    static const char *const cases[][2] = {
        {"per-pgae = 2", "did you mean per-page?"},
        {"zzz = 2", "no key \"zzz\"*`kropki book --help`"},
        {"level = meduim", "did you mean medium?*easy, medium, hard, expert, master"},
        {"size = 12", "from 4 to 9"},
        {"count = 0", "from 1 to"},
        {"count = 30000", "limit of 20000"},
        {"count = 1.000", "whole number"},
        {"trim = 6x9", "needs a unit"},
        {"title = Again", "repeated*book.kropki:2"},
        {"isbn = 978-0-306-40615-8", "check digit would be 7"},
        {"cover-colour = #ff0000", "give cyan, magenta"},
        {"cover-colour = 100,100,100,0", "240%"},
        {"per-page = 48", "cannot fit*set per-page to 9 or fewer"},
        {"[sektion A]", "[section NAME]"},
        {"[worksheet]", "kropki worksheet"},
        {"just some words", "key = value"},
        {"subtitle = 数独", "U+6570"},
        {"language = xx", "de, en, en-US, es, fr, pl"},
        {"before = absent.md", "absent.md: cannot open"},
        {"cover = yes", "set printer"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_file("book.kropki", format("[book]\ntitle = Dots\n%s\n", cases[i][0]));
        refused(2, format("book.kropki:3: *%s", cases[i][1]), "kropki book book.kropki");
        assert_false(exists("out"));
    }
    refused(2, "did you mean --count?", "kropki generate --cuont 2");
    refused(2, "--count needs a value", "kropki generate --count");
    refused(2, "did you mean book?", "kropki boko");
    refused(2, "empty", "touch empty.kropki; kropki book empty.kropki");
}

TEST(a_file_is_read_in_any_usual_encoding_and_line_ending)
{
    static const char *const savings[] = {"cat",
                                          "(printf '\\xef\\xbb\\xbf'; cat)",
                                          "sed 's/$/\\r/'",
                                          "tr '\\n' '\\r'",
                                          "iconv -t UTF-16",
                                          "(printf '\\376\\377'; iconv -t UTF-16BE)",
                                          "iconv -t UTF-32",
                                          "iconv -t WINDOWS-1252"};
    write_file("plain", "title = Café “€”\n\nsize = 6\n");
    for (size_t i = 0; i < G_N_ELEMENTS(savings); i++) {
        ok("%s < plain > saved", savings[i]);
        assert_string_equal(keep(text_read("saved", 1000, NULL, NULL), g_free), read_file("plain"));
    }
    refused(2, "mixed:4: the file is UTF-8 but this line is not",
            "(cat plain; printf 'author = \\xe9') > mixed; kropki book mixed");
}

TEST(what_looks_like_a_comment_after_a_title_is_pointed_out)
{
    write_file("book.kropki",
               "title = Dots # to change\nsubtitle = Volume #1\nauthor = \"A # B\"\ncount = 1\n");
    assert_string_equal(ok("kropki book book.kropki 2>&1 > log | cut -d';' -f1"),
                        "kropki: warning: book.kropki:1: the whole line is printed as the title\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(values_are_read_however_they_are_written),
        IN_SCRATCH(a_date_is_taken_if_it_can_mean_only_one_day),
        IN_SCRATCH(a_mistake_is_named_with_its_line_and_remedy_before_any_work),
        IN_SCRATCH(a_file_is_read_in_any_usual_encoding_and_line_ending),
        IN_SCRATCH(what_looks_like_a_comment_after_a_title_is_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
