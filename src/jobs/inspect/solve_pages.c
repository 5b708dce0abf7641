#include "jobs/inspect/solve_pages.h"

#include "base/limits.h"
#include "io/words/rules_text.h"
#include "print/figures/diagram.h"
#include "print/figures/tiles.h"
#include "print/press/preflight.h"

static void add_explanation(Flow *flow, const Entry *entry)
{
    const Look *look = flow->look;
    Words *words = look->words;
    const Puzzle *puzzle = &entry->graded.puzzle;
    const char *name = entry->labels.number ? say(words, "puzzle-number", "n",
                                                  words_number(words, entry->labels.number))
                                            : kind_name(words, &puzzle->rules);
    flow->footer =
        text_shorten(look, caption_credit(look, entry), look->small, flow->sheet.width / 2);
    flow_page(flow, PAGE_OPENING);
    flow_bookmark(flow, name, false);
    flow_text(flow, words_printf(words, "%s · %s", name, level_name(words, entry->graded.level)),
              (TextStyle){.type = {look->heading.size, REGULAR}});
    flow_title(flow, words_line(words, "explain-title"));
    flow_paragraph(flow, rules_in_brief(words, &puzzle->rules));
    double side = figure_side(flow, puzzle->rules.size, true), labels = grid_label_room(look);
    bool pencil = side >= grid_least_side(look, puzzle->rules.size, true);
    flow_paragraph(flow, words_printf(words, "%s %s", diagram_key(look, &puzzle->rules),
                                      pencil ? words_line(words, "marks-key") : ""));
    /* If no step would fit under it anyway, the puzzle takes the room. */
    double room = box_bottom(flow->frame) - flow->y - labels;
    if (room < 2 * side + labels + 2 * look->unit)
        side = fmax(side, fmin(room, flow->frame.width - labels));
    Box box = flow_take(flow, labels + side);
    puzzle_draw(look, flow->page, &entry->graded, &(Tiles){.labelled = true}, box.x + labels,
                box.y + labels, side);
    flow_gap(flow, 2);
    solve_flow(flow, puzzle);
}

Document *solve_pages(const Look *look, PaperSize paper, const Collection *puzzles,
                      Context *context)
{
    const Look compact = look_resized(look, fmin(look->body.size, 9.5));
    g_autoptr(Document) document =
        document_new(look->fonts, words_line(look->words, "explain-title"), NULL);
    Flow flow = {
        .look = &compact, .context = context, .document = document, .sheet = sheet_for_desk(paper)};
    for (int i = 0; i < collection_count(puzzles); i++) {
        if (!caption_check_credit(&compact, collection_at(puzzles, i), context) ||
            !context_may_go_on(context))
            return NULL;
        add_explanation(&flow, collection_at(puzzles, i));
        if (document_count(document) > LIMIT_PAGES) {
            fail_input(context,
                       "over the limit of %d pages" REMEDY "pick one puzzle with `number` or `id`",
                       LIMIT_PAGES);
            return NULL;
        }
    }
    return preflight_sheets(&compact, document, context) ? g_steal_pointer(&document) : NULL;
}
