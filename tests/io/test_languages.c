/* The language files, and every layout in each of them. */
#include "base/data.h"
#include "io/words/words.h"
#include "support/harness.h"

/* A line for each key, and for each placeholder of each key. */
static const char *outline_of(const char *code)
{
    return ok(
        "awk -F' = ' '/^[a-z]/ { print $1; while (match($2, /[{][^}]*[}]/)) { print $1, substr($2, "
        "RSTART, RLENGTH);"
        " $2 = substr($2, RSTART + RLENGTH) } }' \"$ROOT\"/templates/languages/%s.txt | sort -u",
        code);
}

TEST(every_language_has_the_same_keys_and_placeholders)
{
    g_auto(GStrv) codes = data_list("templates/languages", ".txt", new_context());
    assert_int_equal(g_strv_length(codes), 6);
    assert_says(outline_of("en"), "move-run {cells}");
    for (char **code = codes; *code; code++) {
        if (strcmp(*code, "en-US") == 0) /* it has only the lines that differ */
            continue;
        assert_string_equal(outline_of(*code), outline_of("en"));
        if (strcmp(*code, "en") != 0)
            assert_says(ok("head -n 1 \"$ROOT\"/templates/languages/%s.txt", *code),
                        "Model-translated");
    }
}

/* The preflight holds ink inside the margins. This finds any two words that lie on each other. */
static void assert_no_words_collide(const char *path)
{
    assert_string_equal(ok("pdftotext -bbox %s - | awk -F'\"' '/<page/ { page++; n = 0 } /<word/ {"
                           " pad = ($8 - $4) * 0.3; for (i = 0; i < n; i++)"
                           " if ($2 + 0.5 < right[i] && left[i] + 0.5 < $6 && $4 + pad < bottom[i] "
                           "&& top[i] < $8 - pad) print page, $9, word[i];"
                           " left[n] = $2; right[n] = $6; top[n] = $4 + pad; bottom[n] = $8 - pad; "
                           "word[n++] = $9 }'",
                           path),
                        "");
}

TEST(no_layout_overflows_in_any_language)
{
    static const char *const layouts[][2] = {
        {"book book.kropki --trim 5x8in --printer kdp --cover", "interior"},
        {"book book.kropki --trim letter --large-print", "book"},
        {"worksheet --pupils 2 --levels easy,expert --demonstration", "answers"},
        {"worksheet --large-print --dots some", "worksheets"},
        {"daily --start 2027-09-22 --days 2 --size 6 --level hard --width 1.53in", "2027-09-23"},
        {"daily --start 2027-09-22 --days 2 --width 85mm --first-number 1000", "2027-09-23"},
    };
    write_file("book.kropki",
               "hints = yes\ncount = 2\n[section]\nsize = 6\nlevel = hard\ndots = "
               "some\n[section]\nlevel = easy\n[section]\nsize = 6\nlevel = master\n");
    g_auto(GStrv) codes = data_list("templates/languages", ".txt", new_context());
    for (char **code = codes; *code; code++)
        for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
            assert_null(strstr(ok("rm -rf made; kropki %s --language %s --seed 1 -o made 2>&1",
                                  layouts[i][0], *code),
                               "English"));
            assert_no_words_collide(format("made/%s.pdf", layouts[i][1]));
            assert_null(strpbrk(pdf_text(format("made/%s.pdf", layouts[i][1]), 0), "{}"));
        }
    assert_says(pdf_text("made/2027-09-23.pdf", 1), "czwartek, 23 września 2027");
}

TEST(american_english_has_no_british_word_left)
{
    g_autoptr(Words) words = words_load(&(WordsRequest){"en-US"}, new_context());
    g_autoptr(GPtrArray) keys = words_keys(words, "");
    for (guint i = 0; i < keys->len; i++)
        if (g_regex_match_simple(
                "[a-z]{3}our(s|ed|ite)?\\b|centre|grey|tick off|wards|\\bround (a|the|it)",
                words_line(words, keys->pdata[i]), G_REGEX_CASELESS, 0))
            fail_msg("%s is British", (char *)keys->pdata[i]);
    assert_string_equal(
        warnings("kropki book --size 4 --count 1 --theme children --language en_us"), "");
    assert_says(pdf_text("out/book/book.pdf", 0), "Color it in");
    ok("kropki daily --start 2027-01-04 --days 1 --language en-US");
    assert_says(pdf_text("out/daily/2027-01-04.pdf", 1), "Monday, January 4, 2027");
}

TEST(a_templates_names_follow_the_language_and_the_users_own_do_not)
{
    g_auto(GStrv) names = g_strsplit(ok("sed -n 's/^\\[section \\(.*\\)\\]/\\1/p; s/^subtitle = "
                                        "//p' \"$ROOT\"/templates/*.kropki"),
                                     "\n", -1);
    g_autoptr(Words) polish = words_load(&(WordsRequest){"pl"}, new_context());
    assert_true(g_strv_length(names) > 20);
    for (char **name = names; **name; name++)
        assert_string_not_equal(words_translate(polish, *name), *name);
    write_file("b", "size = 4\ncount = 1\nlevel = easy\n[section Easy]\n[section Easy Does It]\n");
    ok("kropki book b -o out/book --language de");
    assert_says(pdf_text("out/book/book.pdf", 3), "Leicht .*Easy Does It .");
}

TEST(a_language_file_of_release_1_1_gets_no_english_in_a_book)
{
    static const char *const books[] = {"--variant sudoku", "--large-print --trim letter",
                                        "--theme children --size 4"};
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        ok("kropki book %s --count 8 --level easy --language "
           "\"$ROOT\"/tests/released/1.1/language.txt 2> log",
           books[i]);
        assert_false(g_regex_match_simple("\\b(the|this|cell|Answers?|Colour)\\b",
                                          pdf_text("out/book/book.pdf", 0), 0, 0));
    }
}

TEST(spanish_says_u_before_eight)
{
    ok("kropki generate --level hard --seed 1 --count 3 > p.jsonl\n"
       "for n in 1 2 3; do kropki explain p.jsonl --number $n --language es; done > es");
    assert_says(ok("cat es"), " u 8");
    assert_lacks(read_file("es"), "\\so\\s+8|\\su\\s+[^8\\s]");
}

TEST(a_user_adds_a_language_or_rewords_a_line)
{
    write_file("nl.txt", "sheet-name = Naam\n");
    assert_says(warnings("kropki worksheet --language nl.txt"), "nl.txt: English stands in for");
    assert_says(pdf_text("out/worksheet/worksheets.pdf", 1), "Naam*Date");
    write_file("mine.txt", "puzzle-number = Aufgabe {n}\n");
    assert_string_equal(warnings("kropki worksheet --language de --wording mine.txt"), "");
    assert_says(pdf_text("out/worksheet/worksheets.pdf", 1), "Datum*Aufgabe 1");
    refused(2, "mine.txt:1: *{number}*Puzzle {n}",
            "echo 'puzzle-number = {number}' > mine.txt; kropki worksheet --wording mine.txt");
    refused(2, "mine.txt:1: *did you mean contents?",
            "echo 'contnets = x' > mine.txt; kropki worksheet --wording mine.txt");
}

TEST(the_language_and_wording_files_of_release_1_0_load_with_a_note)
{
    static const char *const keys[] = {"language", "wording"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        assert_says(
            warnings("kropki book --count 2 --hints --%s \"$ROOT\"/tests/released/1.0/language.txt",
                     keys[i]),
            "no longer used: worked-end, *hint-hardest");
        assert_says(pdf_text("out/book/book.pdf", 0), "Inhalt*Rätsel 1");
        assert_null(strpbrk(pdf_text("out/book/book.pdf", 0), "{}"));
    }
}

TEST(the_play_page_is_small_whole_and_keeps_text_as_text)
{
    ok("kropki generate --level master --count 200 --seed 1 | sed "
       "'1s|}$|,\"author\":\"</script><img>\",\"pupil\":\"Private\"}|' > all.jsonl\n"
       "kropki play all.jsonl --language fr --title '<b>{data}'");
    const char *page = read_file("out/all/index.html");
    assert_true(strlen(page) < 2000000);
    assert_says(page, "lang=\"fr\"*<title>&lt;b&gt;{data}</title>*Nouvelle partie");
    assert_true(!strstr(page, "<img>") && !strstr(page, "Private") && !strstr(page, "src=\"") &&
                !strstr(page, "\nimport "));
}

TEST(a_fault_in_a_wording_file_is_named_at_its_line)
{
    write_file("w.txt", "level-hard = Stiff\nlevle-easy = Gentle\n");
    refused(2, "--wording: w.txt:2: ", "kropki worksheet --wording w.txt");
    write_file("w.txt", "level-hard = Stiff\nlevel-easy = 李\n");
    refused(2, "w.txt:2: ", "kropki worksheet --wording w.txt");
    write_file("w.txt", "level-easy = Gentle # was Easy\n");
    assert_says(warnings("kropki worksheet --wording w.txt"), "w.txt:1: *comment");
    assert_null(strstr(pdf_text("out/worksheet/worksheets.pdf", 1), "was Easy"));
}

static const char *count_links(const char *flags)
{
    return ok("kropki book --size 6 --count 2 --seed 1 --hints %s > log; qpdf --qdf "
              "out/book/book.pdf - | grep -ac '/Subtype /Link'",
              flags);
}

TEST(a_hints_link_survives_any_wording)
{
    write_file("w.txt", "hint-and-answer = Hint {hint}, answer {page}\n");
    assert_string_equal(count_links("--wording w.txt"), count_links(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_language_has_the_same_keys_and_placeholders),
        IN_SCRATCH(no_layout_overflows_in_any_language),
        IN_SCRATCH(spanish_says_u_before_eight),
        IN_SCRATCH(a_user_adds_a_language_or_rewords_a_line),
        IN_SCRATCH(the_language_and_wording_files_of_release_1_0_load_with_a_note),
        IN_SCRATCH(the_play_page_is_small_whole_and_keeps_text_as_text),
        IN_SCRATCH(a_fault_in_a_wording_file_is_named_at_its_line),
        IN_SCRATCH(a_hints_link_survives_any_wording),
        IN_SCRATCH(american_english_has_no_british_word_left),
        IN_SCRATCH(a_templates_names_follow_the_language_and_the_users_own_do_not),
        IN_SCRATCH(a_language_file_of_release_1_1_gets_no_english_in_a_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
