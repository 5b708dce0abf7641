#include "io/class_list/rows.h"

#include "base/text.h"

#include <csv.h>
#include <string.h>

enum { MOST_COLUMNS = 1000 };

/* The one that most lines hold outside quotes. Tab and semicolon win a tie, since a comma may
 * also be part of "Surname, Name". */
static char find_separator(const char *text)
{
    static const char separators[] = "\t;|,";
    int lines[sizeof separators] = {0};
    unsigned on_this_line = 0;
    bool quoted = false;
    for (; *text; text++) {
        const char *found = strchr(separators, *text);
        quoted ^= *text == '"';
        if (*text == '\n') {
            on_this_line = quoted = false;
        } else if (found && !quoted && !(on_this_line & 1U << (found - separators)) &&
                   (*text != '\t' || text[1 + strspn(text + 1, " \t")] != '\n')) {
            on_this_line |= 1U << (found - separators);
            lines[found - separators]++;
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < sizeof separators - 1; i++)
        if (lines[i] > lines[best])
            best = i;
    return separators[best];
}

static char *tidy(const char *raw)
{
    g_autoptr(GString) cell = g_string_new("");
    for (const char *c = raw; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        if (letter == 0xfeff || letter == 0x200b)
            continue;
        g_string_append_unichar(cell, g_unichar_isspace(letter) ? ' ' : letter);
        if (g_str_has_suffix(cell->str + (cell->len > 2 ? cell->len - 2 : 0), "  "))
            g_string_truncate(cell, cell->len - 1);
    }
    return g_utf8_normalize(g_strstrip(cell->str), -1, G_NORMALIZE_NFC);
}

int row_filled(const Row *row)
{
    int filled = 0;
    for (int column = 0; column < (int)row->cells->len; column++)
        filled += *row_cell(row, column) != '\0';
    return filled;
}

char *row_excerpt(const Row *row)
{
    g_autoptr(GString) text = g_string_new("");
    for (int column = 0; column < (int)row->cells->len; column++)
        if (*row_cell(row, column))
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", row_cell(row, column));
    return text_excerpt(text->str);
}

typedef struct {
    GArray *rows;
    GPtrArray *cells;     /* of the row in hand */
    int line, first_line; /* the one being fed, and the one on which that row began */
} Parsing;

static void end_cell(void *text, size_t length, void *data)
{
    Parsing *parsing = data;
    g_autofree char *raw = g_strndup(length ? text : "", length);
    if (parsing->cells->len < MOST_COLUMNS)
        g_ptr_array_add(parsing->cells, tidy(raw));
}

static void end_row(int ending G_GNUC_UNUSED, void *data)
{
    Parsing *parsing = data;
    Row row = {parsing->cells, parsing->first_line};
    parsing->first_line = parsing->line + 1;
    if (row_filled(&row) == 0) {
        g_ptr_array_set_size(parsing->cells, 0);
        return;
    }
    g_array_append_val(parsing->rows, row);
    parsing->cells = g_ptr_array_new_with_free_func(g_free);
}

static void clear_row(void *row)
{
    g_ptr_array_unref(((Row *)row)->cells);
}

GArray *rows_parse(const char *text, const char *name, Context *context)
{
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(Row));
    g_array_set_clear_func(rows, clear_row);
    bool declared = g_ascii_strncasecmp(text, "sep=", 4) == 0 && g_ascii_ispunct(text[4]) &&
                    text[5] == '\n'; /* Excel's own first line */
    Parsing parsing = {rows, g_ptr_array_new_with_free_func(g_free), 1 + declared, 1 + declared};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)(declared ? text[4] : find_separator(text)));
    for (text += declared ? 6 : 0; *text; parsing.line++) {
        size_t length = strcspn(text, "\n");
        length += text[length] == '\n';
        csv_parse(&parser, text, length, end_cell, end_row, &parsing);
        text += length;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    bool closed = csv_fini(&parser, end_cell, end_row, &parsing) == 0;
    csv_free(&parser);
    g_ptr_array_unref(parsing.cells);
    if (!closed)
        fail_input(at_line(context, name, parsing.first_line),
                   "a quote mark here is never closed" REMEDY "close it");
    return closed ? g_steal_pointer(&rows) : NULL;
}
