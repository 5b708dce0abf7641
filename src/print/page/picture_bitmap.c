/* PNG and JPEG, through gdk-pixbuf. */
#include "print/page/picture_formats.h"

#include "base/limits.h"

#include <lcms2.h>
#include <string.h>

enum {
    HEADER_STEP = 1024
}; /* bytes at a time, since a loader works through all that it is given */

#define EXPORT_AGAIN REMEDY "export it again from the program that made it"

const char *bitmap_type(GBytes *bytes)
{
    gsize length = 0;
    const void *data = g_bytes_get_data(bytes, &length);
    if (length >= 4 && memcmp(data, "\x89PNG", 4) == 0)
        return "png";
    return length >= 3 && memcmp(data, "\xff\xd8\xff", 3) == 0 ? "jpeg" : NULL;
}

static bool is_too_large(PictureSize size)
{
    return fmax(size.width, size.height) > LIMIT_IMAGE_SIDE ||
           size.width * size.height > LIMIT_IMAGE_PIXELS;
}

/* A loader that is asked for no pixels allocates none. */
static void note_size(GdkPixbufLoader *loader, int width, int height, void *size)
{
    *(PictureSize *)size = (PictureSize){width, height};
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

bool bitmap_check_size(GBytes *bytes, Context *context)
{
    PictureSize size = {0};
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(bitmap_type(bytes), NULL);
    if (!loader)
        return fail(context, "gdk-pixbuf cannot read this format" REMEDY "install it again");
    g_signal_connect(loader, "size-prepared", G_CALLBACK(note_size), &size);
    gsize length = 0;
    const guchar *data = g_bytes_get_data(bytes, &length);
    for (gsize at = 0; at < length && size.width == 0; at += HEADER_STEP)
        if (!gdk_pixbuf_loader_write(loader, data + at, MIN(HEADER_STEP, length - at), NULL))
            break;
    gdk_pixbuf_loader_close(loader, NULL);
    if (size.width == 0)
        return fail_input(context, "the picture is damaged: its size cannot be read" EXPORT_AGAIN);
    return !is_too_large(size) ||
           fail_input(context,
                      "a picture of %.0f×%.0f pixels is over the limit of %d million, or %d on a "
                      "side" REMEDY "save a smaller copy: print needs 300 pixels to the inch",
                      size.width, size.height, LIMIT_IMAGE_PIXELS / 1000000, LIMIT_IMAGE_SIDE);
}

/* gdk-pixbuf fills in a file that was cut short, and says nothing. So the mark that ends each
 * format is looked for. In a JPEG it must follow the last scan, since a thumbnail has one too. */
static bool is_whole(GBytes *bytes)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    bool png = strcmp(bitmap_type(bytes), "png") == 0;
    const char *end = png ? "IEND" : "\xff\xd9", *body = png ? "IDAT" : "\xff\xda";
    size_t mark = strlen(end);
    for (const char *at = data + length - mark; at > data; at--) {
        if (memcmp(at, end, mark) == 0)
            return true;
        if (memcmp(at, body, mark) == 0)
            return false;
    }
    return false;
}

/* lcms makes no transform from a grey, CMYK or damaged profile, and the pixels then stay. */
static void convert_to_srgb(GdkPixbuf *pixels, const char *profile_in_base64)
{
    gsize length = 0;
    g_autofree guchar *data = g_base64_decode(profile_in_base64, &length);
    cmsHPROFILE own = cmsOpenProfileFromMem(data, (cmsUInt32Number)length);
    if (!own)
        return;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsUInt32Number layout = gdk_pixbuf_get_has_alpha(pixels) ? TYPE_RGBA_8 : TYPE_RGB_8;
    cmsHTRANSFORM transform = cmsCreateTransform(own, layout, srgb, layout, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(own);
    cmsCloseProfile(srgb);
    if (!transform)
        return;
    guchar *rows = gdk_pixbuf_get_pixels(pixels);
    guint stride = (guint)gdk_pixbuf_get_rowstride(pixels);
    cmsDoTransformLineStride(transform, rows, rows, (guint)gdk_pixbuf_get_width(pixels),
                             (guint)gdk_pixbuf_get_height(pixels), stride, stride, 0, 0);
    cmsDeleteTransform(transform);
}

GdkPixbuf *bitmap_decode(GBytes *bytes, Context *context)
{
    if (!bitmap_check_size(bytes, context))
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GdkPixbuf) stored =
        is_whole(bytes) ? gdk_pixbuf_new_from_stream(stream, NULL, &error) : NULL;
    if (!stored) {
        fail_input(context, "the picture is damaged: %s" EXPORT_AGAIN,
                   error ? error->message : "its end is missing");
        return NULL;
    }
    const char *profile = gdk_pixbuf_get_option(stored, "icc-profile");
    if (profile)
        convert_to_srgb(stored, profile);
    GdkPixbuf *upright = gdk_pixbuf_apply_embedded_orientation(stored);
    if (!upright)
        fail(context, "out of memory for the picture" REMEDY "save a smaller copy");
    return upright;
}
