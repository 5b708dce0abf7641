/* One small puzzle solved from start to end, with a diagram for each move. A child is shown the
 * first few moves, and left to finish it. */
#include "jobs/book/pages/parts.h"

#include "io/words/move_text.h"
#include "print/figures/diagram.h"

enum { NARROWEST_PANEL_EMS = 11, MOST_COLUMNS = 3, SMALLEST_CELL_EMS = 2 };
enum { MOVES_FOR_CHILDREN = 3, COLUMNS_FOR_CHILDREN = 2 };
#define ROW_GAP 1.25

typedef struct {
    Moves moves;
    NamedMoves named;
    const char *text;
} Panel;

typedef struct {
    Panel *all;
    int count, columns;
    double pitch, width, side, labels;
    Type type;
} Panels;

/* The first shows the puzzle as it starts, and each other one a move. */
static Panels panels_in_full(const Look *look, const Puzzle *puzzle, const Walkthrough *walk)
{
    Panels panels = {g_new0(Panel, walk_count(walk) + 1), walk_count(walk) + 1, MOST_COLUMNS,
                     .type = {fmax(look->small.size, look->body.size - 1.5), REGULAR}};
    panels.all[0] = (Panel){{puzzle, walk}, .text = words_line(look->words, "example-intro")};
    for (int move = 0; move < walk_count(walk); move++) {
        g_autofree char *text = move_text(look->words, walk, move, false);
        panels.all[move + 1] = (Panel){{puzzle, walk, move, 1},
                                       .text = words_printf(look->words, "%d. %s", move + 1, text)};
    }
    return panels;
}

static Panels panels_for_children(const Look *look, const Puzzle *puzzle, const Walkthrough *walk)
{
    int moves = MIN(MOVES_FOR_CHILDREN, walk_count(walk) - 1);
    Panels panels = {g_new0(Panel, moves + 1), moves + 1, COLUMNS_FOR_CHILDREN, .type = look->body};
    for (int move = 0; move <= moves; move++) {
        Panel *panel = &panels.all[move];
        panel->moves = (Moves){puzzle, walk, move, move < moves, &panel->named};
        if (move < moves)
            panel->named = name_moves(look->words, NAMING_PICTURES, walk, move, 1, move);
        panel->text = panel->named.text;
    }
    if (words_have(look->words, "your-turn"))
        panels.all[moves].text = words_line(look->words, "your-turn");
    return panels;
}

static double text_offset(const Look *look, const Panels *panels)
{
    return panels->labels + panels->side + 0.6 * look->unit;
}

static int row_end(const Panels *panels, int first)
{
    return MIN(first + panels->columns, panels->count);
}

static double row_height(const Look *look, const Panels *panels, int first)
{
    double text = 0;
    for (int panel = first; panel < row_end(panels, first); panel++)
        text = fmax(text, block_height(look, panels->all[panel].text, panels->type, panels->width));
    return text_offset(look, panels) + text;
}

static void add_row(Flow *flow, const Panels *panels, int first)
{
    const Look *look = flow->look;
    double labels = panels->labels, y = flow_take(flow, row_height(look, panels, first)).y;
    for (int panel = first; panel < row_end(panels, first); panel++) {
        double x = flow->frame.x + (panel - first) * panels->pitch;
        diagram_draw(look, flow->page, &panels->all[panel].moves, x + labels, y + labels,
                     panels->side);
        block_draw(look, flow->page, panels->all[panel].text, panels->type,
                   (Box){x, y + text_offset(look, panels), panels->width, 0}, ALIGN_LEFT);
    }
    flow_gap(flow, ROW_GAP);
}

/* How large the grids can be if so many rows, from this one, are to fit in this height. */
static double side_for_rows(const Look *look, const Panels *panels, int first, int rows,
                            double room)
{
    for (int row = first; row < first + rows; row++)
        room -= row_height(look, panels, row * panels->columns) - panels->side;
    return (room - (rows - 1) * ROW_GAP * look->unit) / rows;
}

/* The grids shrink until all the panels share the page. If that would make them hard to read, they
 * take more pages. */
static Panels plan_panels(const Flow *flow, const Puzzle *puzzle, Panels panels)
{
    const Look *look = flow->look;
    for (int panel = 0; panel < panels.count; panel++)
        panels.labels = fmax(panels.labels, diagram_label_room(look, &panels.all[panel].moves));
    double gap = 1.5 * look->unit, labels = panels.labels,
           least = diagram_least_side(look, &panels.all->moves);
    panels.columns =
        CLAMP((int)((flow->column.width + gap) /
                    (fmax(NARROWEST_PANEL_EMS * panels.type.size, least + labels) + gap)),
              1, panels.columns);
    panels.pitch = (flow->column.width + gap) / panels.columns;
    panels.width = panels.pitch - gap;
    double easy = SMALLEST_CELL_EMS * panels.type.size * puzzle->rules.size;
    int rows = (panels.count - 1) / panels.columns + 1;
    double side = 0;
    for (int here = rows; here > 1 && side < easy; here--)
        side = side_for_rows(look, &panels, 0, here, box_bottom(flow->frame) - flow->y);
    if (side < easy) { /* one row under the title, and then two to a page */
        side = INFINITY;
        for (int row = 1; row + 1 < rows; row += 2)
            side = fmin(side, side_for_rows(look, &panels, row, 2, flow->frame.height));
    }
    panels.side = fmax(least, fmin(panels.width - labels, side));
    return panels;
}

static bool rows_fit_page(const Flow *flow, const Panels *panels)
{
    for (int first = 0; first < panels->count; first += panels->columns)
        if (row_height(flow->look, panels, first) > flow->frame.height)
            return false;
    return true;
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
    pass->found->example = flow_number(flow);
    pass_enter(pass, words_line(words, "worked-example"), !at_back);
    flow_title(flow, words_line(words, "worked-example"));
    flow->y -= flow->look->unit;
    bool for_children = pass->plan->readers == READERS_CHILDREN;
    if (!for_children || words_have(words, "hidden-numbers"))
        flow_paragraph(flow, words_line(words, for_children ? "hidden-numbers" : "worked-intro"));
    const Puzzle *puzzle = &worked->graded.puzzle;
    g_autoptr(Walkthrough) walk = example_walk(worked);
    Panels panels = plan_panels(
        flow, puzzle,
        (for_children ? panels_for_children : panels_in_full)(flow->look, puzzle, walk));
    if (!rows_fit_page(flow, &panels)) { /* the words take fewer lines across the whole page */
        panels.columns = 1;
        panels = plan_panels(flow, puzzle, panels);
    }
    for (int first = 0; first < panels.count; first += panels.columns)
        add_row(flow, &panels, first);
    g_free(panels.all);
}
