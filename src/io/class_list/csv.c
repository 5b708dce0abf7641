#include "io/class_list/csv.h"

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

static char *tidy(const GString *raw)
{
    g_autoptr(GString) cell = g_string_new("");
    for (const char *c = raw->str; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        if (letter == 0xfeff || letter == 0x200b)
            continue;
        g_string_append_unichar(cell, g_unichar_isspace(letter) ? ' ' : letter);
        if (g_str_has_suffix(cell->str + (cell->len > 2 ? cell->len - 2 : 0), "  "))
            g_string_truncate(cell, cell->len - 1);
    }
    return g_utf8_normalize(g_strstrip(cell->str), -1, G_NORMALIZE_NFC);
}

/* Leaves `*text` at the separator, line end or end of text. False if a quote is never closed. */
static bool read_cell(const char **text, char separator, int *line, GString *cell)
{
    const char *c = *text + strspn(*text, " ");
    g_string_truncate(cell, 0);
    if (*c == '"') {
        for (c++; *c != '"' || *++c == '"'; c++) {
            if (!*c)
                return false;
            *line += *c == '\n';
            g_string_append_c(cell, *c);
        }
    }
    for (; *c && *c != separator && *c != '\n'; c++)
        g_string_append_c(cell, *c);
    *text = c;
    return true;
}

static void clear_row(void *row)
{
    g_ptr_array_unref(((CsvRow *)row)->cells);
}

GArray *csv_parse(const char *text, const char *name, Context *context)
{
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(CsvRow));
    g_array_set_clear_func(rows, clear_row);
    g_autoptr(GString) cell = g_string_new("");
    bool declared = g_ascii_strncasecmp(text, "sep=", 4) == 0 && g_ascii_ispunct(text[4]) &&
                    text[5] == '\n'; /* Excel's own first line */
    char separator = (char)(declared ? text[4] : find_separator(text));
    text += declared ? 6 : 0;
    for (int line = 1 + declared; *text; line++) {
        CsvRow row = {g_ptr_array_new_with_free_func(g_free), line};
        g_array_append_val(rows, row);
        bool empty = true;
        do {
            if (!read_cell(&text, separator, &line, cell)) {
                fail_input(at_line(context, name, row.line),
                           "a quote mark here is never closed" REMEDY "close it");
                return NULL;
            }
            if (row.cells->len < MOST_COLUMNS)
                g_ptr_array_add(row.cells, tidy(cell));
            empty &= !*csv_cell(&row, (int)row.cells->len - 1);
        } while (*text && *text++ == separator);
        const char *first = csv_cell(&row, 0);
        if (empty || (first[0] == '#' && first[1] && !g_ascii_isdigit(first[1])) ||
            g_str_has_prefix(first, "```"))
            g_array_remove_index(rows, rows->len - 1);
    }
    return g_steal_pointer(&rows);
}
