#include "print/grid/grid.h"

#include "base/units.h"
#include "io/words/grid_text.h"
#include "print/grid/cage.h"
#include "print/grid/drawing.h"

#include <string.h>

/* As shares of a cell. */
#define LARGEST_DIGIT 0.72
#define LARGEST_ANSWER_DIGIT 0.86
#define MOST_FOR_DOT_AND_DIGIT 0.91
#define PENCIL_PITCH 0.235
#define PENCIL 0.21
#define LARGEST_PENCIL 0.267
#define PENCIL_IN_ROW 0.3
#define PENCIL_ROW_WIDTH 0.69
#define RING 0.39
#define RING_AMONG_GROUPS 0.34
#define DIGIT_AMONG_GROUPS 0.48
#define WIDEST_LETTER 0.64
#define LETTER_HEIGHT 0.75 /* in ems */
#define WIDEST_SYMBOL 0.72 /* of the smallest type */
#define WIDEST_PENCIL 0.22
#define PICTURE 0.62
#define PICTURE_IN_RING 0.48
#define PICTURE_FRAME_INSET 0.06
#define CORNER_TAG 0.24
#define CLEAR_OF_TAG 0.4 /* from the middle to a tag in the corner */
#define TAG_PICTURE 0.68
#define LEAST_PICTURE_CELL (5 * MM)

#define LEAST_RING 0.56     /* the radius inside it, in ems of its digit */
#define TIGHTEST_RING 0.5   /* the same, where a heavy pen leaves less */
#define TAG_RADIUS 0.6      /* in ems of its letter */
#define DASHED_RING_PEN 1.3 /* times a plain ring's */

enum { RING_DASHES = 12, PICTURE_CELL_EMS = 2, PICTURE_FRAME_PENS = 2 };
enum { MOST_PENCIL_IN_ROW = 3 };
enum { LINES_TO_A_CELL = 9 }; /* in a smaller cell, a white dot would have no hole */

double grid_cell(const Look *look, int size, double side)
{
    return (side - pens_for(look, side / size).frame) / size;
}

/* A letter or a picture may be twice as wide as a digit. */
static double least_symbol_cell(const Look *look, bool pencil_marks)
{
    return look->smallest_type * symbols_extent(look) /
           (pencil_marks ? WIDEST_PENCIL : WIDEST_SYMBOL);
}

static LeastCell least_cell(const Look *look, Marks marks, bool pencil_marks)
{
    LeastCell clues = clues_least_cell(look, marks, pencil_marks);
    clues.for_type = fmax(clues.for_type, least_symbol_cell(look, pencil_marks));
    return (LeastCell){
        fmax(clues.for_type, look->smallest_type / (pencil_marks ? LARGEST_PENCIL : LARGEST_DIGIT)),
        fmax(clues.for_lines, look->thinnest_line * LINES_TO_A_CELL)};
}

bool grid_is_limited_by_lines(const Look *look, Marks marks, bool pencil_marks)
{
    LeastCell least = least_cell(look, marks, pencil_marks);
    return least.for_lines > least.for_type;
}

static double side_for(const Look *look, int size, double cell)
{
    cell = fmax(cell, fmax(least_symbol_cell(look, false),
                           look->symbols.are_pictures * LEAST_PICTURE_CELL));
    return size * cell + pens_for(look, cell + 1).frame;
}

double grid_least_side(const Look *look, int size, Marks marks, bool pencil_marks)
{
    LeastCell least = least_cell(look, marks, pencil_marks);
    return side_for(look, size, fmax(least.for_type, least.for_lines));
}

double grid_least_picture_side(const Look *look, int size)
{
    return PICTURE_CELL_EMS * look->smallest_type * size;
}

/* Across the inside of a ring, or of the frame that stands for one round a picture. */
static double room_in_ring(const Look *look, double cell)
{
    double pen = outline_pen(look, cell);
    if (!look->symbols.are_pictures)
        return 2 * (RING * cell - pen);
    return cell - pens_for(look, cell).box -
           2 * (PICTURE_FRAME_INSET * cell + PICTURE_FRAME_PENS * pen);
}

double grid_least_ringed_side(const Look *look, int size)
{
    bool pictures = look->symbols.are_pictures;
    double needed = look->smallest_type * (pictures ? symbols_extent(look) : 2 * TIGHTEST_RING);
    double cell = needed;
    while (room_in_ring(look, cell) < needed)
        cell += 0.1; /* the pens grow with the cell */
    return fmax(side_for(look, size, cell), pictures * grid_least_picture_side(look, size));
}

double grid_least_answer_side(const Look *look, int size)
{
    return side_for(
        look, size,
        fmax(look->smallest_type / LARGEST_ANSWER_DIGIT, look->thinnest_line * LINES_TO_A_CELL));
}

const char *grid_smallest_print(Marks marks)
{
    return marks & OPERATIONS ? "targets"
           : marks & CAGES    ? "sums"
           : marks & ~DOTS    ? "clues and digits"
                              : "digits";
}

double grid_digit_size(const Look *look, double cell)
{
    return fmax(look->smallest_type, look->theme->digit_size * cell);
}

double grid_label_room(const Look *look)
{
    return look->smallest_type * 1.35;
}

double grid_dot_hole(const Look *look, double cell)
{
    return 2 * (dot_radius(look, cell) - outline_pen(look, cell));
}

bool grid_dots_crowd(const Look *look, double cell)
{
    return 2 * dot_radius(look, cell) + grid_digit_size(look, cell) > MOST_FOR_DOT_AND_DIGIT * cell;
}

bool grid_clues_fit(const Look *look, Marks marks, double cell)
{
    LeastCell least = clues_least_cell(look, marks, false);
    return cell >= fmax(least.for_type, least.for_lines);
}

/* A drawing, with what goes in its cells. */
typedef struct {
    Drawing drawing;
    const GridView *view;
    Cages cages;
    double digit_size, digit_y; /* the middle of a digit, from the top of its cell */
} Filling;

static bool is_set(const bool *cells, int cell)
{
    return cells && cells[cell];
}

static Ink ground_of(const Filling *filling, int cell)
{
    const Look *look = filling->drawing.look;
    bool tinted = look->tints && is_set(filling->view->marked, cell);
    return tinted ? (Ink){.black = (uint8_t)look->theme->tint}
                  : diagonals_ground(&filling->drawing, cell);
}

static void draw_dashed_ring(Page *page, double x, double y, double radius, double pen)
{
    for (int i = 0; i < RING_DASHES; i++) {
        double from = 2 * G_PI * (i - 0.25) / RING_DASHES, to = from + G_PI / RING_DASHES;
        page_rule(page, x + radius * cos(from), y + radius * sin(from), x + radius * cos(to),
                  y + radius * sin(to), pen);
    }
}

/* A ring leaves a cage's dashes alone if its digit allows. Among thermometers it is dashed and
 * smaller than a bulb, so that it neither hides one nor passes for one. */
static void draw_ring(const Filling *filling, int cell)
{
    const Drawing *drawing = &filling->drawing;
    Box box = drawing_cell(drawing, cell);
    bool dashed = drawing->puzzle->rules.marks & THERMOS;
    double pen = outline_pen(drawing->look, drawing->cell) * (dashed ? DASHED_RING_PEN : 1);
    double radius = (drawing->puzzle->groups.count ? RING_AMONG_GROUPS : RING) * drawing->cell;
    double x = box.x + box.width / 2, y = box.y + filling->digit_y;
    if (filling->cages.count)
        radius = fmin(radius, box_bottom(filling->cages.room) - filling->digit_y + pen);
    if (drawing->puzzle->groups.count)
        radius = fmax(radius, LEAST_RING * filling->digit_size + pen);
    if (drawing->look->symbols.are_pictures) /* one of which may be a circle */
        page_frame(drawing->page,
                   box_inset(box, drawing->pens.box / 2 + PICTURE_FRAME_INSET * drawing->cell),
                   PICTURE_FRAME_PENS * pen);
    else if (dashed)
        draw_dashed_ring(drawing->page, x, y, radius - pen / 2, pen);
    else
        page_disc(drawing->page, x, y, radius, drawing->page->ink, radius - pen, INK_PAPER);
}

static void draw_tint(const Filling *filling, int cell)
{
    if (!ink_equal(ground_of(filling, cell), INK_PAPER))
        page_fill(filling->drawing.page, drawing_cell(&filling->drawing, cell),
                  ground_of(filling, cell));
}

static void draw_outline(const Filling *filling, int cell)
{
    const Drawing *drawing = &filling->drawing;
    double inset = filling->cages.count ? filling->cages.frame_inset
                                        : drawing->pens.box / 2 + 0.075 * drawing->cell;
    if (drawing->puzzle->rules.marks & BARS) /* or the two outlines would merge */
        inset = fmax(inset, marks_reach(drawing) + drawing->pens.cell);
    if (is_set(filling->view->circled, cell))
        draw_ring(filling, cell);
    else if (drawing->framed && filling->view->marked[cell] &&
             !(filling->view->tags && filling->view->tags[cell]))
        page_frame(drawing->page, box_inset(drawing_cell(drawing, cell), inset),
                   drawing->pens.cell);
}

static Cells filled_cells(const GridView *view)
{
    Cells filled = {0};
    for (int cell = 0; cell < rules_cells(&view->puzzle->rules); cell++)
        if (view->puzzle->givens.digits[cell] || (view->digits && view->digits->digits[cell]) ||
            (view->pencil && view->pencil[cell]) || (view->tags && view->tags[cell]))
            filled = cells_either(filled, cells_just(cell));
    return filled;
}

static bool has_pictures(const Filling *filling)
{
    const GridView *view = filling->view;
    for (int cell = 0; view->tags && cell < rules_cells(&view->puzzle->rules); cell++)
        if (view->tags[cell] && !g_str_is_ascii(view->tags[cell]))
            return true;
    return filling->drawing.look->symbols.are_pictures;
}

/* Thermometers lie over a diagram's tints, and under its rings and frames. */
static void draw_ground(const Filling *filling)
{
    int cells = rules_cells(&filling->drawing.puzzle->rules);
    for (int cell = 0; cell < cells; cell++)
        draw_tint(filling, cell);
    thermos_draw(&filling->drawing);
    diagonals_rule(&filling->drawing, filled_cells(filling->view), has_pictures(filling));
    for (int cell = 0; cell < cells; cell++)
        draw_outline(filling, cell);
}

/* Whatever may run through a sum is cleared away first. */
static void draw_cages(const Filling *filling)
{
    const Drawing *drawing = &filling->drawing;
    for (int i = 0; i < filling->cages.label_count; i++) {
        const CageLabel *label = &filling->cages.labels[i];
        if (drawing->puzzle->rules.diagonals || thermos_outline(drawing, label->cell) ||
            is_set(filling->view->circled, label->cell) ||
            (drawing->framed && filling->view->marked[label->cell]))
            page_fill(drawing->page, label->clearing, drawing->grounds[label->cell]);
    }
    cages_draw(drawing, &filling->cages);
}

static void draw_digit(const Drawing *drawing, DigitType digit, double x, double y)
{
    draw_centred(drawing->page, digit.line, digit.size, x, y);
}

static void draw_digits(const Filling *filling)
{
    const GridView *view = filling->view;
    const Drawing *drawing = &filling->drawing;
    for (int given = 1; given >= (view->digits ? 0 : 1); given--) {
        const Grid *grid = given ? &view->puzzle->givens : view->digits;
        for (int cell = 0; cell < rules_cells(&view->puzzle->rules); cell++) {
            if (!grid->digits[cell] || (!given && view->puzzle->givens.digits[cell]))
                continue;
            Box box = drawing_cell(drawing, cell);
            draw_digit(drawing,
                       digit_type(drawing->look, grid->digits[cell], given, filling->digit_size),
                       box.x + box.width / 2, box.y + filling->digit_y);
        }
    }
}

/* Each digit has its own place, as on a keypad, but a diagram's few are set larger, in a row. */
static void draw_pencil_marks(const Filling *filling, int cell)
{
    const GridView *view = filling->view;
    const Drawing *drawing = &filling->drawing;
    int count = digits_count(view->pencil[cell]), drawn = 0, digits = view->puzzle->rules.size;
    bool in_row = view->crossed && count <= MOST_PENCIL_IN_ROW;
    int columns = in_row ? count : digits > 4 ? 3 : 2;
    int rows = in_row ? 1 : (digits + columns - 1) / columns;
    Box box = drawing_cell(drawing, cell), room = filling->cages.room;
    double row_width = fmin(PENCIL_ROW_WIDTH * drawing->cell, room.width);
    double largest = in_row ? row_width * PENCIL_IN_ROW / PENCIL_ROW_WIDTH : PENCIL * drawing->cell;
    double size = fmax(drawing->look->smallest_type, fmin(largest, room.height / rows));
    double pitch = in_row ? row_width / MAX(count, 2) : PENCIL_PITCH * drawing->cell;
    double leading = fmin(pitch * (rows < 3 ? 1.25 : 1), (room.height + 0.15 * size) / rows);
    FOR_EACH_DIGIT (digit, view->pencil[cell]) {
        int place = in_row ? drawn++ : (int)digit - 1, row = place / columns,
            column = place % columns;
        double x = box.x + box.width / 2 + (column - (columns - 1) / 2.0) * pitch;
        double y = box.y + room.y + room.height / 2 + (row - (rows - 1) / 2.0) * leading;
        DigitType mark = digit_type(drawing->look, (int)digit, false, size);
        if (drawing->look->symbols.count)
            mark.size = fmax(
                drawing->look->smallest_type,
                fmin(mark.size, WIDEST_PENCIL * drawing->cell / symbols_extent(drawing->look)));
        thermos_clear_for(drawing, mark.line, mark.size, x, y);
        draw_digit(drawing, mark, x, y);
        if (view->crossed && view->crossed[cell] & digit_bit(digit))
            page_rule(drawing->page, x - 0.36 * size, y + 0.38 * size, x + 0.36 * size,
                      y - 0.38 * size, drawing->look->thinnest_line);
    }
}

/* A wide letter needs a larger disc. */
static double tag_radius(const Line *tag, double size)
{
    return size * fmax(TAG_RADIUS, 0.53 * hypot(tag->ink.width, tag->ink.height));
}

/* It is white on a black disc, so that it is not read as a digit. */
static void draw_on_disc(Page *page, const Line *tag, double size, double x, double y)
{
    Ink ink = page->ink;
    page_disc(page, x, y, tag_radius(tag, size), ink, 0, ink);
    page->ink = INK_PAPER;
    draw_centred(page, tag, size, x, y);
    page->ink = ink;
}

/* Beside a digit it goes in a right-hand corner: the top one, unless cages have sums up there. */
static void draw_corner_tag(const Filling *filling, int cell)
{
    const Drawing *drawing = &filling->drawing;
    const char *tag = filling->view->tags[cell];
    Box box = drawing_cell(drawing, cell);
    const Line *line = fonts_line(drawing->look->fonts, tag, BOLD);
    double size = fmax(drawing->look->smallest_type, CORNER_TAG * drawing->cell);
    double radius = tag_radius(line, size);
    double inset = fmin(radius + drawing->pens.box / 2,
                        drawing->cell / 2 - (CLEAR_OF_TAG * drawing->cell + radius) / G_SQRT2);
    double x = box_right(box) - inset, y = box.y + inset;
    if (filling->cages.label_count)
        y = box_bottom(box) - fmax(inset, radius);
    if (g_str_is_ascii(tag)) {
        draw_on_disc(drawing->page, line, size, x, y);
        return;
    }
    page_disc(drawing->page, x, y, radius, INK_PAPER, 0, INK_PAPER);
    draw_centred(drawing->page, line, size, x, y);
}

/* A picture needs no disc. */
static void draw_tag(const Filling *filling, int cell)
{
    const Drawing *drawing = &filling->drawing;
    const char *tag = filling->view->tags[cell];
    const Line *line = fonts_line(drawing->look->fonts, tag, BOLD);
    Box box = drawing_cell(drawing, cell);
    double x = box.x + box.width / 2, y = box.y + filling->digit_y;
    double room = fmin(filling->cages.room.height, drawing->cell - 2 * marks_reach(drawing));
    if (!g_str_is_ascii(tag)) {
        double size =
            fmin(TAG_PICTURE * drawing->cell, room) / fmax(line->ink.width, line->ink.height);
        draw_digit(drawing, (DigitType){line, fmax(size, drawing->look->smallest_type)}, x, y);
        return;
    }
    double size = fmax(drawing->look->smallest_type, 0.8 * filling->digit_size);
    if (2 * tag_radius(line, size) > room) { /* a disc would hide a clue */
        draw_digit(drawing, (DigitType){line, size}, x, y);
        return;
    }
    draw_on_disc(drawing->page, line, size, x, y);
}

static void draw_labels(const Drawing *drawing)
{
    double size = drawing->look->smallest_type;
    double away = drawing->pens.frame / 2 + grid_label_room(drawing->look) - 0.48 * size;
    for (int line = 0; line < drawing->puzzle->rules.size; line++) {
        const Line *digit = fonts_digit(drawing->look->fonts, line + 1, false);
        double along = (line + 0.5) * drawing->cell;
        draw_centred(drawing->page, digit, size, drawing->x + along, drawing->y - away);
        draw_centred(drawing->page, digit, size, drawing->x - away, drawing->y + along);
    }
}

static double largest_in_ring(const Drawing *drawing)
{
    if (drawing->puzzle->groups.count)
        return DIGIT_AMONG_GROUPS * drawing->cell;
    double letter = 0.52 * hypot(symbols_extent(drawing->look), LETTER_HEIGHT);
    return (RING * drawing->cell - outline_pen(drawing->look, drawing->cell)) /
           fmax(TIGHTEST_RING, letter);
}

static void plan_filling(Filling *filling)
{
    const Drawing *drawing = &filling->drawing;
    for (int cell = 0; cell < rules_cells(&drawing->puzzle->rules); cell++)
        filling->drawing.grounds[cell] =
            filling->view->grounds ? filling->view->grounds[cell] : ground_of(filling, cell);
    cages_plan(drawing, &filling->cages);
    filling->digit_size = fmax(grid_digit_size(drawing->look, drawing->cell),
                               filling->view->without_clues ? LARGEST_DIGIT * drawing->cell : 0);
    if (drawing->look->symbols.are_pictures)
        filling->digit_size =
            fmax(drawing->look->smallest_type,
                 (filling->view->circled || drawing->framed ? PICTURE_IN_RING : PICTURE) *
                     drawing->cell);
    else if (filling->view->circled)
        filling->digit_size =
            fmax(drawing->look->smallest_type, fmin(filling->digit_size, largest_in_ring(drawing)));
    if (drawing->look->symbols.count && !drawing->look->symbols.are_pictures)
        filling->digit_size = fmax(drawing->look->smallest_type,
                                   fmin(filling->digit_size, WIDEST_LETTER * drawing->cell /
                                                                 symbols_extent(drawing->look)));
    filling->digit_size = thermos_fit_digit(drawing, filling->digit_size);
    filling->digit_y = cages_fit_digit(drawing, &filling->cages, &filling->digit_size);
}

static void describe(const Look *look, Page *page, const GridView *view, guint first)
{
    GridFacts facts = {view->puzzle, view->digits, view->tags, view->circled,
                       view->is_answer || view->without_clues};
    g_autofree char *description = grid_description(look->words, &facts);
    mark_figure(look, page, first, description);
}

void grid_draw(Page *page, const Look *look, const GridView *view, double x, double y, double side)
{
    const Rules *rules = &view->puzzle->rules;
    guint first = page->items->len;
    Pens pens = (view->is_answer ? pens_for_answer : pens_for)(look, side / rules->size);
    Puzzle bare = {.rules = *rules};
    memcpy(bare.regions, view->puzzle->regions, sizeof bare.regions);
    Filling filling = {.drawing = {.page = page,
                                   .look = look,
                                   .puzzle = view->without_clues ? &bare : view->puzzle,
                                   .x = x + pens.frame / 2,
                                   .y = y + pens.frame / 2,
                                   .cell = grid_cell(look, rules->size, side),
                                   .pens = pens_for_puzzle(pens, view->puzzle, side / rules->size),
                                   .pencilled = view->pencil != NULL,
                                   .framed = view->marked && !look->tints,
                                   .has_own_tints = view->marked || view->grounds},
                       .view = view};
    plan_filling(&filling);
    draw_ground(&filling);
    lines_draw(&filling.drawing);
    draw_cages(&filling);
    marks_draw(&filling.drawing);
    draw_digits(&filling);
    for (int cell = 0; view->pencil && cell < rules_cells(rules); cell++)
        draw_pencil_marks(&filling, cell);
    for (int cell = 0; view->tags && cell < rules_cells(rules); cell++)
        if (view->tags[cell] && view->digits && view->digits->digits[cell])
            draw_corner_tag(&filling, cell);
        else if (view->tags[cell])
            draw_tag(&filling, cell);
    if (view->labelled)
        draw_labels(&filling.drawing);
    if (look->is_tagged)
        describe(look, page, view, first);
}
