/* Tips, common mistakes, and how a lesson introduces its technique. */
#include "io/words/rules_text.h"

#include "engine/puzzle/geometry.h"

static void add(Points *points, const char *text)
{
    g_assert(points->count < MAX_POINTS);
    points->items[points->count++] = text;
}

static const char *black_pairs(Words *words, const Rules *rules)
{
    const char *pairs[MAX_SIZE];
    int count = 0;
    for (int low = 1; 2 * low <= rules->size; low++)
        pairs[count++] = words_printf(words, "%d-%d", low, 2 * low);
    return words_list(words, pairs, count, "list-and");
}

static const char *black_lines(Words *words, const Geometry *geometry)
{
    const char *lines[MAX_SIZE];
    int count = 0;
    FOR_EACH_DIGIT (middle, geometry->between_black)
        lines[count++] = words_printf(words, "%u-%u-%u", middle / 2, middle, middle * 2);
    return words_list(words, lines, count, "list-or");
}

/* The tip names the digit with the fewest partners across a blank, if it has any. Of two with
 * equally few, it takes the one nearer the middle. */
static const char *blank_tip(Words *words, const Geometry *geometry)
{
    const Digits *partners = geometry->partners[MARK_BLANK];
    Digits tightest = 1;
    FOR_EACH_DIGIT (digit, geometry->all) {
        int count = digits_count(partners[digit_bit(digit)]);
        if (count > 0 &&
            count < digits_count(partners[tightest]) + ((int)digit <= geometry->size / 2))
            tightest = digit_bit(digit);
    }
    return say(words, "tip-blank", "digit", words_digits(words, tightest, "list-or"), "digits",
               words_digits(words, partners[tightest], "list-or"));
}

static void add_dot_tips(Points *tips, Words *words, const Rules *rules)
{
    const Geometry *geometry = geometry_of(rules);
    if (marks_have(rules->marks, MARK_BLACK)) {
        add(tips, say(words, "tip-black", "pairs", black_pairs(words, rules)));
        add(tips, say(words, "tip-two-black", "lines", black_lines(words, geometry)));
    }
    if (marks_have(rules->marks, MARK_WHITE))
        add(tips, words_line(words, "tip-white-line"));
    if (rules->negative == DOTS)
        add(tips, blank_tip(words, geometry));
}

/* A line that is for puzzles with any of these marks; with none, for those that have no clues. */
typedef struct {
    Marks marks;
    const char *key;
    const char *boxes_key; /* in its place where there are boxes; may be NULL */
} Advice;

static const Advice tip_lines[] = {
    {0, "tip-scan"},
    {0, "tip-fullest"},
    {0, "tip-one-cell", "tip-one-cell-boxes"},
    {BARS, "tip-bar-ends"},
    {BARS, "tip-bar-line"},
    {MARK_BIT(MARK_V), "tip-v"},
    {MARK_BIT(MARK_X), "tip-x"},
    {SIGNS, "tip-sign-ends"},
    {SIGNS, "tip-sign-chain"},
    {THERMOS, "tip-thermo-long"},
    {THERMOS, "tip-thermo-ends"},
    {CAGES, "tip-cage-ends"},
    {CAGES, "tip-cage-house", "tip-cage-house-boxes"},
    {OPERATIONS, "tip-target-few"},
    {MARK_BIT(MARK_TIMES), "tip-factors"},
    {MARK_BIT(MARK_PLUS), "tip-line-sum"},
    {MARK_BIT(MARK_MINUS) | MARK_BIT(MARK_DIVIDE), "tip-target-pairs"},
    {0},
};

static const Advice mistake_lines[] = {
    {0, "mistake-one-line", "mistake-one-line-boxes"},
    {0, "mistake-old-notes"},
    {BARS, "mistake-bar-bend"},
    {SIGNS, "mistake-sign"},
    {SIGNS | THERMOS, "mistake-steps"},
    {CAGES, "mistake-cage"},
    {MARK_BIT(MARK_PLUS) | MARK_BIT(MARK_TIMES), "mistake-no-repeat"},
    {MARK_BIT(MARK_MINUS) | MARK_BIT(MARK_DIVIDE), "mistake-order"},
    {0},
};

static void add_advice(Points *points, Words *words, const Rules *rules, const Advice *lines)
{
    Marks marks = rules_possible_marks(rules);
    for (const Advice *line = lines; line->key; line++)
        if (line->marks ? line->marks & marks : !marks && words_have(words, line->key))
            add(points,
                words_of_kind(words, rules,
                              say(words,
                                  rules->boxes && line->boxes_key ? line->boxes_key : line->key,
                                  "n", words_number(words, rules->size), "whole",
                                  words_number(words, geometry_house_sum(geometry_of(rules))))));
}

/* `prefix` is that of a tip or of a mistake. */
static void add_house_advice(Points *points, Words *words, const Rules *rules, const char *prefix)
{
    if (rules->boxes == BOXES_JIGSAW)
        add(points, words_named(words, prefix, "regions"));
    if (rules->diagonals)
        add(points, words_named(words, prefix, "diagonals"));
}

Points rules_tips(Words *words, const Rules *rules)
{
    const Geometry *geometry = geometry_of(rules);
    Digits three = digit_bit(3),
           barred = geometry->all & ~three & ~geometry->partners[MARK_BLANK][three];
    Points tips = {0};
    add_house_advice(&tips, words, rules, "tip-");
    add_dot_tips(&tips, words, rules);
    add_advice(&tips, words, rules, tip_lines);
    if (rules->negative != DOTS && barred)
        add(&tips, say(words, "tip-no-mark", "missing",
                       marks_name(words, rules->negative & rules_possible_marks(rules), "list-or"),
                       "digits", words_digits(words, barred, "list-or")));
    add(&tips, words_line(words, rules_variant(rules)->has_own_lines ? "tip-pencil" : "tip-notes"));
    return tips;
}

static Points dot_mistakes(Words *words, const Rules *rules)
{
    const Geometry *geometry = geometry_of(rules);
    Digits never_black = geometry->all & ~geometry->partners[MARK_BLACK][geometry->all];
    Points mistakes = {0};
    add(&mistakes, words_named(words, "mistake-", rules->negative ? "all-dots" : "some-dots"));
    add(&mistakes,
        words_named(words, "mistake-one-two-", rules->one_two_black ? "black" : "either"));
    add(&mistakes,
        say(words, "mistake-black", "digits", words_digits(words, never_black, "list-or")));
    add(&mistakes,
        words_of_kind(words, rules,
                      words_line(words, rules->boxes ? "mistake-corner-boxes" : "mistake-corner")));
    add_house_advice(&mistakes, words, rules, "mistake-");
    return mistakes;
}

Points rules_mistakes(Words *words, const Rules *rules)
{
    if (rules_variant(rules)->has_own_lines)
        return dot_mistakes(words, rules);
    Marks optional = rules_possible_marks(rules) & (DOTS | BARS | LETTERS);
    Marks shown = optional & rules->negative;
    Points mistakes = {0};
    if (optional)
        add(&mistakes, say(words, shown ? "mistake-all-marks" : "mistake-some-marks", "missing",
                           marks_name(words, shown ? shown : optional, "list-or")));
    add_house_advice(&mistakes, words, rules, "mistake-");
    add_advice(&mistakes, words, rules, mistake_lines);
    add(&mistakes, words_line(words, "mistake-guess"));
    return mistakes;
}

const char *about_technique(Words *words, const Rules *rules, Technique technique)
{
    const Geometry *geometry = geometry_of(rules);
    Digits lonely = geometry->all & ~geometry->partners[MARK_BLACK][geometry->all];
    const char *name = technique_names[technique];
    if (!rules_variant(rules)->has_own_lines && technique_lists_fillings(technique))
        name = "run-marks";
    if (technique == TECHNIQUE_NAKED_SINGLE && rules->boxes)
        name = "naked-single-boxes";
    if (technique == TECHNIQUE_BLANK_READ && rules->negative & (BARS | LETTERS))
        name = rules->negative & BARS ? "blank-read-bar" : "blank-read-xv";
    if (technique == TECHNIQUE_NAKED_SINGLE && rules->diagonals)
        name = "naked-single-diagonals";
    if (technique == TECHNIQUE_HIDDEN_SINGLE && rules->diagonals)
        name = "hidden-single-diagonals";
    return words_of_kind(words, rules,
                         say(words, words_printf(words, "about-%s", name), "digit",
                             words_number(words, digits_lowest(lonely)), "n",
                             words_number(words, rules->size), "whole",
                             words_number(words, geometry_house_sum(geometry))));
}
