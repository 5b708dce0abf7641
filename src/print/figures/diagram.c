#include "print/figures/diagram.h"

#include "engine/solve/ladder.h"
#include "engine/teach/moments.h"
#include "io/words/sentence.h"

enum { NARROWEST_TEXT_EMS = 12 };

void diagram_draw(const Look *look, Page *page, const Steps *steps, bool pencil, double x, double y,
                  double side)
{
    const Trace *trace = steps->trace;
    Position after;
    trace_position(trace, steps->puzzle,
                   steps->count ? steps->steps[steps->count - 1] + 1 : trace->step_count, &after);
    bool marked[MAX_CELLS] = {false}, read[MAX_CELLS] = {false}, circled[MAX_CELLS] = {false};
    Digits shown[MAX_CELLS] = {0}, crossed[MAX_CELLS] = {0};
    for (int i = 0; i < steps->count; i++) {
        const Step *step = &trace->steps[steps->steps[i]];
        circled[step->cells[0]] |= step_places(step);
        for (int j = 0; j < step->cell_count && !step_places(step); j++) {
            marked[step->cells[j]] = true;
            read[step->cells[j]] |= techniques[step->technique].premise != PREMISE_NONE;
        }
        if (steps->count == 1 && step->technique == TECHNIQUE_HIDDEN_SINGLE)
            for (int j = 0; j < after.geometry->size; j++)
                marked[after.geometry->house_cells[__builtin_ctz(step->houses)][j]] = true;
        for (int j = 0; j < step->removal_count; j++)
            crossed[trace->removals[step->first_removal + j].cell] |=
                trace->removals[step->first_removal + j].digits;
    }
    for (int cell = 0; cell < after.geometry->cell_count; cell++)
        if (after.candidates[cell] && (read[cell] || crossed[cell]))
            shown[cell] = after.candidates[cell] | crossed[cell];
    pencil &= side >= grid_least_side(look, after.geometry->size, true);
    grid_draw(page, look,
              &(GridView){.puzzle = steps->puzzle,
                          .digits = &after.placed,
                          .pencil = pencil ? shown : NULL,
                          .crossed = crossed,
                          .marked = marked,
                          .circled = circled,
                          .labelled = true},
              x, y, side);
}

double figure_side(const Flow *flow, int size, bool pencil)
{
    const Look *look = flow->look;
    double room = fmin(flow->column.width, 0.6 * flow->frame.height) - grid_label_room(look);
    double with_marks = grid_least_side(look, size, true);
    if (pencil && with_marks <= room)
        return fmin(room, fmax(with_marks, size * 3.3 * flow->look->body.size));
    double least = grid_least_side(look, size, false), body = flow->look->body.size;
    if (!flow->look->large_print) /* three to a page, if they can be */
        return fmax(least * 1.1,
                    fmin(fmin(0.46 * flow->column.width, size * 2.4 * body),
                         flow->frame.height / 3 - grid_label_room(look) - 2 * flow->look->unit));
    double beside = flow->column.width - grid_label_room(look) - 2 * flow->look->unit -
                    NARROWEST_TEXT_EMS * body - 1;
    return beside >= size * 2.1 * body ? fmin(beside, size * 3 * body) : fmax(least, room);
}

typedef struct {
    double side;
    const char *const *texts;
    int count, first_number;
} Figure;

static TextStyle style_of(const Look *look, const Figure *figure, int index)
{
    if (!figure->first_number)
        return (TextStyle){.type = look->body};
    return (TextStyle){.type = look->body,
                       .indent = 2.7 * look->body.size,
                       .marker = words_number(look->words, figure->first_number + index)};
}

static void flow_texts(Flow *flow, const Figure *figure)
{
    for (int i = 0; i < figure->count; i++) {
        flow_text(flow, figure->texts[i], style_of(flow->look, figure, i));
        flow_gap(flow, 0.5);
    }
}

static double texts_height(const Look *look, const Figure *figure, double width)
{
    double height = 0;
    for (int i = 0; i < figure->count; i++)
        height += block_height(look, figure->texts[i], look->body,
                               width - style_of(look, figure, i).indent) +
                  0.5 * look->unit;
    return height;
}

typedef struct {
    double height;
    double text_width; /* beside the grid, or 0 if the text goes under it */
} Extent;

static Extent extent_of(const Flow *flow, const Figure *figure)
{
    const Look *look = flow->look;
    double labels = grid_label_room(look), whole = labels + figure->side;
    /* Loose sheets keep their prose to the left, so a figure may run on to the right. */
    double width =
        (flow->sheet.mirrored ? flow->column.width : flow->frame.width) - whole - 2 * look->unit;
    double beside = width >= NARROWEST_TEXT_EMS * look->body.size
                        ? labels + texts_height(look, figure, width)
                        : INFINITY;
    if (beside <= flow->frame.height)
        return (Extent){fmax(whole, beside), width};
    return (Extent){whole + 1.5 * look->unit + texts_height(look, figure, flow->column.width), 0};
}

static void shrink_onto_page(const Flow *flow, Figure *figure, double least_side)
{
    Figure smaller = *figure;
    while (smaller.side >= least_side &&
           flow->y + extent_of(flow, &smaller).height > box_bottom(flow->frame))
        smaller.side -= 2;
    if (smaller.side >= least_side)
        *figure = smaller;
}

/* Returns where the grid goes, and on which page. */
static Box figure_flow(Flow *flow, const Figure *figure, Page **page)
{
    const Look *look = flow->look;
    double labels = grid_label_room(look), whole = labels + figure->side;
    Extent extent = extent_of(flow, figure);
    double offset = whole + 2 * look->unit, height = extent.height, width = extent.text_width;
    flow_keep(flow, height <= flow->frame.height ? height : whole);
    Box column = flow->column,
        grid = {column.x + labels, flow->y + labels, figure->side, figure->side};
    *page = flow->page;
    if (width > 0) {
        double top = flow->y;
        flow->column = (Box){column.x + offset, column.y, width, column.height};
        flow->y += labels - 0.3 * look->body.size;
        flow_texts(flow, figure);
        flow->column = column;
        flow->y = top + height;
    } else {
        grid.x += look->large_print ? 0 : fmax(0, (column.width - whole - labels) / 2);
        flow->y += whole + 1.5 * look->unit;
        flow_texts(flow, figure);
    }
    flow_gap(flow, 2);
    return grid;
}

void diagram_flow(Flow *flow, const Steps *steps, double side, DiagramOptions options)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < steps->count; i++)
        g_ptr_array_add(texts,
                        step_text(flow->look->words, steps->trace, steps->puzzle, steps->steps[i]));
    if (options.closing)
        g_ptr_array_add(texts, g_strdup(options.closing));
    Figure figure = {side, (const char *const *)texts->pdata, (int)texts->len,
                     options.first_number};
    if (options.least_side > 0)
        shrink_onto_page(flow, &figure, options.least_side);
    Page *page = NULL;
    Box box = figure_flow(flow, &figure, &page);
    Steps drawn = *steps;
    drawn.count -= options.undrawn;
    diagram_draw(flow->look, page, &drawn, options.pencil, box.x, box.y, figure.side);
}

void solve_flow(Flow *flow, const Puzzle *puzzle)
{
    const Look *look = flow->look;
    Trace trace;
    ladder_explain(puzzle, &trace);
    for (int first = 0, count = 0; first < trace.step_count; first += count) {
        count = steps_in_diagram(&trace, first);
        uint16_t indexes[MOST_STEPS_IN_A_DIAGRAM];
        for (int i = 0; i < count; i++)
            indexes[i] = (uint16_t)(first + i);
        diagram_flow(flow, &(Steps){puzzle, &trace, indexes, count},
                     figure_side(flow, puzzle->rules.size, true),
                     (DiagramOptions){.pencil = true, .first_number = first + 1});
    }
    if (!trace.finished)
        flow_paragraph(flow, words_line(look->words, "explain-stuck"));
}

const char *diagram_key(const Look *look, const Rules *rules)
{
    Words *words = look->words;
    return words_printf(words, "%s%s%s", words_line(words, "notation"), rules->box_rows ? " " : "",
                        rules->box_rows ? words_line(words, "notation-boxes") : "");
}
