/* The lines of a grid: thin between cells, and heavy round its boxes or its cages. */
#include "engine/puzzle/houses.h"
#include "print/grid/drawing.h"

#include <math.h>

/* Whether a heavy line runs before the cell that is `along` a row, or else a column, of lines. */
static bool is_heavy(const uint8_t *areas, int size, bool is_level, int line, int along)
{
    int cell = is_level ? line * size + along : along * size + line;
    return areas[cell] != areas[cell - (is_level ? size : 1)];
}

/* Draws each stretch of one weight whole. A heavy one that ends inside the grid runs on, to square
 * its corner. */
static void draw_line(const Drawing *drawing, const uint8_t *areas, bool heavy, bool is_level,
                      int line)
{
    int size = drawing->puzzle->rules.size;
    double pen = heavy ? drawing->pens.box : drawing->pens.cell, at = line * drawing->cell;
    for (int first = 0, end = 0; first < size; first = ++end) {
        while (end < size && is_heavy(areas, size, is_level, line, end) == heavy)
            end++;
        double from = first * drawing->cell - (heavy && first > 0) * pen / 2;
        double to = end * drawing->cell + (heavy && end < size) * pen / 2;
        if (end > first && is_level)
            page_rule(drawing->page, drawing->x + from, drawing->y + at, drawing->x + to,
                      drawing->y + at, pen);
        else if (end > first)
            page_rule(drawing->page, drawing->x + at, drawing->y + from, drawing->x + at,
                      drawing->y + to, pen);
    }
}

void lines_draw(const Drawing *drawing)
{
    int size = drawing->puzzle->rules.size;
    uint8_t areas[MAX_CELLS] = {0};
    for (int cell = 0; cell < size * size; cell++)
        areas[cell] = (uint8_t)puzzle_box_of(drawing->puzzle, cell);
    const Groups *groups = &drawing->puzzle->groups;
    FOR_EACH_GROUP (group, groups)
        for (int i = 0; cages_are_heavy(drawing->puzzle) && marks_have(OPERATIONS, group->mark) &&
                        i < group->count;
             i++)
            areas[group_cells(groups, group)[i]] = (uint8_t)(group - groups->items + 1);
    for (int heavy = 0; heavy < 2; heavy++)
        for (int line = 1; line < size; line++) {
            draw_line(drawing, areas, heavy, true, line);
            draw_line(drawing, areas, heavy, false, line);
        }
    double pen = fmax(drawing->pens.frame, drawing->pens.box);
    Box frame = {drawing->x, drawing->y, size * drawing->cell, size * drawing->cell};
    page_frame(drawing->page, box_inset(frame, (pen - drawing->pens.frame) / 2), pen);
}
