#include "base/text.h"

#include <locale.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

enum { EXCERPT_CHARACTERS = 50, LONGEST_WORD = 40 };
enum { BYTE_ORDER_MARK = 0xfeff, ZERO_WIDTH_SPACE = 0x200b };

char *text_vprintf(const char *format, va_list arguments)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t earlier = uselocale(plain); /* for this thread alone */
    char *text = g_strdup_vprintf(format, arguments);
    uselocale(earlier);
    freelocale(plain);
    return text;
}

char *text_printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vprintf(format, arguments);
    va_end(arguments);
    return text;
}

char *text_next_line(char **text)
{
    char *line = *text, *end = strchr(line, '\n');
    if (!*line)
        return NULL;
    if (end)
        *end++ = '\0';
    *text = end ? end : line + strlen(line);
    return line;
}

static bool is_space(gunichar c)
{
    return g_unichar_isspace(c) || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE;
}

char *text_trim(char *text)
{
    while (is_space(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    char *end = text + strlen(text);
    while (end > text && is_space(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return text;
}

char *text_unquote(char *text)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"},
                                           {"„", "“"},   {"„", "”"}, {"«", "»"}};
    text = text_trim(text);
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if (!g_str_has_prefix(text, pairs[i][0]))
            continue;
        /* "Dots" and "Dashes" is a title with quotes in it, not a quoted title. */
        char *inside = text + strlen(pairs[i][0]), *close = strstr(inside, pairs[i][1]);
        if (close && strcmp(close, pairs[i][1]) == 0) {
            *close = '\0';
            return text_trim(inside);
        }
    }
    return text;
}

char *text_to_key(const char *text)
{
    GString *key = g_string_new("");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (!is_space(c) && c != '_' && g_unichar_type(c) != G_UNICODE_DASH_PUNCTUATION)
            g_string_append_unichar(key, g_unichar_tolower(c));
        else if (!key->len || key->str[key->len - 1] != '-')
            g_string_append_c(key, '-');
    }
    return g_string_free(key, false);
}

char *text_excerpt(const char *text)
{
    GString *excerpt = g_string_new("");
    for (int i = 0; *text && *text != '\n' && i < EXCERPT_CHARACTERS; i++) {
        gunichar c = g_utf8_get_char(text);
        g_string_append_unichar(excerpt, g_unichar_iscntrl(c) ? ' ' : c);
        text = g_utf8_next_char(text);
    }
    if (*text && *text != '\n')
        g_string_append(excerpt, "…");
    return g_string_free(excerpt, false);
}

/* Edits from one word to the other, where swapping two letters is one edit. */
static size_t distance(const char *a, const char *b)
{
    size_t rows = strlen(a), columns = strlen(b), table[LONGEST_WORD + 1][LONGEST_WORD + 1];
    if (rows > LONGEST_WORD || columns > LONGEST_WORD)
        return LONGEST_WORD;
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            size_t edits = i + j;
            if (i > 0 && j > 0) {
                edits = table[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != b[j - 1]);
                edits = MIN(edits, MIN(table[i - 1][j], table[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                edits = MIN(edits, table[i - 2][j - 2] + 1);
            table[i][j] = edits;
        }
    return table[rows][columns];
}

const char *text_nearest(const char *word, const char *const *words)
{
    const char *nearest = NULL;
    size_t fewest = CLAMP(strlen(word) / 2, 1, 3) + 1;
    for (; *words; words++) {
        size_t edits = distance(word, *words);
        if (edits < fewest) {
            fewest = edits;
            nearest = *words;
        }
    }
    return nearest;
}

int text_find(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (g_ascii_strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void text_sort(GPtrArray *texts)
{
    g_ptr_array_sort(texts, compare_texts);
}

static int compare_keys(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

GTree *text_tree_new(GDestroyNotify free_value)
{
    return g_tree_new_full(compare_keys, NULL, g_free, free_value);
}

char *text_digest(const char *text, int digits)
{
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
    digest[digits] = '\0';
    return digest;
}

char *text_join(const GPtrArray *texts)
{
    GString *list = g_string_new("");
    for (guint i = 0; i < texts->len; i++) {
        if (i > 0)
            g_string_append(list, i + 1 < texts->len ? ", " : " and ");
        g_string_append(list, texts->pdata[i]);
    }
    return g_string_free(list, false);
}

char *text_ranges(const GArray *numbers)
{
    g_autoptr(GPtrArray) ranges = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < numbers->len; i++) {
        int first = g_array_index(numbers, int, i), last = first;
        for (; i + 1 < numbers->len && g_array_index(numbers, int, i + 1) == last + 1; i++)
            last++;
        g_ptr_array_add(ranges, first == last ? g_strdup_printf("%d", first)
                                              : g_strdup_printf("%d–%d", first, last));
    }
    return text_join(ranges);
}
