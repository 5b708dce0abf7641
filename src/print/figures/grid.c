#include "print/figures/grid.h"

#include "base/units.h"

/* As shares of a cell. */
#define LARGEST_DIGIT 0.72
#define LARGEST_DOT 0.35
#define MOST_FOR_DOT_AND_DIGIT 0.91
#define PENCIL_PITCH 0.235
#define PENCIL 0.21
#define LARGEST_PENCIL 0.267
#define PENCIL_IN_ROW 0.3
#define PENCIL_ROW_WIDTH 0.69

enum { MOST_PENCIL_IN_ROW = 3 };
enum { LINES_TO_A_CELL = 9 }; /* in a smaller cell, a white dot would have no hole */

typedef struct {
    double cell, box, frame;
} Pens;

/* The lines between cells, between boxes and round the grid are the theme's at full
 * size. In a small grid they are thinner and closer in weight, but still differ. */
static Pens pens_for(const Look *look, double cell)
{
    const Theme *theme = look->theme;
    double fullness = CLAMP((cell - 11) / 13, 0, 1), growth = fmax(1, cell / 48);
    /* Heavy lines would close up the white dots of a small grid. */
    double thin = fmin(theme->cell_line * (0.53 + 0.47 * fullness) * growth, cell / 18);
    Pens pens = {.cell = fmax(look->thinnest_line, thin)};
    pens.box =
        pens.cell +
        fmin((theme->box_line - theme->cell_line) * (0.65 + 0.35 * fullness) * growth, cell / 14);
    pens.frame = pens.box + (theme->frame_line - theme->box_line) * (0.7 + 0.3 * fullness) * growth;
    return pens;
}

double grid_cell(const Look *look, int size, double side)
{
    return (side - pens_for(look, side / size).frame) / size;
}

static double least_cell_for_type(const Look *look, bool pencil_marks)
{
    return look->smallest_type / (pencil_marks ? LARGEST_PENCIL : LARGEST_DIGIT);
}

bool grid_is_limited_by_lines(const Look *look, bool pencil_marks)
{
    return look->thinnest_line * LINES_TO_A_CELL > least_cell_for_type(look, pencil_marks);
}

double grid_least_side(const Look *look, int size, bool pencil_marks)
{
    double cell =
        fmax(least_cell_for_type(look, pencil_marks), look->thinnest_line * LINES_TO_A_CELL);
    return size * cell + pens_for(look, cell + 1).frame;
}

double grid_digit_size(const Look *look, double cell)
{
    return fmax(look->smallest_type, look->theme->digit_size * cell);
}

double grid_label_room(const Look *look)
{
    return look->smallest_type * 1.35;
}

static double dot_outline(const Look *look, double cell)
{
    return fmax(fmax(look->thinnest_line, cell * 0.033), pens_for(look, cell).cell);
}

/* In small cells a dot grows a little, to keep a hole that ink will not fill. */
static double dot_radius(const Look *look, double cell)
{
    return CLAMP(1.02 * MM + 2 * dot_outline(look, cell), look->theme->dot_size * cell,
                 LARGEST_DOT * cell) /
           2;
}

double grid_dot_hole(const Look *look, double cell)
{
    return 2 * (dot_radius(look, cell) - dot_outline(look, cell));
}

bool grid_dots_crowd(const Look *look, double cell)
{
    return 2 * dot_radius(look, cell) + grid_digit_size(look, cell) > MOST_FOR_DOT_AND_DIGIT * cell;
}

void grid_draw_dot(Page *page, const Look *look, Mark mark, double x, double y, double cell)
{
    double radius = dot_radius(look, cell), outline = dot_outline(look, cell);
    if (mark == MARK_WHITE)
        page_disc(page, x, y, radius, page->ink, radius - outline, INK_PAPER);
    else if (mark == MARK_BLACK) /* the ring keeps it off a thick line */
        page_disc(page, x, y, radius + fmin(outline, 0.06 * cell), INK_PAPER, radius, INK_BLACK);
}

void grid_draw_digit(Page *page, const Line *digit, double size, double x, double y)
{
    Box ink = digit->ink;
    page_text(page, digit, size, x - (ink.x + ink.width / 2) * size,
              y - (ink.y + ink.height / 2) * size);
}

typedef struct {
    Page *page;
    const Look *look;
    const GridView *view;
    int size;
    double x, y, cell; /* from the middle of the frame's line */
    Pens pens;
} Drawing;

static Box cell_box(const Drawing *drawing, int cell)
{
    int row = cell / drawing->size, column = cell % drawing->size;
    return (Box){drawing->x + column * drawing->cell, drawing->y + row * drawing->cell,
                 drawing->cell, drawing->cell};
}

static void draw_highlights(const Drawing *drawing)
{
    const GridView *view = drawing->view;
    for (int cell = 0; cell < drawing->size * drawing->size; cell++) {
        Box box = cell_box(drawing, cell);
        double radius = 0.39 * drawing->cell;
        if (view->marked && view->marked[cell] && drawing->look->tints)
            page_fill(drawing->page, box, (Ink){.black = (uint8_t)drawing->look->theme->tint});
        else if (view->marked && view->marked[cell] && !(view->circled && view->circled[cell]))
            page_frame(drawing->page, box_inset(box, drawing->pens.box / 2 + 0.075 * drawing->cell),
                       drawing->pens.cell);
        if (view->circled && view->circled[cell])
            page_disc(drawing->page, box.x + box.width / 2, box.y + box.height / 2, radius,
                      drawing->page->ink, radius - dot_outline(drawing->look, drawing->cell),
                      INK_PAPER);
    }
}

static void draw_lines(const Drawing *drawing)
{
    const Rules *rules = &drawing->view->puzzle->rules;
    Box whole = {drawing->x, drawing->y, drawing->size * drawing->cell,
                 drawing->size * drawing->cell};
    for (int thick = 0; thick < 2; thick++)
        for (int line = 1; line < drawing->size; line++) {
            double at = line * drawing->cell, pen = thick ? drawing->pens.box : drawing->pens.cell;
            if ((rules->box_rows && line % rules->box_rows == 0) == thick)
                page_rule(drawing->page, whole.x, whole.y + at, box_right(whole), whole.y + at,
                          pen);
            if ((rules->box_rows && line % rules->box_columns == 0) == thick)
                page_rule(drawing->page, whole.x + at, whole.y, whole.x + at, box_bottom(whole),
                          pen);
        }
    page_frame(drawing->page, whole, drawing->pens.frame);
}

/* Colour by colour, so that the back ends can draw like things together. */
static void draw_dots(const Drawing *drawing)
{
    const Puzzle *puzzle = drawing->view->puzzle;
    double half = drawing->cell / 2;
    for (Mark mark = MARK_WHITE; mark <= MARK_BLACK; mark++)
        for (int cell = 0; cell < drawing->size * drawing->size; cell++) {
            Box box = cell_box(drawing, cell);
            if (puzzle->right[cell] == mark)
                grid_draw_dot(drawing->page, drawing->look, mark, box_right(box), box.y + half,
                              drawing->cell);
            if (puzzle->below[cell] == mark)
                grid_draw_dot(drawing->page, drawing->look, mark, box.x + half, box_bottom(box),
                              drawing->cell);
        }
}

static void draw_digits(const Drawing *drawing)
{
    const GridView *view = drawing->view;
    double size = fmax(grid_digit_size(drawing->look, drawing->cell),
                       view->without_dots ? LARGEST_DIGIT * drawing->cell : 0);
    for (int given = 1; given >= (view->digits ? 0 : 1); given--) {
        const Grid *grid = given ? &view->puzzle->givens : view->digits;
        for (int cell = 0; cell < drawing->size * drawing->size; cell++) {
            if (!grid->digits[cell] || (!given && view->puzzle->givens.digits[cell]))
                continue;
            Box box = cell_box(drawing, cell);
            grid_draw_digit(drawing->page,
                            fonts_digit(drawing->look->fonts, grid->digits[cell], given), size,
                            box.x + box.width / 2, box.y + box.height / 2);
        }
    }
}

static void draw_pencil_marks(const Drawing *drawing, int cell)
{
    const GridView *view = drawing->view;
    /* Each digit has its own place, as on a keypad, but a diagram's few are set larger, in a row.
     */
    int count = digits_count(view->pencil[cell]), drawn = 0;
    bool in_row = view->crossed && count <= MOST_PENCIL_IN_ROW;
    int columns = in_row ? count : drawing->size > 4 ? 3 : 2;
    int rows = in_row ? 1 : (drawing->size + columns - 1) / columns;
    double size =
        fmax(drawing->look->smallest_type, (in_row ? PENCIL_IN_ROW : PENCIL) * drawing->cell);
    double pitch = (in_row ? PENCIL_ROW_WIDTH / MAX(count, 2) : PENCIL_PITCH) * drawing->cell;
    Box box = cell_box(drawing, cell);
    FOR_EACH_DIGIT (digit, view->pencil[cell]) {
        int place = in_row ? drawn++ : (int)digit - 1, row = place / columns,
            column = place % columns;
        double x = box.x + box.width / 2 + (column - (columns - 1) / 2.0) * pitch;
        double y =
            box.y + box.height / 2 + (row - (rows - 1) / 2.0) * pitch * (rows < 3 ? 1.25 : 1);
        grid_draw_digit(drawing->page, fonts_digit(drawing->look->fonts, (int)digit, false), size,
                        x, y);
        if (view->crossed && view->crossed[cell] & digit_bit(digit))
            page_rule(drawing->page, x - 0.36 * size, y + 0.38 * size, x + 0.36 * size,
                      y - 0.38 * size, drawing->look->thinnest_line);
    }
}

static void draw_labels(const Drawing *drawing)
{
    double size = drawing->look->smallest_type;
    double away = drawing->pens.frame / 2 + grid_label_room(drawing->look) - 0.48 * size;
    for (int line = 0; line < drawing->size; line++) {
        const Line *digit = fonts_digit(drawing->look->fonts, line + 1, false);
        double along = (line + 0.5) * drawing->cell;
        grid_draw_digit(drawing->page, digit, size, drawing->x + along, drawing->y - away);
        grid_draw_digit(drawing->page, digit, size, drawing->x - away, drawing->y + along);
    }
}

void grid_draw(Page *page, const Look *look, const GridView *view, double x, double y, double side)
{
    int size = view->puzzle->rules.size;
    Pens pens = pens_for(look, side / size);
    Drawing drawing = {.page = page,
                       .look = look,
                       .view = view,
                       .size = size,
                       .x = x + pens.frame / 2,
                       .y = y + pens.frame / 2,
                       .cell = grid_cell(look, size, side),
                       .pens = pens};
    if (view->marked || view->circled)
        draw_highlights(&drawing);
    draw_lines(&drawing);
    if (!view->without_dots)
        draw_dots(&drawing);
    draw_digits(&drawing);
    for (int cell = 0; view->pencil && cell < size * size; cell++)
        draw_pencil_marks(&drawing, cell);
    if (view->labelled)
        draw_labels(&drawing);
}
