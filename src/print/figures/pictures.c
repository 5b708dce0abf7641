#include "print/figures/pictures.h"

#include "base/units.h"
#include "print/grid/drawing.h"
#include "print/grid/grid.h"

#include <math.h>

#define SMALLEST_RULE (18 * MM)
#define LARGEST_RULE (30 * MM)
#define LARGE_PRINT_RULE (48 * MM) /* where the box has room for two rows of three */
#define PIECE 0.9                  /* of its cell, so that it need not be cut or stuck exactly */
#define DASH (2 * MM)
#define SCISSORS_EMS 1.6
enum { LINES_TO_A_FRAMED_CELL = 15 }; /* in less, the frame would touch its picture */

static void draw_verdict(const Look *look, Page *page, bool is_right, double x, double y,
                         double side)
{
    double pen = fmax(side / 7, look->thinnest_line), half = side / 2;
    if (is_right) {
        page_rule(page, x - half, y, x - half / 3 + pen / 3, y + 0.7 * half + pen / 3, pen);
        page_rule(page, x - half / 3, y + 0.7 * half, x + half, y - half, pen);
    }
    for (int way = -1; !is_right && way <= 1; way += 2)
        page_rule(page, x - 0.8 * half, y - way * 0.8 * half, x + 0.8 * half, y + way * 0.8 * half,
                  pen);
}

/* The grid with only one house filled. If it is to be wrong, its last cell repeats its first. */
static void draw_house(const Look *look, Page *page, const Graded *example, const House *house,
                       bool is_right, Box box)
{
    Puzzle puzzle = example->puzzle;
    int last = puzzle.rules.size - 1;
    bool circled[MAX_CELLS] = {false};
    puzzle.givens = (Grid){0};
    for (int i = 0; i <= last; i++)
        puzzle.givens.digits[house->cells[i]] =
            example->solution.digits[house->cells[is_right || i < last ? i : 0]];
    circled[house->cells[0]] = circled[house->cells[last]] = true;
    grid_draw(page, look, &(GridView){.puzzle = &puzzle, .circled = is_right ? NULL : circled},
              box.x, box.y, box.width);
    double mark = box.height - box.width - look->unit / 2;
    draw_verdict(look, page, is_right, box.x + box.width / 2, box_bottom(box) - mark / 2,
                 0.8 * mark);
}

double wordless_rules_draw(const Look *look, Page *page, const Graded *example, Box box)
{
    const Rules *rules = &example->puzzle.rules;
    int count = 3 + (rules->boxes != BOXES_NONE) + rules->diagonals;
    double gap = 1.5 * look->unit,
           least = fmax(SMALLEST_RULE, grid_least_side(look, rules->size, 0, false));
    least = fmax(least, grid_least_ringed_side(look, rules->size));
    least = fmax(least, LINES_TO_A_FRAMED_CELL * look->thinnest_line * rules->size);
    if (look->large_print && box.height > 2 * (LARGE_PRINT_RULE + 4 * look->unit) &&
        box.width > 3 * (LARGE_PRINT_RULE + gap) - gap)
        least = fmax(least, LARGE_PRINT_RULE);
    int rows = (count - 1) / MAX(1, (int)((box.width + gap) / (least + gap))) + 1,
        columns = (count - 1) / rows + 1;
    double side =
        rows > 1 ? least : fmin(fmax(LARGEST_RULE, least), (box.width + gap) / columns - gap);
    double pitch = fmin(1.5 * side, (box.width - side) / MAX(columns - 1, 1)),
           height = side + 2.5 * look->unit;
    double left = box.x + (box.width - side - (columns - 1) * pitch) / 2;
    House houses[MAX_HOUSES];
    guint first = page ? page->items->len : 0;
    int all = page ? puzzle_houses(&example->puzzle, houses) : -1;
    for (int i = 0, drawn = 0; i <= all; i++) {
        int row = drawn / columns, column = drawn % columns;
        if (i < all && houses[i].number > 0)
            continue;
        draw_house(look, page, example, &houses[i % all], i < all,
                   (Box){left + column * pitch, box.y + row * (height + look->unit), side, height});
        drawn++;
    }
    if (page)
        mark_as(look, page, first, READ_AS_DECORATION); /* the rule stands over them in words */
    return rows * (height + look->unit) - look->unit;
}

void pieces_add(Pieces *pieces, const Graded *graded)
{
    for (int cell = 0; cell < rules_cells(&graded->puzzle.rules); cell++)
        if (!graded->puzzle.givens.digits[cell]) {
            pieces->of_digit[graded->solution.digits[cell]]++;
            pieces->count++;
        }
}

static double scissors_room(const Look *look)
{
    return SCISSORS_EMS * look->body.size + look->unit / 2;
}

static int rows_of(const Look *look, int count, double cell, double width)
{
    int most = MAX(1, (int)((width - scissors_room(look)) / (PIECE * cell)));
    return (count + most - 1) / most;
}

double pieces_height(const Look *look, int count, double cell, double width)
{
    return count ? rows_of(look, count, cell, width) * PIECE * cell + 2 * look->unit : 0;
}

static void draw_cut(const Look *look, Page *page, Box line)
{
    int dashes = (int)((line.width + line.height) / (2 * DASH));
    double pen = 1.2 * look->thinnest_line;
    for (int i = 0; i <= dashes; i++) {
        double from = fmax(0, (i - 0.25) / dashes), to = fmin(1, (i + 0.25) / dashes);
        page_rule(page, line.x + from * line.width, line.y + from * line.height,
                  line.x + to * line.width, line.y + to * line.height, pen);
    }
}

void pieces_draw(const Look *look, Page *page, const Pieces *pieces, double cell, Box box)
{
    int rows = rows_of(look, pieces->count, cell, box.width),
        columns = (pieces->count + rows - 1) / rows;
    double side = PIECE * cell, room = scissors_room(look), size = SCISSORS_EMS * look->body.size;
    double left = box.x + room + (box.width - room - columns * side) / 2 - look->thinnest_line;
    double top = box_bottom(box) - rows * side - look->thinnest_line;
    guint first = page->items->len;
    const Line *scissors = fonts_line(look->fonts, "✂️", REGULAR);
    draw_centred(page, scissors, size / fmax(1, scissors->ink.width), left - room / 2,
                 top + size / 2);
    for (int digit = 1, index = 0; digit <= MAX_SIZE; digit++)
        for (int i = 0; i < pieces->of_digit[digit]; i++, index++) {
            int row = index / columns, column = index % columns;
            double x = left + column * side, y = top + row * side;
            DigitType picture = digit_type(look, digit, false, 0.6 * cell);
            draw_centred(page, picture.line, picture.size, x + side / 2, y + side / 2);
            draw_cut(look, page, (Box){x + side, y, 0, side});
            draw_cut(look, page, (Box){x, y + side, side, 0});
            if (row == 0)
                draw_cut(look, page, (Box){x, y, side, 0});
            if (column == 0)
                draw_cut(look, page, (Box){x, y, 0, side});
        }
    mark_figure(look, page, first, words_line(look->words, "grid-pieces"));
}
