#include "io/words/rules_text.h"

#include "base/date.h"
#include "engine/puzzle/geometry.h"

typedef enum { IN_FULL, IN_BRIEF, FOR_CHILDREN, MANNER_COUNT } Manner;

enum {
    WHITE = MARK_BIT(MARK_WHITE),
    BLACK = MARK_BIT(MARK_BLACK),
    EXES = MARK_BIT(MARK_X),
    VEES = MARK_BIT(MARK_V),
    WHATEVER = -1,
};

static const char UNTOLD[] = "-", AS_A_SUM[] = "=";

/* What the pictures of these rules show. */
static const char *const sums_shown[RULE_POINT_COUNT] = {[RULE_PLUS] = "2 + 4 = 6",
                                                         [RULE_MINUS] = "4 − 1 = 3",
                                                         [RULE_TIMES] = "3 × 4 = 12",
                                                         [RULE_DIVIDE] = "4 ÷ 2 = 2"};

/* A rule is told if the puzzle may have one of its marks, and just those of them in `negative` are
 * all shown. A child is told the brief form, where there is no other. */
static const struct {
    RulePoint about;
    Marks marks;
    int negative;
    const char *keys[MANNER_COUNT];
} rule_lines[] = {
    {RULE_WHITE, WHITE, WHATEVER, {"rule-white", "child-white"}},
    {RULE_BLACK, BLACK, WHATEVER, {"rule-black", "child-black"}},
    {RULE_NO_DOT, DOTS, DOTS, {"rule-all-dots", "brief-all-dots", "child-all-dots"}},
    {RULE_NO_DOT, DOTS, WHITE, {"rule-all-white", "brief-all-white"}},
    {RULE_NO_DOT, DOTS, BLACK, {"rule-all-black", "brief-all-black"}},
    {RULE_NO_DOT, DOTS, 0, {"rule-some-dots", "brief-some-dots", "child-some-dots"}},
    {RULE_BAR, BARS, WHATEVER, {"rule-bar", "brief-bar"}},
    {RULE_NO_BAR, BARS, BARS, {"rule-all-bars", "brief-all-bars"}},
    {RULE_NO_BAR, BARS, 0, {"rule-some-marks", "brief-some-marks"}},
    {RULE_X, EXES, WHATEVER, {"rule-x", "brief-x"}},
    {RULE_V, VEES, WHATEVER, {"rule-v", "brief-v"}},
    {RULE_NO_LETTER, LETTERS, LETTERS, {"rule-all-letters", "brief-all-letters"}},
    {RULE_NO_LETTER, LETTERS, EXES, {"rule-all-letters", "brief-all-letters"}},
    {RULE_NO_LETTER, LETTERS, VEES, {"rule-all-letters", "brief-all-letters"}},
    {RULE_NO_LETTER, LETTERS, 0, {"rule-some-marks", "brief-some-marks"}},
    {RULE_SIGN, SIGNS, WHATEVER, {"rule-sign", "brief-sign"}},
    {RULE_THERMO, THERMOS, WHATEVER, {"rule-thermo", "brief-thermo"}},
    {RULE_CAGE, CAGES, WHATEVER, {"rule-cage", "brief-cage"}},
    {RULE_TARGET, OPERATIONS, WHATEVER, {"rule-target", "brief-target", "child-target"}},
    {RULE_PLUS, MARK_BIT(MARK_PLUS), WHATEVER, {"rule-plus", UNTOLD, AS_A_SUM}},
    {RULE_MINUS, MARK_BIT(MARK_MINUS), WHATEVER, {"rule-minus", UNTOLD, AS_A_SUM}},
    {RULE_TIMES, MARK_BIT(MARK_TIMES), WHATEVER, {"rule-times", UNTOLD, AS_A_SUM}},
    {RULE_DIVIDE, MARK_BIT(MARK_DIVIDE), WHATEVER, {"rule-divide", UNTOLD, AS_A_SUM}},
    {RULE_DIVIDE,
     MARK_BIT(MARK_MINUS) | MARK_BIT(MARK_DIVIDE),
     WHATEVER,
     {UNTOLD, "brief-either-order", UNTOLD}},
    {RULE_REPEAT,
     MARK_BIT(MARK_PLUS) | MARK_BIT(MARK_TIMES),
     WHATEVER,
     {"rule-repeat", "brief-repeat"}},
};

Marks rules_possible_marks(const Rules *rules)
{
    bool makes_ten = 2 * rules->size - 1 >= 10;
    return makes_ten ? rules->marks : rules->marks & ~EXES;
}

const char *marks_name(Words *words, Marks marks, const char *last)
{
    const char *names[MARK_COUNT];
    int count = 0;
    FOR_EACH_BIT (mark, marks & (DOTS | BARS | LETTERS))
        names[count++] = words_named(words, "missing-", clue_table[mark].name);
    return words_list(words, names, count, last);
}

static void add(Points *points, RulePoint about, const char *text)
{
    points->about[points->count] = about;
    points->items[points->count++] = text;
}

static const char *fill_rule(Words *words, const Rules *rules, Manner manner)
{
    static const char *const keys[] = {"rule-fill", "brief-fill", "child-fill"};
    const char *key = words_symbols(words)->count ? "fill-with-symbols" : keys[manner];
    return words_of_kind(words, rules,
                         say(words, words_printf(words, "%s%s", key, rules->boxes ? "-boxes" : ""),
                             "n", words_number(words, rules->size), "symbols",
                             words_digits(words, digits_at_most(rules->size), "list-and")));
}

static const char *one_two_rule(Words *words, const Rules *rules, const char *prefix)
{
    return words_named(words, prefix, rules->one_two_black ? "one-two-black" : "one-two-either");
}

/* `marks` are those that the rule speaks of. */
static const char *clue_rule(Words *words, const char *const *keys, Manner manner, Marks marks)
{
    const char *sums[] = {"5", "10"};
    return say(
        words, keys[manner] ? keys[manner] : keys[IN_BRIEF], "missing",
        marks_name(words, marks, "list-and"), "sums",
        words_list(words, sums + !(marks & VEES), (marks & LETTERS) == LETTERS ? 2 : 1, "list-or"));
}

static Points tell_rules(Words *words, const Rules *rules, Manner manner)
{
    Points points = {0};
    Marks possible = rules_possible_marks(rules);
    bool both_dots = (possible & DOTS) == DOTS;
    const char *fill = fill_rule(words, rules, manner);
    if (rules->boxes == BOXES_JIGSAW && (manner != IN_FULL || words_symbols(words)->count))
        fill = words_printf(words, "%s %s", fill, words_line(words, "brief-regions"));
    add(&points, RULE_FILL, fill);
    if (rules->diagonals)
        add(&points, RULE_DIAGONALS,
            words_line(words, manner == IN_FULL ? "rule-diagonals" : "brief-diagonals"));
    for (size_t i = 0; i < G_N_ELEMENTS(rule_lines); i++) {
        RulePoint about = rule_lines[i].about;
        int negative = rule_lines[i].negative;
        Marks marks = possible & (negative > 0 ? negative : rule_lines[i].marks);
        if (!marks || rule_lines[i].keys[manner] == UNTOLD ||
            (negative != WHATEVER && negative != (rules->negative & rule_lines[i].marks)))
            continue;
        const char *text = rule_lines[i].keys[manner] == AS_A_SUM
                               ? sums_shown[about]
                               : clue_rule(words, rule_lines[i].keys, manner, marks);
        /* The two dots share a line in brief, and the 1-2 rule goes where there is room for it. */
        if (both_dots && manner == IN_BRIEF && about == RULE_WHITE)
            continue;
        if (both_dots && manner == IN_BRIEF && about == RULE_BLACK)
            text = words_line(words, "brief-dots");
        if (both_dots && manner == FOR_CHILDREN && about == RULE_BLACK)
            text = words_printf(words, "%s\n%s", text, one_two_rule(words, rules, "brief-"));
        add(&points, about, text);
        if (both_dots && manner != FOR_CHILDREN && about == RULE_NO_DOT)
            add(&points, RULE_ONE_TWO,
                one_two_rule(words, rules, manner == IN_FULL ? "rule-" : "brief-"));
    }
    return points;
}

Points rules_in_full(Words *words, const Rules *rules)
{
    return tell_rules(words, rules, IN_FULL);
}

Points rules_for_children(Words *words, const Rules *rules)
{
    return tell_rules(words, rules, FOR_CHILDREN);
}

const char *rules_in_brief(Words *words, const Rules *rules)
{
    Points points = tell_rules(words, rules, IN_BRIEF);
    g_autofree char *text = g_strjoinv(" ", (char **)points.items);
    return words_printf(words, "%s", text);
}

const char *pencil_key(Words *words, Marks marks)
{
    const char *key = words_line(words, "pencil-key");
    return marks & ANY_CAGES
               ? words_printf(words, "%s %s", key, words_line(words, "pencil-key-cage"))
               : key;
}

const char *rules_in_brief_with(Words *words, const Rules *rules, bool pencil_marks)
{
    const char *brief = rules_in_brief(words, rules);
    return pencil_marks ? words_printf(words, "%s %s", brief, pencil_key(words, rules->marks))
                        : brief;
}

const char *kind_title(Words *words, const Rules *rules)
{
    const VariantInfo *info = rules_variant(rules);
    Variant variant = info->has_regions || info->has_diagonals ? VARIANT_SUDOKU : rules->variant;
    /* Boxes make a sudoku of the other puzzles. A Calcudoku's title only says that it has them. */
    bool names_boxes =
        rules->marks & OPERATIONS ? rules->boxes == BOXES_RECTANGLES : rules->boxes != BOXES_NONE;
    const char *title =
        info->has_own_lines
            ? words_line(words, rules->boxes ? "kropki-sudoku" : "kropki")
            : words_line(words, words_printf(words, "title-%s%s", variant_code(variant),
                                             names_boxes ? "-boxes" : ""));
    if (rules->boxes == BOXES_JIGSAW)
        title = say(words, "title-with-regions", "name", title);
    return rules->diagonals ? say(words, "title-with-diagonals", "name", title) : title;
}

Variant kinds_variant(const GArray *kinds)
{
    const Rules *first = &g_array_index(kinds, Rules, 0);
    for (guint i = 1; i < kinds->len; i++)
        if (first[i].variant != first->variant)
            return VARIANT_MIXED;
    return first->variant;
}

/* "Kropki" covers grids with boxes too. The other puzzles are best known with them. Regions and
 * diagonals are named only if all have them. */
const char *kinds_title(Words *words, const GArray *kinds)
{
    const Rules *first = &g_array_index(kinds, Rules, 0);
    Rules named = *first;
    for (const Rules *rules = first; rules < first + kinds->len; rules++) {
        if (rules->variant != first->variant)
            return words_line(words, "title-variety");
        if (rules->boxes != named.boxes)
            named.boxes = rules_variant(rules)->boxes_from ? BOXES_NONE : BOXES_RECTANGLES;
        named.diagonals &= rules->diagonals;
    }
    return kind_title(words, &named);
}

const char *kinds_sheet_title(Words *words, const GArray *kinds)
{
    return variant_table[kinds_variant(kinds)].has_own_lines &&
                   !rules_have_odd_houses(&g_array_index(kinds, Rules, 0))
               ? words_line(words, "sheet-title")
               : kinds_title(words, kinds);
}

const char *kind_note(Words *words, const Rules *rules)
{
    Marks marks = rules_possible_marks(rules);
    if (rules->variant == VARIANT_MIXED && rules->negative & marks)
        return say(words, "kind-all-marks", "missing",
                   marks_name(words, rules->negative & marks, "list-and"));
    if (rules->negative || !variant_table[rules->variant].can_show_all)
        return NULL;
    return say(words, rules_variant(rules)->has_own_lines ? "kind-some-dots" : "kind-some-marks",
               "missing", marks_name(words, marks, "list-and"));
}

static const char *operation_signs(Words *words, Marks marks)
{
    const char *signs = "";
    FOR_EACH_BIT (mark, marks & OPERATIONS)
        signs = words_printf(words, "%s%s%s", signs, *signs ? " " : "", clue_table[mark].sign);
    return signs;
}

const char *kind_name(Words *words, const Rules *rules)
{
    const char *name =
        say(words, "kind", "size", words_printf(words, "%d×%d", rules->size, rules->size), "name",
            kind_title(words, rules));
    const char *shown = kind_note(words, rules);
    if (rules->box_rows > rules->box_columns)
        name = words_printf(words, "%s (%d×%d)", name, rules->box_rows, rules->box_columns);
    if (rules->marks & OPERATIONS && ~rules->marks & OPERATIONS)
        name = words_printf(words, "%s (%s)", name, operation_signs(words, rules->marks));
    if (shown)
        name = words_printf(words, "%s, %s", name, shown);
    if (rules->one_two_black != rules_usual_one_two(rules))
        name = words_printf(words, "%s, %s", name, one_two_rule(words, rules, "kind-"));
    return name;
}

const char *level_name(const Words *words, Level level)
{
    return words_named(words, "level-", level == LEVEL_UNGRADED ? "ungraded" : level_names[level]);
}

const char *date_name(Words *words, int day, bool with_weekday)
{
    GDate date = date_of(day);
    int in_month = g_date_get_day(&date);
    return say(words, with_weekday ? "date" : "date-short", "weekday",
               words_item(words, "weekdays", date_weekday(day)), "day",
               in_month == 1 ? words_line(words, "first-of-month") : words_number(words, in_month),
               "month", words_item(words, "months", (int)g_date_get_month(&date) - 1), "year",
               words_number(words, g_date_get_year(&date)));
}
