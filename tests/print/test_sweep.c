/* Jobs drawn from seeds. Each must be made, if need be by following the advice of its refusals, and
 * every page of it must be legible. `make sweep SWEEP=1-500` runs any range of seeds. */
#include "print/typeset/text.h"
#include "support/advice.h"
#include "support/harness.h"
#include "support/proofread.h"

#include <stdio.h>
#include <stdlib.h>

#define QUICK_SHARE "1-20"

/* What is being made, so that a crash can be repeated too. */
static const char *under_way;

static int enter(void **state)
{
    return scratch_enter(state) + run("ln -s $ROOT/tests tests").status;
}

static int leave(void **state)
{
    if (under_way)
        print_error("It stopped in: kropki %s\n", under_way);
    under_way = NULL;
    return scratch_leave(state);
}

static Product *make(const Order *order, Context *context)
{
    under_way = order_command(order);
    return order_make(order, context);
}

static bool was_warned_of(const Context *context, const char *words)
{
    for (int i = 0; i < context_count(context); i++)
        if (strstr(context_diagnostic(context, i)->message, words))
            return true;
    return false;
}

/* No text of the sweep's own has an ellipsis. */
static const char *find_silent_cut(const Page *page, const Context *context)
{
    for (guint i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        const char *text = item->kind == ITEM_TEXT ? item->text.line->text : "";
        if (g_str_has_suffix(text, "…") && !was_warned_of(context, text))
            return format("\"%s\" is cut short with no warning", text);
    }
    return NULL;
}

/* A user's word may be too long for a narrow column, if the user is told. Ours may not. */
static const char *const *excused_words(const Context *context)
{
    static const char *const words[] = {"Sonntagsrätselbuch", "Łamigłówki", "Brzęczyszczykiewicz",
                                        "example.org"};
    const char **excused = (const char **)keep(g_malloc0(sizeof words + sizeof *words), g_free);
    for (size_t i = 0, count = 0; i < G_N_ELEMENTS(words); i++)
        if (was_warned_of(context, words[i]))
            excused[count++] = words[i];
    return excused;
}

static const char *judge_file(const ProductFile *file, Context *context)
{
    /* Separating a cover's pictures is slow. */
    bool is_quick = file->rendering.format == FILE_PDF && strcmp(file->name, "cover.pdf") != 0;
    if (is_quick)
        g_bytes_unref(product_render(file, context));
    const char *const *may_break = excused_words(context);
    bool may_cut = strcmp(file->name, "proof.pdf") == 0; /* its foot repeats the issues' title */
    for (int i = 0; i < document_count(file->document); i++) {
        const Page *page = document_page(file->document, i);
        const char *fault = proofread(page, may_break);
        if (fault || (!may_cut && (fault = find_silent_cut(page, context))))
            return format("%s, page %d: %s", file->name, i + 1, fault);
    }
    return context_failed(context) ? first_error(context) : NULL;
}

/* The cover's preview has guides drawn over it. */
static const char *judge(const Outcome *outcome)
{
    const char *fault = outcome->fault;
    g_autoptr(GHashTable) judged = g_hash_table_new(NULL, NULL);
    for (int i = 0; !fault && i < product_count(outcome->product); i++) {
        const ProductFile *file = product_file(outcome->product, i);
        if (file->document && strcmp(file->name, "cover-preview.png") != 0 &&
            g_hash_table_add(judged, (void *)file->document))
            fault = judge_file(file, outcome->context);
    }
    return fault;
}

typedef struct {
    int at_once, by_advice, refusals, faults;
} Tally;

static bool try_order(Order order, int choice, Tally *tally)
{
    Outcome outcome = advice_follow(order, make, choice);
    const char *fault = judge(&outcome);
    if (fault)
        (void)fprintf(stderr, "%s\n    kropki %s\n", fault, under_way);
    under_way = NULL;
    tally->at_once += outcome.product && !outcome.refusals;
    tally->by_advice += outcome.product && outcome.refusals;
    tally->refusals += outcome.refusals;
    tally->faults += fault != NULL;
    product_free(outcome.product);
    return !fault;
}

TEST(every_seed_gives_legible_pages_or_advice_that_leads_to_them)
{
    const char *range = g_getenv("SWEEP") ? g_getenv("SWEEP") : QUICK_SHARE;
    char *rest = NULL;
    int first = (int)strtol(range, &rest, 10);
    int last = *rest == '-' ? (int)strtol(rest + 1, &rest, 10) : first;
    if (*rest || first < 1 || last < first)
        fail_msg("SWEEP is a seed or a range, such as 7 or 1-500, and not \"%s\"", range);
    Tally tally = {0};
    for (int seed = first; seed <= last; seed++)
        if (!try_order(order_draw(seed), seed, &tally))
            (void)fprintf(stderr, "    make sweep SWEEP=%d\n", seed);
    print_message("Seeds %s: %d made at once, %d after %d refusals; %d with a fault.\n", range,
                  tally.at_once, tally.by_advice, tally.refusals, tally.faults);
    assert_int_equal(tally.faults, 0);
}

TEST(jobs_that_once_had_a_fault_have_none)
{
    static const char *const commands[] = {
        "book --size=5 --count=1 --theme=children --trim=5.5x8.5in --thinnest-line=3pt --seed=166",
        "book tests/print/sweep/variety.kropki --count=1 --rules=none --language=pl "
        "--font=literata --seed=1266",
        "daily --days=2 --size=8 --language=de --width=120mm --thinnest-line=3pt --seed=1466",
        "book --variant=consecutive --size=8 --level=easy --count=2 --theme=large-print "
        "--trim=8.25x6in --seed=335",
        "book --size=4 --count=1 --theme=children --trim=8.25x6in --margin=1.5in --seed=608",
        "daily --days=1 --size=5 --title=Sonntagsrätselbuch --theme=large-print --width=45mm "
        "--seed=916",
        "worksheet --names=tests/print/sweep/class.csv --size=5 --theme=large-print --paper=letter "
        "--imposition=two-up --seed=363",
        "daily --days=2 --variant=diagonal --size=4 --level=easy --symbols=shapes --seed=5020",
        "daily --days=2 --variant=calcudoku --size=6 --level=medium --operations=*/ --width=47mm "
        "--answers=same --seed=5205",
        "worksheet --variant=calcudoku,jigsaw --size=8 --theme=large-print --language=pl "
        "--seed=5028",
        "daily --days=2 --size=4 --theme=large-print --language=es --width=37mm --seed=8061",
        "book --size=5 --level=easy --count=1 --theme=children --language=de --trim=5x8in "
        "--thinnest-line=3pt --seed=8143",
        "worksheet --variant=jigsaw --size=9 --count=1 --demonstration=yes --theme=bookish "
        "--symbols=WONDERFUL --seed=8625",
        "worksheet --variant=consecutive --size=7 --diagonals=yes --dots=some --seed=8532",
        "worksheet --variant=calcudoku --size=9 --level=master --operations=*/ --slides=yes "
        "--theme=large-print --paper=11.69x12in --seed=8672",
        "daily --days=2 --size=4 --first-number=98 --language=pl --font=atkinson --width=30mm "
        "--height=90mm --seed=9350",
        "worksheet --variant=thermo,kropki --size=9 --count=1 --theme=large-print "
        "--paper=297x210mm --technique=none,dot-read --seed=10145",
        "book --variant=calcudoku --size=4 --level=easy --count=1 --theme=large-print "
        "--language=pl --trim=4.25x6.875in --per-page=1 --operations=+- --seed=12275",
        "book --variant=diagonal --size=6 --level=expert --count=2 --seed=11177",
        "worksheet --variant=sudoku --size=6 --level=easy --count=1 --theme=children "
        "--symbols=food --paper=a5 --thinnest-line=2pt --seed=13965",
        "worksheet --names=tests/print/sweep/needs.csv --variant=calcudoku,jigsaw --size=5 "
        "--count=1 --language=es --paper=6x9in --seed=17357",
        "worksheet --variant=diagonal --size=9 --level=easy --count=1 --demonstration=yes "
        "--theme=large-print --symbols=shapes --paper=11x8.5in --seed=21960",
        "daily --days=1 --size=4 --answers=same --theme=modern --language=pl --width=30mm "
        "--seed=12321",
        "daily --days=1 --variant=diagonal --size=6 --first-number=98 --theme=large-print "
        "--language=pl --symbols=animals --width=65mm --height=211mm --answers=none --seed=11764",
        "worksheet --variant=calcudoku --size=8 --level=medium --demonstration=yes --theme=modern "
        "--paper=a5 --imposition=booklet --thinnest-line=1.33pt --operations=+- --seed=23769",
        "worksheet --variant=calcudoku,jigsaw --size=7 --count=1 --pencil-marks=yes "
        "--theme=bookish --paper=13x18in --imposition=booklet --thinnest-line=3pt --seed=24364",
        "book --variant=calcudoku --size=7 --level=easy --count=2 --theme=large-print "
        "--trim=8.5x11.69in --per-page=2 --printer=kdp --operations=*/ --seed=23894",
        "book --variant=sudoku --size=4 --count=18 --theme=children --trim=8.5x11in --per-page=1 "
        "--answers-per-page=56 --printer=lulu --seed=26281",
    };
    Tally tally = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        assert_true(try_order(order_of(commands[i]), 0, &tally));
}

/* With "Word" on it, from 20,50. */
static Page *page_with_a_word(const Look *look)
{
    Page *page = keep(page_new(100, 100), (GDestroyNotify)page_free);
    text_draw(look, page, "Word", (Type){12}, 20, 50, ALIGN_LEFT);
    return page;
}

TEST(the_proofreader_finds_each_kind_of_fault)
{
    g_autoptr(Look) look =
        look_new(&(LookRequest){.words.language = "en", .thinnest_line = 0.75}, 0, new_context());
    Page *page = page_with_a_word(look);
    page_rule(page, 0, 52, 100, 52, 1);
    assert_null(proofread(page, NULL));
    page_rule(page, 0, 47, 100, 47, 1);
    assert_says(proofread(page, NULL), "\"Word\" at 20,50 is under a line");

    text_draw(look, page = page_with_a_word(look), "Other", (Type){12}, 30, 53, ALIGN_LEFT);
    assert_says(proofread(page, NULL), "is under \"Other\"");
    text_draw(look, page = page_with_a_word(look), "Other", (Type){12}, 80, 80, ALIGN_LEFT);
    assert_says(proofread(page, NULL), "runs off the page");
    block_draw(look, page = page_with_a_word(look), "Unreasonable", (Type){12}, (Box){0, 60, 50, 0},
               ALIGN_LEFT);
    assert_says(proofread(page, NULL), "broken word");

    page_fill(page = page_with_a_word(look), (Box){0, 60, 100, 40}, (Ink){.black = 95});
    text_draw(look, page, "Other", (Type){12}, 20, 80, ALIGN_LEFT);
    assert_says(proofread(page, NULL), "is lost on a panel");
    page_frame(page = page_with_a_word(look), (Box){5, 60, 30, 30}, 1);
    page_frame(page, (Box){30, 65, 30, 30}, 1);
    assert_says(proofread(page, NULL), "a frame*runs into a frame");
}

static const char *remedy;

static Product *refuse(const Order *order G_GNUC_UNUSED, Context *context)
{
    (void)fail_input(context, "it is too full" REMEDY "%s", remedy);
    return NULL;
}

TEST(advice_that_does_not_work_is_found_out)
{
    static const char *const cases[][2] = {{"try harder", "says nothing that can be done"},
                                           {"set per-page to 2", "it follows the advice"},
                                           {"use a larger trim", "can go no further"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        remedy = cases[i][0];
        assert_says(advice_follow(order_of("book"), refuse, 0).fault, cases[i][1]);
    }
}

#define IN_TREE(name) cmocka_unit_test_setup_teardown(name, enter, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_TREE(every_seed_gives_legible_pages_or_advice_that_leads_to_them),
        IN_TREE(jobs_that_once_had_a_fault_have_none),
        IN_TREE(the_proofreader_finds_each_kind_of_fault),
        IN_TREE(advice_that_does_not_work_is_found_out),
    };
    if (g_getenv("SWEEP"))
        cmocka_set_test_filter("every_seed_*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
