#include "print/figures/caption.h"

#include "engine/puzzle/level.h"
#include "print/typeset/ornament.h"

#define SQUARE 0.62
#define SQUARE_PITCH 0.82

double scale_width(double type_size)
{
    return ((LEVEL_COUNT - 1) * SQUARE_PITCH + SQUARE) * type_size;
}

void scale_draw(const Look *look, Page *page, int steps, double type_size, double x,
                double baseline)
{
    double side = SQUARE * type_size, pen = fmax(look->thinnest_line, side / 12);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        Box square = {x + i * SQUARE_PITCH * type_size, baseline - side - 0.04 * type_size, side,
                      side};
        if (look->theme->level_mark == LEVEL_MARK_DOTS)
            ornament_dot(look, page, square.x + side / 2, square.y + side / 2, side / 2, i < steps);
        else if (i < steps)
            page_fill(page, square, page->ink);
        else
            page_frame(page, box_inset(square, pen / 2), pen);
    }
}
