#include "print/grid/drawing.h"

/* As shares of a cell. */
#define BULB 0.8
#define STEM (1 / 3.0)
#define OUTLINED_BULB 0.88
#define OUTLINED_STEM 0.5 /* which holds a digit */
#define SHORT_OF_MIDDLE 0.3
#define OUTLINE_SHORT_OF_MIDDLE 0.47

#define CLEARANCE 0.8 /* between a bulb and the frame, in points */
#define HALO 0.1      /* of paper round a pencil mark that stands on an outline, in ems */

/* In per cent. It is darker than the cells that a diagram points out. */
enum { LIGHTEST_TINT = 26, OVER_HIGHLIGHT = 14 };

typedef struct {
    double x, y;
} Joint;

/* The place of a cell on a thermometer, the least if it is on several, or else G_MAXINT. */
static int place_of(const Groups *groups, int cell)
{
    int least = G_MAXINT;
    FOR_EACH_GROUP (group, groups)
        if (group->mark == MARK_THERMO && group_find(groups, group, cell) >= 0)
            least = MIN(least, group_find(groups, group, cell));
    return least;
}

static Ink grey_of(const Look *look)
{
    return (Ink){.black = (uint8_t)fmax(LIGHTEST_TINT, look->theme->tint + OVER_HIGHLIGHT)};
}

bool thermos_outline(const Drawing *drawing, int cell)
{
    return !drawing->look->tints && place_of(&drawing->puzzle->groups, cell) < G_MAXINT;
}

double thermos_fit_digit(const Drawing *drawing, double size)
{
    bool has_outlines = !drawing->look->tints && drawing->puzzle->rules.marks & THERMOS;
    return has_outlines
               ? fmax(drawing->look->smallest_type, fmin(size, OUTLINED_STEM * drawing->cell))
               : size;
}

/* In any cell, since a stem that slants passes the corners of cells that it is not in. */
void thermos_clear_for(const Drawing *drawing, const Line *digit, double size, double x, double y)
{
    if (!drawing->look->tints && drawing->puzzle->rules.marks & THERMOS)
        page_fill(drawing->page, box_inset(centred_ink(digit, size, x, y), -HALO * size),
                  INK_PAPER);
}

static Joint middle_of(const Drawing *drawing, int cell)
{
    Box box = drawing_cell(drawing, cell);
    return (Joint){box.x + box.width / 2, box.y + box.height / 2};
}

/* Whether another thermometer ends in the same cell, coming from elsewhere. */
static bool meets_a_tip(const Groups *groups, const Group *thermo)
{
    const uint8_t *tip = group_cells(groups, thermo) + thermo->count - 1;
    FOR_EACH_GROUP (other, groups) {
        const uint8_t *end = group_cells(groups, other) + other->count - 1;
        if (other->mark == MARK_THERMO && other->count > 1 && *end == *tip && end[-1] != tip[-1])
            return true;
    }
    return false;
}

/* Tips that meet stop short of each other. Joined, they would not show where the peak is. */
static Joint joint_of(const Drawing *drawing, const Group *thermo, int index)
{
    const uint8_t *cells = group_cells(&drawing->puzzle->groups, thermo);
    Joint joint = middle_of(drawing, cells[index]);
    if (index == 0 || index + 1 < thermo->count || !meets_a_tip(&drawing->puzzle->groups, thermo))
        return joint;
    Joint from = middle_of(drawing, cells[index - 1]);
    double short_by = drawing->look->tints ? SHORT_OF_MIDDLE : OUTLINE_SHORT_OF_MIDDLE;
    return (Joint){joint.x + (from.x - joint.x) * short_by,
                   joint.y + (from.y - joint.y) * short_by};
}

/* In the page's ink. */
static void draw_stem(const Drawing *drawing, const Group *thermo, double width)
{
    Page *page = drawing->page;
    for (int i = 1; i < thermo->count; i++) {
        Joint from = joint_of(drawing, thermo, i - 1), to = joint_of(drawing, thermo, i);
        page_rule(page, from.x, from.y, to.x, to.y, width);
    }
    for (int i = 1; i < thermo->count; i++) {
        Joint joint = joint_of(drawing, thermo, i);
        page_disc(page, joint.x, joint.y, width / 2, page->ink, 0, page->ink);
    }
}

static void draw_stems(const Drawing *drawing, double width, Ink ink)
{
    Ink before = drawing->page->ink;
    drawing->page->ink = ink;
    FOR_EACH_GROUP (group, &drawing->puzzle->groups)
        if (group->mark == MARK_THERMO)
            draw_stem(drawing, group, width);
    drawing->page->ink = before;
}

/* An outline is the whole of every stem in ink, and then their insides in paper, so branches and
 * shared cells merge. The bulbs go between, which opens each into its stem. */
void thermos_draw(const Drawing *drawing)
{
    const Look *look = drawing->look;
    const Groups *groups = &drawing->puzzle->groups;
    Ink ink = look->tints ? grey_of(look) : drawing->page->ink;
    double pen = outline_pen(look, drawing->cell);
    double radius = fmin((look->tints ? BULB : OUTLINED_BULB) * drawing->cell,
                         drawing->cell - drawing->pens.frame - 2 * CLEARANCE) /
                    2;
    double stem = look->tints ? STEM * drawing->cell : OUTLINED_STEM * drawing->cell + 2 * pen;
    draw_stems(drawing, stem, ink);
    FOR_EACH_GROUP (group, groups) {
        Joint bulb = middle_of(drawing, *group_cells(groups, group));
        if (group->mark == MARK_THERMO)
            page_disc(drawing->page, bulb.x, bulb.y, radius, ink, look->tints ? 0 : radius - pen,
                      INK_PAPER);
    }
    if (!look->tints)
        draw_stems(drawing, stem - 2 * pen, INK_PAPER);
}
