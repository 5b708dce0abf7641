#include "print/page/page.h"

#include "engine/puzzle/random.h"

#define FINEST_STEP 0.001 /* in points */

static void add(uint64_t *digest, uint64_t value)
{
    *digest = random_mix(*digest + value) + 1;
}

static void add_length(uint64_t *digest, double length)
{
    add(digest, (uint64_t)(int64_t)(length / FINEST_STEP));
}

static void add_ink(uint64_t *digest, Ink ink)
{
    add(digest, (uint64_t)ink.cyan << 24 | (uint64_t)ink.magenta << 16 | (uint64_t)ink.yellow << 8 |
                    ink.black);
}

static void add_text(uint64_t *digest, const Item *item)
{
    const Line *line = item->text.line;
    add_length(digest, item->text.downward ? -item->text.size : item->text.size);
    if (item->text.upward)
        add(digest, true);
    for (const Glyph *glyph = line->glyphs; glyph < line->glyphs + line->count; glyph++) {
        add(digest, glyph->face->stamp + glyph->id);
        add_length(digest, glyph->x);
        add_length(digest, glyph->y);
    }
}

static void add_path(uint64_t *digest, const GArray *path)
{
    for (guint i = 0; i < path->len; i++) {
        const PathPart *part = &g_array_index(path, PathPart, i);
        add(digest, part->verb);
        for (int j = 0; j < path_part_numbers(part); j++)
            add_length(digest, part->points[j]);
    }
}

static void add_placement(uint64_t *digest, const Placement *placement)
{
    add(digest, picture_stamp(placement->picture));
    add_length(digest, placement->width);
    add_length(digest, placement->height);
    add(digest, placement->inks);
    add_ink(digest, placement->backing);
}

static void add_item(uint64_t *digest, const Item *item)
{
    add(digest, item->kind);
    add_ink(digest, item->ink);
    add_length(digest, item->x);
    add_length(digest, item->y);
    if (item->kind == ITEM_TEXT) {
        add_text(digest, item);
    } else if (item->kind == ITEM_PATH) {
        g_autoptr(GArray) path = item_path(item);
        add_path(digest, path);
    } else if (item->kind == ITEM_PICTURE) {
        add_placement(digest, item->placement);
    } else if (item->kind == ITEM_DISC) {
        add_length(digest, item->disc.radius);
        add_length(digest, item->disc.core_radius);
        add_ink(digest, item->disc.core);
    } else {
        add_length(digest, item->box.width);
        add_length(digest, item->box.height);
        add_length(digest, item->box.pen);
    }
}

char *page_digest_text(const Page *page)
{
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", (guint64)page_digest(page));
}

uint64_t page_digest(const Page *page)
{
    uint64_t digest = 0;
    add_length(&digest, page->width);
    add_length(&digest, page->height);
    for (guint i = 0; i < page->items->len; i++)
        add_item(&digest, page_item(page, i));
    return digest | 1;
}
