/* SVG and EPS through Cairo. */
#include "print/render/render.h"

#include "base/data.h"
#include "print/render/paint.h"

#include <cairo-ps.h>
#include <cairo-svg.h>
#include <string.h>

static cairo_status_t collect(void *out, const unsigned char *data, unsigned length)
{
    g_string_append_len(out, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* The white sheet also keeps an EPS's box from shrinking to the ink. */
static GBytes *render_sheet(cairo_surface_t *surface, const Page *page, GString *out,
                            GError **error)
{
    Painter painter;
    painter_start(&painter, surface);
    cairo_set_source_rgb(painter.cairo, 1, 1, 1);
    cairo_paint(painter.cairo);
    painter_paint(&painter, page);
    if (painter_finish(&painter, error))
        return g_string_free_to_bytes(out);
    g_string_free(out, true);
    return NULL;
}

GBytes *render_svg(const Page *page, GError **error)
{
    GString *out = g_string_new("");
    g_autoptr(cairo_surface_t) surface =
        cairo_svg_surface_create_for_stream(collect, out, page->width, page->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return render_sheet(surface, page, out, error);
}

static void replace_line(GString *eps, const char *start, const char *line)
{
    const char *found = strstr(eps->str, start);
    if (!found)
        return;
    gssize at = found - eps->str;
    g_string_erase(eps, at, (gssize)strcspn(found, "\n"));
    g_string_insert(eps, at, line);
}

/* Cairo writes the clock's time, and a box in whole points only, with the page hung from its top.
 */
static GBytes *mend_eps_header(GBytes *bytes, const Page *page)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    GString *eps = g_string_new_len(data, (gssize)length);
    g_autoptr(GDateTime) now = data_now();
    g_autofree char *date = g_date_time_format(now, "%%%%CreationDate: %Y-%m-%d %H:%M:%S UTC");
    g_autofree char *boxes = g_strdup_printf(
        "%%%%BoundingBox: 0 0 %.0f %.0f\n%%%%HiResBoundingBox: 0 %.3f %.3f %.0f", ceil(page->width),
        ceil(page->height), ceil(page->height) - page->height, page->width, ceil(page->height));
    replace_line(eps, "%%CreationDate:", date);
    replace_line(eps, "%%BoundingBox:", boxes);
    return g_string_free_to_bytes(eps);
}

GBytes *render_eps(const Page *page, GError **error)
{
    GString *out = g_string_new("");
    g_autoptr(cairo_surface_t) surface =
        cairo_ps_surface_create_for_stream(collect, out, ceil(page->width), ceil(page->height));
    cairo_ps_surface_set_eps(surface, true);
    g_autoptr(GBytes) eps = render_sheet(surface, page, out, error);
    return eps ? mend_eps_header(eps, page) : NULL;
}
