#include "support/order.h"

#include "engine/puzzle/random.h"
#include "support/harness.h"

#define FILES "tests/print/sweep/"

enum { PRINTED = FOR_BOOK | FOR_WORKSHEET | FOR_DAILY };

/* So many jobs in a hundred get the flag, with one of its values. */
typedef struct {
    unsigned jobs;
    int percent;
    const char *flag, *values;
} Chance;

static const Chance chances[] = {
    {PRINTED, 70, "variant",
     "kropki|sudoku|consecutive|xv|greater-than|thermo|killer|jigsaw|diagonal|calcudoku"},
    {PRINTED, 100, "size", "4|5|6|6|7|8|9|9"},
    {PRINTED, 100, "level",
     "easy|easy|easy|easy|easy|easy|medium|medium|medium|hard|expert|master"},
    {PRINTED, 10, "boxes", "yes|no|jigsaw"},
    {PRINTED, 4, "diagonals", "yes"},
    {PRINTED, 30, "operations", "+|+-|*/"},
    {PRINTED, 10, "dots", "some"},
    {PRINTED, 80, "theme", "modern|bookish|children|large-print"},
    {PRINTED, 12, "font", "inter|andika|literata|atkinson"},
    {PRINTED, 80, "language", "de|fr|es|pl|en-US"},
    {PRINTED, 25, "per-page", "1|2|3|4|5|6|8|12|30"},
    {PRINTED, 12, "pencil-marks", "yes"},
    {PRINTED, 10, "thinnest-line", "0.25pt|0.5pt|1pt|1.5pt|3pt"},
    {PRINTED, 15, "show-id", "yes"},
    {PRINTED, 20, "logo", FILES "logo.svg"},
    {PRINTED, 12, "qr-url", "https://example.org/p|https://puzzles.example.org/winter/volume-12/"},
    {PRINTED, 20, "footer",
     "Dot Press|More puzzles, with answers, at https://example.org/puzzles/winter|"
     "© 2027 Éditions du Point Noir. May be copied for use in one classroom, but not sold."},
    {PRINTED, 60, "title",
     "Q|Kropki|Jolly Puzzles for Joyful Days|ÉNIGMES À GOGO|Łamigłówki na długie wieczory|"
     "Das große Sonntagsrätselbuch|Kropki Sudoku: 200 Puzzles from Gentle to Fiendish|"
     "The Very Big Book of Number Puzzles for Long Journeys, Rainy Days and Quiet Evenings"},
    {FOR_BOOK | FOR_WORKSHEET, 15, "time-line", "yes"},
    {FOR_BOOK | FOR_DAILY, 15, "first-number", "98|998|123456"},

    {FOR_BOOK, 100, "count", "1|2|3|5|7"},
    {FOR_BOOK, 90, "trim",
     "4x6in|4.25x6.875in|5x8in|5.5x8.5in|a5|6x9in|6.14x9.21in|7x10in|7.5x7.5in|8.25x6in|8.25x11in|"
     "8.5x8.5in|a4|letter|9x7in|11x8.5in|3.5x5in|105x210mm"},
    {FOR_BOOK, 90, "printer", "kdp|kdp|kdp|ingramspark|lulu|lulu|offset"},
    {FOR_BOOK, 85, "cover", "yes"},
    {FOR_BOOK, 25, "binding", "hardcover|coil|screen"},
    {FOR_BOOK, 20, "stock", "cream"},
    {FOR_BOOK, 15, "spine", "0.1in|0.3in|1in"},
    {FOR_BOOK, 10, "margin", "0.1in|0.3in|0.5in|1in|1.5in"},
    {FOR_BOOK, 10, "gutter", "0.2in|0.5in|1.25in"},
    {FOR_BOOK, 5, "imposition", "two-up|booklet"},
    {FOR_BOOK, 35, "hints", "yes"},
    {FOR_BOOK, 35, "rules", "short|none"},
    {FOR_BOOK, 20, "answers", "section|none"},
    {FOR_BOOK, 20, "answers-per-page", "1|2|6|12|35|96"},
    {FOR_BOOK, 20, "openers", "any|none"},
    {FOR_BOOK, 12, "before", FILES "preface.md"},
    {FOR_BOOK, 5, "also-by", FILES "preface.md"},
    {FOR_BOOK, 50, "subtitle",
     "Easy going|Logic puzzles that never need a guess, with hints and full answers at the back"},
    {FOR_BOOK, 60, "author",
     "Jo Quigley|Małgorzata Brzęczyszczykiewicz and Jean-Baptiste Égly de la Fontaine"},
    {FOR_BOOK, 40, "publisher", "Dot Press|Verlagsgesellschaft für Denksport und Unterhaltung"},
    {FOR_BOOK, 30, "volume", "1|2|3|4|5|6|7|8|12|365"},
    {FOR_BOOK, 30, "isbn", "978-0-306-40615-7"},
    {FOR_BOOK, 25, "price", "12.99 USD|1299.00 EUR"},
    {FOR_BOOK, 15, "edition", "2|Second edition, revised and enlarged"},
    {FOR_BOOK, 40, "cover-design", "bold|classic|playful|picture|own"},
    {FOR_BOOK, 15, "cover-colour", "yellow|black|teal|0,0,0,0|20,10,0,0|0,0,0,50|80,70,50,40"},
    {FOR_BOOK, 15, "badge", "New|Ages 6–8|Large print edition"},
    {FOR_BOOK, 25, "blurb",
     "Sharpen a pencil.|Put the kettle on, find a comfortable chair and leave the day behind. "
     "Each of these puzzles gives way to patient reasoning, one small step after another, and "
     "none of them asks you to guess. The first are gentle enough for a beginner, and the last "
     "will keep an old hand busy until the tea is cold. If you are stuck, a nudge waits at the "
     "back of the book, well away from the answers, so that nothing is given away too soon."},

    {FOR_WORKSHEET | FOR_DAILY, 100, "paper", "a4|a4|letter|a5|297x210mm|11x8.5in|11x17in"},
    {FOR_WORKSHEET, 50, "count", "1|2|3|5"},
    {FOR_WORKSHEET, 50, "names", FILES "class.csv|" FILES "needs.csv"},
    {FOR_WORKSHEET, 20, "weeks", "2"},
    {FOR_WORKSHEET, 35, "imposition", "two-up|booklet"},
    {FOR_WORKSHEET, 20, "same-sheet", "yes"},
    {FOR_WORKSHEET, 20, "demonstration", "yes"},
    {FOR_WORKSHEET, 12, "slides", "yes"},

    {FOR_DAILY, 100, "days", "2"},
    {FOR_DAILY, 100, "start", "2027-01-04|2027-09-29|2027-10-17"},
    {FOR_DAILY, 100, "width", "30mm|42mm|55mm|70mm|85mm|120mm|180mm|260mm"},
    {FOR_DAILY, 50, "height", "40mm|60mm|85mm|110mm|150mm|240mm"},
    {FOR_DAILY, 35, "answers", "same|none"},
};

const char **order_value(Order *order, const char *key)
{
    int found = setting_find_for(key, order->job->scope);
    if (found < 0)
        fail_msg("there is no setting named %s", key);
    return &order->values[found];
}

Order order_of(const char *command)
{
    char **words = NULL;
    assert_true(g_shell_parse_argv(command, NULL, &words, NULL));
    keep((void *)words, (GDestroyNotify)g_strfreev);
    Order order = {.job = job_named(words[0])};
    for (char **word = words + 1; *word; word++) {
        const char *equals = strchr(*word, '=');
        if (equals)
            *order_value(&order, format("%.*s", (int)(equals - *word) - 2, *word + 2)) = equals + 1;
        else
            order.file = *word;
    }
    return order;
}

static const char *one_of(const char *values, Random *random)
{
    g_auto(GStrv) each = g_strsplit(values, "|", -1);
    return format("%s", each[random_below(random, (int)g_strv_length(each))]);
}

/* The sections of these files choose their own puzzles. */
static void use_sections(Order *order, Random *random)
{
    order->file = one_of(FILES "two-parts.kropki|" FILES "variety.kropki", random);
    order->values[KEY_VARIANT] = order->values[KEY_SIZE] = order->values[KEY_LEVEL] = NULL;
    order->values[KEY_BOXES] = order->values[KEY_DOTS] = NULL;
    order->values[KEY_COUNT] = one_of("1|2", random);
}

/* A hardcover needs many pages, which are cheapest with one easy puzzle on each. */
static void thicken(Order *order)
{
    order->values[KEY_PER_PAGE] = "1";
    order->values[KEY_COUNT] = order->file ? "12" : "20";
    order->values[KEY_LEVEL] = order->file ? NULL : "easy";
}

static void use_symbols(Order *order, Random *random)
{
    *order_value(order, "variant") = one_of("sudoku|sudoku|jigsaw|diagonal", random);
    order->values[KEY_SYMBOLS] = one_of("shapes|animals|food|WONDERFUL", random);
}

static void use_pattern(Order *order, Random *random)
{
    *order_value(order, "variant") = one_of("sudoku|sudoku|kropki", random);
    order->values[KEY_PATTERN] = one_of("heart|tree|star|snowflake|egg|flower|7|40", random);
    order->values[KEY_SIZE] = "9";
    order->values[KEY_LEVEL] = one_of("easy|medium", random);
    order->values[KEY_BOXES] = order->values[KEY_DIAGONALS] = NULL;
}

static void use_course(Order *order, Random *random)
{
    order->values[KEY_WEEKS] = order->values[KEY_LEVEL] = order->values[KEY_BOXES] = NULL;
    order->values[KEY_VARIANT] = one_of(
        "sudoku,kropki|xv,killer|thermo,kropki|calcudoku,jigsaw|greater-than,consecutive", random);
    if (g_str_has_suffix(order->values[KEY_VARIANT], "kropki"))
        order->values[KEY_TECHNIQUE] = one_of("none|none,dot-read|none,blank-read", random);
}

Order order_draw(int seed)
{
    Random random = {random_mix((uint64_t)seed)};
    Order order = {.job = job_named(one_of("book|book|book|book|worksheet|daily", &random))};
    for (const Chance *chance = chances; chance < chances + G_N_ELEMENTS(chances); chance++)
        if (chance->jobs & order.job->scope && random_below(&random, 100) < chance->percent)
            *order_value(&order, chance->flag) = one_of(chance->values, &random);
    if (order.job->scope == FOR_BOOK && random_below(&random, 6) == 0)
        use_sections(&order, &random);
    else if (order.job->scope == FOR_WORKSHEET && random_below(&random, 3) == 0)
        use_course(&order, &random);
    else if (random_below(&random, 10) == 0)
        use_symbols(&order, &random);
    else if (random_below(&random, 20) == 0)
        use_pattern(&order, &random);
    if (g_strcmp0(order.values[KEY_COVER_DESIGN], "picture") == 0 ||
        g_strcmp0(order.values[KEY_COVER_DESIGN], "own") == 0)
        order.values[KEY_COVER_IMAGE] = FILES "logo.svg";
    if (g_strcmp0(order.values[KEY_BINDING], "hardcover") == 0)
        thicken(&order);
    order.values[KEY_SEED] = format("%d", seed);
    return order;
}

const char *order_command(const Order *order)
{
    GString *command = g_string_new(order->job->name);
    if (order->file)
        g_string_append_printf(command, " %s", order->file);
    for (Key key = 0; key < SETTING_COUNT; key++) {
        const char *value = order->values[key];
        if (!value)
            continue;
        g_autofree char *quoted = g_shell_quote(value);
        g_string_append_printf(command, " --%s=%s", setting_table[key].name,
                               strchr(value, ' ') ? quoted : value);
    }
    return keep(g_string_free(command, false), g_free);
}

Product *order_make(const Order *order, Context *context)
{
    g_autoptr(Settings) settings = settings_new(order->job->scope);
    settings_set(settings, KEY_JOBS, "1", context);
    for (Key key = 0; key < SETTING_COUNT; key++)
        if (order->values[key] && !settings_set(settings, key, order->values[key], context))
            return NULL;
    JobInput input = {settings, (const char *[]){order->file, NULL}, RUN_PREVIEW};
    g_autoptr(Product) product = job_run(order->job, input, context);
    return context_failed(context) ? NULL : g_steal_pointer(&product);
}
