#include "print/markdown/reader.h"

#include "base/text.h"

/* What is left in the text when markup is mistyped, or of a kind that is not known here. */
static const char stray_markup[] =
    "\\[\\^[^]\\s]+\\]|\\^\\[|\\[@\\w+|!?\\[\\[|!\\[|\\]\\[\\w+\\]|\\]\\(" /* notes and links */
    "|(?<![\\w:])\\\\[a-zA-Z]{2,}|\\$\\$|\\$[^\\s\\d$][^$]*+(?<=\\S)\\$(?!\\d)" /* TeX */
    "|\\^\\w+\\^|~\\w+~|\\*\\*\\w|==\\w[^=]*+=="                                /* emphasis */
    "|\\{[{%#.:]|\\{-\\}|\\{\\w+=|:::|%%|<!--|\\[(?i:toc)\\]|\\[![a-zA-Z]+\\]|&[a-zA-Z]{2,}+;"
    "|\\|[ :]*---|\\+[-=]{3}|^[:%] |\\^[a-z0-9]{6}$";

void reader_start(Reader *reader, const Source *source, const char *path, ProseHabits habits,
                  Context *context)
{
    *reader = (Reader){.source = source,
                       .path = path,
                       .habits = habits,
                       .context = context,
                       .notes = g_array_new(false, false, sizeof(Note)),
                       .line = 1,
                       .block = block_new(BLOCK_TEXT, 0),
                       .held = blocks_new(),
                       .pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                         (GDestroyNotify)picture_unref),
                       .stray_markup = g_regex_new(stray_markup, 0, 0, NULL)};
}

void reader_clear(Reader *reader)
{
    block_clear(&reader->block);
    g_array_unref(reader->held);
    g_array_unref(reader->notes);
    g_queue_clear(&reader->unread);
    g_free(reader->marker);
    g_hash_table_unref(reader->pictures);
    g_regex_unref(reader->stray_markup);
}

static void note_style(Reader *reader, Range range)
{
    Block *block = &reader->block;
    Span span = {range.start, range.end, (reader->bold ? BOLD : 0) | (reader->italic ? ITALIC : 0)};
    if (span.emphasis)
        g_array_append_val(block->spans, span);
    if (reader->verbatim)
        ranges_add(block->verbatim, range);
    if (reader->struck)
        ranges_add(block->struck, range);
    if (reader->struck && reader->heading)
        warn(at_reader(reader), "words in a heading cannot be crossed out" REMEDY "remove them");
}

void reader_add_text(Reader *reader, const char *text)
{
    GString *out = reader->block.text;
    unsigned start = (unsigned)out->len;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    for (const char *c = composed; *c; c++) {
        bool after_space = out->len == 0 || g_ascii_isspace(out->str[out->len - 1]);
        bool space = (*c == ' ' || *c == '\t') && !reader->verbatim;
        if (strncmp(c, NOTHING, strlen(NOTHING)) == 0)
            c += strlen(NOTHING) - 1;
        else if (!space || !after_space)
            g_string_append_c(out, space ? ' ' : *c);
    }
    if (out->len == start)
        return;
    if (start == 0)
        reader->block.line = source_line(reader->source, reader->line);
    note_style(reader, (Range){start, (unsigned)out->len});
}

void reader_add_verbatim(Reader *reader, const char *text)
{
    reader->verbatim++;
    reader_add_text(reader, text);
    reader->verbatim--;
}

void reader_warn_of_markup(Reader *reader, const char *markup)
{
    g_autofree char *excerpt = text_excerpt(markup);
    warn(at_reader(reader), "'%s' looks like markup, and is printed as it stands" REMEDY "%s",
         excerpt,
         g_str_has_prefix(markup, "[^")
             ? "give the footnote a line of its own, as in [^1]: Its text."
             : "remove it, or put it between backquotes if it is meant");
}

void reader_add_words(Reader *reader, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!reader->verbatim && g_regex_match(reader->stray_markup, valid, 0, &match) &&
        g_match_info_fetch_pos(match, 0, &start, NULL))
        reader_warn_of_markup(reader, valid + start);
    reader_add_text(reader, valid);
}

static void trim_end(GString *text)
{
    while (text->len && g_ascii_isspace(text->str[text->len - 1]))
        g_string_truncate(text, text->len - 1);
}

Block *reader_take_block(Reader *reader)
{
    Block block = reader->block;
    reader->block = block_new(BLOCK_TEXT, 0);
    reader->link_start = 0;
    trim_end(block.text);
    block.line = block.line ? block.line : source_line(reader->source, reader->line);
    if (g_utf8_strlen(block.text->str, -1) > LIMIT_PARAGRAPH_CHARACTERS)
        reader_refuse(reader,
                      "the paragraph is over the limit of %d characters" REMEDY
                      "split it with an empty line",
                      LIMIT_PARAGRAPH_CHARACTERS);
    if (!reader->in_table) {
        block.kind = reader->heading && block.text->len ? BLOCK_HEADING : BLOCK_TEXT;
        block.level = reader->heading;
        block.depth = reader->depth;
        block.marker = g_steal_pointer(&reader->marker);
        block.in_list = reader->lists > 0;
        block.centred = reader->centred_from > 0;
    }
    g_array_append_val(reader->blocks, block);
    return block_at(reader->blocks, reader->blocks->len - 1);
}

void reader_end_block(Reader *reader)
{
    if (reader->block.text->len == 0)
        return;
    if (reader->in_table)
        reader_add_text(reader, "\n");
    else
        reader_take_block(reader);
}

Block *reader_add_block(Reader *reader, BlockKind kind)
{
    reader_end_block(reader);
    if (reader->marker) /* an item that opens with something other than text */
        reader_take_block(reader);
    Block *block = reader_take_block(reader);
    block->kind = kind;
    return block;
}
