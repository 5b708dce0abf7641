/* The pages that teach each kind of puzzle in the book. */
#include "jobs/book/pages/parts.h"

#include "engine/solve/ladder.h"
#include "io/words/sentence.h"
#include "print/figures/diagram.h"
#include "print/figures/rules.h"

enum { TABLE_COLUMNS = 4 };

static void add_example(Flow *flow, const Rules *rules, const Graded *small)
{
    const Look *look = flow->look;
    double side = fmin((flow->column.width - 2 * look->unit) / 2, 12 * look->body.size);
    const char *intro = rules->size > MIN_SIZE ? words_line(look->words, "example-intro") : NULL;
    flow_gap(flow, 1);
    flow_keep(flow, block_height(look, intro, look->body, flow->column.width) + look->unit +
                        example_size(look, side).height);
    if (intro)
        flow_paragraph(flow, intro);
    Box box = flow_take(flow, example_size(look, side).height);
    example_draw(look, flow->page, small, box.x, box.y, side);
    flow_gap(flow, 1);
}

static const char *partners_text(Words *words, const Geometry *geometry, Mark mark, unsigned digit)
{
    if (mark == MARK_BLANK && !geometry->rules.all_dots)
        return words_line(words, "partners-any");
    g_autoptr(GString) text = g_string_new("");
    FOR_EACH_DIGIT (partner, geometry->partners[mark][digit_bit(digit)])
        g_string_append_printf(text, "%s%u", text->len ? ", " : "", partner);
    return words_printf(words, "%s", text->len ? text->str : "–");
}

static void add_table_row(Flow *flow, const char *const *cells, bool head)
{
    static const double edges[TABLE_COLUMNS + 1] = {0, 0.16, 0.39, 0.62, 1};
    const Look *look = flow->look;
    double height = 0, width = flow->column.width, pad = 0.2 * look->unit;
    Type types[TABLE_COLUMNS];
    for (int i = 0; i < TABLE_COLUMNS; i++) {
        double room = (edges[i + 1] - edges[i]) * width - pad;
        types[i] =
            block_fit(look, cells[i], head || i == 0 ? look->strong : look->body, room, INFINITY);
        height = fmax(height, block_height(look, cells[i], types[i], room));
    }
    Box box = flow_take(flow, height + 2 * pad);
    for (int i = 0; i < TABLE_COLUMNS; i++)
        block_draw(look, flow->page, cells[i], types[i],
                   (Box){box.x + edges[i] * width, box.y + pad,
                         (edges[i + 1] - edges[i]) * width - pad, 0},
                   ALIGN_LEFT);
    if (head)
        page_rule(flow->page, box.x, box_bottom(box), box_right(box), box_bottom(box),
                  look->thinnest_line);
}

static void add_partner_table(Flow *flow, const Rules *rules)
{
    const Look *look = flow->look;
    Words *words = look->words;
    const Geometry *geometry = geometry_of(rules);
    flow_heading(flow, words_line(words, "partners"),
                 (rules->size + 4) * (line_height(look, look->body) + 0.4 * look->unit));
    flow_paragraph(flow, words_line(words, "partners-intro"));
    add_table_row(
        flow,
        (const char *[]){words_line(words, "partners-digit"), words_line(words, "partners-black"),
                         words_line(words, "partners-white"), words_line(words, "partners-blank")},
        true);
    FOR_EACH_DIGIT (digit, geometry->all)
        add_table_row(flow,
                      (const char *[]){words_number(words, digit),
                                       partners_text(words, geometry, MARK_BLACK, digit),
                                       partners_text(words, geometry, MARK_WHITE, digit),
                                       partners_text(words, geometry, MARK_BLANK, digit)},
                      false);
    flow_gap(flow, 0.5);
}

static void add_points(Flow *flow, const char *key, Points points)
{
    flow_heading(flow, words_line(flow->look->words, key), 0);
    for (int i = 0; i < points.count; i++)
        flow_bullet(flow, points.items[i]);
}

static void add_worked_example(Pass *pass, const Rules *rules, const Example *worked)
{
    Flow *flow = &pass->flow;
    const Look *look = pass->plan->look;
    const Puzzle *puzzle = &worked->graded.puzzle;
    const char *title = words_line(look->words, "worked-example");
    const char *intro = words_printf(look->words, "%s %s", words_line(look->words, "worked-intro"),
                                     diagram_key(look, rules));
    double side = figure_side(flow, rules->size, false);
    flow_heading(flow, title,
                 block_height(look, intro, look->body, flow->column.width) + side + 4 * look->unit);
    pass_enter(pass, title, true);
    flow_paragraph(flow, intro);
    flow_gap(flow, 0.5);
    Trace trace;
    ladder_explain(puzzle, &trace);
    for (int i = 0; i <= worked->count; i++) {
        const Moment *moment = i < worked->count ? &worked->moments[i] : &(Moment){0};
        if (i + 1 == worked->count && 2 * side < 0.7 * flow->frame.height)
            flow_keep(flow, 2 * (side + 3 * look->unit)); /* so that the last is not left alone */
        diagram_flow(flow, &(Steps){puzzle, &trace, moment->steps, moment->count}, side,
                     (DiagramOptions){
                         .least_side = i ? 0 : grid_least_side(look, rules->size, false) * 1.1,
                         .closing = moment->count ? NULL : words_line(look->words, "worked-end")});
    }
}

void set_rules(Pass *pass, int index)
{
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    const Rules *rules = kinds_at(pass->plan->kinds, (guint)index);
    const KindExamples *examples = &pass->puzzles->examples[index];
    const char *title = words_line(words, "how-to-play"), *name = kind_name(words, rules);
    (index == 0 ? flow_right_page : flow_page)(flow, PAGE_OPENING);
    pass_enter(pass, say(words, "titled", "title", title, "name", name), false);
    pass->found->rules[index] = flow_number(flow);
    flow_text(flow, name, (TextStyle){.type = {flow->look->heading.size, REGULAR}});
    flow_title(flow, title);
    Points points = rules_in_full(words, rules);
    rules_flow(flow, rules, &points);
    add_example(flow, rules, &examples->small);
    if (index == 0) {
        flow_heading(flow, words_line(words, "about-kropki"), 0);
        flow_paragraph(flow, words_line(words, "history"));
    }
    add_partner_table(flow, rules);
    add_points(flow, "tips", rules_tips(words, rules));
    add_points(flow, "mistakes", rules_mistakes(words, rules));
    if (examples->worked.count)
        add_worked_example(pass, rules, &examples->worked);
}
