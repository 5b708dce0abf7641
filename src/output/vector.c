/* PDF, SVG and EPS through Cairo. */
#include "output/render.h"

#include "base/data.h"
#include "base/report.h"
#include "output/paint.h"

#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>
#include <string.h>

static cairo_status_t collect(void *out, const unsigned char *data, unsigned length)
{
    g_string_append_len(out, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *finish(Painter *painter, GString *out, GError **error)
{
    if (painter_finish(painter, error))
        return g_string_free_to_bytes(out);
    g_string_free(out, true);
    return NULL;
}

static void add_tag(cairo_t *cairo, const char *tag, char *attributes)
{
    cairo_tag_begin(cairo, tag, attributes);
    cairo_tag_end(cairo, tag);
    g_free(attributes);
}

/* Every page has a name, because Cairo loses a link to a later page given by its number. Whole
 * points keep the locale's decimal sign out of it. */
static void add_navigation(cairo_t *cairo, const Page *page, int number, int *parent)
{
    add_tag(cairo, CAIRO_TAG_DEST, g_strdup_printf("name='page-%04d' x=0 y=0", number));
    for (guint i = 0; i < page->links->len; i++) {
        Link link = g_array_index(page->links, Link, i);
        add_tag(cairo, CAIRO_TAG_LINK,
                g_strdup_printf("dest='page-%04d' rect=[%.0f %.0f %.0f %.0f]", link.page,
                                link.area.x, link.area.y, link.area.width, link.area.height));
    }
    if (!page->bookmark)
        return;
    g_autofree char *target = g_strdup_printf("dest='page-%04d'", number);
    int added = cairo_pdf_surface_add_outline(
        cairo_get_target(cairo), page->bookmark_nested ? *parent : CAIRO_PDF_OUTLINE_ROOT,
        page->bookmark, target, 0);
    *parent = page->bookmark_nested ? *parent : added;
}

GBytes *render_pdf(const Document *document, GError **error)
{
    GString *out = g_string_new("");
    const Page *first = document_page(document, 0);
    g_autoptr(cairo_surface_t) surface =
        cairo_pdf_surface_create_for_stream(collect, out, first->width, first->height);
    g_autoptr(GDateTime) now = data_now();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "kropki");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, document->title);
    if (document->author)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, document->author);
    Painter painter;
    painter_start(&painter, surface);
    painter.compact_discs = true;
    /* Cairo flattens every stroke just to learn its extent. The file gets the exact path anyway. */
    cairo_set_tolerance(painter.cairo, 10);
    /* With links but no other structure, Cairo 1.16 refers to a structure tree that it never
     * writes, and the file counts as damaged. */
    add_tag(painter.cairo, "Div", NULL);
    for (int i = 0, parent = CAIRO_PDF_OUTLINE_ROOT; i < document_count(document); i++) {
        add_navigation(painter.cairo, document_page(document, i), i + 1, &parent);
        painter_paint(&painter, document_page(document, i));
        cairo_show_page(painter.cairo);
        report_progress("Writing pages", i + 1, document_count(document));
    }
    return finish(&painter, out, error);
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
    return finish(&painter, out, error);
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
