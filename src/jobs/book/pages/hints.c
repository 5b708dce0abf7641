/* The hints, in two halves so that the eye can stop after the first: a nudge for each puzzle, and
 * then its digit with the reason. A puzzle whose crux comes later gets both for that too. */
#include "jobs/book/pages/parts.h"

#include "engine/teach/lessons.h"
#include "io/words/move_text.h"

#include <string.h>

typedef struct {
    const char *nudge, *reason;
    int cell;
} Hint;

static Hint hint_from(Words *words, const Graded *graded, const Grid *board)
{
    g_autoptr(Walkthrough) walk = hint_walk(graded, board);
    if (!walk->finished)
        return (Hint){words_line(words, "hint-none"), words_line(words, "hint-none"), NO_CELL};
    g_autofree char *nudge = nudge_text(words, walk, 0),
                    *reason = walk_text(words, walk, walk_count(walk) > 2 ? "\n" : " ");
    return (Hint){words_printf(words, "%s", nudge), words_printf(words, "%s", reason),
                  walk_clause(walk, (int)walk->clauses->len - 1)->cell};
}

/* The reason's upshot is in bold, if it is one sentence of several. */
static GArray *upshot_of(const char *reason)
{
    const char *stop = g_strrstr(reason, ". "), *line = strrchr(reason, '\n');
    const char *start = line && (!stop || line > stop) ? line : stop;
    if (!start)
        return NULL;
    Span span = {(unsigned)(start + 1 - reason), (unsigned)strlen(reason), BOLD};
    return g_array_append_vals(g_array_new(false, false, sizeof(Span)), &span, 1);
}

static void set_text(HintText *texts, const char *nudge, const char *reason)
{
    texts[HALF_NUDGES].text = nudge;
    texts[HALF_REASONS] = (HintText){reason, upshot_of(reason)};
}

Hints *hints_new(const BookPlan *plan, const BookPuzzles *puzzles, Context *context)
{
    Words *words = plan->look->words;
    int count = collection_count(puzzles->all);
    g_autoptr(Hints) hints = g_new(Hints, 1);
    *hints = (Hints){g_new0(PuzzleHints, count), count};
    for (int i = 0; i < count; i++) {
        const Graded *graded = &collection_at(puzzles->all, i)->graded;
        Grid board;
        Hint start = hint_from(words, graded, NULL);
        Hint crux = hint_find_crux(graded, &board) ? hint_from(words, graded, &board) : start;
        set_text(hints->puzzles[i].start, start.nudge, start.reason);
        if (crux.cell != start.cell)
            set_text(hints->puzzles[i].crux, say(words, "hint-later", "hint", crux.nudge),
                     say(words, "hint-later", "hint", crux.reason));
        if (!context_progress(context, "Writing hints", i + 1, count))
            return NULL;
    }
    return g_steal_pointer(&hints);
}

void hints_free(Hints *hints)
{
    if (!hints)
        return;
    for (int i = 0; i < hints->count; i++) {
        g_clear_pointer(&hints->puzzles[i].start[HALF_REASONS].spans, g_array_unref);
        g_clear_pointer(&hints->puzzles[i].crux[HALF_REASONS].spans, g_array_unref);
    }
    g_free(hints->puzzles);
    g_free(hints);
}

/* Returns the page that it starts on. */
static int add_hint(Pass *pass, int index, HintHalf half, TextStyle style)
{
    Flow *flow = &pass->flow;
    HintText start = pass->hints->puzzles[index].start[half],
             crux = pass->hints->puzzles[index].crux[half];
    double height =
        block_height(flow->look, start.text, style.type, flow->column.width - style.indent) +
        block_height(flow->look, crux.text, style.type, flow->column.width - style.indent);
    flow_keep(flow, fmin(height, flow->frame.height / 4));
    int page = flow_number(flow);
    page_link(flow->page,
              (Box){flow->column.x, flow->y, style.indent, line_height(flow->look, style.type)},
              pass->found->puzzles[index].puzzle);
    style.marker = words_number(flow->look->words, pass_entry(pass, index)->labels.number);
    style.spans = start.spans;
    flow_text(flow, start.text, style);
    if (crux.text) {
        flow_gap(flow, 0.25);
        flow_text(
            flow, crux.text,
            (TextStyle){
                .type = style.type, .spans = crux.spans, .indent = style.indent, .marker = "›"});
    }
    flow_gap(flow, 0.6);
    return page;
}

static void add_half(Pass *pass, HintHalf half)
{
    const Look *look = pass->plan->look;
    Type type = {fmax(look->small.size, look->body.size - 1), REGULAR};
    const char *last = words_number(
        look->words, pass_entry(pass, collection_count(pass->puzzles->all) - 1)->labels.number);
    TextStyle style = {.type = type,
                       .indent = (double)g_utf8_strlen(last, -1) *
                                     text_width(look, "4", (Type){type.size, BOLD}) +
                                 0.7 * type.size};
    for (int i = 0; i < pass->plan->section_count; i++) {
        const Section *section = &pass->plan->sections[i];
        if (pass->plan->section_count > 1)
            flow_heading(&pass->flow, section->name, 0);
        for (int j = section->first; j < section->first + section->count; j++) {
            int page = add_hint(pass, j, half, style);
            if (half == HALF_NUDGES)
                pass->found->puzzles[j].hint = page;
        }
    }
}

void set_hints(Pass *pass, int index G_GNUC_UNUSED)
{
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    flow_page(flow, PAGE_OPENING);
    pass_enter(pass, words_line(words, "hints"), false)->spaced = true;
    flow_title(flow, words_line(words, "hints"));
    flow_paragraph(flow, words_printf(words, "%s %s", words_line(words, "hints-intro"),
                                      say(words, "hints-more", "page",
                                          words_number(words, pass->earlier->reasons))));
    if (pass->plan->request->rules == RULES_NONE || pass->plan->readers != READERS_KEEN)
        flow_paragraph(flow, pass_cell_names(pass));
    add_half(pass, HALF_NUDGES);

    flow_page(flow, PAGE_OPENING);
    pass->found->reasons = flow_number(flow);
    pass_enter(pass, words_line(words, "reasons"), false);
    flow_title(flow, words_line(words, "reasons"));
    flow_paragraph(flow, words_line(words, "reasons-intro"));
    add_half(pass, HALF_REASONS);
}
