#include "jobs/inspect/single.h"

#include "base/limits.h"
#include "base/units.h"
#include "io/words/rules_text.h"
#include "print/figures/diagram.h"
#include "print/figures/tiles.h"
#include "print/press/preflight.h"

Page *single_picture(Look *look, const Graded *graded, GError **error)
{
    const Settings *settings = look->settings;
    Tiles kind = {.answers = settings_int(settings, KEY_ANSWER),
                  .pencil_marks = settings_int(settings, KEY_PENCIL_MARKS)};
    int size = graded->puzzle.rules.size;
    double width = settings_real(settings, KEY_WIDTH);
    double least = grid_least_side(&look->limits, size, kind.pencil_marks && !kind.answers);
    if (width < least) {
        error_set(error, ERROR_INPUT,
                  "%.1f mm is too narrow for a %d×%d grid with type of %g pt; give --width %.0fmm "
                  "or more",
                  width / MM, size, size, look->limits.smallest_type, ceil(least / MM));
        return NULL;
    }
    warn_if_small(look, size, width, !kind.answers, NULL, "raise --width");
    Page *page = page_new(width, width);
    puzzle_draw(look, page, graded, &kind, 0, 0, width);
    return page;
}

static void add_explanation(Flow *flow, const Entry *entry)
{
    Look *look = flow->look;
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
              (Manner){.type = {look->heading.size, REGULAR}});
    flow_title(flow, words_line(words, "explain-title"));
    flow_paragraph(flow, rules_in_brief(words, &puzzle->rules));
    double side = figure_side(flow, puzzle->rules.size, true),
           labels = grid_label_room(&look->limits);
    bool pencil = side >= grid_least_side(&look->limits, puzzle->rules.size, true);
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

Document *single_explanations(Look *look, const Collection *puzzles, GError **error)
{
    g_autoptr(Document) document = document_new(words_line(look->words, "explain-title"), NULL);
    Flow flow = {.look = look, .document = document, .sheet = sheet_for_desk(look->settings)};
    look_set_body_size(look, fmin(look->body.size, 9.5));
    for (int i = 0; i < collection_count(puzzles); i++) {
        if (!caption_check_credit(look, collection_at(puzzles, i), error))
            return NULL;
        add_explanation(&flow, collection_at(puzzles, i));
        if (document_count(document) > LIMIT_PAGES) {
            error_set(error, ERROR_INPUT,
                      "over the limit of %d pages; pick one puzzle with --number or --id",
                      LIMIT_PAGES);
            return NULL;
        }
    }
    Demands demands = preflight_demands(look, "a desk printer", 0.5 * INCH, "use larger paper");
    Findings findings;
    return preflight_pages(look, document, &demands, &findings, error) ? g_steal_pointer(&document)
                                                                       : NULL;
}
