#include "jobs/book/pages/pass.h"

#include "io/words/rules_text.h"
#include "print/figures/lesson.h"

#include <string.h>

PageNumbers *page_numbers_new(const BookPlan *plan)
{
    PageNumbers *numbers = g_new(PageNumbers, 1);
    *numbers = (PageNumbers){.contents = g_array_new(false, false, sizeof(ContentsLine)),
                             .puzzles = g_new0(PuzzlePages, collection_count(plan->places))};
    return numbers;
}

void page_numbers_free(PageNumbers *numbers)
{
    if (!numbers)
        return;
    g_array_unref(numbers->contents);
    g_free(numbers->puzzles);
    g_free(numbers);
}

int pass_rules_page(const Pass *pass, Variant variant)
{
    int page = pass->found->variant_rules[variant];
    return page ? page : pass->earlier->variant_rules[variant];
}

static void add_notes_page(Pass *pass)
{
    Flow *flow = &pass->flow;
    const Look *look = pass->plan->look;
    flow_page(flow, PAGE_OPENING);
    flow->column = flow->frame;
    flow_text(flow, words_line(look->words, "notes"), (TextStyle){.type = look->heading});
    double pitch = fmax(24, 1.7 * look->body.size);
    for (int line = 1; flow->y + line * pitch < box_bottom(flow->frame); line++)
        page_rule(flow->page, flow->frame.x, flow->y + line * pitch, box_right(flow->frame),
                  flow->y + line * pitch, look->thinnest_line);
}

void pass_add_spare_page(Pass *pass, int scene)
{
    Flow *flow = &pass->flow;
    if (!pass->plan->decoration->has_drawings) {
        add_notes_page(pass);
        return;
    }
    flow_page(flow, PAGE_OPENING);
    if (words_have(flow->look->words, "colour-in"))
        flow_title(flow, words_line(flow->look->words, "colour-in"));
    pass_fill_with_drawings(pass, scene);
}

void pass_open_right(Pass *pass, PageKind kind, int scene)
{
    Flow *flow = &pass->flow;
    if (pass->plan->decoration->has_drawings && sheet_is_left(&flow->sheet, flow_number(flow) + 1))
        pass_add_spare_page(pass, scene);
    flow_right_page(flow, kind);
}

void pass_open(Pass *pass, PageKind kind, int scene)
{
    if (pass->plan->openers == OPENERS_RIGHT)
        pass_open_right(pass, kind, scene);
    else
        flow_page(&pass->flow, kind);
}

DrawingPick pass_pick(const Pass *pass, int scene)
{
    enum { STEP = 4 }; /* which has no factor in common with a scene's nine */
    return (DrawingPick){scene, STEP * flow_number(&pass->flow)};
}

void pass_fill_with_drawings(Pass *pass, int scene)
{
    Flow *flow = &pass->flow;
    Box rest = flow->frame;
    cut_top(&rest, flow->y - rest.y);
    decoration_fill(flow->look, pass->plan->decoration, flow->page, rest, pass_pick(pass, scene));
}

void pass_add_lesson(Pass *pass, const Example *lesson, int turn)
{
    g_autoptr(Walkthrough) walk = example_walk(lesson);
    Moves moves = {&lesson->graded.puzzle, walk, 0, walk_count(walk)};
    NamedMoves named;
    if (pass->plan->readers != READERS_KEEN) {
        Naming naming = pass->plan->readers == READERS_CASUAL ? NAMING_LETTERS : NAMING_PICTURES;
        named = name_moves(pass->flow.look->words, naming, walk, 0, moves.count, turn);
        moves.named = &named;
    }
    lesson_flow(&pass->flow, &moves);
}

ContentsLine *pass_enter(Pass *pass, const char *title, bool nested)
{
    GArray *contents = pass->found->contents;
    flow_bookmark(&pass->flow, title, nested);
    if (!nested)
        pass->flow.right_head = title;
    ContentsLine line = {.title = title, .page = flow_number(&pass->flow), .nested = nested};
    g_array_append_val(contents, line);
    return &g_array_index(contents, ContentsLine, contents->len - 1);
}

const char *pass_puzzle_range(const Pass *pass, const Section *section)
{
    Words *words = pass->plan->look->words;
    int first = pass_entry(pass, section->first)->labels.number;
    if (section->count == 1)
        return say(words, "puzzle-number", "n", words_number(words, first));
    return say(words, "puzzle-range", "first", words_number(words, first), "last",
               words_number(words, first + section->count - 1));
}

bool pass_has_one_level(const Pass *pass, const Section *section)
{
    for (int i = 0; i < section->count; i++)
        if (pass_entry(pass, section->first + i)->graded.level != section->level)
            return false;
    return true;
}

/* What the section's name leaves unsaid of its kind. NULL if that is nothing. */
static const char *kind_unless_named(Words *words, const Rules *rules, const char *name)
{
    const char *size = words_printf(words, "%d×%d", rules->size, rules->size);
    const char *whole = kind_name(words, rules), *title = kind_title(words, rules);
    if (!strstr(name, title) || strcmp(whole, say(words, "kind", "size", size, "name", title)) != 0)
        return whole;
    return strstr(name, size) ? NULL : size;
}

/* "Puzzles 1–16 · 6×6 Kropki · Easy", as far as they all share it. */
static const char *contents_detail(const Pass *pass, const Section *section)
{
    Words *words = pass->plan->look->words;
    const char *detail = pass_puzzle_range(pass, section);
    const Rules *rules = &pass_entry(pass, section->first)->graded.puzzle.rules;
    const char *kind = section->mixed ? NULL : kind_unless_named(words, rules, section->name);
    if (kind)
        detail = words_printf(words, "%s · %s", detail, kind);
    if (pass_has_one_level(pass, section) &&
        !strstr(section->name, level_name(words, section->level)))
        detail = words_printf(words, "%s · %s", detail, level_name(words, section->level));
    return detail;
}

void pass_enter_section(Pass *pass, int index)
{
    const Section *section = &pass->plan->sections[index];
    ContentsLine *line = pass_enter(pass, section->name, false);
    line->spaced = index == 0;
    line->detail = contents_detail(pass, section);
}

const char *pass_cell_names(const Pass *pass)
{
    Rules named = {0};
    for (guint kind = 0; kind < pass->plan->kinds->len; kind++)
        named.box_rows |= kinds_at(pass->plan->kinds, kind)->box_rows;
    return diagram_key(pass->plan->look, &named);
}
