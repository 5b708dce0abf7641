/* SVG and EPS through Cairo. */
#include "print/render/paint.h"

#include "base/text.h"

#include <cairo-ps.h>
#include <cairo-svg.h>
#include <string.h>

enum { PICTURE_DPI = 600 };

static cairo_status_t collect(void *out, const unsigned char *data, unsigned length)
{
    g_string_append_len(out, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* The white sheet also keeps an EPS's box from shrinking to the ink. */
static bool paint_sheet(cairo_surface_t *surface, const Page *page, Context *context)
{
    Painter painter;
    painter_start(&painter, surface);
    cairo_set_source_rgb(painter.cairo, 1, 1, 1);
    cairo_paint(painter.cairo);
    bool painted = painter_paint(&painter, page, PICTURE_DPI, context);
    return painter_finish(&painter, context) && painted;
}

/* Replaces the first line that holds `start`, from there to its end. */
static void replace_line(GString *file, const char *start, const char *line)
{
    const char *found = strstr(file->str, start);
    if (!found)
        return;
    gssize at = found - file->str;
    g_string_erase(file, at, (gssize)strcspn(found, "\n"));
    g_string_insert(file, at, line);
}

static gboolean renumber(const GMatchInfo *match, GString *out, void *names)
{
    g_autofree char *before = g_match_info_fetch(match, 1);
    char *name = g_match_info_fetch(match, 2);
    guint index = 0;
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index))
        index = ((GPtrArray *)names)->len;
    g_ptr_array_add(names, name);
    g_string_append_printf(out, "%simage%u", before, index);
    return false;
}

/* Cairo names a picture by a count of all the surfaces that the process has made. */
static void renumber_pictures(GString *svg)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRegex) name =
        g_regex_new("( id=\"|href=\"#)((?:image|source-)\\d+)", G_REGEX_RAW, 0, NULL);
    g_autofree char *text =
        g_regex_replace_eval(name, svg->str, (gssize)svg->len, 0, 0, renumber, names, NULL);
    g_string_assign(svg, text);
}

/* Cairo calls the glyphs of every file by the same names, which collide when two are inlined in one
 * web page. So each name starts with a digest of the drawing. Cairo 1.16 also names the drawing by
 * a count of all the surfaces that the process has made, which would differ from run to run. */
static GBytes *with_own_names(GString *svg)
{
    enum { DIGITS = 10 };
    replace_line(svg, "<g id=\"surface", "<g id=\"surface\">");
    renumber_pictures(svg);
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_MD5, svg->str, (gssize)svg->len);
    g_autofree char *prefixed = g_strdup_printf("\\g<0>k%.*s-", DIGITS, digest);
    g_autoptr(GRegex) before_name = g_regex_new(" id=\"|href=\"#|url\\(#", G_REGEX_RAW, 0, NULL);
    char *text = g_regex_replace(before_name, svg->str, (gssize)svg->len, 0, prefixed, 0, NULL);
    return g_bytes_new_take(text, strlen(text));
}

GBytes *write_svg(const Page *page, Context *context)
{
    g_autoptr(GString) svg = g_string_new("");
    g_autoptr(cairo_surface_t) surface =
        cairo_svg_surface_create_for_stream(collect, svg, page->width, page->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return paint_sheet(surface, page, context) ? with_own_names(svg) : NULL;
}

/* Cairo writes the clock's time, which would differ from run to run. It also gives the box in whole
 * points only, so the exact one is added; the page lies against the top of the whole one. */
static void mend_eps_header(GString *eps, const Page *page, GDateTime *now)
{
    g_autofree char *date = g_date_time_format(now, "%%%%CreationDate: %Y-%m-%d %H:%M:%S UTC");
    g_autofree char *boxes = text_printf(
        "%%%%BoundingBox: 0 0 %.0f %.0f\n%%%%HiResBoundingBox: 0 %.3f %.3f %.0f", ceil(page->width),
        ceil(page->height), ceil(page->height) - page->height, page->width, ceil(page->height));
    replace_line(eps, "%%CreationDate:", date);
    replace_line(eps, "%%BoundingBox:", boxes);
}

GBytes *write_eps(const Page *page, Context *context)
{
    g_autoptr(GString) eps = g_string_new("");
    g_autoptr(cairo_surface_t) surface =
        cairo_ps_surface_create_for_stream(collect, eps, ceil(page->width), ceil(page->height));
    cairo_ps_surface_set_eps(surface, true);
    if (!paint_sheet(surface, page, context))
        return NULL;
    mend_eps_header(eps, page, context->host->now);
    return g_string_free_to_bytes(g_steal_pointer(&eps));
}
