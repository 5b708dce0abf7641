#include "print/figures/rules.h"

#include "print/figures/puzzle.h"

#include <string.h>

/* The cell of a rule's picture. A cage's is larger, for its sum. */
#define CELL_EMS 1.9
#define WIDEST_OPERATION "3m4"
#define CAGE_CELL_EMS 2.6

static const struct {
    const char *showpiece, *sample;
} variant_strips[VARIANT_COUNT] = {
    [VARIANT_KROPKI] = {"1*2*4o5o6*3", "1*2*4o3"},
    [VARIANT_SUDOKU] = {NULL, "1|2|3|4"},
    [VARIANT_CONSECUTIVE] = {"1=2=3|6=5=4", "1=2|4=3"},
    [VARIANT_XV] = {"1v4x6|2v3|5", "1v4|2v3"},
    [VARIANT_GREATER_THAN] = {"1<3<6>4>2<5", "1<3<4>2"},
    [VARIANT_THERMO] = {"1-2-4-6|3-5", "1-2-4|3"},
    [VARIANT_KILLER] = {"1+2+4|3+6+5", "1+3|2+4"},
    [VARIANT_JIGSAW] = {NULL, "1|2|3|4"},
    [VARIANT_DIAGONAL] = {NULL, "1|2|3|4"},
    [VARIANT_CALCUDOKU] = {"3m4|1a5|6d2", NULL},
    [VARIANT_MIXED] = {"1-2<4x6|3+5", NULL},
};

const char *strip_showpiece(Variant variant)
{
    return variant_strips[variant].showpiece;
}

const char *strip_sample(const Rules *rules)
{
    if (rules->variant == VARIANT_KROPKI && rules->size >= 5)
        return "1*2*4o5";
    if (rules->variant == VARIANT_XV && rules->size >= 6)
        return "2|1v4x6";
    if (rules->variant == VARIANT_CALCUDOKU)
        return marks_have(rules->marks, MARK_PLUS)
                   ? (marks_have(rules->marks, MARK_TIMES) ? "1a2|3m4" : "1a3|2a4")
                   : NULL;
    return variant_strips[rules->variant].sample;
}

/* Pairs that are true at every size that has the clue. NULL for a rule with no picture. */
static const char *strip_of(const Rules *rules, RulePoint point)
{
    static const char *const pairs[RULE_POINT_COUNT] = {
        [RULE_WHITE] = "3o4", [RULE_BLACK] = "2*4", [RULE_BAR] = "3=4",    [RULE_X] = "4x6",
        [RULE_V] = "1v4",     [RULE_SIGN] = "2<4",  [RULE_THERMO] = "1-3", [RULE_CAGE] = "2+4",
        [RULE_PLUS] = "2a4",  [RULE_MINUS] = "1s4", [RULE_TIMES] = "3m4",  [RULE_DIVIDE] = "4d2"};
    switch (point) {
    case RULE_NO_DOT:
        return !(rules->negative & DOTS) ? "2|3" : rules->negative & LETTERS ? "1|3" : "1|4";
    case RULE_NO_BAR:
        return rules->negative ? "1|3" : "2|3";
    case RULE_NO_LETTER:
        return rules->negative & LETTERS ? "1|3" : "1|4";
    case RULE_ONE_TWO:
        return rules->one_two_black ? "1*2" : "1o2";
    default:
        return pairs[point];
    }
}

/* The picture over its words, where a word would not fit beside it. */
static double rule_draw_stacked(const Look *look, Page *page, const char *strip, double cell,
                                const char *text, Box box)
{
    double above = cell + 0.6 * look->unit;
    if (page) {
        strip_draw(look, page, strip, box.x, box.y, cell);
        block_draw(look, page, text, look->body, (Box){box.x, box.y + above, box.width, 0},
                   ALIGN_LEFT);
    }
    return above + block_height(look, text, look->body, box.width);
}

static double rule_draw(const Look *look, Page *page, const char *strip, const char *text, Box box)
{
    double ems = strip && strpbrk(strip, "+asmd") ? CAGE_CELL_EMS : CELL_EMS;
    const char *widest = strip && strpbrk(strip, "asmd") ? WIDEST_OPERATION : strip;
    double cell = fmax(ems * look->body.size * (look->large_print ? 0.8 : 1),
                       strip ? strip_least_cell(look, widest) : 0);
    double indent = strip ? 2 * cell + 1.5 * look->unit : 0;
    if (strip && text_least_width(look, text, look->body) > box.width - indent)
        return rule_draw_stacked(look, page, strip, cell, text, box);
    double text_height = block_height(look, text, look->body, box.width - indent);
    double height = fmax(text_height, strip ? cell : 0);
    if (page && strip)
        strip_draw(look, page, strip, box.x, box.y + fmin(height - cell, 0.6 * look->unit) / 2,
                   cell);
    if (page)
        block_draw(
            look, page, text, look->body,
            (Box){box.x + indent, box.y + (height - text_height) / 2,
                  strip ? block_balance(look, text, look->body, box.width - indent) : box.width, 0},
            ALIGN_LEFT);
    return height;
}

/* Two operations share a line, if each fits beside its picture. */
static bool is_short(const Look *look, const Points *points, int index, double width)
{
    if (index >= points->count || points->about[index] < RULE_PLUS ||
        points->about[index] > RULE_DIVIDE)
        return false;
    double cell = fmax(CAGE_CELL_EMS * look->body.size, strip_least_cell(look, WIDEST_OPERATION));
    return 2 * cell + 5 * look->unit + text_width(look, points->items[index], look->body) < width;
}

double rules_draw(const Look *look, Page *page, const Rules *rules, const Points *points, Box box)
{
    double top = box.y, gap = 0.6 * look->unit;
    for (int i = 0; i < points->count; i++) {
        Box half = {box.x, box.y, box.width / 2, 0};
        bool is_pair =
            is_short(look, points, i, half.width) && is_short(look, points, i + 1, half.width);
        double left = 0;
        if (is_pair) {
            left = rule_draw(look, page, strip_of(rules, points->about[i]), points->items[i], half);
            half.x += half.width;
            i++;
        }
        box.y += gap + fmax(left, rule_draw(look, page, strip_of(rules, points->about[i]),
                                            points->items[i], is_pair ? half : box));
    }
    return box.y - gap - top;
}

void rule_flow(Flow *flow, const Rules *rules, RulePoint point, const char *text)
{
    const char *strip = strip_of(rules, point);
    Box box = flow_take(flow, rule_draw(flow->look, NULL, strip, text, flow->column));
    rule_draw(flow->look, flow->page, strip, text, box);
    flow_gap(flow, 1);
}

Box example_size(const Look *look, double side)
{
    return (Box){0, 0, 2 * side + 2 * look->unit,
                 side + line_height(look, look->small) + 0.3 * look->unit};
}

void example_draw(const Look *look, Page *page, const Graded *example, double x, double y,
                  double side)
{
    Box size = example_size(look, side);
    for (int answer = 0; example->puzzle.rules.size && answer < 2; answer++) {
        double left = x + answer * (size.width - side);
        int cells = example->puzzle.rules.size;
        const char *caption = words_line(look->words, answer ? "answer" : "example");
        const char *sized = words_printf(look->words, "%s %d×%d", caption, cells, cells);
        caption = !answer && text_width(look, sized, look->small) <= side ? sized : caption;
        text_draw(look, page, text_shorten(look, caption, look->small, side), look->small, left,
                  y + line_ascent(look, look->small), ALIGN_LEFT);
        puzzle_draw(look, page, example, (PuzzleView){answer ? SHOW_SOLVED : SHOW_PUZZLE}, left,
                    y + size.height - side, side);
    }
}
