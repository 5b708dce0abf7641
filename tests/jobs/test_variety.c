/* Books of Kropki's variants: one alone, several together, and a setter's mixes. */
#include "support/harness.h"

#define BOOK "out/book/book.pdf"

static const struct {
    const char *variant, *title, *rule, *lesson;
} variants[] = {
    {"sudoku", "Sudoku", "contains the digits 1 to 6", "the only place"},
    {"consecutive", "Consecutive Sudoku", "a missing bar is a clue", "follow the bar"},
    {"xv", "XV Sudoku", "do not add up to 5 or 10", "make up the sum"},
    {"greater-than", "Greater Than Sudoku", "points at the smaller digit", "sign"},
    {"thermo", "Thermo Sudoku", "starting from the round bulb", "leave room to rise"},
    {"killer", "Killer Sudoku", "No digit repeats inside", "sums with few ways"},
};

static int count_in(const char *text, const char *words)
{
    int count = 0;
    for (; (text = strstr(text, words)); text++)
        count++;
    return count;
}

static void write_variety(const char *keys)
{
    g_autoptr(GString) file =
        g_string_new(format("[book]\nseed = 1\nsize = 6\ncount = 2\nlevel = easy\n%s\n", keys));
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++)
        g_string_append_printf(file, "[section]\nvariant = %s\n", variants[i].variant);
    write_file("book.kropki", file->str);
}

TEST(a_variants_book_teaches_that_puzzle_and_says_nothing_of_dots)
{
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        ok("kropki book --variant %s --size 6 --level easy --count 30 --per-page 1 --hints --seed "
           "1 --printer kdp "
           "--cover --fresh",
           variants[i].variant);
        const char *text = format("%s %s", pdf_text(BOOK, 0), pdf_text("out/book/cover.pdf", 0));
        assert_says(pdf_text(BOOK, 1), variants[i].title);
        assert_says(text, format("%s*%s*Tips*Try this: *%s", variants[i].rule,
                                 i ? "A worked example" : "Example 6×6", variants[i].lesson));
        assert_false(g_regex_match_simple("kropki|\\bdots?\\b", text, G_REGEX_CASELESS, 0));
        assert_in_range(pdf_find(BOOK, 4, "Answer*p"), 5, 10);
    }
}

TEST(a_variety_book_gives_each_rule_once_where_it_is_first_needed)
{
    write_variety("");
    ok("kropki book book.kropki");
    assert_in_range(pdf_find(BOOK, 4, "Answer*p"), 5, 10);
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        int rules = pdf_find(BOOK, 4, variants[i].rule),
            opener = pdf_find(BOOK, 4, format("Part %zu %s: Easy", i + 1, variants[i].title));
        assert_int_equal(count_in(pdf_text(BOOK, 0), variants[i].rule), 1);
        assert_in_range(opener - rules, 1, 4);
        assert_says(pdf_text(BOOK, opener), format("The full rules are on page %d.", rules));
    }
    assert_says(pdf_text(BOOK, 0), "Sums with only one way*3 = 1+2*11 = 5+6");
}

TEST(short_rules_have_no_tips_and_none_has_no_rules)
{
    write_variety("");
    ok("kropki book book.kropki --rules short");
    assert_says(pdf_text(BOOK, 0), "No digit repeats inside");
    assert_null(strstr(pdf_text(BOOK, 0), "Tips"));
    ok("kropki book book.kropki --rules none");
    assert_null(strstr(pdf_text(BOOK, 0), "How to play"));
}

TEST(a_variety_book_keeps_its_puzzles_and_replaces_one_in_kind)
{
    write_variety("rules = none");
    ok("kropki book book.kropki && cp out/book/puzzles.jsonl first.jsonl");
    ok("kropki book book.kropki --replace 11 && kropki book book.kropki");
    Collection *first = puzzles_in("first.jsonl"), *last = puzzles_in("out/book/puzzles.jsonl");
    for (int i = 0; i < collection_count(first); i++) {
        const Graded *was = &collection_at(first, i)->graded, *is = &collection_at(last, i)->graded;
        assert_true(rules_equal(&was->puzzle.rules, &is->puzzle.rules));
        assert_int_equal(memcmp(&was->solution, &is->solution, sizeof is->solution) != 0, i == 10);
    }
}

TEST(each_puzzle_of_a_mixed_section_points_to_its_own_rules)
{
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++)
        ok("kropki generate --variant %s --size 6 --level easy --seed 1 >> all.jsonl",
           variants[i].variant);
    ok("kropki book --from all.jsonl --per-page 1");
    assert_in_range(pdf_find(BOOK, 4, "Answer*p"), 5, 10);
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++)
        assert_says(pdf_text(BOOK, 0), format("6×6 %s · Rules p. %d ", variants[i].title,
                                              pdf_find(BOOK, 4, variants[i].rule)));
}

TEST(a_mix_is_told_the_rules_that_it_uses_and_no_others)
{
    write_file("mix.jsonl",
               "{\"format\":2,\"size\":4,\"box\":[2,2],\"givens\":\"3....42.23.....2\",\"h\":\"w../"
               ".../.../...\",\"cages\":[{\"cells\":[\"r1c3\",\"r2c3\"],\"sum\":6}]}\n");
    ok("kropki book --from mix.jsonl --hints");
    const char *text = pdf_text(BOOK, 0);
    assert_says(text, "Variant Sudoku*joined by a white dot*Only some of the dots*dashed cage");
    assert_false(g_regex_match_simple("black dot|thermometer|Kropki|Try this", text, 0, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_variants_book_teaches_that_puzzle_and_says_nothing_of_dots),
        IN_SCRATCH(a_variety_book_gives_each_rule_once_where_it_is_first_needed),
        IN_SCRATCH(short_rules_have_no_tips_and_none_has_no_rules),
        IN_SCRATCH(a_variety_book_keeps_its_puzzles_and_replaces_one_in_kind),
        IN_SCRATCH(each_puzzle_of_a_mixed_section_points_to_its_own_rules),
        IN_SCRATCH(a_mix_is_told_the_rules_that_it_uses_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
