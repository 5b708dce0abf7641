/* A display list as PDF operators. */
#include "print/render/pdf.h"

#include <stdlib.h>

typedef struct {
    GString *out;
    PdfResources *resources;
    double height;
    bool parts_words; /* a space follows each text, or a screen reader would join it to the next */
} Writer;

/* To a thousandth, followed by a space. Quicker than printf, and blind to the locale. */
static void put_number(GString *out, double number)
{
    char text[32], *start = text + sizeof text;
    long long thousandths = llabs(llround(number * 1000));
    bool negative = number < 0 && thousandths > 0, fraction = false;
    *--start = ' ';
    for (int place = 0; place < 3; place++, thousandths /= 10)
        if ((fraction |= thousandths % 10 != 0))
            *--start = (char)('0' + thousandths % 10);
    if (fraction)
        *--start = '.';
    do
        *--start = (char)('0' + thousandths % 10);
    while (thousandths /= 10);
    if (negative)
        *--start = '-';
    g_string_append_len(out, start, text + sizeof text - start);
}

static void put_operator(GString *out, const char *name, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put_number(out, numbers[i]);
    g_string_append_c(g_string_append(out, name), '\n');
}

#define PUT(out, name, ...)                                                                        \
    put_operator(out, name, (double[]){__VA_ARGS__},                                               \
                 sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static void put_ink(Writer *writer, Ink ink, bool stroke)
{
    if (writer->resources->grey && !ink_has_colour(ink))
        PUT(writer->out, stroke ? "G" : "g", 1 - ink.black / 100.0);
    else
        PUT(writer->out, stroke ? "K" : "k", ink.cyan / 100.0, ink.magenta / 100.0,
            ink.yellow / 100.0, ink.black / 100.0);
}

static void put_circle(Writer *writer, double r, Ink ink)
{
    GString *out = writer->out;
    double k = r * 0.5523; /* where a quarter circle's control points lie */
    put_ink(writer, ink, false);
    PUT(out, "m", r, 0);
    PUT(out, "c", r, k, k, r, 0, r);
    PUT(out, "c", -k, r, -r, k, -r, 0);
    PUT(out, "c", -r, -k, -k, -r, 0, -r);
    PUT(out, "c f", k, -r, r, -k, r, 0);
}

void pdf_disc_content(const Item *disc, PdfResources *resources, GString *out)
{
    Writer writer = {.out = out, .resources = resources};
    put_circle(&writer, disc->disc.radius, disc->ink);
    if (disc->disc.core_radius > 0)
        put_circle(&writer, disc->disc.core_radius, disc->disc.core);
}

static void put_discs(Writer *writer, const Item *items, guint count)
{
    GArray *discs = writer->resources->discs;
    guint form = 0;
    while (form < discs->len && !items_alike(&g_array_index(discs, Item, form), items))
        form++;
    if (form == discs->len)
        g_array_append_vals(discs, items, 1);
    char use[32];
    g_snprintf(use, sizeof use, "cm /D%u Do Q", form);
    for (const Item *item = items; item < items + count; item++)
        PUT(g_string_append(writer->out, "q 1 0 0 1 "), use, item->x, writer->height - item->y);
}

/* Whether one image will do for both, at whatever size. */
static bool placements_alike(const Placement *a, const Placement *b)
{
    double stretch = (a->width / a->height) / (b->width / b->height);
    return picture_stamp(a->picture) == picture_stamp(b->picture) && a->inks == b->inks &&
           ink_equal(a->backing, b->backing) && fabs(stretch - 1) < 1e-4;
}

static void put_picture(Writer *writer, const Item *item)
{
    const Placement *placement = item->placement;
    GArray *pictures = writer->resources->pictures;
    guint image = 0;
    while (image < pictures->len &&
           !placements_alike(&g_array_index(pictures, Placement, image), placement))
        image++;
    if (image == pictures->len)
        g_array_append_vals(pictures, placement, 1);
    else if (placement->width > g_array_index(pictures, Placement, image).width)
        g_array_index(pictures, Placement, image) = *placement;
    g_array_append_val(writer->resources->shown, image);
    PUT(g_string_append(writer->out, "q "), "cm", placement->width, 0, 0, placement->height,
        item->x, writer->height - item->y - placement->height);
    g_string_append_printf(writer->out, "/P%u Do Q\n", image);
}

int pdf_glyph_width(const Face *face, unsigned id)
{
    return (int)lround(hb_font_get_glyph_h_advance(face->font, id) * 1000 / face->units);
}

static guint note_glyph(GArray *fonts, const Glyph *glyph)
{
    guint index = 0;
    while (index < fonts->len && g_array_index(fonts, PdfFont, index).face != glyph->face)
        index++;
    if (index == fonts->len)
        g_array_append_vals(
            fonts, &(PdfFont){glyph->face, g_hash_table_new_full(NULL, NULL, NULL, g_free)}, 1);
    GHashTable *glyphs = g_array_index(fonts, PdfFont, index).glyphs;
    const Glyph *known = g_hash_table_lookup(glyphs, GUINT_TO_POINTER(glyph->id));
    if (!known || (!known->text_length && glyph->text_length))
        g_hash_table_insert(glyphs, GUINT_TO_POINTER(glyph->id), g_memdup2(glyph, sizeof *glyph));
    return index;
}

static void put_glyph(Writer *writer, const Glyph *glyph)
{
    unsigned code = face_glyph_code(glyph->face, glyph->id);
    for (int shift = 12; shift >= 0; shift -= 4)
        g_string_append_c(writer->out, "0123456789ABCDEF"[code >> shift & 15]);
    note_glyph(writer->resources->fonts, glyph);
}

/* Shows glyphs from `first` on while they share a face and a baseline. Returns the next one. */
static int put_glyph_run(Writer *writer, const Item *item, int first)
{
    const Line *line = item->text.line;
    const Glyph *start = &line->glyphs[first], *glyph = start;
    double x = 0, y = 0, pen = start->x * 1000;
    item_glyph_origin(item, start, &x, &y);
    double right = 1, down = 0;
    item_turn(item, &right, &down);
    PUT(writer->out, "Tm", right, -down, down, right, x, writer->height - y);
    g_string_append(writer->out, "[<");
    for (; glyph < line->glyphs + line->count && glyph->face == start->face && glyph->y == start->y;
         glyph++) {
        double kern = round(pen - glyph->x * 1000);
        if (kern != 0) {
            put_number(g_string_append_c(writer->out, '>'), kern);
            g_string_append_c(writer->out, '<');
        }
        put_glyph(writer, glyph);
        pen += pdf_glyph_width(glyph->face, glyph->id) - kern;
    }
    Glyph space = {start->face, .text = " ", .text_length = 1};
    if (writer->parts_words && glyph == line->glyphs + line->count &&
        hb_font_get_nominal_glyph(space.face->font, ' ', &space.id) && glyph[-1].id != space.id)
        put_glyph(writer, &space);
    g_string_append(writer->out, ">]TJ\n");
    return (int)(glyph - line->glyphs);
}

static void put_texts(Writer *writer, const Item *items, guint count)
{
    const Face *face = NULL;
    g_string_append(writer->out, "BT\n");
    for (const Item *item = items; item < items + count; item++)
        for (int i = 0; i < item->text.line->count; i = put_glyph_run(writer, item, i)) {
            const Glyph *glyph = &item->text.line->glyphs[i];
            if (glyph->face == face)
                continue;
            face = glyph->face;
            g_string_append_printf(writer->out, "/F%u ",
                                   note_glyph(writer->resources->fonts, glyph));
            PUT(writer->out, "Tf", item->text.size);
        }
    g_string_append(writer->out, "ET\n");
}

static void put_path(Writer *writer, const Item *item)
{
    double x = item->x, y = writer->height - item->y;
    g_autoptr(GArray) path = item_path(item);
    for (guint i = 0; i < path->len; i++) {
        const PathPart *part = &g_array_index(path, PathPart, i);
        const float *p = part->points;
        if (part->verb == PATH_CURVE)
            PUT(writer->out, "c", x + p[0], y - p[1], x + p[2], y - p[3], x + p[4], y - p[5]);
        else if (part->verb == PATH_BOX)
            PUT(writer->out, "re", x + p[0], y - p[3], p[2] - p[0], p[3] - p[1]);
        else if (part->verb == PATH_CLOSE)
            g_string_append(writer->out, "h\n");
        else
            PUT(writer->out, part->verb == PATH_MOVE ? "m" : "l", x + p[0], y - p[1]);
    }
}

static void put_shapes(Writer *writer, const Item *items, guint count, bool stroke)
{
    if (items->kind == ITEM_PATH && items->path->len == 0)
        return;
    if (stroke)
        PUT(writer->out, "w", items->box.pen);
    for (const Item *item = items; item < items + count; item++) {
        double y = writer->height - item->y;
        if (item->kind == ITEM_PATH) {
            put_path(writer, item);
        } else if (item->kind == ITEM_RULE) {
            PUT(writer->out, "m", item->x, y);
            PUT(writer->out, "l", item->x + item->box.width, y - item->box.height);
        } else {
            PUT(writer->out, "re", item->x, y - item->box.height, item->box.width,
                item->box.height);
        }
    }
    g_string_append(writer->out, stroke ? "S\n" : "f\n");
}

static void put_items(Writer *writer, const Page *page, guint first, guint end)
{
    for (guint count = 0; first < end; first += count) {
        const Item *items = page_item(page, first);
        bool stroke = items->kind == ITEM_RULE || items->kind == ITEM_FRAME;
        count = page_count_alike(page, first);
        count = MIN(count, end - first);
        if (items->kind == ITEM_DISC) {
            put_discs(writer, items, count);
            continue;
        }
        if (items->kind == ITEM_PICTURE) {
            put_picture(writer, items);
            continue;
        }
        put_ink(writer, items->ink, stroke);
        if (items->kind == ITEM_TEXT)
            put_texts(writer, items, count);
        else
            put_shapes(writer, items, count, stroke);
    }
}

void pdf_content(const Page *page, const GArray *passages, PdfResources *resources, GString *out)
{
    Writer writer = {.out = out, .resources = resources, .height = page->height};
    if (!passages)
        put_items(&writer, page, 0, page->items->len);
    for (guint i = 0, mark = 0; passages && i < passages->len; i++) {
        const Passage *passage = &g_array_index(passages, Passage, i);
        writer.parts_words = passage->role != READ_AS_DECORATION && passage->role != READ_AS_FIGURE;
        if (passage->role == READ_AS_DECORATION)
            g_string_append(out, "/Artifact BMC\n");
        else
            g_string_append_printf(out, "/%s <</MCID %u>> BDC\n",
                                   writer.parts_words ? "P" : "Figure", mark++);
        put_items(&writer, page, passage->first, passage->end);
        g_string_append(out, "EMC\n");
    }
}
