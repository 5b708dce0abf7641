/* Decoding a PNG with libpng. Its gamma is passed over, as Photoshop does. */
#include "print/picture/decoders.h"

#include <png.h>
#include <string.h>

typedef struct {
    const guchar *next, *end;
    Context *context;
} Input;

static void read_bytes(png_structp png, png_bytep to, size_t length)
{
    Input *input = png_get_io_ptr(png);
    if (length > (size_t)(input->end - input->next))
        png_error(png, END_IS_MISSING);
    memcpy(to, input->next, length);
    input->next += length;
}

static void on_error(png_structp png, png_const_charp message)
{
    refuse_damaged(message, ((Input *)png_get_error_ptr(png))->context);
    png_longjmp(png, 1);
}

/* libpng only warns of what does not touch the pixels. */
static void on_warning(png_structp png G_GNUC_UNUSED, png_const_charp message G_GNUC_UNUSED)
{
}

static void read_metadata(png_structp png, png_infop info, Stored *stored)
{
    png_bytep data = NULL;
    png_uint_32 length = 0;
    if (png_get_iCCP(png, info, &(png_charp){NULL}, NULL, &data, &length))
        stored->pixels->profile = g_bytes_new(data, length);
    if (png_get_eXIf_1(png, info, &length, &data))
        stored->exif = g_bytes_new(data, length);
}

static bool read_image(png_structp png, png_infop info, Stored *stored, Context *context)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours have a plainer message */
    png_read_info(png, info);
    stored->pixels = pixels_new(
        png_get_image_width(png, info), png_get_image_height(png, info),
        png_get_color_type(png, info) & PNG_COLOR_MASK_COLOR ? PIXELS_RGBA : PIXELS_GREY, context);
    if (!stored->pixels)
        return false;
    read_metadata(png, info, stored);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, SAMPLE_FULL, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (; passes > 0; passes--)
        for (int y = 0; y < stored->pixels->height; y++)
            png_read_row(png, pixels_at(stored->pixels, 0, y), NULL);
    png_read_end(png, NULL);
    return true;
}

bool decode_png(const guchar *data, size_t length, Stored *stored, Context *context)
{
    Input input = {data, data + length, context};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &input, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    g_assert(info);
    png_set_read_fn(png, &input, read_bytes);
    bool read = read_image(png, info, stored, context);
    png_destroy_read_struct(&png, &info, NULL);
    return read;
}
