/* PNG and JPEG, painted by Cairo. libpng writes the PNG, since Cairo records no resolution and no
 * grey. */
#include "print/render/paint.h"

#include "base/limits.h"
#include "base/units.h"

#include <jpeglib.h>
#include <png.h>
#include <stdlib.h>
#include <zlib.h>

static int pixels(double points, int resolution)
{
    return (int)fmax(1, round(points * resolution / INCH));
}

bool render_png_fits(PaperSize size, int resolution, Context *context)
{
    int across = pixels(size.width, resolution), down = pixels(size.height, resolution);
    return (MAX(across, down) <= LIMIT_IMAGE_SIDE && (double)across * down <= LIMIT_IMAGE_PIXELS) ||
           fail_input(
               context,
               "a PNG of %d×%d pixels is over the limit of %d million, or %d on a side" REMEDY
               "lower the resolution",
               across, down, LIMIT_IMAGE_PIXELS / 1000000, LIMIT_IMAGE_SIDE);
}

static bool has_colour(const Page *page)
{
    for (guint i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        if (item->kind == ITEM_PICTURE ? placement_has_colour(item->placement)
                                       : ink_has_colour(item->ink))
            return true;
    }
    return false;
}

static void collect(png_structp png, png_bytep data, size_t length)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)length);
}

static void flush_nothing(png_structp png G_GNUC_UNUSED)
{
}

static void write_rows(png_structp png, cairo_surface_t *image, bool colour, png_byte *row)
{
    const unsigned char *data = cairo_image_surface_get_data(image);
    int width = cairo_image_surface_get_width(image),
        stride = cairo_image_surface_get_stride(image);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++, data += stride) {
        const uint32_t *from = (const uint32_t *)(const void *)data;
        png_byte *to = row;
        for (int x = 0; x < width; x++)
            for (int shift = colour ? 16 : 0; shift >= 0; shift -= 8)
                *to++ = (png_byte)(from[x] >> shift);
        png_write_row(png, row);
    }
}

static bool encode(cairo_surface_t *image, bool colour, int resolution, png_byte *row,
                   GByteArray *out)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (!info || setjmp(png_jmpbuf(png))) {
        png_destroy_write_struct(&png, &info);
        return false;
    }
    png_uint_32 per_metre = (png_uint_32)lround(resolution / 0.0254);
    png_set_write_fn(png, out, collect, flush_nothing);
    png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(image),
                 (png_uint_32)cairo_image_surface_get_height(image), 8,
                 colour ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE); /* quick, and it suits line art */
    png_write_info(png, info);
    write_rows(png, image, colour, row);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return true;
}

static cairo_surface_t *paint_image(const Page *page, int resolution, Context *context)
{
    if (!render_png_fits((PaperSize){page->width, page->height}, resolution, context))
        return NULL;
    int width = pixels(page->width, resolution), height = pixels(page->height, resolution);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    Painter painter;
    painter_start(&painter, image);
    cairo_set_source_rgb(painter.cairo, 1, 1, 1);
    cairo_paint(painter.cairo);
    cairo_scale(painter.cairo, width / page->width, height / page->height);
    bool painted = painter_paint(&painter, page, 2 * resolution, context);
    if (!painter_finish(&painter, context) || !painted)
        return NULL;
    cairo_surface_flush(image);
    return g_steal_pointer(&image);
}

GBytes *write_png(const Page *page, int resolution, Context *context)
{
    g_autoptr(cairo_surface_t) image = paint_image(page, resolution, context);
    if (!image)
        return NULL;
    g_autoptr(GByteArray) out = g_byte_array_new();
    g_autofree png_byte *row = g_malloc_n((gsize)cairo_image_surface_get_width(image), 3);
    if (encode(image, has_colour(page), resolution, row, out))
        return g_byte_array_free_to_bytes(g_steal_pointer(&out));
    fail(context, "out of memory for a PNG" REMEDY "lower the resolution");
    return NULL;
}

/* With a size that is within the limits, libjpeg can fail only for want of memory, as GLib does. */
GBytes *write_jpeg(const Page *page, int resolution, Context *context)
{
    enum { QUALITY = 95, DOTS_PER_INCH = 1 };
    g_autoptr(cairo_surface_t) image = paint_image(page, resolution, context);
    if (!image)
        return NULL;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&(struct jpeg_error_mgr){0})};
    unsigned char *file = NULL, *row = cairo_image_surface_get_data(image);
    unsigned long length = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &file, &length);
    jpeg.image_width = (JDIMENSION)cairo_image_surface_get_width(image);
    jpeg.image_height = (JDIMENSION)cairo_image_surface_get_height(image);
    jpeg.input_components = sizeof(uint32_t);
    jpeg.in_color_space = G_BYTE_ORDER == G_LITTLE_ENDIAN ? JCS_EXT_BGRX : JCS_EXT_XRGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, QUALITY, TRUE);
    jpeg.density_unit = DOTS_PER_INCH;
    jpeg.X_density = jpeg.Y_density = (UINT16)resolution;
    jpeg_start_compress(&jpeg, TRUE);
    for (; jpeg.next_scanline < jpeg.image_height; row += cairo_image_surface_get_stride(image))
        jpeg_write_scanlines(&jpeg, &row, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return g_bytes_new_with_free_func(file, length, free, file);
}
