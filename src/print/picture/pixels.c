#include "print/picture/pixels.h"

#include "base/limits.h"

#include <cairo.h>
#include <string.h>

Pixels *pixels_new(double width, double height, PixelKind kind, Context *context)
{
    if (fmax(width, height) > LIMIT_IMAGE_SIDE || width * height > LIMIT_IMAGE_PIXELS) {
        fail_input(context,
                   "a picture of %.0f×%.0f pixels is over the limit of %d million, or %d on a "
                   "side" REMEDY "save a smaller copy: print needs 300 pixels to the inch",
                   width, height, LIMIT_IMAGE_PIXELS / 1000000, LIMIT_IMAGE_SIDE);
        return NULL;
    }
    Pixels pixels = {(int)width, (int)height, kind};
    pixels.samples = g_try_malloc0_n(pixels_count(&pixels), PIXEL_BYTES);
    if (pixels.samples)
        return g_memdup2(&pixels, sizeof pixels);
    fail(context, "out of memory for the picture" REMEDY "save a smaller copy");
    return NULL;
}

void pixels_free(Pixels *pixels)
{
    if (!pixels)
        return;
    g_free(pixels->samples);
    g_bytes_unref(pixels->profile);
    g_free(pixels);
}

static void take_samples(Pixels *pixels, Pixels *from)
{
    g_free(pixels->samples);
    pixels->samples = g_steal_pointer(&from->samples);
    pixels->width = from->width;
    pixels->height = from->height;
}

bool pixels_turn(Pixels *pixels, int orientation, Context *context)
{
    /* Which way the stored rows and columns are read, and whether they change places. */
    static const struct {
        bool from_right, from_foot, transposed;
    } ways[] = {[2] = {true, false, false}, [3] = {true, true, false}, [4] = {false, true, false},
                [5] = {false, false, true}, [6] = {false, true, true}, [7] = {true, true, true},
                [8] = {true, false, true}};
    if (orientation < 2 || orientation > 8)
        return true;
    bool transposed = ways[orientation].transposed;
    int width = pixels->width, height = pixels->height;
    g_autoptr(Pixels) turned =
        pixels_new(transposed ? height : width, transposed ? width : height, pixels->kind, context);
    if (!turned)
        return false;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            memcpy(transposed ? pixels_at(turned, y, x) : pixels_at(turned, x, y),
                   pixels_at(pixels, ways[orientation].from_right ? width - 1 - x : x,
                             ways[orientation].from_foot ? height - 1 - y : y),
                   PIXEL_BYTES);
    take_samples(pixels, turned);
    return true;
}

/* So that the colour of a clear pixel does not tint its neighbours when they are averaged. */
static void weigh_by_alpha(Pixels *pixels, bool undo)
{
    guchar *pixel = pixels->samples, *end = pixel + PIXEL_BYTES * pixels_count(pixels);
    for (; pixels->kind != PIXELS_CMYK && pixel < end; pixel += PIXEL_BYTES)
        for (int i = 0, alpha = pixel[PIXEL_ALPHA]; alpha < SAMPLE_FULL && i < PIXEL_ALPHA; i++)
            pixel[i] = undo ? (guchar)MIN((pixel[i] * SAMPLE_FULL + alpha / 2) / MAX(alpha, 1),
                                          SAMPLE_FULL)
                            : (guchar)((pixel[i] * alpha + SAMPLE_FULL / 2) / SAMPLE_FULL);
}

static cairo_surface_t *surface_over(const Pixels *pixels, Box part)
{
    return cairo_image_surface_create_for_data(pixels_at(pixels, (int)part.x, (int)part.y),
                                               CAIRO_FORMAT_ARGB32, (int)part.width,
                                               (int)part.height, PIXEL_BYTES * pixels->width);
}

/* When it only copies, Cairo treats all four channels alike, so it scales inks as well as light. */
bool pixels_resize(Pixels *pixels, Box crop, int width, int height, Context *context)
{
    g_autoptr(Pixels) resized = pixels_new(width, height, pixels->kind, context);
    if (!resized)
        return false;
    weigh_by_alpha(pixels, false);
    cairo_surface_t *from = surface_over(pixels, crop),
                    *to = surface_over(resized, (Box){0, 0, width, height});
    cairo_t *cairo = cairo_create(to);
    cairo_scale(cairo, width / crop.width, height / crop.height);
    cairo_set_source_surface(cairo, from, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cairo);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(from);
    cairo_surface_destroy(to);
    take_samples(pixels, resized);
    weigh_by_alpha(pixels, true);
    return !status || fail(context, "cannot scale the picture: %s", cairo_status_to_string(status));
}
