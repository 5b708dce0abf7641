#include "io/class_list/table_files.h"

#include <csv.h>
#include <string.h>

/* A cell is in quotes only if they open and close it. */
#define QUOTED " *\"(?:[^\"]++|\"\")*+\" *"

static char *replace(const char *pattern, const char *text, GRegexEvalCallback replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    char *replaced = g_regex_replace_eval(regex, text, -1, 0, 0, replacement, NULL, NULL);
    return replaced ? replaced : g_strdup(text);
}

static gboolean leave_out(const GMatchInfo *match G_GNUC_UNUSED, GString *out G_GNUC_UNUSED,
                          void *unused G_GNUC_UNUSED)
{
    return false;
}

/* The one that most rows hold outside quotes. Tab and semicolon win a tie, since a comma may
 * also be part of "Surname, Name". */
static char find_separator(const char *text)
{
    static const char separators[] = "\t;|,";
    g_autofree char *bare = replace("(?<![^\t;|,\n])" QUOTED "(?![^\t;|,\n])", text, leave_out);
    int rows[sizeof separators] = {0};
    unsigned in_this_row = 0;
    for (const char *c = bare; *c; c++) {
        const char *found = strchr(separators, *c);
        if (*c == '\n') {
            in_this_row = 0;
        } else if (found && !(in_this_row & 1U << (found - separators)) &&
                   (*c != '\t' || c[1 + strspn(c + 1, " \t")] != '\n')) {
            in_this_row |= 1U << (found - separators);
            rows[found - separators]++;
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < sizeof separators - 1; i++)
        if (rows[i] > rows[best])
            best = i;
    return separators[best];
}

static gboolean put_in_quotes(const GMatchInfo *match, GString *out, void *unused G_GNUC_UNUSED)
{
    g_autofree char *text = g_match_info_fetch(match, 0);
    g_autoptr(GString) cell = g_string_new(text);
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(out, "\"%s\"", cell->str);
    return false;
}

/* A pasted list has quote marks that are only text, as in "Bobby" Smith. Such a cell is put in
 * quotes of its own. One that opens with a lone mark is left for the parser to refuse. */
static char *quote_nicknames(const char *text, char separator)
{
    g_autofree char *inside = g_strdup_printf("[^\\x%02x\\n]", separator);
    g_autofree char *pattern = g_strdup_printf(
        "(?<!%s)(?:" QUOTED "(?!%s)(*SKIP)(*FAIL)| *+%s+?\"%s*+)", inside, inside, inside, inside);
    return replace(pattern, text, put_in_quotes);
}

typedef struct {
    GArray *rows;
    Row row;  /* the one in hand */
    int line; /* the one being fed */
    char separator;
} Parsing;

static void end_cell(void *text, size_t length, void *data)
{
    Parsing *parsing = data;
    g_autofree char *raw = g_strndup(length ? text : "", length);
    row_add_cell(&parsing->row, raw);
}

static void end_row(int ending G_GNUC_UNUSED, void *data)
{
    Parsing *parsing = data;
    rows_add(parsing->rows, parsing->row);
    parsing->row = row_new(parsing->line + 1);
}

GArray *csv_rows(const char *text, const char *name, Context *context)
{
    g_autoptr(GArray) rows = rows_new();
    bool declared = g_ascii_strncasecmp(text, "sep=", 4) == 0 && g_ascii_ispunct(text[4]) &&
                    text[4] != '"' && text[5] == '\n'; /* Excel's own first line */
    Parsing parsing = {rows, row_new(1 + declared), 1 + declared,
                       (char)(declared ? text[4] : find_separator(text))};
    g_autofree char *quoted = quote_nicknames(text + (declared ? 6 : 0), parsing.separator);
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)parsing.separator);
    bool good = true;
    for (text = quoted; good && *text; parsing.line++) {
        size_t length = strcspn(text, "\n");
        length += text[length] == '\n';
        good = csv_parse(&parser, text, length, end_cell, end_row, &parsing) == length;
        text += length;
    }
    good = good && csv_fini(&parser, end_cell, end_row, &parsing) == 0;
    csv_free(&parser);
    g_ptr_array_unref(parsing.row.cells);
    if (!good)
        fail_input(at_line(context, name, parsing.row.line),
                   "a quote mark here is never closed at the end of a cell" REMEDY
                   "close it, or take it out");
    return good ? g_steal_pointer(&rows) : NULL;
}
