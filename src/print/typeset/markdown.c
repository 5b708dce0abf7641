#include "print/typeset/markdown.h"

#include "base/limits.h"

#include <md4c.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Prose *prose;
    const char *name, *source, *end, *counted;
    int line;
    bool open; /* text goes on in the last block */
    int heading, depth, lists;
    int next_number[LIMIT_MARKDOWN_NESTING + 1]; /* at each depth; -1 in a list of bullets */
    char *marker;
    int bold, italic;
    Context *context;
    bool refused; /* something in it cannot be printed */
} Reader;

#define at_reader(reader) at_line((reader)->context, (reader)->name, (reader)->line)

static Block *add_block(Reader *reader, BlockKind kind)
{
    Block block = {.kind = kind,
                   .level = reader->heading,
                   .depth = reader->depth,
                   .marker = g_steal_pointer(&reader->marker),
                   .in_list = reader->lists > 0,
                   .text = g_string_new(""),
                   .spans = g_array_new(false, false, sizeof(Span)),
                   .line = reader->line};
    GArray *blocks = g_array_append_val(reader->prose->blocks, block);
    return &g_array_index(blocks, Block, blocks->len - 1);
}

static void add_text(Reader *reader, const char *text, size_t length)
{
    GArray *blocks = reader->prose->blocks;
    Block *block = reader->open ? &g_array_index(blocks, Block, blocks->len - 1)
                                : add_block(reader, reader->heading ? BLOCK_HEADING : BLOCK_TEXT);
    Span span = {.start = (unsigned)block->text->len,
                 .emphasis = (reader->bold ? BOLD : 0) | (reader->italic ? ITALIC : 0)};
    g_autofree char *composed = g_utf8_normalize(text, (gssize)length, G_NORMALIZE_NFC);
    span.end = (unsigned)g_string_append(block->text, composed ? composed : "")->len;
    if (span.emphasis)
        g_array_append_val(block->spans, span);
    reader->open = true;
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    if (reader->marker && (type == MD_BLOCK_UL || type == MD_BLOCK_OL))
        add_block(reader, BLOCK_TEXT); /* an item that opens with a list of its own */
    reader->open = false;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL || type == MD_BLOCK_QUOTE) {
        if (reader->depth == LIMIT_MARKDOWN_NESTING) {
            fail_input(at_reader(reader),
                       "lists or quotations are nested past the limit" REMEDY "flatten them");
            reader->refused = true;
            return -1;
        }
        reader->lists += type != MD_BLOCK_QUOTE;
        reader->next_number[++reader->depth] =
            type == MD_BLOCK_OL ? (int)((MD_BLOCK_OL_DETAIL *)detail)->start : -1;
    } else if (type == MD_BLOCK_LI) {
        int *number = &reader->next_number[reader->depth];
        reader->marker = *number < 0 ? g_strdup("–") : g_strdup_printf("%d.", (*number)++);
    } else if (type == MD_BLOCK_H) {
        reader->heading = (int)((MD_BLOCK_H_DETAIL *)detail)->level;
    } else if (type == MD_BLOCK_HR) {
        add_block(reader, BLOCK_RULE);
    } else if (type == MD_BLOCK_TABLE) {
        fail_input(at_reader(reader),
                   "a table follows, and tables cannot be printed" REMEDY "write it as a list");
        reader->refused = true;
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    Reader *reader = data;
    if (reader->marker && type == MD_BLOCK_LI)
        add_block(reader, BLOCK_TEXT); /* an empty item */
    reader->open = false;
    reader->heading = 0;
    reader->lists -= type == MD_BLOCK_UL || type == MD_BLOCK_OL;
    reader->depth -= type == MD_BLOCK_UL || type == MD_BLOCK_OL || type == MD_BLOCK_QUOTE;
    return 0;
}

static void count_lines_to(Reader *reader, const char *place)
{
    for (; place >= reader->source && place <= reader->end && reader->counted < place;
         reader->counted++)
        reader->line += *reader->counted == '\n';
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    reader->bold += type == MD_SPAN_STRONG;
    reader->italic += type == MD_SPAN_EM;
    if (type != MD_SPAN_IMG)
        return 0;
    count_lines_to(reader, ((MD_SPAN_IMG_DETAIL *)detail)->src.text);
    fail_input(at_reader(reader), "pictures cannot be printed" REMEDY "remove this one");
    reader->refused = true;
    return 0;
}

/* Nobody can click on paper, so a link's address is printed after its words. */
static int leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    reader->bold -= type == MD_SPAN_STRONG;
    reader->italic -= type == MD_SPAN_EM;
    if (type != MD_SPAN_A || !reader->open || ((MD_SPAN_A_DETAIL *)detail)->href.size == 0)
        return 0;
    const MD_ATTRIBUTE *href = &((MD_SPAN_A_DETAIL *)detail)->href;
    GArray *blocks = reader->prose->blocks;
    g_autoptr(GString) target = g_string_new_len(href->text, href->size);
    g_string_replace(target, "&amp;", "&", 0);
    const char *address = target->str;
    const char *shown = address + (g_str_has_prefix(address, "mailto:") ? strlen("mailto:") : 0);
    g_autofree char *note = g_strdup_printf(" (%s)", shown);
    if (!g_str_has_suffix(g_array_index(blocks, Block, blocks->len - 1).text->str, shown))
        add_text(reader, note, strlen(note));
    return 0;
}

static void add_entity(Reader *reader, const char *text, size_t length)
{
    static const char *const named[][2] = {
        {"&amp;", "&"},   {"&lt;", "<"},          {"&gt;", ">"},    {"&quot;", "\""},
        {"&apos;", "'"},  {"&nbsp;", "\xc2\xa0"}, {"&copy;", "©"},  {"&reg;", "®"},
        {"&trade;", "™"}, {"&ndash;", "–"},       {"&mdash;", "—"}, {"&hellip;", "…"},
        {"&times;", "×"}, {"&lsquo;", "‘"},       {"&rsquo;", "’"}, {"&ldquo;", "“"},
        {"&rdquo;", "”"}, {"&euro;", "€"},        {"&pound;", "£"}};
    g_autofree char *entity = g_strndup(text, length);
    const char *meaning = entity;
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        meaning = strcmp(entity, named[i][0]) == 0 ? named[i][1] : meaning;
    char letter[8] = "";
    bool hex = entity[1] == '#' && g_ascii_tolower(entity[2]) == 'x';
    gunichar code = entity[1] == '#' ? (gunichar)strtoul(entity + 2 + hex, NULL, hex ? 16 : 10) : 0;
    if (code && g_unichar_validate(code) && g_unichar_to_utf8(code, letter))
        meaning = letter;
    if (meaning == entity)
        warn(at_reader(reader), "%s is printed as it stands" REMEDY "type the character itself",
             entity);
    add_text(reader, meaning, strlen(meaning));
}

static int read_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE length, void *data)
{
    Reader *reader = data;
    count_lines_to(reader, text);
    if (type == MD_TEXT_ENTITY)
        add_entity(reader, text, length);
    else
        add_text(reader, type == MD_TEXT_SOFTBR ? " " : text, type == MD_TEXT_SOFTBR ? 1 : length);
    return 0;
}

static void clear_block(void *data)
{
    Block *block = data;
    g_free(block->marker);
    g_string_free(block->text, true);
    g_array_unref(block->spans);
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

Prose *prose_parse(const char *source, const char *name, Context *context)
{
    g_autofree char *text = markdown_mend(source);
    Prose *prose = g_new0(Prose, 1);
    prose->blocks = g_array_new(false, false, sizeof(Block));
    g_array_set_clear_func(prose->blocks, clear_block);
    Reader reader = {.prose = prose,
                     .name = name,
                     .source = text,
                     .counted = text,
                     .end = text + strlen(text),
                     .line = 1,
                     .context = context};
    MD_PARSER parser = {.flags = MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_TABLES,
                        .enter_block = enter_block,
                        .leave_block = leave_block,
                        .enter_span = enter_span,
                        .leave_span = leave_span,
                        .text = read_text};
    bool parsed = md_parse(text, (MD_SIZE)strlen(text), &parser, &reader) == 0;
    g_free(reader.marker);
    bool empty = !parsed || prose->blocks->len == 0;
    if (empty && !reader.refused)
        fail_input(at_reader(&reader),
                   "there is no text here" REMEDY "write some, or leave the file out");
    if (empty || reader.refused) {
        prose_free(prose);
        return NULL;
    }
    const Block *first = &g_array_index(prose->blocks, Block, 0);
    prose->has_title = first->kind == BLOCK_HEADING;
    prose->title = prose->has_title ? g_strdup(first->text->str) : title_from_name(name);
    return prose;
}

void prose_free(Prose *prose)
{
    if (!prose)
        return;
    g_array_unref(prose->blocks);
    g_free(prose->title);
    g_free(prose);
}
