/* A section's opening page: its name and level, the rules in brief, and one technique. */
#include "jobs/book/pages/parts.h"

#include "io/words/rules_text.h"
#include "io/words/sentence.h"
#include "print/figures/diagram.h"

#include <string.h>

enum { ROOMY_PAGE_LINES = 34 };

static void add_lesson(Flow *flow, const Example *lesson)
{
    Words *words = flow->look->words;
    g_autoptr(Walkthrough) walk = example_walk(lesson);
    flow_heading(flow,
                 say(words, "new-technique", "technique", technique_name(words, lesson->technique)),
                 0);
    flow_paragraph(flow, about_technique(words, &lesson->graded.puzzle.rules, lesson->technique));
    flow_gap(flow, 0.5);
    lesson_flow(flow, &(Moves){&lesson->graded.puzzle, walk, 0, walk_count(walk)});
}

static const char *puzzle_range(const Pass *pass, const Section *section)
{
    Words *words = pass->plan->look->words;
    int first = pass_entry(pass, section->first)->labels.number;
    if (section->count == 1)
        return say(words, "puzzle-number", "n", words_number(words, first));
    return say(words, "puzzle-range", "first", words_number(words, first), "last",
               words_number(words, first + section->count - 1));
}

static bool has_one_level(const Pass *pass, const Section *section)
{
    for (int i = 0; i < section->count; i++)
        if (pass_entry(pass, section->first + i)->graded.level != section->level)
            return false;
    return true;
}

/* "Puzzles 1–16 · 6×6 Kropki · Easy", as far as they all share it. */
static const char *contents_detail(const Pass *pass, const Section *section)
{
    Words *words = pass->plan->look->words;
    const char *detail = puzzle_range(pass, section);
    const Rules *rules = &pass_entry(pass, section->first)->graded.puzzle.rules;
    if (!section->mixed)
        detail = words_printf(words, "%s · %s", detail, kind_name(words, rules));
    if (has_one_level(pass, section) && !strstr(section->name, level_name(words, section->level)))
        detail = words_printf(words, "%s · %s", detail, level_name(words, section->level));
    return detail;
}

static void add_level_line(Pass *pass, const Section *section)
{
    const Look *look = pass->plan->look;
    Flow *flow = &pass->flow;
    Caption caption = {.name = puzzle_range(pass, section)};
    if (has_one_level(pass, section))
        caption_set_level(look, &caption, section->level);
    Box box = flow_take(flow, caption_head_height(look, &caption, flow->column.width) +
                                  0.25 * look->unit);
    caption_draw_head(look, flow->page, &caption, box);
    page_rule(flow->page, box.x, flow->y + 1, box_right(box), flow->y + 1,
              fmax(look->thinnest_line, 1.5));
    flow_gap(flow, 1);
}

void set_opener(Pass *pass, int index)
{
    const Look *look = pass->plan->look;
    Words *words = look->words;
    Flow *flow = &pass->flow;
    const Section *section = &pass->plan->sections[index];
    const Entry *first = pass_entry(pass, section->first);
    const Example *lesson = &pass->puzzles->lessons[index];
    int rules_page = pass->found->rules;
    flow_right_page(flow, PAGE_OPENING);
    ContentsLine *line = pass_enter(pass, section->name, false);
    line->spaced = index == 0;
    line->detail = contents_detail(pass, section);
    if (pass->plan->section_count > 1)
        flow_text(flow, say(words, "part", "n", words_number(words, index + 1)),
                  (TextStyle){.type = {look->heading.size, REGULAR}});
    flow_title(flow, section->name);
    flow->y -= look->unit;
    add_level_line(pass, section);
    if (!section->mixed) {
        double top = flow->y;
        const char *pointer = say(words, "rules-on-page", "page", words_number(words, rules_page));
        flow_text(flow,
                  look->large_print ||
                          flow->frame.height < ROOMY_PAGE_LINES * line_height(look, look->body)
                      ? pointer /* the rules themselves would leave no room for the lesson */
                      : words_printf(words, "%s %s",
                                     rules_in_brief(words, &first->graded.puzzle.rules), pointer),
                  (TextStyle){.type = look->small});
        page_link(
            flow->page,
            (Box){flow->column.x, fmin(top, flow->y), flow->column.width, fabs(flow->y - top)},
            rules_page);
        flow_gap(flow, 0.5);
    }
    if (lesson->digits)
        add_lesson(flow, lesson);
}
