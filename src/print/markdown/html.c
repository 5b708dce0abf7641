#include "print/markdown/reader.h"

char *attribute_value(const char *attributes, const char *name)
{
    g_autofree char *pattern =
        g_strdup_printf("[\\s{]%s\\s*=\\s*(?|\"([^\"]*)\"|'([^']*)'|([^\\s>}]*))", name);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, attributes, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static void add_picture(Reader *reader, const char *tag)
{
    g_autofree char *address = attribute_value(tag, "src"), *width = attribute_value(tag, "width"),
                    *title = attribute_value(tag, "title");
    reader_add_picture(reader, address ? address : "", width, title);
}

/* `tag` is in lower case. */
static void open_division(Reader *reader, const char *tag)
{
    reader_end_block(reader);
    if (!reader->in_table &&
        (strstr(tag, "page-break") || strstr(tag, "break-after") || strstr(tag, "break-before")))
        reader_add_block(reader, BLOCK_PAGE_BREAK);
    reader->divisions++;
    if (!reader->centred_from && strstr(tag, "center"))
        reader->centred_from = reader->divisions;
}

static void close_division(Reader *reader)
{
    reader_end_block(reader);
    if (reader->centred_from == reader->divisions)
        reader->centred_from = 0;
    reader->divisions -= reader->divisions > 0;
}

#define IS(name, ...) g_strv_contains((const char *const[]){__VA_ARGS__, NULL}, name)

static void count_tag(int *open, bool closing)
{
    *open = MAX(0, *open + (closing ? -1 : 1));
}

void reader_add_tag(Reader *reader, const char *tag)
{
    g_autofree char *lower = g_ascii_strdown(tag, -1);
    bool closing = tag[1] == '/';
    const char *start = lower + 1 + closing;
    g_autofree char *name = g_strndup(start, strcspn(start, " \t\n/>"));
    if (IS(name, "b", "strong")) {
        count_tag(&reader->bold, closing);
    } else if (IS(name, "i", "em", "cite")) {
        count_tag(&reader->italic, closing);
    } else if (IS(name, "s", "del", "strike")) {
        count_tag(&reader->struck, closing);
    } else if (IS(name, "br")) {
        reader_add_text(reader, reader->heading ? " " : "\n");
    } else if (IS(name, "img") && !closing) {
        add_picture(reader, tag);
    } else if (IS(name, "hr", "newpage") && !reader->in_table) {
        reader_add_block(reader, IS(name, "hr") ? BLOCK_RULE : BLOCK_PAGE_BREAK);
    } else if (IS(name, "p", "div", "center")) {
        if (!closing)
            open_division(reader, lower);
        if (closing || g_str_has_suffix(tag, "/>"))
            close_division(reader);
    } else {
        if (!closing)
            reader_warn_of_markup(reader, tag);
        reader_add_verbatim(reader, tag);
    }
}
