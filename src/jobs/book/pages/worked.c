/* One small puzzle solved from start to end, with a diagram for each move. */
#include "jobs/book/pages/parts.h"

#include "io/words/move_text.h"
#include "print/figures/diagram.h"

enum { NARROWEST_PANEL_EMS = 11, MOST_COLUMNS = 3 };

typedef struct {
    const Puzzle *puzzle;
    const Walkthrough *walk;
    int columns;
    double pitch, width, side;
    Type type;
} Panels;

/* Panel 0 shows the puzzle as it starts, and each other one a move. */
static const char *panel_text(const Look *look, const Panels *panels, int panel)
{
    if (panel == 0)
        return words_line(look->words, "example-intro");
    g_autofree char *text = move_text(look->words, panels->walk, panel - 1, false);
    return words_printf(look->words, "%d. %s", panel, text);
}

static void add_row(Flow *flow, const Panels *panels, int first, int end)
{
    const Look *look = flow->look;
    double labels = grid_label_room(look), above = labels + panels->side + 0.6 * look->unit,
           text = 0;
    for (int panel = first; panel < end; panel++)
        text = fmax(
            text, block_height(look, panel_text(look, panels, panel), panels->type, panels->width));
    Box row = flow_take(flow, above + text);
    row.x = flow->frame.x;
    for (int panel = first; panel < end; panel++) {
        double x = row.x + (panel - first) * panels->pitch;
        diagram_draw(look, flow->page,
                     &(Moves){panels->puzzle, panels->walk, MAX(panel - 1, 0), panel > 0},
                     x + labels, row.y + labels, panels->side);
        block_draw(look, flow->page, panel_text(look, panels, panel), panels->type,
                   (Box){x, row.y + above, panels->width, 0}, ALIGN_LEFT);
    }
    flow_gap(flow, 1.25);
}

/* The grids shrink, within limits, until all the panels share the page. */
static Panels plan_panels(const Flow *flow, const Puzzle *puzzle, const Walkthrough *walk)
{
    const Look *look = flow->look;
    double gap = 1.5 * look->unit, labels = grid_label_room(look),
           least = grid_least_side(look, puzzle->rules.size, false);
    Panels panels = {puzzle, walk,
                     .type = {fmax(look->small.size, look->body.size - 1.5), REGULAR}};
    panels.columns =
        CLAMP((int)((flow->column.width + gap) /
                    (fmax(NARROWEST_PANEL_EMS * panels.type.size, least + labels) + gap)),
              1, MOST_COLUMNS);
    panels.pitch = (flow->column.width + gap) / panels.columns;
    panels.width = panels.pitch - gap;
    int rows = walk_count(walk) / panels.columns + 1;
    double texts[MAX_CELLS + 1] = {0}, room = box_bottom(flow->frame) - flow->y -
                                              rows * (labels + 1.85 * look->unit);
    for (int panel = 0; panel <= walk_count(walk); panel++)
        texts[panel / panels.columns] =
            fmax(texts[panel / panels.columns],
                 block_height(look, panel_text(look, &panels, panel), panels.type, panels.width));
    for (int row = 0; row < rows; row++)
        room -= texts[row];
    panels.side = fmax(least, fmin(panels.width - labels, fmax(room / rows, 1.2 * least)));
    return panels;
}

void set_worked_example(Pass *pass, int at_back)
{
    const Example *worked = &pass->puzzles->worked;
    Flow *flow = &pass->flow;
    Words *words = flow->look->words;
    if (!worked->digits)
        return;
    flow_page(flow, PAGE_OPENING);
    flow->column = flow->frame;
    pass_enter(pass, words_line(words, "worked-example"), !at_back);
    flow_title(flow, words_line(words, "worked-example"));
    flow->y -= flow->look->unit;
    flow_paragraph(flow, words_line(words, "worked-intro"));
    g_autoptr(Walkthrough) walk = example_walk(worked);
    Panels panels = plan_panels(flow, &worked->graded.puzzle, walk);
    for (int first = 0; first <= walk_count(walk); first += panels.columns)
        add_row(flow, &panels, first, MIN(first + panels.columns, walk_count(walk) + 1));
}
