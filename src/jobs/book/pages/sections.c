/* The pages of grids: puzzles and answers. */
#include "jobs/book/pages/parts.h"

#include "print/typeset/ornament.h"

/* Each half of the line leads to the first of its pages. */
static void add_page_pointer(Pass *pass, int first, int last)
{
    Flow *flow = &pass->flow;
    const PuzzlePages *pages = pass->earlier->puzzles;
    PagePointer pointer = book_page_pointer(pass->plan, &pages[first], &pages[last]);
    if (!pointer.whole)
        return;
    Box box = furniture_draw_pointer(flow->look, &flow->sheet, flow_number(flow), pointer.whole,
                                     flow->page);
    if (pointer.hints)
        page_link(flow->page,
                  cut_left(&box, text_width(flow->look, pointer.hints, flow->look->aside)),
                  pages[first].hint);
    if (pointer.whole != pointer.hints)
        page_link(flow->page, box, pages[first].answer);
}

/* Places that a last page leaves empty get drawings, if the theme has them. */
static void draw_puzzles(Pass *pass, int index, int first, int count)
{
    Flow *flow = &pass->flow;
    const BookPlan *plan = pass->plan;
    const SectionGrids *grids = &pass->grids[index];
    Tiles tiles = grids->puzzles;
    tiles.fold_at_right = sheet_is_left(&flow->sheet, flow_number(flow));
    Box row, room = book_puzzle_room(plan, grids, flow->frame, &row);
    decoration_draw_frame(plan->decoration, flow->page, flow->frame);
    for (int slot = 0; slot < count; slot++) {
        const Entry *entry = pass_entry(pass, first + slot);
        Caption caption = book_puzzle_caption(plan, &plan->sections[index], entry, first + slot,
                                              &pass->earlier->puzzles[first + slot]);
        caption.pointer = grids->shares_pointer ? NULL : caption.pointer;
        tiles_draw(flow->look, flow->page, &tiles, room, slot, &entry->graded, &caption);
    }
    for (int slot = count; slot < tiles.count; slot++)
        decoration_fill(flow->look, plan->decoration, flow->page,
                        tiles_place(flow->look, &tiles, room, slot), (DrawingPick){index, slot});
    decoration_draw_row(flow->look, plan->decoration, flow->page, row, pass_pick(pass, index));
    if (grids->shares_pointer)
        add_page_pointer(pass, first, first + count - 1);
}

void set_puzzles(Pass *pass, int index)
{
    Flow *flow = &pass->flow;
    const Section *section = &pass->plan->sections[index];
    int end = section->first + section->count, per_page = pass->grids[index].puzzles.count;
    for (int first = section->first; first < end; first += per_page) {
        int count = MIN(per_page, end - first);
        flow->right_head = book_running_head(pass->plan, section);
        flow->left_head = pass->plan->is_variety ? flow->right_head : flow->left_head;
        flow_page(flow, PAGE_RUNNING);
        if (first == section->first && pass->plan->openers == OPENERS_NONE)
            pass_enter_section(pass, index);
        for (int puzzle = first; puzzle < first + count; puzzle++) {
            pass->found->puzzles[puzzle].puzzle = flow_number(flow);
            pass->found->puzzles[puzzle].rules =
                pass_rules_page(pass, pass_entry(pass, puzzle)->graded.puzzle.rules.variant);
        }
        if (pass->draft)
            continue;
        draw_puzzles(pass, index, first, count);
        if (!context_progress(flow->context, "Setting puzzles", first + count,
                              collection_count(pass->puzzles->all)))
            return;
    }
    flow->left_head = pass->plan->short_title;
}

static void add_answer(Pass *pass, const Tiles *tiles, int slot, int puzzle)
{
    Flow *flow = &pass->flow;
    if (slot == 0)
        flow_page(flow, PAGE_RUNNING);
    pass->found->puzzles[puzzle].answer = flow_number(flow);
    if (pass->draft)
        return;
    Caption caption = book_answer_caption(pass->plan, puzzle, &pass->found->puzzles[puzzle]);
    tiles_draw(flow->look, flow->page, tiles, flow->frame, slot, &pass_entry(pass, puzzle)->graded,
               &caption);
}

/* The first answers stand under the title, and the rest run on from section to section. They start
 * a new page only when their size changes. */
static void add_answers(Pass *pass, int first_section, int end_section)
{
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    const Tiles *first = &pass->grids[first_section].answers;
    flow_title(flow, words_line(words, "answers"));
    flow_text(flow, words_line(words, "answers-intro"),
              (TextStyle){.type = flow->look->body, .align = title_align(flow->look)});
    int slot = tiles_start_below(flow->look, first, &flow->frame, flow->y + 1.5 * flow->look->unit),
        size = first->size;
    for (int i = first_section; i < end_section; i++) {
        const Section *section = &pass->plan->sections[i];
        const Tiles *tiles = &pass->grids[i].answers;
        slot = tiles->size == size ? slot : 0;
        size = tiles->size;
        for (int puzzle = section->first; puzzle < section->first + section->count; puzzle++) {
            add_answer(pass, tiles, slot, puzzle);
            slot = (slot + 1) % tiles->count;
        }
    }
}

void set_answers(Pass *pass, int index G_GNUC_UNUSED)
{
    flow_page(&pass->flow, PAGE_OPENING);
    pass_enter(pass, words_line(pass->flow.look->words, "answers"), false)->spaced =
        !pass->plan->request->hints;
    pass->flow.column = pass->flow.frame;
    add_answers(pass, 0, pass->plan->section_count);
}

/* They never face the section's last puzzles, so after a left-hand page comes one to write on. */
void set_section_answers(Pass *pass, int index)
{
    Flow *flow = &pass->flow;
    if (sheet_is_left(&flow->sheet, flow_number(flow)))
        pass_add_spare_page(pass, index);
    flow_page(flow, PAGE_OPENING);
    flow->right_head = words_line(flow->look->words, "answers");
    pass_enter(pass, flow->right_head, true);
    flow->column = flow->frame;
    add_answers(pass, index, index + 1);
}
