/* A section's opening page: its name and level, the rules in brief, and one technique. */
#include "jobs/book/book_parts.h"

#include "engine/solve/ladder.h"
#include "io/words/rules_text.h"
#include "io/words/sentence.h"
#include "print/figures/diagram.h"

#include <string.h>

static void add_lesson(Flow *flow, const Example *lesson)
{
    Look *look = flow->look;
    const Puzzle *puzzle = &lesson->graded.puzzle;
    const Moment *moment = &lesson->moments[0];
    Trace trace;
    ladder_explain(puzzle, &trace);
    Technique technique = trace.steps[moment->steps[0]].technique;
    flow_heading(
        flow,
        say(look->words, "new-technique", "technique", technique_name(look->words, technique)), 0);
    flow_paragraph(flow, words_named(look->words, "about-", techniques[technique].name));
    flow_gap(flow, 0.5);
    double side = figure_side(flow, puzzle->rules.size, true);
    bool pencil = side >= grid_least_side(&look->limits, puzzle->rules.size, true);
    diagram_flow(
        flow, &(Steps){puzzle, &trace, moment->steps, moment->count}, side,
        (DiagramOptions){.pencil = pencil,
                         .least_side = grid_least_side(&look->limits, puzzle->rules.size, pencil),
                         .undrawn = moment->count - 1,
                         .closing = pencil ? words_line(look->words, "marks-key") : NULL});
}

static const char *puzzle_range(const Book *book, const Section *section)
{
    Words *words = book->look->words;
    int first = section_entry(book->puzzles, section, 0)->labels.number;
    if (section->count == 1)
        return say(words, "puzzle-number", "n", words_number(words, first));
    return say(words, "puzzle-range", "first", words_number(words, first), "last",
               words_number(words, first + section->count - 1));
}

static bool has_one_level(const Book *book, const Section *section, Level level)
{
    for (int i = 0; i < section->count; i++)
        if (section_entry(book->puzzles, section, i)->graded.level != level)
            return false;
    return true;
}

/* "Puzzles 1–16 · 6×6 Kropki · Easy", as far as they all share it. */
static const char *contents_detail(const Book *book, const Section *section,
                                   const SectionPlan *plan)
{
    Words *words = book->look->words;
    const char *detail = puzzle_range(book, section);
    const Rules *rules = &section_entry(book->puzzles, section, 0)->graded.puzzle.rules;
    if (!plan->mixed)
        detail = words_printf(words, "%s · %s", detail, kind_name(words, rules));
    if (has_one_level(book, section, plan->level) &&
        !strstr(section->name, level_name(words, plan->level)))
        detail = words_printf(words, "%s · %s", detail, level_name(words, plan->level));
    return detail;
}

static void add_level_line(Book *book, const Section *section, const SectionPlan *plan)
{
    Look *look = book->look;
    Flow *flow = &book->flow;
    Caption caption = {.name = puzzle_range(book, section)};
    if (has_one_level(book, section, plan->level))
        caption_set_level(look, &caption, plan->level);
    Box box = flow_take(flow, caption_head_height(look, &caption, flow->column.width) +
                                  0.25 * look->unit);
    caption_draw_head(look, flow->page, &caption, box);
    page_rule(flow->page, box.x, flow->y + 1, box_right(box), flow->y + 1,
              fmax(look->limits.thinnest_line, 1.5));
    flow_gap(flow, 1);
}

void book_opener(Book *book, int index)
{
    Look *look = book->look;
    Words *words = look->words;
    Flow *flow = &book->flow;
    const Section *section = &book->puzzles->sections[index];
    const SectionPlan *plan = &book->sections[index];
    const Kind *kind =
        book_kind(book, &section_entry(book->puzzles, section, 0)->graded.puzzle.rules);
    flow_right_page(flow, PAGE_OPENING);
    ContentsLine *line = book_enter(book, section->name, false);
    line->spaced = index == 0;
    line->detail = contents_detail(book, section, plan);
    if (book->puzzles->section_count > 1)
        flow_text(flow, say(words, "part", "n", words_number(words, index + 1)),
                  (Manner){.type = {look->heading.size, REGULAR}});
    flow_title(flow, section->name);
    flow->y -= look->unit;
    add_level_line(book, section, plan);
    if (!plan->mixed) {
        double top = flow->y;
        const char *pointer = say(words, "rules-on-page", "page", words_number(words, kind->page));
        flow_text(flow,
                  look->large_print
                      ? pointer /* or the lesson would not fit */
                      : words_printf(words, "%s %s", rules_in_brief(words, &kind->rules), pointer),
                  (Manner){.type = look->small});
        page_link(
            flow->page,
            (Box){flow->column.x, fmin(top, flow->y), flow->column.width, fabs(flow->y - top)},
            kind->page);
        flow_gap(flow, 0.5);
    }
    if (plan->lesson.count)
        add_lesson(flow, &plan->lesson);
}
