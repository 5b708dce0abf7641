/* The variants' clues, read back from pixels. */
#include "print/figures/tiles.h"
#include "print/press/preflight.h"
#include "print/render/render.h"
#include "support/readback.h"

static const char *const variants[] = {"consecutive", "xv",     "greater-than",
                                       "thermo",      "killer", NULL};

#define SOLUTION "685349712943217568172586934259673481734891625816425397321954876467138259598762143"
/* Enough to leave one solution, whatever the clues. */
#define GIVENS "6853.97129.32175.8172586.342.9673.81734.916258.6425397321954.764.7138259598762143"

static const Graded *first_in(const char *path)
{
    return &collection_at(puzzles_in(path), 0)->graded;
}

static const Graded *deal(const char *variant, int size)
{
    ok("kropki generate --variant %s --size %d --level easy --seed 1 > one.jsonl", variant, size);
    return first_in("one.jsonl");
}

/* `clues` are keys of a record, written with ' for ". */
static const Graded *set_by_hand(const char *clues)
{
    char *record = keep(g_strdup_printf("{'format':2,'size':9,'box':[3,3],'variant':'mixed',"
                                        "'givens':'" GIVENS "','solution':'" SOLUTION "',%s}\n",
                                        clues),
                        g_free);
    write_file("one.jsonl", g_strdelimit(record, "'", '"'));
    return first_in("one.jsonl");
}

/* The least that is allowed, in millimetres, as the refusal of a smaller one gives it. */
static int least_width(const char *flags)
{
    Result result = run("kropki draw one.jsonl %s --width 20mm -o one.png", flags);
    assert_says(result.err, "too narrow*give --width *mm or more");
    double width = 0;
    numbers_after(result.err, "give --width", &width, 1);
    return (int)width;
}

static const Printed *only_grid(const char *path, const char *font)
{
    GArray *grids = read_back(path, 1, font);
    assert_int_equal(grids->len, 1);
    return &g_array_index(grids, Printed, 0);
}

static void assert_drawn(const Graded *graded, const char *flags, const char *path,
                         const char *font)
{
    ok("kropki draw one.jsonl %s -o %s", flags, path);
    if (!printed_matches(only_grid(path, font), graded, strstr(flags, "--answer")))
        fail_msg("%s with %s does not read back from %s",
                 variant_code(graded->puzzle.rules.variant), flags, path);
}

TEST(every_clue_reads_back_at_its_least_size_in_every_theme)
{
    static const char *const themes[][2] = {{"modern", "Inter"},
                                            {"bookish", "Literata"},
                                            {"children", "Andika"},
                                            {"large-print", "Inter"},
                                            {"solid.theme", "Inter"}};
    write_file("solid.theme", "tint = 0\n");
    for (const char *const *variant = variants; *variant; variant++) {
        const Graded *graded = deal(*variant, 9);
        for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
            const char *theme = format("--theme %s", themes[i][0]);
            assert_drawn(graded, format("%s --width %dmm", theme, least_width(theme)), "one.png",
                         themes[i][1]);
        }
    }
}

TEST(every_clue_reads_back_from_every_format)
{
    for (const char *const *variant = variants; *variant; variant++) {
        const Graded *graded = deal(*variant, 6);
        for (const char *const *ending = file_format_names; *ending; ending++)
            assert_drawn(graded, "--width 55mm", format("one.%s", *ending), "Inter");
    }
    assert_says(ok("pdfinfo one.pdf"), "Title:*Killer Sudoku");
}

TEST(an_answer_keeps_its_clues_only_while_they_can_be_read)
{
    const Graded *graded = deal("killer", 9);
    assert_drawn(graded, "--answer --width 85mm", "one.png", "Inter");
    assert_int_not_equal(only_grid("one.png", "Inter")->sums[0], 0);
    int least = least_width("--answer");
    assert_in_range(least, 20, least_width("") - 20);
    assert_drawn(graded, format("--answer --width %dmm", least), "one.png", "Inter");
    assert_int_equal(only_grid("one.png", "Inter")->sums[0], 0);
}

TEST(the_read_back_notices_a_clue_that_differs)
{
    for (const char *const *variant = variants; *variant; variant++) {
        const Graded *graded = deal(*variant, 6);
        assert_drawn(graded, "--width 55mm", "one.png", "Inter");
        const Printed *printed = only_grid("one.png", "Inter");
        for (int cell = 0; cell < MAX_CELLS; cell++) {
            Graded other = *graded;
            other.puzzle.right[cell] = MARK_BLANK;
            assert_int_equal(printed_matches(printed, &other, false), !graded->puzzle.right[cell]);
        }
        for (int i = 0; i < graded->puzzle.groups.count; i++) {
            Graded fewer = *graded, changed = *graded;
            groups_remove(&fewer.puzzle.groups, i);
            Group *group = &changed.puzzle.groups.items[i];
            {
                group->count -= !group->total;
                group->total -= group->total > 0;
            }
            assert_false(printed_matches(printed, &fewer, false));
            assert_false(printed_matches(printed, &changed, false));
        }
    }
}

TEST(cages_may_have_holes_pieces_and_no_sum_and_may_overlap)
{
    const Graded *graded = set_by_hand(
        "'cages':[{'cells':['r1c1','r1c2','r1c3','r2c1','r2c3','r3c1','r3c2','r3c3'],'sum':41},"
        "{'cells':['r1c4','r1c5','r2c4'],'sum':null},{'cells':['r4c4','r5c5'],'sum':15},"
        "{'cells':['r1c7','r1c8','r1c9'],'sum':10},{'cells':['r1c8','r2c8','r2c7'],'sum':12}]");
    assert_drawn(graded, "--width 100mm", "one.pdf", "Inter");
    assert_string_equal(ok("pdftotext one.pdf - | tr -cd a-z"), "aa");
}

TEST(cages_that_cannot_be_told_apart_are_refused)
{
    set_by_hand("'cages':[{'cells':['r2c2','r1c2'],'sum':12},{'cells':['r2c2','r2c1'],'sum':13},"
                "{'cells':['r2c2','r2c3'],'sum':7},{'cells':['r2c2','r3c2'],'sum':11}]");
    refused(2, "one.jsonl:1*too tangled*at most 3 overlap", "kropki draw one.jsonl -o one.png");
    refused(2, "too tangled", "kropki explain one.jsonl -o one.pdf");
}

TEST(thermometers_may_branch_and_share_cells)
{
    const Graded *graded =
        set_by_hand("'thermos':[['r4c1','r4c2','r4c3'],['r4c1','r5c2','r5c3','r4c4'],"
                    "['r7c3','r7c2','r7c1'],['r6c2','r7c2'],['r4c9','r4c8'],['r4c7','r4c8']]");
    write_file("solid.theme", "tint = 0\n");
    assert_drawn(graded, "--width 80mm", "one.png", "Inter");
    /* Outlines that part at a sharp angle share more of their way than the reader allows. */
    graded = set_by_hand("'thermos':[['r4c1','r4c2','r4c3'],['r4c1','r5c1'],"
                         "['r7c3','r7c2','r7c1'],['r6c2','r7c2'],['r4c9','r4c8'],['r4c7','r4c8']]");
    assert_drawn(graded, "--width 80mm --theme solid.theme", "one.png", "Inter");
}

TEST(a_v_and_a_sign_and_a_dot_differ_in_one_grid)
{
    const Graded *graded = set_by_hand(
        "'h':'<>.w<.>b/.wvb..../....>.../......../......../......../......../......../........',"
        "'v':'<b>vv.><x/x<v....../<>......v/........./........./........./........./.........'");
    assert_drawn(graded, format("--width %dmm", least_width("")), "one.png", "Inter");
}

TEST(a_page_too_small_for_the_sums_is_refused)
{
    refused(
        2, "9×9 cannot fit*sums of 7 pt need*set per-page to",
        "kropki book --variant killer --level easy --count 6 --trim 5x8in --per-page 6 -o book");
    refused(2, "too narrow*give it 5* mm or more",
            "kropki daily --variant killer --levels easy --days 1 --width 45mm -o daily");
}

TEST(a_newspaper_and_a_worksheet_have_no_grey)
{
    ok("kropki daily --variant thermo --levels easy --days 1 --formats pdf -o daily; "
       "kropki worksheet --variant thermo --count 1 --seed 1 -o sheets");
    assert_string_equal(ok("find daily sheets -name '*.pdf' -exec qpdf --qdf {} plain \\; "
                           "-exec grep -aE ' [gGkK]$' plain \\; | grep -oE '[0-9.]+' | sort -u"),
                        "0\n1\n");
}

TEST(the_preflight_sees_a_tint_and_a_sum_that_is_too_small)
{
    const Graded *thermo = deal("thermo", 6), *killer = deal("killer", 6);
    LookRequest request = {.words.language = "en", .thinnest_line = 0.75};
    g_autoptr(Look) look = look_new(&request, 0, new_context());
    request.solid_ink = true;
    g_autoptr(Look) solid = look_new(&request, 0, new_context());
    for (int small = 0; small < 2; small++) {
        Context *context = new_context();
        g_autoptr(Document) document = document_new(look->fonts, "One", NULL);
        puzzle_draw(look, document_add(document, page_new(200, 200)), small ? killer : thermo,
                    (PuzzleView){SHOW_PUZZLE}, 0, 0, small ? 80 : 200);
        assert_false(preflight_piece(solid, document, context));
        assert_says(first_error(context), small ? "some type is 5" : "tint");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_clue_reads_back_at_its_least_size_in_every_theme),
        IN_SCRATCH(every_clue_reads_back_from_every_format),
        IN_SCRATCH(an_answer_keeps_its_clues_only_while_they_can_be_read),
        IN_SCRATCH(the_read_back_notices_a_clue_that_differs),
        IN_SCRATCH(cages_may_have_holes_pieces_and_no_sum_and_may_overlap),
        IN_SCRATCH(cages_that_cannot_be_told_apart_are_refused),
        IN_SCRATCH(thermometers_may_branch_and_share_cells),
        IN_SCRATCH(a_v_and_a_sign_and_a_dot_differ_in_one_grid),
        IN_SCRATCH(a_page_too_small_for_the_sums_is_refused),
        IN_SCRATCH(a_newspaper_and_a_worksheet_have_no_grey),
        IN_SCRATCH(the_preflight_sees_a_tint_and_a_sum_that_is_too_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
