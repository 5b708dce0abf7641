#include "print/page/page.h"

typedef struct {
    GArray *path;
    double x, y, scale;
    const Item *text;
} Pen;

static void add_part(Pen *pen, PathVerb verb, const float *points, int numbers)
{
    PathPart part = {.verb = verb};
    for (int i = 0; i < numbers; i += 2) {
        double x = points[i] * pen->scale, y = -points[i + 1] * pen->scale;
        item_turn(pen->text, &x, &y);
        part.points[i] = (float)(pen->x + x);
        part.points[i + 1] = (float)(pen->y + y);
    }
    g_array_append_val(pen->path, part);
}

#define DRAW_PARAMETERS                                                                            \
    hb_draw_funcs_t *functions G_GNUC_UNUSED, void *pen, hb_draw_state_t *state G_GNUC_UNUSED

static void move_to(DRAW_PARAMETERS, float x, float y, void *unused G_GNUC_UNUSED)
{
    add_part(pen, PATH_MOVE, (float[]){x, y}, 2);
}

static void line_to(DRAW_PARAMETERS, float x, float y, void *unused G_GNUC_UNUSED)
{
    add_part(pen, PATH_LINE, (float[]){x, y}, 2);
}

static void curve_to(DRAW_PARAMETERS, float x1, float y1, float x2, float y2, float x, float y,
                     void *unused G_GNUC_UNUSED)
{
    add_part(pen, PATH_CURVE, (float[]){x1, y1, x2, y2, x, y}, 6);
}

static void close_path(DRAW_PARAMETERS, void *unused G_GNUC_UNUSED)
{
    add_part(pen, PATH_CLOSE, NULL, 0);
}

static GArray *outline_of(const Item *item, hb_draw_funcs_t *functions)
{
    Pen pen = {.path = g_array_new(false, false, sizeof(PathPart)), .text = item};
    for (int i = 0; i < item->text.line->count; i++) {
        const Glyph *glyph = &item->text.line->glyphs[i];
        item_glyph_origin(item, glyph, &pen.x, &pen.y);
        pen.x -= item->x;
        pen.y -= item->y;
        pen.scale = item->text.size / glyph->face->units;
#if HB_VERSION_ATLEAST(7, 0, 0)
        hb_font_draw_glyph(glyph->face->font, glyph->id, functions, &pen);
#else
        hb_font_get_glyph_shape(glyph->face->font, glyph->id, functions, &pen);
#endif
    }
    return pen.path;
}

void page_outline_text(Page *page)
{
    /* With no function for quadratic curves, HarfBuzz hands them over as cubic ones. */
    hb_draw_funcs_t *functions = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(functions, move_to, NULL, NULL);
    hb_draw_funcs_set_line_to_func(functions, line_to, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(functions, curve_to, NULL, NULL);
    hb_draw_funcs_set_close_path_func(functions, close_path, NULL, NULL);
    for (guint i = 0; i < page->items->len; i++) {
        Item *item = &g_array_index(page->items, Item, i);
        if (item->kind == ITEM_TEXT) {
            item->path = outline_of(item, functions);
            item->module = 0;
            item->kind = ITEM_PATH;
        }
    }
    hb_draw_funcs_destroy(functions);
}
