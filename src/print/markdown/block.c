#include "print/markdown/block.h"

#include <stdlib.h>

static void clear_note(void *note)
{
    g_array_unref(((Footnote *)note)->blocks);
}

static void clear_link(void *link)
{
    g_free(((WebLink *)link)->address);
}

Block block_new(BlockKind kind, int line)
{
    Block block = {.kind = kind,
                   .line = line,
                   .text = g_string_new(""),
                   .spans = g_array_new(false, false, sizeof(Span)),
                   .struck = g_array_new(false, false, sizeof(Range)),
                   .verbatim = g_array_new(false, false, sizeof(Range)),
                   .links = g_array_new(false, false, sizeof(WebLink)),
                   .notes = g_array_new(false, false, sizeof(Footnote))};
    g_array_set_clear_func(block.notes, clear_note);
    g_array_set_clear_func(block.links, clear_link);
    return block;
}

void block_clear(Block *block)
{
    g_free(block->marker);
    g_string_free(block->text, true);
    g_array_unref(block->spans);
    g_array_unref(block->struck);
    g_array_unref(block->verbatim);
    g_array_unref(block->links);
    g_array_unref(block->notes);
    picture_unref(block->picture);
    if (block->cells)
        g_array_unref(block->cells);
}

GArray *blocks_new(void)
{
    GArray *blocks = g_array_new(false, false, sizeof(Block));
    g_array_set_clear_func(blocks, (GDestroyNotify)block_clear);
    return blocks;
}

void blocks_gather(const GArray *blocks, GPtrArray *all)
{
    for (guint i = 0; i < blocks->len; i++) {
        Block *block = block_at(blocks, i);
        g_ptr_array_add(all, block);
        if (block->cells)
            blocks_gather(block->cells, all);
        for (guint j = 0; j < block->notes->len; j++)
            blocks_gather(block_note(block, j)->blocks, all);
    }
}

void ranges_add(GArray *ranges, Range range)
{
    Range *last = ranges->len ? &g_array_index(ranges, Range, ranges->len - 1) : NULL;
    if (last && last->end >= range.start)
        last->end = range.end;
    else
        g_array_append_val(ranges, range);
}

static int compare_to_range(const void *key, const void *element)
{
    unsigned offset = *(const unsigned *)key;
    const Range *range = element;
    return offset < range->start ? -1 : offset >= range->end;
}

bool ranges_hold(const GArray *ranges, unsigned offset)
{
    return ranges->len &&
           bsearch(&offset, ranges->data, ranges->len, sizeof(Range), compare_to_range);
}
