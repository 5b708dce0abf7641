#include "io/class_list/rows.h"

#include "base/text.h"

#include <string.h>

static void clear_row(void *row)
{
    g_ptr_array_unref(((Row *)row)->cells);
}

GArray *rows_new(void)
{
    GArray *rows = g_array_new(false, false, sizeof(Row));
    g_array_set_clear_func(rows, clear_row);
    return rows;
}

void rows_add(GArray *rows, Row row)
{
    if (row_filled(&row))
        g_array_append_val(rows, row);
    else
        clear_row(&row);
}

Row row_new(int line)
{
    return (Row){g_ptr_array_new_with_free_func(g_free), line};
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

void row_add_cell(Row *row, const char *text)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    if (row->cells->len < 64 && strchr(trimmed, '\n'))
        row->broken |= UINT64_C(1) << row->cells->len;
    if (row->cells->len < MOST_COLUMNS)
        g_ptr_array_add(row->cells, tidy(text));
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

const char *skip_numbering(const char *cell)
{
    const char *end = cell + strspn(cell, G_CSET_DIGITS);
    if (end > cell)
        return (*end == '.' || *end == ')') && !g_ascii_isdigit(end[1]) && end[1]
                   ? end + 1 + (end[1] == ' ')
                   : cell;
    return *cell && g_utf8_strchr("-*•", -1, g_utf8_get_char(cell)) &&
                   *g_utf8_next_char(cell) == ' '
               ? g_utf8_next_char(cell) + 1
               : cell;
}
