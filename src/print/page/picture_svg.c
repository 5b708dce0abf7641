/* SVG, through librsvg. A handle is given no address of its own, so it can load no other file. */
#include "print/page/picture_formats.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

static bool fail_svg(GError *error, Context *context)
{
    g_strdelimit(g_strstrip(error->message), "\n", ' ');
    return fail_input(context,
                      "the SVG cannot be drawn: %s" REMEDY "export it again, as plain SVG or PNG",
                      error->message);
}

/* The match has the pattern's first place in the file, if there is one. */
static GMatchInfo *search(GBytes *bytes, const char *pattern)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    GMatchInfo *match = NULL;
    g_regex_match_full(regex, length ? text : "", (gssize)length, 0, 0, &match, NULL);
    return match;
}

bool svg_recognise(GBytes *bytes)
{
    g_autoptr(GMatchInfo) start = search(bytes, "^(\\xef\\xbb\\xbf)?\\s*<");
    g_autoptr(GMatchInfo) root = search(bytes, "<(\\w+:)?svg[\\s>]");
    return g_match_info_matches(start) && g_match_info_matches(root);
}

/* Text would be set in whatever fonts the machine has, so it is hidden. */
Svg *svg_open(GBytes *bytes, Context *context)
{
    static const char no_text[] = "text { display: none !important }";
    gsize length = 0;
    const guint8 *data = g_bytes_get_data(bytes, &length);
    g_autoptr(GError) error = NULL;
    g_autoptr(Svg) svg = rsvg_handle_new_from_data(data, length, &error);
    if (!svg ||
        !rsvg_handle_set_stylesheet(svg, (const guint8 *)no_text, strlen(no_text), &error)) {
        fail_svg(error, context);
        return NULL;
    }
    rsvg_handle_set_dpi(svg, CSS_DPI);
    return g_steal_pointer(&svg);
}

/* In CSS pixels. One that gives only a viewBox is as large as that. */
static PictureSize size_of(Svg *svg)
{
    PictureSize size = {0};
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.width, &size.height))
        return size;
    gboolean has_view = false;
    RsvgRectangle view = {0};
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_view, &view);
    return has_view ? (PictureSize){view.width, view.height} : (PictureSize){0};
}

/* librsvg would decode a bitmap of any size that is embedded in the file. */
static bool check_embedded(GBytes *bytes, Context *context)
{
    g_autoptr(GMatchInfo) match = search(bytes, "data:image/[^,\"']*+,([^\"']*+)");
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *base64 = g_match_info_fetch(match, 1);
        gsize length = 0;
        guchar *data = g_base64_decode(base64, &length);
        g_autoptr(GBytes) embedded = g_bytes_new_take(data, length);
        if (bitmap_type(embedded) && !bitmap_check_size(embedded, context))
            return false;
    }
    return true;
}

static void warn_of_what_is_left_out(GBytes *bytes, Context *context)
{
    g_autoptr(GMatchInfo) text = search(bytes, "<(\\w+:)?(text|flowRoot)[\\s>]");
    if (g_match_info_matches(text))
        warn(context,
             "the SVG's text is left out, since it needs fonts from outside the file" REMEDY
             "convert the text to outlines (in Inkscape: Path, Object to Path)");
    g_autoptr(GMatchInfo) link = search(
        bytes, "<(?:\\w+:)?(?:image|use|include|feImage)\\s[^<>]*?href\\s*=\\s*[\"'](?!#|data:)"
               "([^\"']*+)");
    if (g_match_info_matches(link)) {
        g_autofree char *target = g_match_info_fetch(link, 1);
        g_autofree char *valid = g_utf8_make_valid(target, -1);
        g_autofree char *excerpt = text_excerpt(valid);
        warn(context, "the SVG links to '%s', which is left out" REMEDY "embed it in the SVG",
             excerpt);
    }
}

bool svg_check(GBytes *bytes, PictureSize *size, Context *context)
{
    if (g_bytes_get_size(bytes) > LIMIT_SVG_BYTES)
        return fail_input(context, "the SVG is over the limit of %d MB" REMEDY "export it as a PNG",
                          LIMIT_SVG_BYTES / 1000000);
    g_autoptr(Svg) svg = check_embedded(bytes, context) ? svg_open(bytes, context) : NULL;
    if (!svg)
        return false;
    PictureSize own = size_of(svg);
    if (!(fmin(own.width, own.height) > 0 &&
          fmax(own.width / own.height, own.height / own.width) <= LIMIT_IMAGE_SIDE))
        return fail_input(context, "the SVG has no usable size" REMEDY
                                   "give it a viewBox, or a width and a height");
    /* To measure it, librsvg draws it, and so finds whatever would stop it later. */
    g_autoptr(GError) error = NULL;
    RsvgRectangle viewport = {0, 0, own.width, own.height};
    if (!rsvg_handle_get_geometry_for_layer(svg, NULL, &viewport, NULL, NULL, &error))
        return fail_svg(error, context);
    warn_of_what_is_left_out(bytes, context);
    *size = own;
    return true;
}
