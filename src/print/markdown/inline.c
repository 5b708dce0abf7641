#include "print/markdown/reader.h"

#include <stdlib.h>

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

/* On a screen its words and its address lead there. Only the web and mail are linked to, so that
 * a PDF never opens a file or runs a script. */
static void add_link(Reader *reader, const char *address)
{
    add_address(reader, address);
    if (!g_regex_match_simple("^(https?://|mailto:|www\\.)", address,
                              G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return;
    g_autofree char *whole =
        g_strconcat(g_ascii_tolower(*address) == 'w' ? "https://" : "", address, NULL);
    WebLink link = {{reader->link_start, (unsigned)reader->block.text->len},
                    g_uri_escape_string(whole,
                                        "%" G_URI_RESERVED_CHARS_GENERIC_DELIMITERS
                                            G_URI_RESERVED_CHARS_SUBCOMPONENT_DELIMITERS,
                                        false)};
    g_array_append_val(reader->block.links, link);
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
static void add_reference(Reader *reader, cmark_node *node)
{
    gulong index = strtoul(cmark_node_get_literal(node), NULL, 10) - 1;
    if (index >= reader->notes->len)
        return;
    Note *note = &g_array_index(reader->notes, Note, index);
    bool opens_file = reader->heading && reader->blocks->len == 0;
    bool on_title = !reader->in_note && (reader->heading == 1 || opens_file);
    if (!note->blocks) {
        note->number = on_title ? 0 : ++reader->note_count;
        note->blocks = blocks_new();
        note->host = reader->in_note ? reader->in_note->host : reader->block.notes;
        unsigned offset = reader->in_note ? G_MAXUINT : (unsigned)reader->block.text->len;
        g_array_append_vals(note->host, &(Footnote){offset, note->number, note->blocks}, 1);
        g_queue_push_tail(&reader->unread, note);
    }
    if (on_title || note->number == 0)
        return;
    /* A space keeps notes 1 and 2 from reading as 12, and a large mark on its word's line. */
    if (reader->habits.large_note_marks ||
        cmark_node_get_type(cmark_node_previous(node)) == CMARK_NODE_FOOTNOTE_REFERENCE)
        reader_add_text(reader, NO_BREAK_SPACE);
    add_mark(reader, note->number);
}

void visit_inline(Reader *reader, cmark_node *node, bool entering)
{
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
        if (entering)
            reader->link_start = (unsigned)reader->block.text->len;
        else
            add_link(reader, cmark_node_get_url(node));
        break;
    case CMARK_NODE_IMAGE:
        add_picture(reader, node);
        break;
    case CMARK_NODE_FOOTNOTE_REFERENCE:
        if (entering)
            add_reference(reader, node);
        break;
    default:
        if (node_is(node, "strikethrough"))
            reader->struck = MAX(0, reader->struck + step);
    }
}
