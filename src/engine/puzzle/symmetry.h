/* The patterns in which a puzzle's givens may be placed. */
#pragma once

typedef enum {
    SYMMETRY_HALF_TURN,
    SYMMETRY_QUARTER_TURN,
    SYMMETRY_MIRROR,
    SYMMETRY_DIAGONAL,
    SYMMETRY_NONE,
    SYMMETRY_COUNT,
} Symmetry;

/* Ends in NULL. */
extern const char *const symmetry_names[SYMMETRY_COUNT + 1];

/* The cell onto which the symmetry maps this one. */
int symmetry_image(Symmetry symmetry, int size, int cell);
