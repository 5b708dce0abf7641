/* The two long diagonals. In one ink each is a line that stops short of every digit. */
#include "print/grid/drawing.h"

/* From a corner toward the middle, as shares of a cell. */
#define STROKE 0.24
#define SHORT_STROKE 0.16 /* clear of pencil marks and pictures */

bool diagonals_are_tinted(const Drawing *drawing)
{
    const Rules *rules = &drawing->puzzle->rules;
    return rules->diagonals && drawing->look->tints && !drawing->has_own_tints &&
           !(rules->marks & THERMOS);
}

Ink diagonals_ground(const Drawing *drawing, int cell)
{
    int size = drawing->puzzle->rules.size, row = cell / size, column = cell % size;
    bool is_tinted = diagonals_are_tinted(drawing) && (row == column || row + column == size - 1);
    return is_tinted ? (Ink){.black = (uint8_t)drawing->look->theme->tint} : INK_PAPER;
}

void diagonals_rule(const Drawing *drawing)
{
    const Rules *rules = &drawing->puzzle->rules;
    if (!rules->diagonals || diagonals_are_tinted(drawing))
        return;
    double reach =
               drawing->pencilled || drawing->look->symbols.are_pictures ? SHORT_STROKE : STROKE,
           cell = drawing->cell;
    double pen = (rules->marks & ANY_CAGES ? 1.6 : 1) * outline_pen(drawing->look, cell),
           right = drawing->x + rules->size * cell;
    for (int corner = 0; corner <= rules->size; corner++) {
        double from = MAX(corner - reach, 0) * cell, to = MIN(corner + reach, rules->size) * cell;
        page_rule(drawing->page, drawing->x + from, drawing->y + from, drawing->x + to,
                  drawing->y + to, pen);
        page_rule(drawing->page, right - from, drawing->y + from, right - to, drawing->y + to, pen);
    }
}
