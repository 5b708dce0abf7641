/* The two long diagonals. Each is a line, which breaks only for what a cell holds. */
#include "print/grid/drawing.h"

/* From a corner toward the middle, as shares of a cell. */
#define STROKE 0.24
#define SHORT_STROKE 0.16    /* clear of pencil marks and letters */
#define SHORTEST_STROKE 0.11 /* clear of a square picture */

static bool diagonals_are_tinted(const Drawing *drawing)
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

/* Between two places along a diagonal, counted in cells from the top. */
static void rule_part(const Drawing *drawing, bool falls, double from, double to)
{
    int size = drawing->puzzle->rules.size;
    double cell = drawing->cell, pen = outline_pen(drawing->look, cell);
    page_rule(drawing->page, drawing->x + (falls ? from : size - from) * cell,
              drawing->y + from * cell, drawing->x + (falls ? to : size - to) * cell,
              drawing->y + to * cell, pen);
}

void diagonals_rule(const Drawing *drawing, Cells filled, bool has_pictures)
{
    int size = drawing->puzzle->rules.size;
    const Symbols *symbols = &drawing->look->symbols;
    double reach = has_pictures                           ? SHORTEST_STROKE
                   : drawing->pencilled || symbols->count ? SHORT_STROKE
                                                          : STROKE;
    if (has_pictures) /* the end of a heavy stroke has corners too */
        reach -= outline_pen(drawing->look, drawing->cell) / 2 / drawing->cell;
    for (int falls = 0; drawing->puzzle->rules.diagonals && falls < 2; falls++) {
        double from = 0;
        for (int row = 0; row < size; row++)
            if (cells_have(filled, row * size + (falls ? row : size - 1 - row))) {
                rule_part(drawing, falls, from, row + reach);
                from = row + 1 - reach;
            }
        rule_part(drawing, falls, from, size);
    }
}
