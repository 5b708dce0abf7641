#include "print/markdown/reader.h"

#include <cmark-gfm-core-extensions.h>

static void visit_table(Reader *reader, cmark_node *node, bool entering)
{
    if (!entering) {
        reader->blocks = reader->around_table;
        reader->in_table = false;
        reader_release_pictures(reader);
        return;
    }
    if (cmark_gfm_extensions_get_table_columns(node) > LIMIT_TABLE_COLUMNS)
        reader_refuse(reader, "the table has too many columns" REMEDY "split it");
    if (reader->in_note)
        reader_refuse(reader, "a footnote cannot hold a table" REMEDY "move it into the text");
    Block *table = reader_add_block(reader, BLOCK_TABLE);
    table->columns = cmark_gfm_extensions_get_table_columns(node);
    table->cells = blocks_new();
    reader->around_table = reader->blocks;
    reader->blocks = table->cells;
    reader->in_table = true;
}

static void end_cell(Reader *reader, cmark_node *node)
{
    cmark_node *table = cmark_node_parent(cmark_node_parent(node));
    guint column = reader->blocks->len % cmark_gfm_extensions_get_table_columns(table);
    uint8_t alignment = cmark_gfm_extensions_get_table_alignments(table)[column];
    Block *cell = reader_take_block(reader);
    cell->centred = alignment == 'c';
    cell->flush_right = alignment == 'r';
}

static bool visit_nesting(Reader *reader, cmark_node *node, bool entering)
{
    if (entering && reader->depth == LIMIT_MARKDOWN_NESTING)
        return fail_input(at_reader(reader),
                          "lists or quotations are nested past the limit" REMEDY "flatten them");
    bool is_list = cmark_node_get_type(node) == CMARK_NODE_LIST;
    if (is_list && reader->marker) /* an item that opens with a list of its own */
        reader_take_block(reader);
    reader->depth += entering ? 1 : -1;
    reader->lists += is_list * (entering ? 1 : -1);
    if (entering)
        reader->next_number[reader->depth] = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST
                                                 ? cmark_node_get_list_start(node)
                                                 : -1;
    return true;
}

static void visit_item(Reader *reader, bool entering)
{
    int *number = &reader->next_number[reader->depth];
    if (entering)
        reader->marker = *number < 0 ? g_strdup("–") : g_strdup_printf("%d.", (*number)++);
    else if (reader->marker) /* it was empty */
        reader_take_block(reader);
}

/* A tag that was left open ends with its paragraph. */
static void end_text(Reader *reader)
{
    reader_end_block(reader);
    reader->heading = reader->bold = reader->italic = reader->struck = 0;
    reader_release_pictures(reader);
}

static bool visit_block(Reader *reader, cmark_node *node, bool entering)
{
    if (entering && cmark_node_get_start_line(node) > 0)
        reader->line = cmark_node_get_start_line(node);
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_LIST:
    case CMARK_NODE_BLOCK_QUOTE:
        return visit_nesting(reader, node, entering);
    case CMARK_NODE_ITEM:
        visit_item(reader, entering);
        break;
    case CMARK_NODE_HEADING:
    case CMARK_NODE_PARAGRAPH:
        if (entering)
            reader->heading = cmark_node_get_heading_level(node);
        else
            end_text(reader);
        break;
    case CMARK_NODE_THEMATIC_BREAK:
        reader_add_block(reader, BLOCK_RULE);
        break;
    case CMARK_NODE_HTML_BLOCK:
        reader_warn_of_markup(reader, cmark_node_get_literal(node));
        /* fall through */
    case CMARK_NODE_CODE_BLOCK:
        reader_add_verbatim(reader, cmark_node_get_literal(node));
        end_text(reader);
        break;
    default:
        if (node_is(node, "table"))
            visit_table(reader, node, entering);
        else if (node_is(node, "table_cell") && !entering)
            end_cell(reader, node);
    }
    return true;
}

/* A picture's description is for those who cannot see it, and a footnote is read apart. */
static bool walk_through(Reader *reader, cmark_node *root, GArray *blocks)
{
    reader->blocks = blocks;
    g_autoptr(cmark_iter) iterator = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(iterator)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(iterator);
        cmark_node_type type = cmark_node_get_type(node);
        if ((type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_INLINE)
            visit_inline(reader, node, event == CMARK_EVENT_ENTER);
        else if (!visit_block(reader, node, event == CMARK_EVENT_ENTER))
            return false;
        if (type == CMARK_NODE_IMAGE || (type == CMARK_NODE_FOOTNOTE_DEFINITION && node != root))
            cmark_iter_reset(iterator, node, CMARK_EVENT_EXIT);
    }
    if (reader->block.notes->len) /* of a title with no words */
        reader_take_block(reader);
    return true;
}

bool walk_tree(Reader *reader, cmark_node *root, GArray *blocks)
{
    for (cmark_node *node = cmark_node_first_child(root); node; node = cmark_node_next(node))
        if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION)
            g_array_append_vals(reader->notes, &(Note){.definition = node}, 1);
    bool whole = walk_through(reader, root, blocks);
    reader->centred_from = 0;
    while (whole && (reader->in_note = g_queue_pop_head(&reader->unread)))
        whole = walk_through(reader, reader->in_note->definition, reader->in_note->blocks);
    return whole && !reader->refused;
}
