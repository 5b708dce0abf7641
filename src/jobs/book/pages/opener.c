/* A section's opening page: its name and level, the rules in brief, and one technique. */
#include "jobs/book/pages/parts.h"

#include "io/words/places.h"
#include "io/words/rules_text.h"
#include "print/grid/drawing.h"
#include "print/typeset/ornament.h"

#include <string.h>

enum { ROOMY_PAGE_LINES = 34 };

static bool was_taught(const Pass *pass, int index)
{
    const Example *lessons = pass->puzzles->lessons;
    Words *words = pass->plan->look->words;
    const Rules *rules = &lessons[index].graded.puzzle.rules;
    Technique technique = lessons[index].technique;
    for (int i = 0; i < index; i++) {
        const Rules *earlier = &lessons[i].graded.puzzle.rules;
        if (lessons[i].digits && lessons[i].technique == technique &&
            strcmp(about_technique(words, earlier, technique),
                   about_technique(words, rules, technique)) == 0)
            return true;
    }
    return false;
}

/* A technique is introduced once. After that, its example speaks for itself. */
static void add_lesson(Pass *pass, int index)
{
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    const Example *lesson = &pass->puzzles->lessons[index];
    bool again = was_taught(pass, index);
    const Rules *rules = &lesson->graded.puzzle.rules;
    flow_heading(flow,
                 say(words, again ? "same-technique" : "new-technique", "technique",
                     technique_name(words, &lesson->graded.puzzle.rules, lesson->technique)),
                 again ? 1.2 * grid_least_side(flow->look, rules->size, rules->marks, false) +
                             3 * line_height(flow->look, flow->look->body)
                       : 0);
    if (!again)
        flow_paragraph(flow,
                       about_technique(words, &lesson->graded.puzzle.rules, lesson->technique));
    flow_gap(flow, 0.5);
    pass_add_lesson(pass, lesson, 3 * index);
}

typedef struct {
    const char *name;
    const char *part, *number; /* "Part 2" and "2"; NULL in a book of one section */
    const char *range, *level; /* the level is NULL if it is mixed, or the name says it */
    int steps;
    bool has_dots;
} Head;

/* "Puzzles 1–16 · Easy", and the scale. */
static void add_range(Flow *flow, const Head *head, Align align)
{
    const Look *look = flow->look;
    Type type = {look->body.size, look->aside.emphasis};
    double scale = head->steps ? scale_width(type.size) + look->unit : 0;
    const char *both =
        head->level ? words_printf(look->words, "%s · %s", head->range, head->level) : head->range;
    double width = text_width(look, both, type) + scale;
    if (width + look->unit > flow->column.width) {
        flow_text(flow, both, (TextStyle){.type = type, .align = align});
        return;
    }
    Box box = flow_take(flow, line_height(look, type));
    double x = box.x + (box.width - width) * align / 2, baseline = box.y + line_ascent(look, type);
    text_draw(look, flow->page, both, type, x, baseline, ALIGN_LEFT);
    if (head->steps)
        scale_draw(look, flow->page, head->steps, type.size, x + width - scale_width(type.size),
                   baseline);
}

static void add_plain_head(Flow *flow, const Head *head, Align align)
{
    const Look *look = flow->look;
    if (head->part)
        flow_text(flow, head->part,
                  (TextStyle){
                      .type = {fmax(look->small.size, 1.1 * look->body.size), look->aside.emphasis},
                      .align = align});
    flow_title(flow, head->name);
    flow->y -= look->unit;
    add_range(flow, head, align);
}

/* White on black. A Kropki has a dot of each colour on the band's lower edge. */
static void add_band_head(Flow *flow, const Head *head)
{
    const Look *look = flow->look;
    Page *page = flow->page;
    double pad = 1.4 * look->unit, radius = look->unit, width = flow->column.width - 2 * pad;
    Type type = block_fit(look, head->name, (Type){1.15 * look->title.size, look->title.emphasis},
                          width, flow->frame.height / 8);
    double part = block_height(look, head->part, look->caption, width) +
                  line_overshoot(look, head->name, type);
    double below = fmax(0.75 * pad, head->has_dots * 1.3 * radius);
    Box band =
        flow_take(flow, 0.75 * pad + part + block_height(look, head->name, type, width) + below);
    page_fill(page, band, INK_BLACK);
    page->ink = INK_PAPER;
    block_draw(look, page, head->part, (Type){look->caption.size, HEADING},
               (Box){band.x + pad, band.y + 0.75 * pad, width, 0}, ALIGN_LEFT);
    block_draw(look, page, head->name, type,
               (Box){band.x + pad, band.y + 0.75 * pad + part, width, 0}, ALIGN_LEFT);
    page->ink = INK_BLACK;
    double x = box_right(band) - pad - radius;
    if (head->has_dots) {
        page_disc(page, x, box_bottom(band), 1.2 * radius, INK_PAPER, radius, INK_BLACK);
        ornament_dot(look, page, x - 3 * radius, box_bottom(band), 1.1 * radius, false);
    }
    Box column = flow->column;
    flow->column.width -= pad + 6 * radius;
    flow_gap(flow, 0.6);
    add_range(flow, head, ALIGN_LEFT);
    flow->column = column;
}

/* The part's number in a large dot, with beads on both sides. */
static void add_badge_head(Flow *flow, const Head *head)
{
    const Look *look = flow->look;
    Box box = flow_take(flow, 1.4 * look->title.size);
    double radius = box.height / 2, middle = box.x + box.width / 2, bead = 1.3 * look->unit;
    Box beads = {box.x, box.y + radius - bead / 2, box.width / 2 - radius - look->unit, bead};
    ornament_beads(look, flow->page, beads);
    beads.x = box_right(box) - beads.width;
    ornament_beads(look, flow->page, beads);
    if (head->number) {
        Type type = block_fit(look, head->number, look->title, 1.5 * radius, INFINITY);
        ornament_dot(look, flow->page, middle, box.y + radius, radius, true);
        flow->page->ink = INK_PAPER;
        draw_centred(flow->page, fonts_line(look->fonts, head->number, type.emphasis), type.size,
                     middle, box.y + radius);
        flow->page->ink = INK_BLACK;
    } else {
        ornament_star(look, flow->page, (Box){middle - radius, box.y, box.height, box.height});
    }
    flow_gap(flow, 0.6);
    Type type = block_fit(look, head->name, look->title, box.width, flow->frame.height / 8);
    flow_text(flow, head->name, (TextStyle){.type = type, .align = ALIGN_CENTRE});
    add_range(flow, head, look->theme->centring ? ALIGN_CENTRE : ALIGN_LEFT);
}

static void add_head(Pass *pass, int index)
{
    const Look *look = pass->plan->look;
    const Section *section = &pass->plan->sections[index];
    Caption level = {0};
    if (pass_has_one_level(pass, section))
        caption_set_level(look, &level, section->level);
    Head head = {.name = section->name,
                 .range = pass_puzzle_range(pass, section),
                 .level =
                     level.status && !strstr(section->name, level.status) ? level.status : NULL,
                 .steps = level.steps,
                 .has_dots = pass_entry(pass, section->first)->graded.puzzle.rules.marks & DOTS};
    if (pass->plan->section_count > 1) {
        head.number = words_number(look->words, index + 1);
        head.part = say(look->words, "part", "n", head.number);
    }
    if (look->theme->opener == OPENER_BAND)
        add_band_head(&pass->flow, &head);
    else if (look->theme->opener == OPENER_BADGE)
        add_badge_head(&pass->flow, &head);
    else
        add_plain_head(&pass->flow, &head, title_align(look));
    flow_gap(&pass->flow, 1);
}

static void add_rules_in_brief(Pass *pass, const Section *section)
{
    const Rules *rules = &pass_entry(pass, section->first)->graded.puzzle.rules;
    const Rules *before = &pass_entry(pass, MAX(section->first - 1, 0))->graded.puzzle.rules;
    bool changes = rules->boxes != before->boxes || rules->diagonals != before->diagonals ||
                   rules->negative != before->negative ||
                   rules->one_two_black != before->one_two_black || rules->marks != before->marks;
    const Look *look = pass->plan->look;
    Words *words = look->words;
    Flow *flow = &pass->flow;
    double top = flow->y;
    int page = pass_rules_page(pass, rules->variant);
    const char *text = say(words, "rules-on-page", "page", words_number(words, page));
    /* On a small page the rules themselves would leave no room for the lesson, so they come only
     * where they change. */
    if (changes || section->request->pencil_marks ||
        (!look->large_print &&
         flow->frame.height >= ROOMY_PAGE_LINES * line_height(look, look->body)))
        text =
            words_printf(words, "%s %s",
                         rules_in_brief_with(words, rules, section->request->pencil_marks), text);
    flow_text(flow, text, (TextStyle){.type = look->small, .align = title_align(look)});
    page_link(flow->page,
              (Box){flow->column.x, fmin(top, flow->y), flow->column.width, fabs(flow->y - top)},
              page);
}

void set_opener(Pass *pass, int index)
{
    const Section *section = &pass->plan->sections[index];
    const Example *lesson = &pass->puzzles->lessons[index];
    bool teaches = pass->plan->request->rules != RULES_NONE;
    pass_open(pass, PAGE_OPENING, index);
    pass_enter_section(pass, index);
    if (!teaches || !lesson->digits)
        pass->flow.y += 0.25 * pass->flow.frame.height;
    add_head(pass, index);
    if (teaches && !section->mixed)
        add_rules_in_brief(pass, section);
    if (teaches && lesson->digits)
        add_lesson(pass, index);
    if (!pass->flow.look->symbols.are_pictures) /* or they would pass for the lesson's own */
        pass_fill_with_drawings(pass, index);
}
