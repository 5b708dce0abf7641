/* The hints: for each puzzle, its hardest cells in the order in which they fall. A solver finds the
 * first that is still empty, so they help from any half-filled grid. */
#include "engine/teach/lessons.h"
#include "engine/teach/milestones.h"
#include "io/words/move_text.h"
#include "io/words/places.h"
#include "io/words/rules_text.h"
#include "jobs/book/pages/parts.h"

#include <string.h>

enum { MOST_CELLS = 5, MOST_CELLS_BELOW_HARD = 3, MOST_QUESTIONS = 2, MOST_CELLS_OF_A_PATTERN = 4 };

/* What a solver must look at, besides the cell itself. NULL if that is all. */
static const char *place_of(Words *words, const Geometry *geometry, const Milestone *milestone)
{
    const Clause *clause = milestone->hardest;
    uint8_t cells[MAX_CELLS];
    Cells used = cells_of(clause->cells, clause->cell_count);
    if (clause_places(clause))
        return clause->house == NO_HOUSE ? NULL : house_title(words, geometry, clause->house);
    if (clause->houses &&
        (clause->total || !cells_any(used) || clause->cell_count > MOST_CELLS_OF_A_PATTERN))
        return house_list(words, geometry, clause_named_houses(clause, geometry));
    if (clause->kind < CLAUSE_PATTERN && milestone->house != NO_HOUSE &&
        clause->kind != CLAUSE_LINE)
        return house_title(words, geometry, milestone->house);
    if (clause->kind < CLAUSE_KEPT_OUT && clause->kind != CLAUSE_LINE)
        used =
            cells_just(clause->cell != milestone->cell || clause->other == NO_CELL ? clause->cell
                                                                                   : clause->other);
    if (clause->kind == CLAUSE_NEVER)
        return NULL;
    int count = cells_list(used, cells);
    return count == 1 && cells[0] == milestone->cell
               ? NULL
               : cell_list(words, geometry->size, cells, MIN(count, MOST_CELLS_OF_A_PATTERN),
                           "list-and");
}

static HintText write_trail(Words *words, const Walkthrough *walk, Technique taught,
                            const Graded *graded, Hints *hints)
{
    const Rules *rules = &graded->puzzle.rules;
    int most = graded->level < LEVEL_HARD ? MOST_CELLS_BELOW_HARD : MOST_CELLS;
    Milestone milestones[MOST_CELLS];
    g_autoptr(GString) text = g_string_new("");
    GArray *spans = g_array_new(false, false, sizeof(Span));
    for (int i = 0, count = milestones_hardest(walk, taught, most, milestones); i < count; i++) {
        Technique technique = milestones[i].hardest->technique;
        const char *cell = cell_name(words, rules->size, milestones[i].cell),
                   *place = place_of(words, walk->start.geometry, &milestones[i]);
        g_string_append(text, i ? " " : "");
        g_array_append_vals(
            spans, &(Span){(unsigned)text->len, (unsigned)(text->len + strlen(cell)), BOLD}, 1);
        g_string_append_printf(text, "%s\u00a0%s", cell, technique_name(words, rules, technique));
        g_string_append(text, place ? words_printf(words, " (%s).", place) : ".");
        hints->users[technique] = rules;
    }
    return (HintText){words_printf(words, "%s", text->str), spans};
}

/* For readers who know no technique by name. */
static HintText write_questions(Words *words, const Walkthrough *walk, Technique taught)
{
    Milestone milestones[MOST_QUESTIONS];
    const char *text = "";
    for (int i = 0, count = milestones_hardest(walk, taught, MOST_QUESTIONS, milestones); i < count;
         i++) {
        g_autofree char *nudge = nudge_text(words, walk, milestones[i].first_move);
        text = words_printf(words, "%s%s%s", text, i ? "\n" : "", nudge);
    }
    return (HintText){text};
}

Hints *hints_new(const BookPlan *plan, const BookPuzzles *puzzles, Context *context)
{
    Words *words = plan->look->words;
    int count = collection_count(puzzles->all);
    g_autoptr(Hints) hints = g_new(Hints, 1);
    *hints = (Hints){g_new0(HintText, count), count};
    const Section *section = plan->sections;
    for (int i = 0; i < count; i++) {
        const Graded *graded = &collection_at(puzzles->all, i)->graded;
        while (i >= section->first + section->count)
            section++;
        Technique taught =
            section->recipe.has_technique ? section->recipe.technique : TECHNIQUE_COUNT;
        g_autoptr(Walkthrough) walk = hints_walk(graded, section->recipe.has_technique);
        hints->puzzles[i] = plan->readers == READERS_KEEN
                                ? write_trail(words, walk, taught, graded, hints)
                                : write_questions(words, walk, taught);
        if (!*hints->puzzles[i].text)
            hints->puzzles[i].text = words_line(words, "hint-none");
        if (!context_progress(context, "Writing hints", i + 1, count))
            return NULL;
    }
    return g_steal_pointer(&hints);
}

void hints_free(Hints *hints)
{
    if (!hints)
        return;
    for (int i = 0; i < hints->count; i++)
        g_clear_pointer(&hints->puzzles[i].spans, g_array_unref);
    g_free(hints->puzzles);
    g_free(hints);
}

static void add_hint(Pass *pass, int index, TextStyle style)
{
    Flow *flow = &pass->flow;
    HintText hint = pass->hints->puzzles[index];
    flow_keep(flow, fmin(block_height(flow->look, hint.text, style.type,
                                      flow->column.width - style.indent),
                         flow->frame.height / 4));
    pass->found->puzzles[index].hint = flow_number(flow);
    page_link(flow->page,
              (Box){flow->column.x, flow->y, style.indent, line_height(flow->look, style.type)},
              pass->found->puzzles[index].puzzle);
    style.marker = words_number(flow->look->words, pass_entry(pass, index)->labels.number);
    style.spans = hint.spans;
    flow_text(flow, hint.text, style);
    flow_gap(flow, 0.5);
}

/* What each technique is that the hints name. */
static void add_key(Pass *pass, Type type)
{
    Words *words = pass->flow.look->words;
    bool has_heading = !words_have(words, "hints-key");
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        const Rules *rules = pass->hints->users[technique];
        if (!rules)
            continue;
        if (!has_heading)
            flow_heading(&pass->flow, words_line(words, "hints-key"), 0);
        has_heading = true;
        const char *name = technique_name(words, rules, technique);
        g_autoptr(GArray) spans = g_array_new(false, false, sizeof(Span));
        g_array_append_vals(spans, &(Span){0, (unsigned)strlen(name), BOLD}, 1);
        flow_text(
            &pass->flow,
            say(words, "titled", "title", name, "name", about_technique(words, rules, technique)),
            (TextStyle){.type = type, .spans = spans});
        flow_gap(&pass->flow, 0.5);
    }
}

void set_hints(Pass *pass, int index G_GNUC_UNUSED)
{
    Flow *flow = &pass->flow;
    const Look *look = flow->look;
    const BookPlan *plan = pass->plan;
    const char *intro = plan->readers == READERS_KEEN ? "hints-trail" : "hints-questions";
    flow_page(flow, PAGE_OPENING);
    pass_enter(pass, words_line(look->words, "hints"), false)->spaced = true;
    flow_title(flow, words_line(look->words, "hints"));
    if (words_have(look->words, intro))
        flow_paragraph(flow, words_line(look->words, intro));
    if (plan->request->rules == RULES_NONE || plan->readers != READERS_KEEN)
        flow_paragraph(flow, pass_cell_names(pass));
    Type type = {fmax(look->small.size, look->body.size - 1), REGULAR};
    const char *last = words_number(
        look->words, pass_entry(pass, collection_count(pass->puzzles->all) - 1)->labels.number);
    TextStyle style = {.type = type,
                       .indent = (double)g_utf8_strlen(last, -1) *
                                     text_width(look, "4", (Type){type.size, BOLD}) +
                                 0.7 * type.size};
    for (const Section *section = plan->sections; section < plan->sections + plan->section_count;
         section++) {
        if (plan->section_count > 1)
            flow_heading(flow, section->name, 0);
        for (int i = section->first; i < section->first + section->count; i++)
            add_hint(pass, i, style);
    }
    add_key(pass, type);
}
