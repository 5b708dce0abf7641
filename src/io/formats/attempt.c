#include "io/formats/attempt.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/text.h"

#include <string.h>

enum { NO_CELL_HERE = -1, UNKNOWN = -2 };

/* A digit, 0 for an empty cell, or one of those two. */
static int meaning_of(gunichar c, int size, const char *const *symbols)
{
    for (int digit = 1; symbols && digit <= size; digit++)
        if (g_unichar_tolower(g_utf8_get_char(symbols[digit - 1])) == g_unichar_tolower(c))
            return digit;
    if (g_unichar_isdigit(c))
        return g_unichar_digit_value(c) <= size ? g_unichar_digit_value(c) : UNKNOWN;
    if (g_utf8_strchr("._?*·", -1, c))
        return 0;
    bool draws_lines = c >= 0x2500 && c <= 0x257f;
    return g_unichar_isspace(c) || g_unichar_iszerowidth(c) || draws_lines ||
                   g_utf8_strchr("/,;|+-=\"'`>[]", -1, c)
               ? NO_CELL_HERE
               : UNKNOWN;
}

/* A spreadsheet saves an empty cell as nothing, so where a line has just a row's cells, those
 * count. */
static char *mark_empty_cells(const char *line, int size)
{
    g_auto(GStrv) cells = g_strsplit_set(line, ",;\t", size + 1);
    if ((int)g_strv_length(cells) != size)
        return g_strdup(line);
    GString *marked = g_string_new("");
    for (char **cell = cells; *cell; cell++)
        g_string_append(marked, *g_strstrip(*cell) ? *cell : ".");
    return g_string_free(marked, false);
}

bool attempt_parse(const char *text, const char *name, int size, const char *const *symbols,
                   Grid *grid, Context *context)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int count = 0, odd_line = 0;
    *grid = (Grid){0};
    for (int line = 0; lines[line]; line++) {
        g_autofree char *cells =
            count < size * size ? mark_empty_cells(lines[line], size) : g_strdup(lines[line]);
        for (const char *next = *cells == '#' || g_str_has_prefix(cells, "```") ? "" : cells; *next;
             next = g_utf8_next_char(next)) {
            int meaning = meaning_of(g_utf8_get_char(next), size, symbols);
            if (meaning == UNKNOWN)
                return fail_input(name ? at_line(context, name, line + 1) : context,
                                  "\"%.*s\" is no digit of a %d×%d grid" REMEDY
                                  "give only its digits, row by row, with a dot for an empty cell",
                                  (int)(g_utf8_next_char(next) - next), next, size, size);
            if (meaning != NO_CELL_HERE && count++ < size * size)
                grid->digits[count - 1] = (uint8_t)meaning;
        }
        odd_line = !odd_line && count % size ? line + 1 : odd_line;
    }
    return count == size * size ||
           fail_input(name ? at_line(context, name, odd_line) : context,
                      "the attempt has %d cell%s, and a %d×%d grid has %d" REMEDY
                      "give them all, row by row, with a dot for an empty one",
                      count, text_plural(count), size, size, size * size);
}

/* A file's name has a letter in it, or is too short to be a grid. */
static bool is_grid(const char *source, int size, const char *const *symbols)
{
    int cells = 0;
    for (const char *next = source; *next; next = g_utf8_next_char(next)) {
        gunichar c = g_utf8_get_char(next);
        if (g_unichar_isalpha(c) && meaning_of(c, size, symbols) == UNKNOWN)
            return false;
        cells += meaning_of(c, size, symbols) != NO_CELL_HERE;
    }
    return cells >= 2 * MIN_SIZE + 1;
}

bool attempt_read(const char *source, int size, const char *const *symbols, Grid *grid,
                  Context *context)
{
    if (strchr(source, '\n') || is_grid(source, size, symbols))
        return attempt_parse(source, NULL, size, symbols, grid, context);
    g_autofree char *text = text_read(source, LIMIT_TYPED_FILE_BYTES, NULL, context);
    return text && attempt_parse(text, input_name(source), size, symbols, grid, context);
}
