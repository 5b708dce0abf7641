#include "jobs/worksheet/head.h"

#include "print/figures/pictures.h"
#include "print/figures/rules.h"
#include "print/typeset/ornament.h"

enum { NARROWEST_RULES_EMS = 16, NAME_AND_DATE_EMS = 26 };
#define UNDER_NAME 0.625 /* points between a name and its line, clear of the descenders */

static double add_title(const Look *look, Page *page, const char *title, Box box)
{
    Type type = {0.85 * look->title.size, look->title.emphasis};
    Box logo = {box.x + 0.75 * box.width, box.y, 0.25 * box.width,
                look->logo ? line_height(look, type) : 0};
    Box line = {box.x, box.y, look->logo ? logo.x - box.x - look->unit : box.width, 0};
    type = block_fit(look, title, type, line.width, line_height(look, type));
    if (page) {
        block_draw(look, page, title, type, line, ALIGN_LEFT);
        logo_draw(look, page, logo, ALIGN_RIGHT);
    }
    return fmax(logo.height, block_height(look, title, type, line.width));
}

/* A value with a word that would break beside its label goes under it. */
static double add_field(const Look *look, Page *page, const char *key, const char *value, Box box)
{
    const char *label = words_line(look->words, key);
    double indent = text_width(look, label, look->body) + look->unit;
    double line = line_height(look, look->heading);
    Type least = {look->smallest_type, look->heading.emphasis};
    bool under = value && block_wrap(look, value, least, NULL, box.width - indent)->broke_word;
    indent = under ? 0 : indent;
    Type type = block_fit(look, value, look->heading, box.width - indent, line);
    double filled = block_height(look, value, type, box.width - indent);
    double height = fmax(filled + (under ? line : 0), line);
    if (page) {
        guint first = page->items->len;
        text_draw(look, page, label, look->body, box.x,
                  box.y + (under ? line : height) - 0.3 * look->heading.size, ALIGN_LEFT);
        block_draw(look, page, value, type,
                   (Box){box.x + indent, box.y + height - filled, box.width - indent, 0},
                   ALIGN_LEFT);
        double rule = box.y + height + UNDER_NAME + look->thinnest_line / 2;
        page_rule(page, box.x + indent, rule, box_right(box), rule, look->thinnest_line);
        mark_as(look, page, first, READ_AS_PARAGRAPH);
    }
    return height;
}

static double add_fields(const Look *look, Page *page, const char *name, Box box)
{
    double line = line_height(look, look->heading);
    if (box.width < NAME_AND_DATE_EMS * look->body.size) {
        double height = add_field(look, page, "sheet-name", name, box) + 0.5 * look->unit;
        return height + add_field(look, page, "sheet-date", NULL,
                                  (Box){box.x, box.y + height, box.width, 0});
    }
    double height =
        add_field(look, page, "sheet-name", name, (Box){box.x, box.y, 0.62 * box.width, 0});
    add_field(look, page, "sheet-date", NULL,
              (Box){box.x + 0.66 * box.width, box.y + height - line, 0.34 * box.width, 0});
    return height;
}

static double add_paragraph(const Look *look, Page *page, const char *text, Type type, Box box)
{
    return page ? block_draw(look, page, text, type, box, ALIGN_LEFT)
                : block_height(look, text, type, box.width);
}

/* The rules, with the example on their right or else under them. A mix has no example. */
static double add_rules(const Head *head, Page *page, const Rules *rules, Box box)
{
    const Look *look = head->look;
    Points points = rules_for_children(look->words, rules);
    if (rules->variant == VARIANT_MIXED || head->has_lesson)
        return rules_draw(look, page, rules, &points, box);
    if (look->symbols.are_pictures) {
        double top = rules_draw(look, page, rules, &points, box) + look->unit;
        Graded blank = {.puzzle.rules = *rules};
        blank.puzzle.rules.size = MIN_SIZE;
        return top + wordless_rules_draw(
                         look, page,
                         page ? &head->examples[kinds_find(head->plan->kinds, rules)] : &blank,
                         (Box){box.x, box.y + top, box.width, box.height - top});
    }
    double least = grid_least_side(look, MIN_SIZE, rules->marks, false);
    double side = fmax(least * 1.1, look->large_print ? 0.33 * box.width
                                                      : fmax(7 * look->body.size, least * 1.3));
    Box example = example_size(look, side), text = box;
    bool beside =
        box.height < box.width && box.width - example.width > NARROWEST_RULES_EMS * look->body.size;
    text.width -= beside ? example.width + 2.5 * look->unit : 0;
    double height = rules_draw(look, page, rules, &points, text);
    if (!beside) { /* it takes what room there is */
        Box extra = example_size(look, 0);
        side = fmin(fmin((box.width - extra.width) / 2,
                         box.height - height - 1.5 * look->unit - extra.height),
                    2 * side);
        example = example_size(look, side);
        if (side < 1.1 * least)
            return height;
    }
    double top = beside ? fmax(0, height - example.height) / 2 : height + 1.5 * look->unit;
    if (page)
        example_draw(look, page, &head->examples[kinds_find(head->plan->kinds, rules)],
                     beside ? box_right(box) - example.width : box.x, box.y + top, side);
    return fmax(height, top + example.height);
}

static GArray *kinds_of(const Head *head)
{
    GArray *kinds = kinds_new();
    for (int i = 0; i < head->puzzle_count; i++)
        kinds_add(kinds, &head->puzzles[i].graded.puzzle.rules);
    return kinds;
}

/* NULL if the grids have no pencil marks. */
static const char *pencil_note(const Head *head)
{
    Marks marks = 0;
    for (int i = 0; i < head->puzzle_count; i++)
        marks |= head->puzzles[i].graded.puzzle.rules.marks;
    bool has_pencil = head->plan->request->pencil_marks && head->puzzles->labels.pupil;
    return has_pencil ? pencil_key(words_for_children(head->look->words), marks) : NULL;
}

static const char *brief_of(Words *words, const Rules *rules)
{
    return say(words, "titled", "title", kind_name(words, rules), "name",
               rules_in_brief(words, rules));
}

static double add_all_rules(const Head *head, Page *page, Box box)
{
    const Look *look = head->look;
    g_autoptr(GArray) kinds = kinds_of(head);
    const char *pencil = pencil_note(head);
    double top = box.y;
    box.height -= block_height(look, pencil, look->body, box.width) + 0.5 * look->unit;
    for (guint i = 0; i < kinds->len; i++) {
        const Rules *rules = kinds_at(kinds, i);
        box.y += kinds->len > 1
                     ? add_paragraph(look, page, brief_of(look->words, rules), look->small, box)
                     : add_rules(head, page, rules, box);
        box.y += 0.5 * look->unit;
    }
    return box.y - top + add_paragraph(look, page, pencil, look->body, box);
}

double head_draw(const Head *head, Page *page, Box box)
{
    const Look *look = head->look;
    double height = add_title(look, page, head->title, box) + 0.75 * look->unit;
    if (head->handout)
        height += add_fields(look, page, head->handout->name,
                             (Box){box.x, box.y + height, box.width, 0}) +
                  1.5 * look->unit;
    if (head->news)
        height += add_paragraph(look, page, head->news, look->heading,
                                (Box){box.x, box.y + height, box.width, 0}) +
                  0.6 * look->unit;
    if (head->puzzle_count)
        height +=
            add_all_rules(head, page, (Box){box.x, box.y + height, box.width, box.height - height});
    return height;
}

static void flow_rules(Flow *flow, const Rules *rules)
{
    Points points = rules_for_children(flow->look->words, rules);
    for (int i = 0; i < points.count; i++)
        rule_flow(flow, rules, points.about[i], points.items[i]);
}

void head_flow(const Head *head, Flow *flow)
{
    Head top = *head;
    bool runs_on = head_draw(head, NULL, flow->frame) > flow->frame.height + 0.01;
    top.puzzle_count *= !runs_on;
    flow->y += head_draw(&top, flow->page, flow->frame) + !runs_on * head->look->unit;
    if (!runs_on)
        return;
    g_autoptr(GArray) kinds = kinds_of(head);
    for (guint i = 0; i < kinds->len; i++)
        if (kinds->len > 1)
            flow_paragraph(flow, brief_of(head->look->words, kinds_at(kinds, i)));
        else
            flow_rules(flow, kinds_at(kinds, i));
    if (pencil_note(head))
        flow_paragraph(flow, pencil_note(head));
}
