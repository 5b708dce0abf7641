#include "print/grid/strip.h"

#include "print/grid/cage.h"
#include "print/grid/drawing.h"
#include "print/grid/grid.h"

#include <string.h>

static const char signs[MARK_COUNT] = {
    [MARK_BLANK] = '|',  [MARK_WHITE] = 'o', [MARK_BLACK] = '*', [MARK_BAR] = '=',
    [MARK_X] = 'x',      [MARK_V] = 'v',     [MARK_LESS] = '<',  [MARK_GREATER] = '>',
    [MARK_THERMO] = '-', [MARK_CAGE] = '+',  [MARK_PLUS] = 'a',  [MARK_MINUS] = 's',
    [MARK_TIMES] = 'm',  [MARK_DIVIDE] = 'd'};

/* The strip is its top row. */
static Puzzle puzzle_of(const char *strip)
{
    static const uint8_t row[MAX_SIZE] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    Puzzle puzzle = {.rules.size = MAX_SIZE};
    int first = 0;
    for (int cell = 0; cell < MAX_SIZE; cell++, strip += 2) {
        puzzle.givens.digits[cell] = (uint8_t)(*strip - '0');
        if (!strip[1])
            break;
        Mark mark = (Mark)((const char *)memchr(signs, strip[1], sizeof signs) - signs);
        puzzle.rules.marks |= mark == MARK_BLANK ? 0 : MARK_BIT(mark);
        if (mark <= LAST_BOUNDARY_MARK) {
            puzzle.right[cell] = (uint8_t)mark;
            first = cell + 1;
        } else if (strip[3] != strip[1]) {
            int count = cell + 2 - first;
            puzzle.givens.digits[cell + 1] = (uint8_t)(strip[2] - '0');
            uint32_t total = target_made_by(mark == MARK_CAGE ? MARK_PLUS : mark, row + first,
                                            count, puzzle.givens.digits);
            groups_add(&puzzle.groups, mark, mark == MARK_THERMO ? 0 : total, row + first, count);
        }
    }
    return puzzle;
}

double strip_least_cell(const Look *look, const char *strip)
{
    return grid_least_side(look, MIN_SIZE, puzzle_of(strip).rules.marks, false) / MIN_SIZE;
}

static void draw_digits(const Drawing *drawing, const Cages *cages, int count)
{
    const Look *look = drawing->look;
    double size = grid_digit_size(look, drawing->cell * 0.9);
    double under_sum = cages_fit_digit(drawing, cages, &size);
    /* Beside other clues the digits keep to the centre line, and pass a sum on its right. */
    double y = drawing->y + (cages->count && !(drawing->puzzle->rules.marks & ~ANY_CAGES)
                                 ? under_sum
                                 : drawing->cell / 2);
    for (int cell = 0; cell < count; cell++) {
        DigitType digit = digit_type(look, drawing->puzzle->givens.digits[cell], false, size);
        double x = drawing_cell(drawing, cell).x + drawing->cell / 2;
        digit.size = thermos_fit_digit(drawing, digit.size);
        draw_centred(drawing->page, digit.line, digit.size, x, y);
    }
}

void strip_draw(const Look *look, Page *page, const char *strip, double x, double y, double cell)
{
    int count = (int)(strlen(strip) + 1) / 2;
    double pen = fmax(look->thinnest_line, cell / 30);
    Puzzle puzzle = puzzle_of(strip);
    /* The frame lies wholly inside the cells, so to a cage it is twice as wide. */
    Drawing drawing = {page, look, &puzzle, x, y, cell, .pens = {pen, pen, 2 * pen}};
    Cages cages;
    cages_plan(&drawing, &cages);
    Box whole = {x, y, count * cell, cell};
    Ink ink = page->ink;
    guint first = page->items->len;
    page_fill(page, whole, INK_PAPER);
    page->ink = INK_BLACK;
    thermos_draw(&drawing);
    double heavy = cages_are_heavy(&puzzle) ? 2 * pen : pen;
    page_frame(page, box_inset(whole, heavy / 2), heavy);
    for (int i = 1; i < count; i++)
        page_rule(page, x + i * cell, y, x + i * cell, y + cell,
                  strip[2 * i - 1] == signs[MARK_BLANK] ? heavy : pen);
    cages_draw(&drawing, &cages);
    marks_draw(&drawing);
    draw_digits(&drawing, &cages, count);
    page->ink = ink;
    mark_as(look, page, first, READ_AS_DECORATION); /* it shows only what a rule says */
}
