/* The ways to set an issue's parts in a slot. */
#pragma once

#include "jobs/daily/column/contents.h"

typedef enum {
    STACKED, /* everything under the heading and grid, one part under another */
    BELOW,   /* the same, with the rules beside the answer */
    BESIDE,  /* under the heading, the grid with the rest in a column beside it */
    BESIDE_OVER_FOOTER,
    CORNER, /* under the heading, the grid beside the answer; then the rules */
    SIDE,   /* the grid, with all the rest in a column beside it */
    SIDE_OVER_RULES,
    STRIP,  /* the heading and rules, the grid, and the answer, side by side */
    ACROSS, /* under the heading, the grid, rules and answer side by side */
    ABOVE,  /* the heading and rules beside the answer, and the grid under them */
    ARRANGEMENT_COUNT,
} Arrangement;

/* The least height that the contents take at this width, or infinity if they are too wide. More
 * width never makes it greater. */
double arrangement_height(Arrangement arrangement, const Contents *contents, double width);

/* Gives each part its box, in a slot that is high enough. One that is absent gets an empty box. */
void arrange(Arrangement arrangement, const Contents *contents, PaperSize slot,
             Box parts[PART_COUNT]);
