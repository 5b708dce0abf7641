/* From a file's text to blocks: source.c rewrites it, tree.c parses that, walk.c turns the
 * tree into blocks, and punctuation.c gives them their quotes. */
#include "print/markdown/markdown.h"

#include "print/markdown/block.h"
#include "print/markdown/reader.h"

/* Those at either end, or before another new page, would only leave a blank one. */
static void drop_idle_page_breaks(GArray *blocks)
{
    for (guint i = blocks->len; i-- > 0;) {
        const Block *next = i + 1 < blocks->len ? block_at(blocks, i + 1) : NULL;
        bool idle = i == 0 || !next || next->kind == BLOCK_PAGE_BREAK || block_is_title(next);
        if (idle && block_at(blocks, i)->kind == BLOCK_PAGE_BREAK)
            g_array_remove_index(blocks, i);
    }
    if (blocks->len && block_at(blocks, 0)->kind == BLOCK_PAGE_BREAK)
        g_array_remove_index(blocks, 0);
}

/* Titles are set by the book, so their notes move to an empty block of their own. */
static void detach_title_notes(GArray *blocks)
{
    for (guint i = 0; i < blocks->len; i++) {
        Block *title = block_at(blocks, i);
        if (!title->notes->len || title->kind != BLOCK_HEADING || (i > 0 && title->level > 1))
            continue;
        Block host = block_new(BLOCK_NOTES, title->line);
        GArray *none = host.notes;
        host.notes = title->notes;
        title->notes = none;
        g_array_insert_val(blocks, i + 1, host);
    }
}

static void finish_blocks(Prose *prose, ProseHabits habits)
{
    GArray *blocks = prose->blocks;
    drop_idle_page_breaks(blocks);
    detach_title_notes(blocks);
    for (guint i = 0; i < blocks->len; i++) {
        block_at(blocks, i)->file = prose->path;
        block_at(blocks, i)->next = i + 1 < blocks->len ? block_at(blocks, i + 1) : NULL;
    }
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    blocks_gather(blocks, all);
    for (guint i = 0; i < all->len; i++)
        block_punctuate(all->pdata[i], habits);
}

/* "about-the-author.md" is "About the author". */
static char *title_from_name(const char *name)
{
    g_autofree char *stem = g_filename_display_basename(name);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    g_strdelimit(stem, "-_", ' ');
    GString *title =
        g_string_append_unichar(g_string_new(""), g_unichar_totitle(g_utf8_get_char(stem)));
    return g_string_free(g_string_append(title, g_utf8_next_char(stem)), false);
}

Prose *prose_parse(const char *text, const char *path, ProseHabits habits, Context *context)
{
    g_autoptr(Source) source = source_new(text, path, context);
    if (!source)
        return NULL;
    g_autoptr(cmark_node) root = tree_parse(source, path, context);
    g_autoptr(Prose) prose = g_new0(Prose, 1);
    prose->path = g_strdup(path);
    prose->blocks = blocks_new();
    Reader reader;
    reader_start(&reader, source, path, habits, context);
    bool read = walk_tree(&reader, root, prose->blocks);
    reader_clear(&reader);
    if (!read)
        return NULL;
    finish_blocks(prose, habits);
    if (prose->blocks->len == 0) {
        fail_input(at_line(context, path, 1),
                   "there is no text here" REMEDY "write some, or leave the file out");
        return NULL;
    }
    const Block *first = prose_block(prose, 0);
    prose->has_title = first->kind == BLOCK_HEADING;
    prose->title = prose->has_title ? g_strdup(first->text->str) : title_from_name(path);
    return g_steal_pointer(&prose);
}

void prose_free(Prose *prose)
{
    if (!prose)
        return;
    g_array_unref(prose->blocks);
    g_free(prose->title);
    g_free(prose->path);
    g_free(prose);
}
