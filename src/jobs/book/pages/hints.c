/* The hints, and after them a few words on each technique that they name. */
#include "jobs/book/pages/parts.h"

#include "engine/solve/ladder.h"
#include "io/words/sentence.h"
#include "print/figures/diagram.h"

Hints *hints_new(const BookPlan *plan, const BookPuzzles *puzzles, Context *context)
{
    Words *words = plan->look->words;
    int count = collection_count(puzzles->all);
    g_autoptr(Hints) hints = g_new0(Hints, 1);
    hints->texts = g_new(const char *, count);
    for (int i = 0; i < count; i++) {
        const Puzzle *puzzle = &collection_at(puzzles->all, i)->graded.puzzle;
        Trace trace;
        if (ladder_explain(puzzle, &trace) && trace_hardest_step(&trace) >= 0)
            hints->named_techniques[trace.steps[trace_hardest_step(&trace)].technique] = true;
        hints->texts[i] = words_printf(words, "%s %s", hint_start(words, &trace, puzzle),
                                       hint_hardest(words, &trace, puzzle));
        if (!context_progress(context, "Writing hints", i + 1, count))
            return NULL;
    }
    return g_steal_pointer(&hints);
}

void hints_free(Hints *hints)
{
    if (hints)
        g_free(hints->texts);
    g_free(hints);
}

static void add_glossary(Pass *pass)
{
    Flow *flow = &pass->flow;
    const Look *look = pass->plan->look;
    bool headed = false;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!pass->hints->named_techniques[technique])
            continue;
        if (!headed)
            flow_heading(flow, words_line(look->words, "hints-techniques"), 0);
        headed = true;
        flow_keep(flow, 4 * line_height(look, look->body));
        flow_text(flow, technique_name(look->words, technique), (TextStyle){.type = look->strong});
        flow_paragraph(flow, words_named(look->words, "about-", techniques[technique].name));
    }
}

static void add_hint(Pass *pass, int index, Type type, double indent)
{
    Flow *flow = &pass->flow;
    const char *text = pass->hints->texts[index];
    PuzzlePages *pages = &pass->found->puzzles[index];
    double height = block_height(flow->look, text, type, flow->column.width - indent);
    flow_keep(flow, height);
    pages->hint = flow_number(flow);
    page_link(flow->page, (Box){flow->column.x, flow->y, indent, height}, pages->puzzle);
    const char *number = words_number(flow->look->words, pass_entry(pass, index)->labels.number);
    flow_text(flow, text, (TextStyle){.type = type, .indent = indent, .marker = number});
    flow_gap(flow, 0.5);
}

void set_hints(Pass *pass, int index G_GNUC_UNUSED)
{
    Flow *flow = &pass->flow;
    const Look *look = pass->plan->look;
    Words *words = look->words;
    Rules named = {0};
    for (guint i = 0; i < pass->plan->kinds->len; i++)
        named.box_rows |= kinds_at(pass->plan->kinds, i)->box_rows;
    flow_right_page(flow, PAGE_OPENING);
    pass_enter(pass, words_line(words, "hints"), false)->spaced = true;
    flow_title(flow, words_line(words, "hints"));
    flow_paragraph(flow, words_printf(words, "%s %s", words_line(words, "hints-intro"),
                                      diagram_key(look, &named)));

    Type type = {fmax(look->small.size, look->body.size - 1), REGULAR};
    const char *last = words_number(
        words, pass_entry(pass, collection_count(pass->puzzles->all) - 1)->labels.number);
    double indent =
        (double)g_utf8_strlen(last, -1) * text_width(look, "4", (Type){type.size, BOLD}) +
        0.7 * type.size;
    for (int i = 0; i < pass->plan->section_count; i++) {
        const Section *section = &pass->plan->sections[i];
        flow_heading(flow, section->name, 0);
        for (int j = section->first; j < section->first + section->count; j++)
            add_hint(pass, j, type, indent);
    }
    add_glossary(pass);
}
