#include "print/picture/svg.h"

#include "base/data.h"
#include "base/limits.h"
#include "base/units.h"
#include "print/font/face.h"

enum { TRIAL_SIDE = 400 };

bool svg_recognise(GBytes *bytes)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    /* The zeros and the byte-order marks are for UTF-16. */
    g_autoptr(GRegex) start = g_regex_new(
        "^[\\xef\\xbb\\xbf\\xfe\\xff\\s\\0]*+(?=<)(?s:.)*?[<:]\\0?s\\0?v\\0?g\\0?[\\s>]",
        G_REGEX_RAW, 0, NULL);
    return length && g_regex_match_full(start, text, (gssize)length, 0, 0, NULL, NULL);
}

static GPtrArray *font_files(const Svg *svg, Context *context)
{
    static const char *const families[] = {"Inter", "Literata"};
    static const char *const styles[] = {"Regular", "Bold", "Italic", "BoldItalic"};
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    for (size_t family = 0; svg->has_text && family < G_N_ELEMENTS(families); family++)
        for (size_t style = 0; style < G_N_ELEMENTS(styles); style++) {
            g_autofree char *name =
                g_strdup_printf("fonts/%s-%s.ttf", families[family], styles[style]);
            g_ptr_array_add(files, data_path(name, context));
        }
    g_ptr_array_add(files, NULL);
    return files;
}

Pixels *svg_draw(const Svg *svg, int width, int height, Context *context)
{
    g_autoptr(Pixels) sheet = pixels_new(width, height, PIXELS_RGBA, context);
    if (!sheet)
        return NULL;
    g_autoptr(GPtrArray) fonts = font_files(svg, context);
    double scale = fmax(width / svg->width, height / svg->height);
    g_autofree char *error = context->host->draw_svg(&(SvgDrawing){
        .svg = svg->clean,
        .fonts = (const char *const *)fonts->pdata,
        .place = {(width - scale * svg->width) / 2, (height - scale * svg->height) / 2,
                  scale * svg->width, scale * svg->height},
        .width = width,
        .height = height,
        .rgba = sheet->samples});
    if (error)
        fail_input(context, "the SVG cannot be drawn: %s" REMEDY "export it as a PNG", error);
    return error ? NULL : g_steal_pointer(&sheet);
}

/* Every list of fonts in the clean copy ends in Inter. */
static bool check_words(const char *words, Context *context)
{
    g_autofree char *path = data_path("fonts/Inter-Regular.ttf", context);
    g_autoptr(Face) inter = path ? face_open(path, context) : NULL;
    for (; inter && *words; words = g_utf8_next_char(words)) {
        gunichar letter = g_utf8_get_char(words);
        if (!g_unichar_isspace(letter) && !g_unichar_iszerowidth(letter) &&
            !hb_font_get_nominal_glyph(inter->font, letter, &(hb_codepoint_t){0}))
            return fail_input(context,
                              "the SVG's text has '%.*s', which the bundled fonts lack" REMEDY
                              "turn the text to outlines (in Inkscape: Path, Object to Path)",
                              (int)(g_utf8_next_char(words) - words), words);
    }
    if (inter)
        warn(context,
             "the SVG's text is set in the bundled fonts, so check that it still fits" REMEDY
             "to keep its own font, turn the text to outlines (in Inkscape: Path, Object "
             "to Path)");
    return inter != NULL;
}

static bool check_drawing(const Svg *svg, Context *context)
{
    double scale = TRIAL_SIDE / fmax(svg->width, svg->height);
    g_autoptr(Pixels) trial =
        svg_draw(svg, (int)ceil(scale * svg->width), (int)ceil(scale * svg->height), context);
    for (size_t i = 0; trial && i < pixels_count(trial); i++)
        if (trial->samples[PIXEL_BYTES * i + PIXEL_ALPHA])
            return true;
    return trial &&
           fail_input(context, "the SVG shows nothing" REMEDY
                               "check that its drawing lies on its page, and export it again");
}

bool svg_read(GBytes *bytes, Svg *svg, Context *context)
{
    if (g_bytes_get_size(bytes) > LIMIT_SVG_BYTES)
        return fail_input(context, "the SVG is over the limit of %d MB" REMEDY "export it as a PNG",
                          LIMIT_SVG_BYTES / 1000000);
    g_autoptr(GString) words = g_string_new("");
    if (!svg_clean(bytes, svg, words, context))
        return false;
    if (!(fmin(svg->width, svg->height) > 1e-6 &&
          fmax(svg->width / svg->height, svg->height / svg->width) <= LIMIT_IMAGE_SIDE))
        return fail_input(context, "the SVG has no usable size" REMEDY
                                   "give it a viewBox, or a width and a height");
    if (svg->largest_bitmap.width > 0)
        warn(context,
             "the SVG holds a bitmap of %.0f×%.0f pixels, which the preflight cannot measure" REMEDY
             "see that it prints no wider than %.2f in, which is %d dpi",
             svg->largest_bitmap.width, svg->largest_bitmap.height,
             svg->largest_bitmap.width / PRESS_DPI, PRESS_DPI);
    svg->has_text = *g_strstrip(words->str);
    return (!svg->has_text || check_words(words->str, context)) && check_drawing(svg, context);
}
