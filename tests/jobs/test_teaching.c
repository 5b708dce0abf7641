/* What a book teaches: its worked example, lessons and hints, and how soon its puzzles begin. */
#include "engine/generate/examine.h"
#include "support/readback.h"

#define BOOK "out/book/book.pdf"

static int count_digits(const Grid *grid)
{
    int count = 0;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        count += grid->digits[cell] != 0;
    return count;
}

TEST(the_worked_example_is_a_true_puzzle_with_a_sentence_for_every_digit)
{
    for (int seed = 1; seed <= 3; seed++) {
        ok("kropki book --count 1 --seed %d --fresh", seed);
        int page = pdf_find(BOOK, 4, "A worked example Follow");
        Printed printed = g_array_index(read_back(BOOK, page, "Inter"), Printed, 0);
        Graded example = {
            .puzzle = {.rules = rules_default(VARIANT_KROPKI, MAX_SIZE), .givens = printed.bold}};
        example.puzzle.rules.size = 4;
        rules_set_boxes(&example.puzzle.rules, true);
        memcpy(example.puzzle.right, printed.right, sizeof printed.right);
        memcpy(example.puzzle.below, printed.below, sizeof printed.below);
        assert_int_equal(examine(&example), SOLUTIONS_ONE);
        const char *text = pdf_text(BOOK, page);
        assert_says(text, format(" %d. ", 16 - count_digits(&printed.bold)));
        for (int cell = 0; cell < 16; cell++)
            if (!printed.bold.digits[cell])
                assert_says(text, format("r%dc%d", cell / 4 + 1, cell % 4 + 1));
    }
}

TEST(puzzle_one_is_within_ten_pages_and_a_lesson_fits_its_page)
{
    static const char *const templates[] = {"sample", "paperback", "large-print", "pocket",
                                            "children"};
    for (size_t i = 0; i < G_N_ELEMENTS(templates); i++) {
        ok("kropki book \"$ROOT\"/templates/%s.kropki --formats pdf --fresh -o out/book",
           templates[i]);
        assert_in_range(pdf_find(BOOK, 4, "Answer*p"), 5, 10);
        int lessons = 0;
        for (int page = 3; (page = pdf_find(BOOK, page + 1, "Try this:")); lessons++)
            assert_says(pdf_text(BOOK, page + 1), "Answer*p");
        assert_true(lessons > 1);
    }
}

/* Each cell of a hint is empty at the start, and no two are the same. */
TEST(hints_follow_the_solve_and_give_no_digit_away)
{
    ok("kropki book --hints --level expert --count 6 --seed 3");
    Collection *puzzles = puzzles_in("out/book/puzzles.jsonl");
    const char *text = pdf_text(BOOK, pdf_find(BOOK, 4, "Hints Stuck?"));
    assert_false(g_regex_match_simple("r\\dc\\d (is|must be) \\d", text, 0, 0));
    for (int i = 0; i < collection_count(puzzles); i++) {
        text = strstr(text, format(" %d r", i + 1));
        assert_non_null(text);
        const char *end = strstr(text, format(". %d r", i + 2));
        end = end ? end : strstr(text, ". What the hints");
        Cells named = {0};
        int count = 0;
        for (text = strchr(text, 'r'); text && text < end;
             text = strstr(text, ". r"), text += text ? 2 : 0, count++)
            named = cells_either(named, cells_just((text[1] - '1') * MAX_SIZE + text[3] - '1'));
        assert_int_equal(cells_count(named), count);
        assert_int_equal(count, 5);
        assert_false(
            cells_meet(named, grid_filled(&collection_at(puzzles, i)->graded.puzzle.givens)));
        text = end;
    }
}

TEST(the_paperbacks_hints_take_few_pages)
{
    ok("kropki book \"$ROOT\"/templates/paperback.kropki --formats pdf --no-cover -o out/book");
    int first = pdf_find(BOOK, 20, "Hints Stuck?");
    assert_in_range(pdf_find(BOOK, first, "Answers The given digits") - first, 5, 16);
}

TEST(a_childrens_book_has_no_cell_codes_and_no_history)
{
    ok("kropki book \"$ROOT\"/templates/children.kropki --hints -o out/book");
    const char *text = pdf_text(BOOK, 0);
    assert_says(text, "one more or one less*double or half*the square in row");
    assert_false(g_regex_match_simple("r\\dc\\d|Portugalov|digit|cell", text, 0, 0));
}

TEST(a_theme_based_on_the_childrens_keeps_their_words)
{
    write_file("mine.theme", "based-on = children\nstar = no\n");
    ok("kropki book --theme mine.theme --size 4 --count 2 --seed 1");
    assert_says(pdf_text(BOOK, 0), "Let’s do one together*one more or one less");
}

TEST(neighbours_do_not_share_their_givens)
{
    ok("kropki book --size 6 --level hard --count 60 --seed 1");
    Collection *book = puzzles_in("out/book/puzzles.jsonl");
    for (int i = 1; i < collection_count(book); i++) {
        const uint8_t *a = collection_at(book, i - 1)->graded.puzzle.givens.digits,
                      *b = collection_at(book, i)->graded.puzzle.givens.digits;
        int moved = 0;
        for (int cell = 0; cell < 36; cell++)
            moved += !a[cell] != !b[cell];
        assert_true(moved > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_worked_example_is_a_true_puzzle_with_a_sentence_for_every_digit),
        IN_SCRATCH(puzzle_one_is_within_ten_pages_and_a_lesson_fits_its_page),
        IN_SCRATCH(hints_follow_the_solve_and_give_no_digit_away),
        IN_SCRATCH(the_paperbacks_hints_take_few_pages),
        IN_SCRATCH(a_childrens_book_has_no_cell_codes_and_no_history),
        IN_SCRATCH(a_theme_based_on_the_childrens_keeps_their_words),
        IN_SCRATCH(neighbours_do_not_share_their_givens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
