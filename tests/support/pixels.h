/* What the two halves of the read-back share: readback.c finds grids, dots and digits, and
 * readback_clues.c the other clues. */
#pragma once

#include "support/readback.h"

enum { ROWS = 16, COLUMNS = 12 };

typedef struct {
    int width, height;
    uint8_t *dark, *grey;
} Picture;

static inline void picture_clear(Picture *picture)
{
    g_free(picture->dark);
    g_free(picture->grey);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

Picture rasterise(const char *path, int page);

typedef struct {
    int left, top, right, bottom; /* inclusive */
} Area;

static inline bool dark_at(const Picture *picture, double x, double y)
{
    return x >= 0 && y >= 0 && x < picture->width && y < picture->height &&
           picture->dark[(int)y * picture->width + (int)x];
}

/* A digit's ink, squeezed onto a coarse raster, and how wide it is for its height. */
typedef struct {
    double ink[ROWS][COLUMNS], aspect;
} Shape;

/* The digits of a font, regular and bold. */
void draw_models(const char *font, Shape models[2][MAX_SIZE + 1]);

/* False if there is no ink. */
bool shape_in(const Picture *picture, Area within, Shape *shape);
int nearest_digit(const Shape *shape, Shape models[2][MAX_SIZE + 1], int lowest);

/* Where a grid's cells lie, in pixels. */
typedef struct {
    const Picture *picture;
    int size;
    double x, y, cell;
} Lattice;

/* `patches` are the bounds of every patch of ink. If it finds any clue but dots, it narrows each of
 * `digits` to the patch that stands alone in that cell, so a digit that touches a clue is lost. */
void read_clues(const Lattice *lattice, const GArray *patches, Shape models[2][MAX_SIZE + 1],
                Printed *printed, Area digits[MAX_CELLS]);
bool groups_match(const Printed *printed, const Puzzle *puzzle);
