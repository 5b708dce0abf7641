/* cmark has an option for this, but it knows English only, and its closing quote cannot be told
 * from an apostrophe afterwards. */
#include "print/markdown/block.h"

#include "print/markdown/markdown.h"

#include <string.h>

typedef enum { OUTER_OPEN, OUTER_CLOSE, INNER_OPEN, INNER_CLOSE, QUOTE_COUNT } Quote;

typedef struct {
    const char *text;
    char **quotes; /* by Quote, or NULL */
    bool in_outer, in_inner;
    const char *opened;           /* just after the last opening quote */
    const char *last_inner_close; /* the last ' that could close a quotation, or the start */
} Scan;

static gunichar before(const Scan *scan, const char *at)
{
    return at == scan->text ? ' ' : g_utf8_get_char(g_utf8_prev_char(at));
}

static bool is_dash(gunichar c)
{
    return g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION;
}

static bool may_open(const Scan *scan, const char *at)
{
    gunichar c = before(scan, at);
    return at == scan->opened || g_unichar_isspace(c) || is_dash(c) || c == '/' ||
           g_unichar_type(c) == G_UNICODE_OPEN_PUNCTUATION;
}

static bool word_follows(const char *at)
{
    return g_unichar_isalnum(g_utf8_get_char(at + 1));
}

static const char *double_quote(Scan *scan, const char *at)
{
    bool opens = may_open(scan, at);
    if (scan->in_outer && !(opens && word_follows(at))) {
        scan->in_outer = scan->in_inner = false;
        return scan->quotes[OUTER_CLOSE];
    }
    if (!opens && g_unichar_isdigit(before(scan, at)))
        return "\""; /* inches */
    if (!opens && !word_follows(at))
        return scan->quotes[OUTER_CLOSE];
    scan->in_outer = true;
    scan->opened = at + 1;
    return scan->quotes[OUTER_OPEN];
}

/* It is an apostrophe unless it is one of a pair, as it is not in 'tis or the '90s. */
static const char *single_quote(Scan *scan, const char *at)
{
    if (scan->in_inner && !word_follows(at)) {
        scan->in_inner = false;
        return scan->quotes[INNER_CLOSE];
    }
    bool decade = g_ascii_isdigit(at[1]) && g_ascii_isdigit(at[2]) && at[3] == 's';
    if (scan->in_inner || decade || !may_open(scan, at) || at >= scan->last_inner_close)
        return "’";
    scan->in_inner = true;
    scan->opened = at + 1;
    return scan->quotes[INNER_OPEN];
}

/* What is printed for the `length` bytes at a place, or NULL if they stay. */
static const char *replacement(Scan *scan, const char *at, size_t *length)
{
    *length = *at == '-'   ? strspn(at, "-")
              : *at == '.' ? strspn(at, ".")
                           : (size_t)(g_utf8_next_char(at) - at);
    bool is_flag = g_unichar_isspace(before(scan, at)) && g_ascii_isalpha(at[*length]);
    if (*at == '-' && *length == 2 && !is_flag && at[2] != '>')
        return "–";
    if (*at == '-' && *length == 3)
        return "—";
    if (*at == '.' && *length == 3)
        return "…";
    if (*at == '"' && scan->quotes)
        return double_quote(scan, at);
    return *at == '\'' && scan->quotes ? single_quote(scan, at) : NULL;
}

/* A web or mail address at the start of a word is passed over whole. */
static size_t address_length(const Scan *scan, const char *at)
{
    if (!g_ascii_isalnum(*at) || !may_open(scan, at) || before(scan, at) == '/' ||
        is_dash(before(scan, at)))
        return 0;
    size_t length = strcspn(at, " \n\"'([");
    bool is_address = g_strstr_len(at, (gssize)length, "://") || memchr(at, '@', length) ||
                      g_str_has_prefix(at, "www.");
    return is_address ? length : 0;
}

static bool ends_with(const GString *text, const char *end)
{
    return text->len >= strlen(end) && strcmp(text->str + text->len - strlen(end), end) == 0;
}

/* Appends a piece, with one no-break space inside each guillemet, whatever was typed there. */
static void append_spaced(GString *out, const char *piece, size_t length)
{
    bool is_space = *piece == ' ' || g_str_has_prefix(piece, NO_BREAK_SPACE) ||
                    g_str_has_prefix(piece, "\xe2\x80\xaf");
    if (is_space && ends_with(out, "«" NO_BREAK_SPACE))
        return;
    if (g_str_has_prefix(piece, "»")) {
        if (ends_with(out, " "))
            g_string_truncate(out, out->len - 1);
        if (!ends_with(out, NO_BREAK_SPACE) && !ends_with(out, "\xe2\x80\xaf"))
            g_string_append(out, NO_BREAK_SPACE);
    }
    g_string_append_len(out, piece, (gssize)length);
    if (g_str_has_prefix(piece, "«"))
        g_string_append(out, NO_BREAK_SPACE);
}

/* `moved` has the new place of each old byte, and of the end. */
static void move_offsets(Block *block, const unsigned *moved, unsigned end)
{
    for (guint i = 0; i < block->spans->len; i++) {
        Span *span = &g_array_index(block->spans, Span, i);
        *span = (Span){moved[MIN(span->start, end)], moved[MIN(span->end, end)], span->emphasis};
    }
    GArray *lists[] = {block->struck, block->verbatim};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++)
        for (guint i = 0; i < lists[list]->len; i++) {
            Range *range = &g_array_index(lists[list], Range, i);
            *range = (Range){moved[MIN(range->start, end)], moved[MIN(range->end, end)]};
        }
    for (guint i = 0; i < block->links->len; i++) {
        Range *range = &g_array_index(block->links, WebLink, i).words;
        *range = (Range){moved[MIN(range->start, end)], moved[MIN(range->end, end)]};
    }
    for (guint i = 0; i < block->notes->len; i++)
        block_note(block, i)->offset = moved[MIN(block_note(block, i)->offset, end)];
}

static Scan scan_start(const char *text, char **quotes)
{
    Scan scan = {.text = text, .last_inner_close = text};
    scan.quotes = quotes && g_strv_length(quotes) == QUOTE_COUNT ? quotes : NULL;
    for (const char *at = strchr(text, '\''); at; at = strchr(at + 1, '\''))
        if (!word_follows(at))
            scan.last_inner_close = at;
    return scan;
}

void block_punctuate(Block *block, ProseHabits habits)
{
    g_auto(GStrv) quotes = habits.quotes ? g_strsplit(habits.quotes, " ", -1) : NULL;
    unsigned end = (unsigned)block->text->len;
    g_autofree char *text = g_strdup(block->text->str);
    g_autofree unsigned *moved = g_new(unsigned, end + 1);
    GString *out = g_string_truncate(block->text, 0);
    Scan scan = scan_start(text, quotes);
    for (unsigned offset = 0; offset < end;) {
        const char *at = text + offset;
        bool verbatim = ranges_hold(block->verbatim, offset);
        size_t length = verbatim ? 1 : address_length(&scan, at);
        const char *new = length ? NULL : replacement(&scan, at, &length);
        for (size_t i = 0; i < length; i++)
            moved[offset++] = (unsigned)(out->len + (new ? 0 : i));
        if (habits.spaced_guillemets && !verbatim)
            append_spaced(out, new ? new : at, new ? strlen(new) : length);
        else
            g_string_append_len(out, new ? new : at, new ? -1 : (gssize)length);
    }
    moved[end] = (unsigned)out->len;
    move_offsets(block, moved, end);
}
