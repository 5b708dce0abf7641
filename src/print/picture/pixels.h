/* A picture's pixels, in light or in ink. */
#pragma once

#include "base/box.h"
#include "base/context.h"

typedef enum {
    PIXELS_RGBA, /* in sRGB, and not premultiplied */
    PIXELS_GREY, /* the same, from a file that has no colours */
    PIXELS_CMYK, /* where 0 is no ink */
} PixelKind;

enum { PIXEL_BYTES = 4, PIXEL_ALPHA = 3, PIXEL_BLACK = 3, SAMPLE_FULL = 255 };

typedef struct {
    int width, height;
    PixelKind kind;
    guchar *samples; /* rows from the top, with no padding */
    GBytes *profile; /* the file's own ICC profile, while it is yet to be applied; may be NULL */
} Pixels;

/* All zeros. It fails for a size that is over the limits. */
Pixels *pixels_new(double width, double height, PixelKind kind, Context *context);
void pixels_free(Pixels *pixels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pixels, pixels_free)

static inline size_t pixels_count(const Pixels *pixels)
{
    return (size_t)pixels->width * (size_t)pixels->height;
}

static inline guchar *pixels_at(const Pixels *pixels, int x, int y)
{
    return pixels->samples + PIXEL_BYTES * ((size_t)y * (size_t)pixels->width + (size_t)x);
}

/* These two change the pixels in place. `orientation` is EXIF's, from 1 to 8. */
bool pixels_turn(Pixels *pixels, int orientation, Context *context);
/* Keeps the part within `crop`, which is in whole pixels, and scales it to this size. */
bool pixels_resize(Pixels *pixels, Box crop, int width, int height, Context *context);

/* To sRGB, from the picture's own profile. Inks that have none are taken to be the host's. */
bool colour_to_light(Pixels *pixels, Context *context);

/* From sRGB to the host's inks. The alpha is lost. */
bool colour_to_inks(Pixels *pixels, Context *context);
