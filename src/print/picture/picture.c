#include "print/picture/picture.h"

#include "base/inputs.h"
#include "base/limits.h"
#include "base/units.h"
#include "print/picture/bitmap.h"
#include "print/picture/svg.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { MOST_SVG_PIXELS = 36 * 1000 * 1000 }; /* a letter page at over 600 dpi */

#define FORMATS "PNG, JPEG, WebP or SVG"

struct Picture {
    char *name;
    uint64_t stamp;
    double width, height; /* in pixels, which for an SVG are those of CSS */
    GBytes *bitmap;       /* NULL for an SVG */
    Svg svg;
};

static uint64_t stamp_of(GBytes *bytes)
{
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
    digest[2 * sizeof(uint64_t)] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

/* All of it is decoded once now, so that damage is found before any puzzle is dealt. */
static bool load(Picture *picture, GBytes *bytes, Context *context)
{
    if (bitmap_media_type(bytes)) {
        g_autoptr(Pixels) pixels = bitmap_decode(bytes, context);
        if (!pixels)
            return false;
        picture->bitmap = g_bytes_ref(bytes);
        picture->width = pixels->width;
        picture->height = pixels->height;
        return true;
    }
    if (!svg_recognise(bytes))
        return fail_input(context, "the picture is not a " FORMATS REMEDY
                                   "export it as one of those; a new name is not enough");
    bool read = svg_read(bytes, &picture->svg, context);
    picture->width = picture->svg.width;
    picture->height = picture->svg.height;
    return read;
}

Picture *picture_new(GBytes *bytes, const char *name, Context *context)
{
    g_autoptr(Picture) picture = g_atomic_rc_box_new0(Picture);
    picture->name = g_strdup(name);
    picture->stamp = stamp_of(bytes);
    return load(picture, bytes, context) ? g_steal_pointer(&picture) : NULL;
}

static bool check_file(const char *path, Context *context)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0 || g_access(path, R_OK) != 0)
        return fail_input(context, "cannot open the picture: %s" REMEDY "check the name",
                          g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return fail_input(context, "this is not a file" REMEDY "name a " FORMATS " file");
    return status.st_size <= LIMIT_PICTURE_BYTES ||
           fail_input(context,
                      "the picture is over the limit of %d MB" REMEDY "save a smaller copy",
                      LIMIT_PICTURE_BYTES / 1000000);
}

Picture *picture_read(const char *path, Context *context)
{
    Context *here = at_file(context, path);
    char *data = NULL;
    gsize length = 0;
    g_autoptr(GError) error = NULL;
    const char *located = input_locate(path, context);
    if (!located || !check_file(located, here))
        return NULL;
    if (!g_file_get_contents(located, &data, &length, &error)) {
        fail_input(here, "cannot read the picture: %s", error->message);
        return NULL;
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, length);
    return picture_new(bytes, path, here);
}

Picture *picture_ref(Picture *picture)
{
    return g_atomic_rc_box_acquire(picture);
}

static void clear_picture(void *data)
{
    Picture *picture = data;
    g_free(picture->name);
    g_bytes_unref(picture->bitmap);
    g_bytes_unref(picture->svg.clean);
}

void picture_unref(Picture *picture)
{
    if (picture)
        g_atomic_rc_box_release_full(picture, clear_picture);
}

const char *picture_name(const Picture *picture)
{
    return picture->name;
}

uint64_t picture_stamp(const Picture *picture)
{
    return picture->stamp;
}

double picture_aspect(const Picture *picture)
{
    return picture->width / picture->height;
}

Box picture_fit(const Picture *picture, Box room)
{
    double width = fmin(room.width, room.height * picture_aspect(picture));
    double height = width / picture_aspect(picture);
    return (Box){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                 height};
}

double picture_natural_width(const Picture *picture)
{
    return picture->width * INCH / (picture->bitmap ? PRESS_DPI : CSS_DPI);
}

double picture_dpi(const Picture *picture, double width, double height)
{
    if (!picture->bitmap)
        return INFINITY;
    return INCH * fmin(picture->width / width, picture->height / height);
}

static int count_pixels(double points, double dpi)
{
    return (int)fmax(1, round(points * dpi / INCH));
}

Pixels *picture_pixels(const Picture *picture, double width, double height, double most_dpi,
                       Context *context)
{
    Context *here = at_file(context, picture->name);
    double own_dpi = picture->bitmap ? picture_dpi(picture, width, height)
                                     : INCH * fmin(sqrt(MOST_SVG_PIXELS / (width * height)),
                                                   LIMIT_IMAGE_SIDE / fmax(width, height));
    double dpi = fmin(own_dpi, most_dpi);
    int across = count_pixels(width, dpi), down = count_pixels(height, dpi);
    if (!picture->bitmap)
        return svg_draw(&picture->svg, across, down, here);
    Box shown = {0, 0, count_pixels(width, own_dpi), count_pixels(height, own_dpi)};
    shown.x = floor((picture->width - shown.width) / 2);
    shown.y = floor((picture->height - shown.height) / 2);
    g_autoptr(Pixels) pixels = bitmap_decode(picture->bitmap, here);
    return pixels && pixels_resize(pixels, shown, across, down, here) ? g_steal_pointer(&pixels)
                                                                      : NULL;
}
