/* The pages of grids: a section's puzzles, and all the answers. */
#include "jobs/book/pages/parts.h"

void set_puzzles(Pass *pass, int index)
{
    Flow *flow = &pass->flow;
    const Section *section = &pass->plan->sections[index];
    const Tiles *tiles = &pass->grids[index].puzzles;
    for (int i = 0; i < section->count; i++) {
        int puzzle = section->first + i, slot = i % tiles->count;
        const Entry *entry = pass_entry(pass, puzzle);
        if (slot == 0)
            flow_page(flow, PAGE_RUNNING);
        pass->found->puzzles[puzzle].puzzle = flow_number(flow);
        pass->found->puzzles[puzzle].rules = pass->found->rules;
        if (pass->draft)
            continue;
        Caption caption = book_puzzle_caption(pass->plan, section, entry, puzzle,
                                              &pass->earlier->puzzles[puzzle]);
        tiles_draw(flow->look, flow->page, tiles, flow->frame, slot, &entry->graded, &caption);
        if (!context_progress(flow->context, "Setting puzzles", puzzle + 1,
                              collection_count(pass->puzzles->all)))
            return;
    }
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

/* The answers run on from section to section, and start a new page only when their size changes. */
void set_answers(Pass *pass, int index G_GNUC_UNUSED)
{
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    flow_right_page(flow, PAGE_OPENING);
    pass_enter(pass, words_line(words, "answers"), false)->spaced = !pass->plan->request->hints;
    flow->y += 0.25 * flow->frame.height;
    flow_title(flow, words_line(words, "answers"));
    flow_paragraph(flow, words_line(words, "answers-intro"));
    int slot = 0, size = 0;
    for (int i = 0; i < pass->plan->section_count; i++) {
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
