#include "print/grid/drawing.h"

#include "base/units.h"

/* As shares of a cell. */
#define LARGEST_DOT 0.35
#define BAR_LENGTH 0.54
#define BAR_WIDTH 0.16
#define WIDEST_BAR 0.3
#define LETTER 0.38
#define LETTER_AMONG_PENCIL_MARKS 0.32
#define SIGN_DEPTH 0.17 /* from its point to its open end; it is twice as wide */
#define SIGN_PEN 0.055
#define CLEARANCE 0.055 /* between a letter or a sign and the line that it breaks */

#define BAR_HOLE (0.7 * MM) /* a slot stays open where a round hole would fill */

/* The middle of a boundary, and the way from its first cell to its second. */
typedef struct {
    Mark mark;
    double x, y;
    int right, down;
    int cell; /* the first */
} Place;

/* In small cells a dot grows a little, to keep a hole that ink will not fill. */
double dot_radius(const Look *look, double cell)
{
    return CLAMP(1.02 * MM + 2 * outline_pen(look, cell), look->theme->dot_size * cell,
                 LARGEST_DOT * cell) /
           2;
}

static Box box_across(Place place, double depth, double length)
{
    double width = place.right ? depth : length, height = place.right ? length : depth;
    return (Box){place.x - width / 2, place.y - height / 2, width, height};
}

static Box dot_ground(const Drawing *drawing, Place place)
{
    double width = 2 * dot_radius(drawing->look, drawing->cell);
    return box_across(place, width, width);
}

static void draw_dot(const Drawing *drawing, Place place)
{
    Page *page = drawing->page;
    double radius = dot_radius(drawing->look, drawing->cell),
           outline = outline_pen(drawing->look, drawing->cell);
    if (place.mark == MARK_WHITE)
        page_disc(page, place.x, place.y, radius, page->ink, radius - outline, INK_PAPER);
    else /* the ring keeps it off a thick line */
        page_disc(page, place.x, place.y, radius + fmin(outline, 0.06 * drawing->cell), INK_PAPER,
                  radius, INK_BLACK);
}

/* It is wider than a box's line, so that it stands out from one on both sides. */
static Box bar_ground(const Drawing *drawing, Place place)
{
    double rims = 2 * outline_pen(drawing->look, drawing->cell);
    double width = CLAMP(fmax(BAR_HOLE, drawing->pens.box) + rims, BAR_WIDTH * drawing->cell,
                         WIDEST_BAR * drawing->cell);
    return box_across(place, width, BAR_LENGTH * drawing->cell);
}

static void draw_bar(const Drawing *drawing, Place place)
{
    double pen = outline_pen(drawing->look, drawing->cell);
    page_frame(drawing->page, box_inset(bar_ground(drawing, place), pen / 2), pen);
}

static const Line *letter_of(const Drawing *drawing, Mark mark)
{
    char text[] = {g_ascii_toupper(clue_table[mark].letter), '\0'};
    return fonts_line(drawing->look->fonts, text, BOLD);
}

static double letter_size(const Drawing *drawing, Mark mark)
{
    return clue_type_size(drawing, mark, drawing->pencilled ? LETTER_AMONG_PENCIL_MARKS : LETTER);
}

static Box letter_ground(const Drawing *drawing, Place place)
{
    Box ink = centred_ink(letter_of(drawing, place.mark), letter_size(drawing, place.mark), place.x,
                          place.y);
    double along = (place.right ? ink.height : ink.width) + 2 * CLEARANCE * drawing->cell;
    return box_across(place, (place.right ? ink.width : ink.height) + CLEARANCE * drawing->cell,
                      along);
}

static void draw_letter(const Drawing *drawing, Place place)
{
    draw_centred(drawing->page, letter_of(drawing, place.mark), letter_size(drawing, place.mark),
                 place.x, place.y);
}

static double sign_pen(const Drawing *drawing)
{
    return fmax(SIGN_PEN * drawing->cell, 1.2 * drawing->pens.cell);
}

static Box sign_ground(const Drawing *drawing, Place place)
{
    double depth = SIGN_DEPTH * drawing->cell, pen = sign_pen(drawing);
    return box_across(place, depth + 1.5 * pen, 2 * depth + pen + CLEARANCE * drawing->cell);
}

/* A right angle, where a V is tall and narrow. Each arm runs on past the point to mitre it. */
static void draw_sign(const Drawing *drawing, Place place)
{
    double pen = sign_pen(drawing), depth = SIGN_DEPTH * drawing->cell, mitre = pen / 2 / G_SQRT2;
    int opens = place.mark == MARK_LESS ? 1 : -1;
    int right = opens * place.right, down = opens * place.down;
    double x = place.x - right * (depth - mitre) / 2, y = place.y - down * (depth - mitre) / 2;
    for (int side = -1; side <= 1; side += 2) {
        int arm_x = right + side * place.down, arm_y = down + side * place.right;
        page_rule(drawing->page, x - arm_x * mitre, y - arm_y * mitre, x + arm_x * depth,
                  y + arm_y * depth, pen);
    }
}

static const struct {
    Box (*ground)(const Drawing *drawing, Place place); /* all that it hides */
    void (*draw)(const Drawing *drawing, Place place);
    bool opaque; /* so its ground need not be cleared */
} shapes[LAST_BOUNDARY_MARK + 1] = {
    [MARK_WHITE] = {dot_ground, draw_dot, .opaque = true},
    [MARK_BLACK] = {dot_ground, draw_dot, .opaque = true},
    [MARK_BAR] = {bar_ground, draw_bar},
    [MARK_X] = {letter_ground, draw_letter},
    [MARK_V] = {letter_ground, draw_letter},
    [MARK_LESS] = {sign_ground, draw_sign},
    [MARK_GREATER] = {sign_ground, draw_sign},
};

static int find_places(const Drawing *drawing, Mark mark, Place places[2 * MAX_CELLS])
{
    const Puzzle *puzzle = drawing->puzzle;
    double half = drawing->cell / 2;
    int count = 0;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        Box box = drawing_cell(drawing, cell);
        if (puzzle->right[cell] == mark)
            places[count++] = (Place){mark, box_right(box), box.y + half, .right = 1, .cell = cell};
        if (puzzle->below[cell] == mark)
            places[count++] = (Place){mark, box.x + half, box_bottom(box), .down = 1, .cell = cell};
    }
    return count;
}

/* A bar is white inside. Round a letter or a sign each cell keeps its tint. */
static void clear_ground(const Drawing *drawing, Place place)
{
    Box box = shapes[place.mark].ground(drawing, place);
    int next = place.cell + (place.right ? 1 : drawing->puzzle->rules.size);
    Ink first = drawing->grounds[place.cell], second = drawing->grounds[next];
    page_fill(drawing->page, box, place.mark == MARK_BAR ? INK_PAPER : first);
    if (place.mark != MARK_BAR && !ink_equal(first, second))
        page_fill(drawing->page,
                  place.right ? (Box){place.x, box.y, box.width / 2, box.height}
                              : (Box){box.x, place.y, box.width, box.height / 2},
                  second);
}

/* Kind by kind, so that the back ends can draw like things together. */
void marks_draw(const Drawing *drawing)
{
    Place places[2 * MAX_CELLS];
    for (Mark mark = MARK_WHITE; mark <= LAST_BOUNDARY_MARK; mark++) {
        int count = find_places(drawing, mark, places);
        for (int i = 0; i < count && !shapes[mark].opaque; i++)
            clear_ground(drawing, places[i]);
        for (int i = 0; i < count; i++)
            shapes[mark].draw(drawing, places[i]);
    }
}

double marks_reach(const Drawing *drawing)
{
    double reach = 0;
    for (Mark mark = MARK_WHITE; mark <= LAST_BOUNDARY_MARK; mark++)
        if (marks_have(drawing->puzzle->rules.marks, mark))
            reach = fmax(reach, box_bottom(shapes[mark].ground(drawing, (Place){mark, .down = 1})));
    return reach;
}
