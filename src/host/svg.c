/* Drawing an SVG with librsvg. A handle is given no address of its own, so it can load no file. */
#include "host/native.h"

#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <string.h>

enum { CSS_DPI = 96 };

/* Cairo's pixels are words, with the colours multiplied by the alpha. */
static void convert_from_cairo(guchar *pixel, size_t count)
{
    for (; count > 0; count--, pixel += 4) {
        uint32_t word = 0;
        memcpy(&word, pixel, sizeof word);
        uint32_t alpha = word >> 24, in_order = GUINT32_TO_BE(word << 8 | alpha);
        memcpy(pixel, &in_order, sizeof in_order);
        for (int i = 0; alpha > 0 && alpha < 255 && i < 3; i++)
            pixel[i] = (guchar)((pixel[i] * 255 + alpha / 2) / alpha);
    }
}

/* librsvg sets text with this thread's default font map. */
static void use_only_fonts(const char *const *files)
{
    FcConfig *config = FcConfigCreate();
    for (; *files; files++)
        FcConfigAppFontAddFile(config, (const FcChar8 *)*files);
    PangoFontMap *map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(map));
    g_object_unref(map);
    FcConfigDestroy(config);
}

static bool render(RsvgHandle *handle, const SvgDrawing *drawing, GError **error)
{
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        drawing->rgba, CAIRO_FORMAT_ARGB32, drawing->width, drawing->height, 4 * drawing->width);
    cairo_t *cairo = cairo_create(surface);
    Box place = drawing->place;
    rsvg_handle_set_dpi(handle, CSS_DPI);
    if (*drawing->fonts)
        use_only_fonts(drawing->fonts);
    bool drawn = rsvg_handle_render_document(
        handle, cairo, &(RsvgRectangle){place.x, place.y, place.width, place.height}, error);
    pango_cairo_font_map_set_default(NULL);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    convert_from_cairo(drawing->rgba, (size_t)drawing->width * drawing->height);
    return drawn;
}

char *host_draw_svg(const SvgDrawing *drawing)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(drawing->svg);
    /* Without this flag, no part of the file may pass 10 MB. */
    RsvgHandle *handle =
        rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_HANDLE_FLAG_UNLIMITED, NULL, &error);
    bool drawn = handle && render(handle, drawing, &error);
    g_clear_object(&handle);
    return drawn ? NULL : g_strdelimit(g_strstrip(g_strdup(error->message)), "\n", ' ');
}
