/* A user's picture: PNG, JPEG, WebP or SVG. It keeps its file's bytes, not its pixels, and never
 * changes, so any number of pages and threads may share it. */
#pragma once

#include "print/picture/pixels.h"

#include <stdint.h>

typedef struct Picture Picture;

/* Refuses a huge or damaged file quickly, and one that would not print as a browser shows it. */
Picture *picture_read(const char *path, Context *context);
/* The same for bytes in hand. Its diagnostics point wherever the context does. */
Picture *picture_new(GBytes *bytes, const char *name, Context *context);
Picture *picture_ref(Picture *picture);
void picture_unref(Picture *picture); /* NULL is fine */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_unref)

const char *picture_name(const Picture *picture);
/* The same for two pictures only if their bytes are. */
uint64_t picture_stamp(const Picture *picture);
/* Its width over its height, the right way up. */
double picture_aspect(const Picture *picture);
/* The largest box of the picture's shape, in the middle of `room`. */
Box picture_fit(const Picture *picture, Box room);
/* The width in points that it is meant for: an SVG's own, or that of its pixels at 300 dpi. */
double picture_natural_width(const Picture *picture);

/* Its pixels to the inch when it is cropped to fill so many points. INFINITY for an SVG. */
double picture_dpi(const Picture *picture, double width, double height);

/* What shows when it is cropped about its centre to fill so many points, no finer than `most_dpi`.
 */
Pixels *picture_pixels(const Picture *picture, double width, double height, double most_dpi,
                       Context *context);
