#include "print/page/picture.h"

#include "base/inputs.h"
#include "base/limits.h"
#include "base/units.h"
#include "print/page/picture_formats.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { PRINT_DPI = 300 };

struct Picture {
    char *name;
    GBytes *bytes;
    uint64_t stamp;
    bool is_svg;
    PictureSize size; /* in pixels, which for an SVG are those of CSS */
};

static uint64_t stamp_of(GBytes *bytes)
{
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
    digest[2 * sizeof(uint64_t)] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

/* All of it is decoded once now, so that damage is found before any puzzle is dealt. */
static bool measure(GBytes *bytes, PictureSize *size, Context *context)
{
    if (bitmap_type(bytes)) {
        g_autoptr(GdkPixbuf) pixels = bitmap_decode(bytes, context);
        if (pixels)
            *size = (PictureSize){gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels)};
        return pixels != NULL;
    }
    if (svg_recognise(bytes))
        return svg_check(bytes, size, context);
    return fail_input(context, "the picture is not a PNG, JPEG or SVG" REMEDY
                               "export it as one of those; a new name is not enough");
}

Picture *picture_new(GBytes *bytes, const char *name, Context *context)
{
    PictureSize size = {0};
    if (!measure(bytes, &size, context))
        return NULL;
    Picture *picture = g_atomic_rc_box_new(Picture);
    *picture = (Picture){.name = g_strdup(name),
                         .bytes = g_bytes_ref(bytes),
                         .stamp = stamp_of(bytes),
                         .is_svg = !bitmap_type(bytes),
                         .size = size};
    return picture;
}

static bool check_file(const char *path, Context *context)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0 || g_access(path, R_OK) != 0)
        return fail_input(context, "cannot open the picture: %s" REMEDY "check the name",
                          g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return fail_input(context, "this is not a file" REMEDY "name a PNG, JPEG or SVG file");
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
    g_bytes_unref(picture->bytes);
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
    return picture->size.width / picture->size.height;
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
    return picture->size.width * INCH / (picture->is_svg ? CSS_DPI : PRINT_DPI);
}

double picture_dpi(const Picture *picture, double width, double height)
{
    if (picture->is_svg)
        return INFINITY;
    return INCH * fmin(picture->size.width / width, picture->size.height / height);
}

bool picture_is_svg(const Picture *picture)
{
    return picture->is_svg;
}

Svg *picture_open_svg(const Picture *picture, RsvgRectangle *viewport, Context *context)
{
    *viewport = (RsvgRectangle){0, 0, picture->size.width, picture->size.height};
    return svg_open(picture->bytes, context);
}

GdkPixbuf *picture_decode(const Picture *picture, Context *context)
{
    return bitmap_decode(picture->bytes, context);
}
