/* A number drawn in a grid's cells, as on a digital clock. */
#include "io/formats/stencil.h"

#include <stdlib.h>
#include <string.h>

enum {
    TOP = 1,
    MIDDLE = 2,
    BOTTOM = 4,
    UPPER_LEFT = 8,
    UPPER_RIGHT = 16,
    LOWER_LEFT = 32,
    LOWER_RIGHT = 64
};
enum {
    BARS_ACROSS = TOP | MIDDLE | BOTTOM,
    LEFT = UPPER_LEFT | LOWER_LEFT,
    RIGHT = UPPER_RIGHT | LOWER_RIGHT
};
enum { NARROWEST = 3, LOWEST = 5 };

static const uint8_t strokes[10] = {TOP | BOTTOM | LEFT | RIGHT,
                                    0,
                                    BARS_ACROSS | UPPER_RIGHT | LOWER_LEFT,
                                    BARS_ACROSS | RIGHT,
                                    MIDDLE | UPPER_LEFT | RIGHT,
                                    BARS_ACROSS | UPPER_LEFT | LOWER_RIGHT,
                                    BARS_ACROSS | LEFT | LOWER_RIGHT,
                                    TOP | RIGHT,
                                    BARS_ACROSS | LEFT | RIGHT,
                                    BARS_ACROSS | UPPER_LEFT | RIGHT};

typedef struct {
    int top, left, height, width;
} Frame;

/* A wide digit has bold uprights. A 1 has a foot and a flag, if it has the width. */
static bool is_inked(int digit, Frame frame, int row, int column)
{
    int last = frame.height - 1, middle = last / 2, stem = frame.width / 2,
        bold = frame.width >= 2 * NARROWEST;
    if (digit == 1)
        return abs(column - stem) <= bold || row == last ||
               (row + column + bold == stem && row <= 2);
    int side = column <= bold ? LEFT : column >= frame.width - 1 - bold ? RIGHT : 0;
    int half = (row <= middle ? UPPER_LEFT | UPPER_RIGHT : 0) |
               (row >= middle ? LOWER_LEFT | LOWER_RIGHT : 0);
    int bar = row == 0 ? TOP : row == middle ? MIDDLE : row == last ? BOTTOM : 0;
    return strokes[digit] & ((side & half) | bar);
}

static Cells draw_digit(int digit, Frame frame, int size)
{
    Cells cells = {0};
    for (int row = 0; row < frame.height; row++)
        for (int column = 0; column < frame.width; column++)
            if (is_inked(digit, frame, row, column))
                cells =
                    cells_either(cells, cells_just((frame.top + row) * size + frame.left + column));
    return cells;
}

/* Three wide digits have no room for gaps, so the second drops below the others. */
static Cells draw_staggered(const char *digits, int size)
{
    Cells cells = {0};
    for (int i = 0; size == MAX_SIZE && digits[i]; i++)
        cells = cells_either(
            cells,
            draw_digit(digits[i] - '0',
                       (Frame){i % 2 * (LOWEST - 1), i * NARROWEST, LOWEST, NARROWEST}, size));
    return cells;
}

Cells numerals_draw(const char *digits, int size)
{
    int count = (int)strlen(digits), thin = 0, margin = size >= 8,
        room = size - (count == 1 ? 2 * (size > LOWEST) : count - 1);
    for (int i = 0; room / count < NARROWEST && i < count; i++)
        thin += digits[i] == '1';
    int width = thin == count ? NARROWEST : (room - thin) / (count - thin);
    if (width < NARROWEST || size < LOWEST || room < count)
        return count == 3 ? draw_staggered(digits, size) : (Cells){0};
    Cells cells = {0};
    Frame frame = {margin, (size - (count - 1) - thin - (count - thin) * width) / 2,
                   size - 2 * margin};
    for (int i = 0; i < count; i++) {
        frame.width = thin && digits[i] == '1' ? 1 : width;
        cells = cells_either(cells, draw_digit(digits[i] - '0', frame, size));
        frame.left += frame.width + 1;
    }
    return cells;
}
