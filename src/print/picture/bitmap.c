#include "print/picture/bitmap.h"

#include "print/picture/decoders.h"
#include "print/picture/pixels.h"

#include <libexif/exif-data.h>
#include <png.h>
#include <string.h>

typedef struct {
    const char *media_type, *signature;
    size_t signature_at;
    Decoder *decode;
} Format;

static const Format formats[] = {{"image/png", "\x89PNG", 0, decode_png},
                                 {"image/jpeg", "\xff\xd8\xff", 0, decode_jpeg},
                                 {"image/webp", "WEBPVP8", 8, decode_webp}};

static const Format *format_of(GBytes *bytes)
{
    for (const Format *format = formats; format < formats + G_N_ELEMENTS(formats); format++) {
        size_t length = strlen(format->signature);
        const void *there = g_bytes_get_region(bytes, 1, format->signature_at, length);
        if (there && memcmp(there, format->signature, length) == 0)
            return format;
    }
    return NULL;
}

const char *bitmap_media_type(GBytes *bytes)
{
    const Format *format = format_of(bytes);
    return format ? format->media_type : NULL;
}

/* libexif wants the mark that a JPEG has, and PNG and WebP mostly lack. */
static int orientation_in(GBytes *exif)
{
    gsize length = 0;
    const guchar *data = exif ? g_bytes_get_data(exif, &length) : NULL;
    if (length < sizeof EXIF_MARK)
        return 1;
    g_autoptr(GByteArray) marked = g_byte_array_new();
    if (memcmp(data, EXIF_MARK, sizeof EXIF_MARK) != 0)
        g_byte_array_append(marked, (const guchar *)EXIF_MARK, sizeof EXIF_MARK);
    g_byte_array_append(marked, data, (guint)length);
    ExifData *tags = exif_data_new_from_data(marked->data, marked->len);
    const ExifEntry *entry =
        tags ? exif_content_get_entry(tags->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    int orientation = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
                          ? exif_get_short(entry->data, exif_data_get_byte_order(tags))
                          : 1;
    exif_data_unref(tags);
    return orientation;
}

/* `plain` tells whether the pixels are just as the file stores them, and in light. */
static Pixels *decode(GBytes *bytes, bool *plain, Context *context)
{
    gsize length = 0;
    const guchar *data = g_bytes_get_data(bytes, &length);
    Stored stored = {0};
    bool decoded = format_of(bytes)->decode(data, length, &stored, context);
    g_autoptr(Pixels) pixels = stored.pixels;
    g_autoptr(GBytes) exif = stored.exif;
    if (!decoded)
        return NULL;
    int orientation = orientation_in(exif);
    *plain = orientation == 1 && !pixels->profile && pixels->kind != PIXELS_CMYK;
    if (pixels->kind != PIXELS_CMYK && !colour_to_light(pixels, context))
        return NULL;
    return pixels_turn(pixels, orientation, context) ? g_steal_pointer(&pixels) : NULL;
}

Pixels *bitmap_decode(GBytes *bytes, Context *context)
{
    return decode(bytes, &(bool){false}, context);
}

static GBytes *encode_png(const Pixels *pixels, Context *context)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)pixels->width,
                       .height = (png_uint_32)pixels->height,
                       .format = PNG_FORMAT_RGBA,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *file = g_try_malloc(length);
    if (file && png_image_write_to_memory(&image, file, &length, false, pixels->samples, 0, NULL))
        return g_bytes_new(file, length);
    fail(context, "out of memory for the picture" REMEDY "save a smaller copy");
    return NULL;
}

GBytes *bitmap_plain_copy(GBytes *bytes, Box *size, Context *context)
{
    bool plain = false;
    g_autoptr(Pixels) pixels = decode(bytes, &plain, context);
    if (!pixels)
        return NULL;
    *size = (Box){0, 0, pixels->width, pixels->height};
    if (plain && format_of(bytes)->decode != decode_webp)
        return g_bytes_ref(bytes);
    return colour_to_light(pixels, context) ? encode_png(pixels, context) : NULL;
}
