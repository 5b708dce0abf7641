/* From a file's text to blocks: source.c rewrites it, tree.c parses that, the walk here turns the
 * tree into blocks, and punctuation.c gives them their quotes. */
#include "print/markdown/markdown.h"

#include "print/markdown/html.h"
#include "print/markdown/pictures.h"
#include "print/markdown/punctuation.h"

#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>

typedef struct {
    cmark_node *definition;
    int number;
    GArray *
        blocks; /* those of its Footnote, to be filled once the text is read; NULL until its mark */
    GArray *host; /* the array that holds the Footnote */
} Note;

typedef struct {
    Reader reader;
    GArray *notes;      /* of Note, as cmark numbers them */
    GQueue unread;      /* of Note */
    const Note *inside; /* the one being read, or NULL */
    int note_count;
    GArray *around_table; /* where blocks go when it ends */
} Walk;

/* Links, pictures and footnotes */

static const char *without_scheme(const char *address)
{
    static const char *const schemes[] = {"https://", "http://", "mailto:"};
    for (size_t i = 0; i < G_N_ELEMENTS(schemes); i++)
        if (g_str_has_prefix(address, schemes[i]))
            return address + strlen(schemes[i]);
    return address;
}

/* Nobody can click on paper, so a link's address is printed after its words. */
static void add_address(Reader *reader, const char *address)
{
    g_autofree char *bare = g_strdup(without_scheme(address));
    if (g_str_has_suffix(bare, "/"))
        bare[strlen(bare) - 1] = '\0';
    const char *text = reader->block.text->str;
    if (*address == '#' || g_str_has_suffix(text, bare) ||
        g_str_has_suffix(text, without_scheme(address)))
        return;
    reader_add_text(reader, " (");
    reader_add_verbatim(reader, g_str_has_prefix(address, "mailto:") ? bare : address);
    reader_add_text(reader, ")");
}

/* Takes Pandoc's {width=50%} off the text after a picture. Returns it, or NULL. */
static char *take_attributes(cmark_node *picture)
{
    cmark_node *next = cmark_node_next(picture);
    const char *text =
        cmark_node_get_type(next) == CMARK_NODE_TEXT ? cmark_node_get_literal(next) : "";
    const char *end = *text == '{' ? strchr(text, '}') : NULL;
    if (!end)
        return NULL;
    char *attributes = g_strndup(text, (gsize)(end + 1 - text));
    g_autofree char *rest = g_strdup(end + 1);
    cmark_node_set_literal(next, rest);
    return attributes;
}

static void add_picture(Reader *reader, cmark_node *node)
{
    g_autofree char *attributes = take_attributes(node);
    g_autofree char *width = attributes ? attribute_value(attributes, "width") : NULL;
    reader_add_picture(reader, cmark_node_get_url(node), width, cmark_node_get_title(node));
}

static void add_mark(Reader *reader, int number)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    g_autofree char *digits =
        g_strdup_printf(reader->habits.large_note_marks ? "[%d]" : "%d", number);
    for (const char *c = digits; *c; c++)
        reader_add_text(reader,
                        reader->habits.large_note_marks ? (char[]){*c, '\0'} : raised[*c - '0']);
}

/* A title is printed again in the contents, so its note goes unnumbered, as is the custom. A note
 * on a note is set beside it. */
static void add_reference(Walk *walk, cmark_node *node)
{
    Reader *reader = &walk->reader;
    gulong index = strtoul(cmark_node_get_literal(node), NULL, 10) - 1;
    if (index >= walk->notes->len)
        return;
    Note *note = &g_array_index(walk->notes, Note, index);
    bool opens_file = reader->heading && reader->blocks->len == 0;
    bool on_title = !walk->inside && (reader->heading == 1 || opens_file);
    if (!note->blocks) {
        note->number = on_title ? 0 : ++walk->note_count;
        note->blocks = blocks_new();
        note->host = walk->inside ? walk->inside->host : reader->block.notes;
        unsigned offset = walk->inside ? G_MAXUINT : (unsigned)reader->block.text->len;
        g_array_append_vals(note->host, &(Footnote){offset, note->number, note->blocks}, 1);
        g_queue_push_tail(&walk->unread, note);
    }
    if (on_title || note->number == 0)
        return;
    if (cmark_node_get_type(cmark_node_previous(node)) == CMARK_NODE_FOOTNOTE_REFERENCE)
        reader_add_text(reader, "\xc2\xa0"); /* or notes 1 and 2 would read as 12 */
    add_mark(reader, note->number);
}

static void visit_inline(Walk *walk, cmark_node *node, bool entering)
{
    Reader *reader = &walk->reader;
    int step = entering ? 1 : -1;
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        reader_add_words(reader, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_CODE:
        reader_add_verbatim(reader, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
        reader_add_text(reader, node_is(node, "softbreak") ? " " : "\n");
        reader->line++;
        break;
    case CMARK_NODE_HTML_INLINE:
        reader_add_tag(reader, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_STRONG:
        reader->bold = MAX(0, reader->bold + step);
        break;
    case CMARK_NODE_EMPH:
        reader->italic = MAX(0, reader->italic + step);
        break;
    case CMARK_NODE_LINK:
        if (!entering)
            add_address(reader, cmark_node_get_url(node));
        break;
    case CMARK_NODE_IMAGE:
        add_picture(reader, node);
        break;
    case CMARK_NODE_FOOTNOTE_REFERENCE:
        if (entering)
            add_reference(walk, node);
        break;
    default:
        if (node_is(node, "strikethrough"))
            reader->struck = MAX(0, reader->struck + step);
    }
}

/* Blocks */

static void visit_table(Walk *walk, cmark_node *node, bool entering)
{
    Reader *reader = &walk->reader;
    if (!entering) {
        reader->blocks = walk->around_table;
        reader->in_table = false;
        reader_release_pictures(reader);
        return;
    }
    if (cmark_gfm_extensions_get_table_columns(node) > LIMIT_TABLE_COLUMNS)
        reader->refused |=
            !fail_input(at_reader(reader), "the table has too many columns" REMEDY "split it");
    if (reader->in_note)
        reader->refused |= !fail_input(at_reader(reader), "a footnote cannot hold a table" REMEDY
                                                          "move it into the text");
    Block *table = reader_add_block(reader, BLOCK_TABLE);
    table->columns = cmark_gfm_extensions_get_table_columns(node);
    table->cells = blocks_new();
    walk->around_table = reader->blocks;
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

static bool visit_block(Walk *walk, cmark_node *node, bool entering)
{
    Reader *reader = &walk->reader;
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
            visit_table(walk, node, entering);
        else if (node_is(node, "table_cell") && !entering)
            end_cell(reader, node);
    }
    return true;
}

/* A picture's description is for those who cannot see it, and a footnote is read apart. */
static bool walk_through(Walk *walk, cmark_node *root, GArray *blocks)
{
    walk->reader.blocks = blocks;
    g_autoptr(cmark_iter) iterator = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(iterator)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(iterator);
        cmark_node_type type = cmark_node_get_type(node);
        if ((type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_INLINE)
            visit_inline(walk, node, event == CMARK_EVENT_ENTER);
        else if (!visit_block(walk, node, event == CMARK_EVENT_ENTER))
            return false;
        if (type == CMARK_NODE_IMAGE || (type == CMARK_NODE_FOOTNOTE_DEFINITION && node != root))
            cmark_iter_reset(iterator, node, CMARK_EVENT_EXIT);
    }
    if (walk->reader.block.notes->len) /* of a title with no words */
        reader_take_block(&walk->reader);
    return true;
}

static bool read_tree(Walk *walk, cmark_node *root, GArray *blocks)
{
    for (cmark_node *node = cmark_node_first_child(root); node; node = cmark_node_next(node))
        if (cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION)
            g_array_append_vals(walk->notes, &(Note){.definition = node}, 1);
    bool whole = walk_through(walk, root, blocks);
    walk->reader.in_note = true;
    walk->reader.centred_from = 0;
    while (whole && (walk->inside = g_queue_pop_head(&walk->unread)))
        whole = walk_through(walk, walk->inside->definition, walk->inside->blocks);
    g_queue_clear(&walk->unread);
    return whole && !walk->reader.refused;
}

/* The whole */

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
    g_autoptr(GArray) notes = g_array_new(false, false, sizeof(Note));
    Walk walk = {.notes = notes};
    reader_start(&walk.reader, source, path, context);
    walk.reader.habits = habits;
    bool read = read_tree(&walk, root, prose->blocks);
    reader_clear(&walk.reader);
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
