#include "print/render/raster.h"

#include "base/units.h"
#include "print/picture/pixels.h"

#include <string.h>

/* Line art in black gains from more pixels than a halftone in colour can show. */
enum { MOST_BLACK_DPI = 1200, MOST_COLOUR_DPI = 600 };
enum { FULL = SAMPLE_FULL, MOST_INK = MOST_INK_PERCENT * FULL / 100 };
enum { BLACK = PIXEL_BLACK };

void raster_free(Raster *raster)
{
    g_string_free(raster->samples, true);
    g_free(raster);
}

static Raster *raster_new(const Pixels *pixels, int channels)
{
    Raster *raster = g_new(Raster, 1);
    *raster = (Raster){.width = pixels->width,
                       .height = pixels->height,
                       .channels = channels,
                       .samples = g_string_new("")};
    g_string_set_size(raster->samples, (gsize)raster->width * raster->height * channels);
    return raster;
}

static int mean_of(const guchar *rgb_or_cmy)
{
    return (299 * rgb_or_cmy[0] + 587 * rgb_or_cmy[1] + 114 * rgb_or_cmy[2] + 500) / 1000;
}

/* A tint of black ink stays that tint. */
static guchar grey_of(const guchar *pixel, PixelKind kind)
{
    int mean = mean_of(pixel);
    return (guchar)(kind == PIXELS_CMYK ? (FULL - mean) * (FULL - pixel[BLACK]) / FULL : mean);
}

static int alpha_of(const guchar *pixel, PixelKind kind)
{
    return kind == PIXELS_CMYK ? FULL : pixel[PIXEL_ALPHA];
}

/* Rounds down, so that a blend of two colours within the ink limit is within it too. */
static guchar blend(int front, int back, int alpha)
{
    return (guchar)((front * alpha + back * (FULL - alpha)) / FULL);
}

/* Black takes the place of the grey that the three colours make together. If that is not enough,
 * they are thinned alike, which keeps the hue. */
static void limit_ink(guchar *cmyk)
{
    int colours = cmyk[0] + cmyk[1] + cmyk[2], excess = colours + cmyk[BLACK] - MOST_INK;
    if (excess <= 0)
        return;
    int shared = MIN(cmyk[0], MIN(cmyk[1], cmyk[2]));
    int moved = MIN(excess / 2, MIN(shared, FULL - cmyk[BLACK]));
    cmyk[BLACK] += moved;
    for (int i = 0; i < BLACK; i++)
        cmyk[i] = (guchar)((cmyk[i] - moved) * (MOST_INK - cmyk[BLACK]) / (colours - 3 * moved));
}

/* A picture in inks keeps them, and a grey one takes black alone. The blend is made in inks, so
 * that a clear pixel is exactly the ink around the picture. */
static Raster *in_four_inks(const Placement *placement, const Pixels *pixels, Context *context)
{
    g_autoptr(Raster) raster = raster_new(pixels, 4);
    bool colour = placement->inks == PICTURE_COLOUR && pixels->kind != PIXELS_GREY;
    guchar *to = memcpy(raster->samples->str, pixels->samples, raster->samples->len);
    if (colour && pixels->kind == PIXELS_RGBA &&
        !colour_to_inks(&(Pixels){pixels->width, pixels->height, PIXELS_RGBA, to}, context))
        return NULL;
    Ink ink = placement->backing;
    const int backing[] = {ink.cyan * FULL / 100, ink.magenta * FULL / 100, ink.yellow * FULL / 100,
                           ink.black * FULL / 100};
    const guchar *from = pixels->samples;
    for (const guchar *end = to + raster->samples->len; to < end; from += PIXEL_BYTES, to += 4) {
        for (int i = 0; !colour && i < 4; i++)
            to[i] = i == BLACK ? FULL - grey_of(from, pixels->kind) : 0;
        limit_ink(to);
        for (int i = 0, alpha = alpha_of(from, pixels->kind); alpha < FULL && i < 4; i++)
            to[i] = blend(to[i], backing[i], alpha);
    }
    return g_steal_pointer(&raster);
}

static Raster *in_light(const Placement *placement, const Pixels *pixels, int channels)
{
    Raster *raster = raster_new(pixels, channels);
    double rgb[3];
    ink_to_rgb(placement->backing, rgb);
    const int backing[] = {(int)lround(rgb[0] * FULL), (int)lround(rgb[1] * FULL),
                           (int)lround(rgb[2] * FULL)};
    const guchar *from = pixels->samples;
    guchar *to = (guchar *)raster->samples->str;
    for (const guchar *end = to + raster->samples->len; to < end; from += PIXEL_BYTES)
        for (int i = 0; i < channels; i++)
            *to++ = blend(placement->inks == PICTURE_COLOUR ? from[i] : grey_of(from, pixels->kind),
                          backing[i], alpha_of(from, pixels->kind));
    return raster;
}

static Pixels *pixels_of(const Placement *placement, double most_dpi, Context *context)
{
    double height = placement->stretched ? placement->width / picture_aspect(placement->picture)
                                         : placement->height;
    return picture_pixels(placement->picture, placement->width, height, most_dpi, context);
}

Raster *raster_for_press(const Placement *placement, Context *context)
{
    bool colour = placement_has_colour(placement);
    g_autoptr(Pixels) pixels =
        pixels_of(placement, colour ? MOST_COLOUR_DPI : MOST_BLACK_DPI, context);
    if (!pixels)
        return NULL;
    return colour ? in_four_inks(placement, pixels, context) : in_light(placement, pixels, 1);
}

Raster *raster_for_screen(const Placement *placement, double most_dpi, Context *context)
{
    g_autoptr(Pixels) pixels = pixels_of(placement, most_dpi, context);
    if (!pixels || (placement->inks == PICTURE_COLOUR && !colour_to_light(pixels, context)))
        return NULL;
    return in_light(placement, pixels, 3);
}
