#include "print/grid/drawing.h"

/* A cage's sum moves in from the corner to clear the marks on boundaries. */
#define ROOM_FOR_BOTH 1.3
/* A heavy frame may take this much from the least cell. */
#define FRAME_ALLOWANCE 0.9

/* In points. A product such as 840× fills its cell, up to the heavy lines. */
#define BESIDE_A_PRODUCT 2.25

/* A picture that stands for a digit is this wide or high. */
#define PICTURE_EMS 1.12

/* The least cell for each clue. A dot needs no more than a digit does. */
static const struct {
    double ems, pencilled_ems; /* of the smallest type */
    double lines;              /* of the thinnest */
} needs[MARK_COUNT] = {
    [MARK_BAR] = {.ems = 1.6, .lines = 14},
    [MARK_X] = {.ems = 2, .pencilled_ems = 4, .lines = 12},
    [MARK_V] = {.ems = 2, .pencilled_ems = 4, .lines = 12},
    [MARK_LESS] = {.ems = 1.6, .lines = 14},
    [MARK_GREATER] = {.ems = 1.6, .lines = 14},
    [MARK_THERMO] = {.ems = 2, .lines = 16},
    [MARK_CAGE] = {.ems = 2.5, .pencilled_ems = 4.7, .lines = 19},
    [MARK_PLUS] = {.ems = 2.5, .pencilled_ems = 4.7, .lines = 16},
    [MARK_MINUS] = {.ems = 2.5, .pencilled_ems = 4.7, .lines = 16},
    [MARK_TIMES] = {.ems = 3.1, .pencilled_ems = 4.7, .lines = 16},
    [MARK_DIVIDE] = {.ems = 2.5, .pencilled_ems = 4.7, .lines = 16},
};

LeastCell clues_least_cell(const Look *look, Marks marks, bool pencil_marks)
{
    double ems = 0, lines = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (marks_have(marks, mark)) {
            ems = fmax(ems, fmax(needs[mark].ems, pencil_marks * needs[mark].pencilled_ems));
            lines = fmax(lines, needs[mark].lines);
        }
    if (marks & ANY_CAGES && marks & ~(ANY_CAGES | THERMOS))
        ems *= ROOM_FOR_BOTH;
    return (LeastCell){ems * look->smallest_type + marks_have(marks, MARK_TIMES) * BESIDE_A_PRODUCT,
                       lines * look->thinnest_line};
}

double clue_type_size(const Drawing *drawing, Mark mark, double share)
{
    return fmin(fmax(drawing->look->smallest_type, share * drawing->cell),
                drawing->cell / (FRAME_ALLOWANCE * needs[mark].ems));
}

/* The lines between cells, between boxes and round the grid are the theme's at full
 * size. In a small grid they are thinner and closer in weight, but still differ. */
Pens pens_for(const Look *look, double cell)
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

Pens pens_for_answer(const Look *look, double cell)
{
    Pens pens = pens_for(look, cell);
    pens.cell = fmax(look->thinnest_line, 0.6 * pens.cell);
    pens.box = CLAMP(2.5 * pens.cell, pens.box, pens.frame);
    return pens;
}

Pens pens_for_puzzle(Pens pens, const Puzzle *puzzle, double cell)
{
    if (puzzle->rules.boxes == BOXES_JIGSAW || cages_are_heavy(puzzle))
        pens.box = fmax(pens.frame, fmin(fmax(3.4 * pens.cell, cell / 16), cell / 7));
    return pens;
}

double outline_pen(const Look *look, double cell)
{
    return fmax(fmax(look->thinnest_line, cell * 0.033), pens_for(look, cell).cell);
}

Box drawing_cell(const Drawing *drawing, int cell)
{
    int size = drawing->puzzle->rules.size, row = cell / size, column = cell % size;
    return (Box){drawing->x + column * drawing->cell, drawing->y + row * drawing->cell,
                 drawing->cell, drawing->cell};
}

void draw_centred(Page *page, const Line *text, double size, double x, double y)
{
    Box ink = text->ink;
    page_text(page, text, size, x - (ink.x + ink.width / 2) * size,
              y - (ink.y + ink.height / 2) * size);
}

DigitType digit_type(const Look *look, int digit, bool bold, double size)
{
    const Symbols *symbols = &look->symbols;
    if (!symbols->count)
        return (DigitType){fonts_digit(look->fonts, digit, bold), size};
    const Line *line = fonts_line(look->fonts, symbols->texts[digit - 1],
                                  bold && !symbols->are_pictures ? BOLD : REGULAR);
    if (symbols->are_pictures)
        size =
            fmax(look->smallest_type, PICTURE_EMS * size / fmax(line->ink.width, line->ink.height));
    return (DigitType){line, size};
}

double symbols_extent(const Look *look)
{
    const Symbols *symbols = &look->symbols;
    double extent = 0;
    for (int i = 0; i < symbols->count; i++) {
        Box ink = digit_type(look, i + 1, true, 1).line->ink;
        extent = fmax(extent, fmax(ink.width, ink.height));
    }
    return extent;
}

Box centred_ink(const Line *text, double size, double x, double y)
{
    double width = text->ink.width * size, height = text->ink.height * size;
    return (Box){x - width / 2, y - height / 2, width, height};
}
