#include "engine/puzzle/symmetry.h"

#include <stddef.h>

const char *const symmetry_names[SYMMETRY_COUNT + 1] = {"half-turn", "quarter-turn", "mirror",
                                                        "diagonal",  "none",         NULL};

int symmetry_image(Symmetry symmetry, int size, int cell)
{
    int row = cell / size, column = cell % size;
    switch (symmetry) {
    case SYMMETRY_HALF_TURN:
        return size * size - 1 - cell;
    case SYMMETRY_QUARTER_TURN:
        return column * size + size - 1 - row;
    case SYMMETRY_MIRROR:
        return row * size + size - 1 - column;
    case SYMMETRY_DIAGONAL:
        return column * size + row;
    default:
        return cell;
    }
}
