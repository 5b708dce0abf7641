#include "print/render/paint.h"

#include "print/render/raster.h"

#include <cairo-ft.h>

void painter_start(Painter *painter, cairo_surface_t *surface)
{
    *painter = (Painter){
        .cairo = cairo_create(surface),
        .faces = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_font_face_destroy),
        .glyphs = g_array_new(false, false, sizeof(cairo_glyph_t)),
        .clusters = g_array_new(false, false, sizeof(cairo_text_cluster_t)),
        .text = g_string_new("")};
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(painter->cairo, options);
    cairo_font_options_destroy(options);
}

bool painter_finish(Painter *painter, Context *context)
{
    cairo_surface_t *surface = cairo_get_target(painter->cairo);
    cairo_status_t status = cairo_status(painter->cairo);
    if (cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE)
        cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_destroy(painter->cairo);
    g_hash_table_unref(painter->faces);
    g_array_unref(painter->glyphs);
    g_array_unref(painter->clusters);
    g_string_free(painter->text, true);
    if (status == CAIRO_STATUS_WRITE_ERROR || status == CAIRO_STATUS_TEMP_FILE_ERROR)
        return fail(context,
                    "Cairo cannot write its temporary file" REMEDY "free some space in /tmp");
    return !status || fail(context, "drawing failed: %s", cairo_status_to_string(status));
}

static void use_ink(cairo_t *cairo, Ink ink)
{
    double rgb[3];
    ink_to_rgb(ink, rgb);
    cairo_set_source_rgb(cairo, rgb[0], rgb[1], rgb[2]);
}

static cairo_font_face_t *cairo_face_of(Painter *painter, const Face *face)
{
    cairo_font_face_t *found = g_hash_table_lookup(painter->faces, face);
    if (!found) {
        FcPattern *pattern = FcPatternBuild(NULL, FC_FILE, FcTypeString, face->file, FC_INDEX,
                                            FcTypeInteger, face->index, NULL);
        found = cairo_ft_font_face_create_for_pattern(pattern);
        FcPatternDestroy(pattern);
        g_hash_table_insert(painter->faces, (void *)face, found);
    }
    return found;
}

static void flush_glyphs(Painter *painter, const Face *face, const Item *item)
{
    if (!face)
        return;
    cairo_matrix_t matrix = {.xx = item->text.size, .yy = item->text.size};
    item_turn(item, &matrix.xx, &matrix.yx);
    item_turn(item, &matrix.xy, &matrix.yy);
    cairo_set_font_face(painter->cairo, cairo_face_of(painter, face));
    cairo_set_font_matrix(painter->cairo, &matrix);
    cairo_show_text_glyphs(
        painter->cairo, painter->text->str, (int)painter->text->len,
        (cairo_glyph_t *)(void *)painter->glyphs->data, (int)painter->glyphs->len,
        (cairo_text_cluster_t *)(void *)painter->clusters->data, (int)painter->clusters->len, 0);
    g_array_set_size(painter->glyphs, 0);
    g_array_set_size(painter->clusters, 0);
    g_string_truncate(painter->text, 0);
}

static void paint_texts(Painter *painter, const Item *items, guint count)
{
    const Face *face = NULL;
    for (const Item *item = items; item < items + count; item++)
        for (int i = 0; i < item->text.line->count; i++) {
            const Glyph *glyph = &item->text.line->glyphs[i];
            if (glyph->face != face)
                flush_glyphs(painter, face, items);
            face = glyph->face;
            cairo_glyph_t placed = {.index = glyph->id};
            cairo_text_cluster_t cluster = {.num_bytes = glyph->text_length, .num_glyphs = 1};
            item_glyph_origin(item, glyph, &placed.x, &placed.y);
            g_array_append_val(painter->glyphs, placed);
            g_array_append_val(painter->clusters, cluster);
            g_string_append_len(painter->text, glyph->text, glyph->text_length);
        }
    flush_glyphs(painter, face, items);
}

static void paint_discs(cairo_t *cairo, const Item *items, guint count, double radius)
{
    for (const Item *item = items; radius > 0 && item < items + count; item++) {
        cairo_new_sub_path(cairo);
        cairo_arc(cairo, item->x, item->y, radius, 0, 2 * G_PI);
    }
    cairo_fill(cairo);
}

static void trace_path(cairo_t *cairo, const Item *item)
{
    g_autoptr(GArray) path = item_path(item);
    for (guint i = 0; i < path->len; i++) {
        const PathPart *part = &g_array_index(path, PathPart, i);
        const float *p = part->points;
        double x = item->x, y = item->y;
        if (part->verb == PATH_CURVE)
            cairo_curve_to(cairo, x + p[0], y + p[1], x + p[2], y + p[3], x + p[4], y + p[5]);
        else if (part->verb == PATH_BOX)
            cairo_rectangle(cairo, x + p[0], y + p[1], p[2] - p[0], p[3] - p[1]);
        else if (part->verb == PATH_CLOSE)
            cairo_close_path(cairo);
        else
            (part->verb == PATH_MOVE ? cairo_move_to : cairo_line_to)(cairo, x + p[0], y + p[1]);
    }
}

static void paint_shapes(cairo_t *cairo, const Item *items, guint count)
{
    for (const Item *item = items; item < items + count; item++) {
        if (item->kind == ITEM_PATH) {
            trace_path(cairo, item);
        } else if (item->kind == ITEM_RULE) {
            cairo_move_to(cairo, item->x, item->y);
            cairo_rel_line_to(cairo, item->box.width, item->box.height);
        } else {
            cairo_rectangle(cairo, item->x, item->y, item->box.width, item->box.height);
        }
    }
    if (items->kind == ITEM_FILL || items->kind == ITEM_PATH) {
        cairo_fill(cairo);
    } else {
        cairo_set_line_width(cairo, items->box.pen);
        cairo_stroke(cairo);
    }
}

/* It has no alpha, which would make Cairo turn a whole EPS into pixels. */
static cairo_surface_t *surface_of(const Raster *raster)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, raster->width, raster->height);
    uint32_t *to = (uint32_t *)(void *)cairo_image_surface_get_data(surface);
    const guchar *from = (const guchar *)raster->samples->str, *end = from + raster->samples->len;
    for (; to && from < end; from += 3)
        *to++ = 0xffU << 24 | (uint32_t)from[0] << 16 | (uint32_t)from[1] << 8 | from[2];
    cairo_surface_mark_dirty(surface);
    return surface;
}

static bool paint_picture(cairo_t *cairo, const Item *item, double dpi, Context *context)
{
    const Placement *placement = item->placement;
    g_autoptr(Raster) raster = raster_for_screen(placement, dpi, context);
    if (!raster)
        return false;
    g_autoptr(cairo_surface_t) surface = surface_of(raster);
    cairo_save(cairo);
    cairo_translate(cairo, item->x, item->y);
    cairo_scale(cairo, placement->width / raster->width, placement->height / raster->height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    /* Otherwise its outermost pixels would fade into the paper. */
    if (cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
        cairo_rectangle(cairo, 0, 0, raster->width, raster->height);
        cairo_clip(cairo);
    }
    cairo_paint(cairo);
    cairo_restore(cairo);
    return true;
}

bool painter_paint(Painter *painter, const Page *page, double picture_dpi, Context *context)
{
    for (guint first = 0, count = 0; first < page->items->len; first += count) {
        const Item *items = page_item(page, first);
        count = page_count_alike(page, first);
        use_ink(painter->cairo, items->ink);
        if (items->kind == ITEM_TEXT) {
            paint_texts(painter, items, count);
        } else if (items->kind == ITEM_DISC) {
            paint_discs(painter->cairo, items, count, items->disc.radius);
            use_ink(painter->cairo, items->disc.core);
            paint_discs(painter->cairo, items, count, items->disc.core_radius);
        } else if (items->kind != ITEM_PICTURE) {
            paint_shapes(painter->cairo, items, count);
        } else if (!paint_picture(painter->cairo, items, picture_dpi, context)) {
            return false;
        }
    }
    return true;
}
