#include "print/figures/lesson.h"

#include "io/words/move_text.h"

enum { NARROWEST_TEXT_EMS = 12, LESSON_CELL_EMS = 4 };

static double least_side(const Look *look, const Rules *rules, bool pencil)
{
    return grid_least_side(look, rules->size, rules->marks, pencil);
}

/* The side of a grid that is easy to follow here, with room for pencil marks if the flow has it. */
static double figure_side(const Flow *flow, const Rules *rules)
{
    int size = rules->size;
    const Look *look = flow->look;
    double room = fmin(flow->column.width, 0.6 * flow->frame.height) - grid_label_room(look);
    double with_marks = least_side(look, rules, true);
    if (with_marks <= room)
        return fmin(room, fmax(with_marks, size * 2.5 * flow->look->body.size));
    double least = fmax(least_side(look, rules, false), grid_least_ringed_side(look, size));
    double body = look->body.size;
    if (!flow->look->large_print) /* three to a page, if they can be */
        return fmax(least * 1.1,
                    fmin(fmin(0.46 * flow->column.width, size * 2.4 * body),
                         flow->frame.height / 3 - grid_label_room(look) - 2 * flow->look->unit));
    double beside = flow->column.width - grid_label_room(look) - 2 * flow->look->unit -
                    NARROWEST_TEXT_EMS * body - 1;
    double most = fmin(size * 3 * body, flow->frame.height - grid_label_room(look));
    return fmax(least, beside >= size * 2.1 * body ? fmin(beside, most) : room);
}

typedef struct {
    double side, labels;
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
    double labels = figure->labels, whole = labels + figure->side;
    /* Loose sheets keep their prose to the left, so a figure may run on to the right. */
    double width =
        (flow->sheet.headed ? flow->column.width : flow->frame.width) - whole - 2 * look->unit;
    double beside = width >= NARROWEST_TEXT_EMS * look->body.size
                        ? labels + texts_height(look, figure, width)
                        : INFINITY;
    if (beside <= flow->frame.height)
        return (Extent){fmax(whole, beside), width};
    return (Extent){whole + 1.5 * look->unit + texts_height(look, figure, flow->column.width), 0};
}

/* False if it cannot be. */
static bool shrink_onto_page(const Flow *flow, Figure *figure, double least_side)
{
    Figure smaller = *figure;
    while (smaller.side >= least_side &&
           flow->y + extent_of(flow, &smaller).height > box_bottom(flow->frame))
        smaller.side -= 2;
    if (smaller.side >= least_side)
        *figure = smaller;
    return smaller.side >= least_side;
}

/* Returns where the grid goes on the flow's page. It is drawn before its texts, as it is read. */
static Box figure_place(Flow *flow, const Figure *figure)
{
    double labels = figure->labels, whole = labels + figure->side;
    Extent extent = extent_of(flow, figure);
    flow_keep(flow, extent.height <= flow->frame.height ? extent.height : whole);
    Box grid = {flow->column.x + labels, flow->y + labels, figure->side, figure->side};
    if (extent.text_width == 0 && flow->look->theme->centring)
        grid.x += fmax(0, (flow->column.width - whole - labels) / 2);
    return grid;
}

static void figure_add_texts(Flow *flow, const Figure *figure)
{
    const Look *look = flow->look;
    double whole = figure->labels + figure->side, top = flow->y;
    Extent extent = extent_of(flow, figure);
    Box column = flow->column;
    if (extent.text_width > 0) {
        flow->column =
            (Box){column.x + whole + 2 * look->unit, column.y, extent.text_width, column.height};
        flow->y += fmax(0, figure->labels - 0.3 * look->body.size);
        flow_texts(flow, figure);
        flow->column = column;
        flow->y = top + extent.height;
    } else {
        flow->y += whole + 1.5 * look->unit;
        flow_texts(flow, figure);
    }
    flow_gap(flow, 2);
}

void lesson_flow(Flow *flow, const Moves *moves)
{
    const Look *look = flow->look;
    const Rules *rules = &moves->puzzle->rules;
    g_autofree char *text = moves->named ? NULL : walk_text(look->words, moves->walk, " ");
    const char *texts[] = {moves->named ? named_moves_text(look->words, moves) : text,
                           moves->named ? NULL : diagram_marks_key_for(look->words, moves)};
    double least = diagram_least_side(look, moves);
    /* A lesson has the page to itself, so a small grid is drawn with larger cells. */
    double roomy = fmin(LESSON_CELL_EMS * look->body.size * rules->size,
                        0.7 * fmin(flow->column.width, flow->frame.height));
    Figure figure = {fmax(fmax(figure_side(flow, rules), roomy), least),
                     diagram_label_room(look, moves), texts, 1};
    figure.count += texts[1] && figure.side >= least_side(look, rules, true);
    if (!shrink_onto_page(flow, &figure,
                          figure.count > 1 ? least_side(look, rules, true) : least)) {
        /* The words say all that the pencil marks would show. */
        Figure plain = {fmin(figure.side, least_side(look, rules, true) - 1), figure.labels, texts,
                        1};
        figure = shrink_onto_page(flow, &plain, least) ? plain : figure;
    }
    Box box = figure_place(flow, &figure);
    diagram_draw(look, flow->page, moves, box.x, box.y, figure.side);
    figure_add_texts(flow, &figure);
}

void puzzle_flow(Flow *flow, const Puzzle *puzzle, const char *const *texts, int count)
{
    Figure figure = {figure_side(flow, &puzzle->rules), grid_label_room(flow->look), texts, count};
    Box box = figure_place(flow, &figure);
    grid_draw(flow->page, flow->look, &(GridView){.puzzle = puzzle, .labelled = true}, box.x, box.y,
              figure.side);
    figure_add_texts(flow, &figure);
}

void answer_flow(Flow *flow, const Graded *graded)
{
    const Puzzle *puzzle = &graded->puzzle;
    const char *text = words_line(flow->look->words, "answer");
    Figure figure = {figure_side(flow, &puzzle->rules), grid_label_room(flow->look), &text, 1};
    Box box = figure_place(flow, &figure);
    grid_draw(flow->page, flow->look,
              &(GridView){.puzzle = puzzle, .digits = &graded->solution, .labelled = true}, box.x,
              box.y, figure.side);
    figure_add_texts(flow, &figure);
}

/* As many moves as fit beside the grid, ending with a digit if one is among them. Where the words
 * go under it instead, they may take half its height. */
static int moves_in_figure(const Flow *flow, const Walkthrough *walk, Figure figure)
{
    int first = figure.first_number - 1, to_digit = 0;
    double whole = figure.side + figure.labels;
    for (figure.count = 1; first + figure.count < walk_count(walk); figure.count++) {
        const Move *move = walk_move(walk, first + figure.count - 1);
        to_digit = clause_places(walk_clause(walk, move->first + move->count - 1)) ? figure.count
                                                                                   : to_digit;
        Figure more = figure;
        more.count++;
        Extent extent = extent_of(flow, &more);
        if (extent.height > (extent.text_width > 0 ? whole : 1.5 * whole))
            return 3 * to_digit >= 2 * figure.count ? to_digit : figure.count;
    }
    return figure.count;
}

void solve_flow(Flow *flow, const Puzzle *puzzle, const Walkthrough *walk)
{
    const Look *look = flow->look;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < walk_count(walk); i++) {
        g_autofree char *text = move_text(look->words, walk, i, true);
        const char *note = move_note(look->words, walk, i);
        g_ptr_array_add(texts,
                        note ? g_strdup_printf("%s\n(%s)", text, note) : g_steal_pointer(&text));
    }
    for (int first = 0; first < walk_count(walk);) {
        Figure figure = {figure_side(flow, &puzzle->rules), grid_label_room(look),
                         (const char *const *)texts->pdata + first, 0, first + 1};
        figure.count = moves_in_figure(flow, walk, figure);
        Box box = figure_place(flow, &figure);
        diagram_draw(look, flow->page, &(Moves){puzzle, walk, first, figure.count}, box.x, box.y,
                     figure.side);
        figure_add_texts(flow, &figure);
        first += figure.count;
    }
    if (!walk->finished)
        flow_paragraph(flow, words_line(look->words, "explain-stuck"));
}

const char *solve_key(const Flow *flow, const Puzzle *puzzle)
{
    Words *words = flow->look->words;
    const Rules *rules = &puzzle->rules;
    bool pencil = figure_side(flow, rules) >= least_side(flow->look, rules, true);
    return words_printf(words, "%s%s%s", words_line(words, "solve-key"), pencil ? " " : "",
                        diagram_marks_key(words, pencil, pencil));
}
