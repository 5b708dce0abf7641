/* Which column is which is told from a header if there is one, and else from what they hold. */
#include "settings/class_list.h"

#include "base/limits.h"
#include "base/report.h"
#include "base/text.h"
#include "settings/csv.h"

#include <string.h>

enum { HEADER_WITHIN_ROWS = 8, LONGEST_NAME = 120, NONE = -1 };

typedef enum {
    COLUMN_FIRST,
    COLUMN_NAME,
    COLUMN_LAST,
    COLUMN_SECOND_LAST,
    COLUMN_LEVEL,
    COLUMN_KINDS
} ColumnKind;

/* In lower case, without accents, spaces or punctuation, in each of the bundled languages. */
static const char *const header_words[COLUMN_KINDS] = {
    [COLUMN_FIRST] = " first firstname firstnames forename forenames given givenname preferredname "
                     "vorname rufname prenom imie imiona ",
    [COLUMN_NAME] = " name names fullname pupil pupils student students child learner schuler "
                    "schulerin schueler nom nomcomplet eleve nombre nombrecompleto alumno alumna "
                    "estudiante uczen imieinazwisko nazwiskoiimie ",
    [COLUMN_LAST] = " last lastname longname surname family familyname nachname familienname "
                    "nomdefamille apellido apellidos apellido1 primerapellido nazwisko ",
    [COLUMN_SECOND_LAST] = " apellido2 segundoapellido ",
    [COLUMN_LEVEL] = " level difficulty ability stufe niveau schwierigkeit nivel dificultad "
                     "difficulte poziom ",
};

typedef struct {
    const GArray *rows;
    const char *name;
    const char *const *local_levels;
    int columns[COLUMN_KINDS];
    int width;
    guint first_row;
    bool whole_row; /* the header has one column, so a comma is part of a name */

} Table;

static void clear_pupil(void *pupil)
{
    g_free(((Pupil *)pupil)->name);
}

GArray *pupils_new(void)
{
    GArray *pupils = g_array_new(false, true, sizeof(Pupil));
    g_array_set_clear_func(pupils, clear_pupil);
    return pupils;
}

static const CsvRow *row_at(const Table *table, guint index)
{
    return &g_array_index(table->rows, CsvRow, index);
}

/* " firstname " for "First name" or "Pupil's first name". */
static char *fold(const char *cell)
{
    g_autofree char *ascii = g_str_to_ascii(cell, "C");
    GString *word = g_string_new(" ");
    for (const char *c = ascii; *c; c++)
        if (g_ascii_isalnum(*c))
            g_string_append_c(word, g_ascii_tolower(*c));
    static const char *const whose[] = {" legal",   " pupils", " pupil", " students",
                                        " student", " childs", " child"};
    for (size_t i = 0; i < G_N_ELEMENTS(whose); i++)
        if (g_str_has_prefix(word->str, whose[i]) && word->len > strlen(whose[i]) + 1)
            g_string_erase(word, 1, (gssize)strlen(whose[i]) - 1);
    return g_string_free(g_string_append_c(word, ' '), false);
}

static int level_named(const Table *table, const char *cell)
{
    g_autofree char *word = g_utf8_casefold(cell, -1);
    for (int level = 0; table->local_levels && level < LEVEL_COUNT; level++) {
        g_autofree char *local = g_utf8_casefold(table->local_levels[level], -1);
        if (strcmp(word, local) == 0)
            return level;
    }
    return text_find(cell, level_names);
}

static int level_numbered(const char *cell)
{
    return *cell >= '1' && *cell <= '0' + LEVEL_COUNT && !cell[1] ? *cell - '1' : -1;
}

static bool read_header(Table *table, const CsvRow *row)
{
    int *columns = table->columns;
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
        columns[kind] = NONE;
    for (int column = (int)row->cells->len - 1; column >= 0; column--) {
        g_autofree char *word = fold(csv_cell(row, column));
        for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
            if (strstr(header_words[kind], word))
                columns[kind] = column;
    }
    /* Beside both a first and a last name, a full name would say it all twice. */
    if (columns[COLUMN_FIRST] != NONE && columns[COLUMN_LAST] != NONE)
        columns[COLUMN_NAME] = NONE;
    table->whole_row = row->cells->len == 1;
    /* A pupil may be called Last or Child, but not in the row that also gives a level. */
    for (int column = 0; column < (int)row->cells->len; column++)
        if (level_named(table, csv_cell(row, column)) >= 0)
            return false;
    int named = (columns[COLUMN_FIRST] != NONE) + (columns[COLUMN_NAME] != NONE);
    return named > 0 || (columns[COLUMN_LAST] != NONE &&
                         (row->cells->len == 1 || columns[COLUMN_LEVEL] != NONE));
}

static bool looks_like_name(const char *cell)
{
    return *cell && !strpbrk(cell, "0123456789@");
}

/* How many of a column's cells are of each sort. */
typedef struct {
    int filled, levels, names, full_names, initials, small_numbers;
} Census;

static Census census_of(const Table *table, int column)
{
    Census census = {0};
    for (guint i = table->first_row; i < table->rows->len; i++) {
        const char *cell = csv_cell(row_at(table, i), column);
        census.filled += *cell != '\0';
        census.levels += *cell && level_named(table, cell) >= 0;
        census.names += looks_like_name(cell);
        census.full_names += strchr(cell, ' ') != NULL;
        census.initials += g_utf8_strlen(cell, -1) == 1;
        census.small_numbers += level_numbered(cell) >= 0;
    }
    return census;
}

/* Finds the level column, and with no header the one or two columns of names as well. */
static bool guess_columns(Table *table, bool has_header, GError **error)
{
    int *columns = table->columns, name_columns = 0, initials_column = NONE;
    for (int column = 0; column < table->width; column++) {
        Census census = census_of(table, column);
        bool of_names = census.names * 2 > census.filled;
        if (census.levels * 2 >= census.filled && census.levels > 0 &&
            columns[COLUMN_LEVEL] == NONE)
            columns[COLUMN_LEVEL] = column;
        else if (of_names && census.initials * 2 > census.filled)
            initials_column = name_columns == 1 ? column : initials_column;
        else if (!has_header && of_names && ++name_columns <= 2)
            columns[name_columns == 1 ? COLUMN_FIRST : COLUMN_LAST] = column;
        else if (!has_header && name_columns && census.filled &&
                 census.small_numbers == census.filled)
            report_warning("%s: column %d is not used; if its numbers are levels, add a header row "
                           "that says \"name\" and \"level\"",
                           table->name, column + 1);
    }
    /* Single letters after the only column of names stand for the surnames, if it has none. */
    if (name_columns == 1 &&
        census_of(table, columns[COLUMN_FIRST]).full_names * 2 < (int)table->rows->len)
        columns[COLUMN_LAST] = initials_column;
    if (has_header || name_columns == 1 || name_columns == 2)
        return true;
    if (name_columns == 0 && table->width == 1) {
        columns[COLUMN_NAME] = 0;
        return true;
    }
    return fail_input(error,
                      "%s:%d: cannot tell which columns hold the names; add a header row with "
                      "\"name\", or \"first name\" and \"last name\"",
                      table->name, row_at(table, 0)->line);
}

static bool find_columns(Table *table, GError **error)
{
    for (guint i = 0; i < table->rows->len; i++)
        table->width = MAX(table->width, (int)row_at(table, i)->cells->len);
    /* Rows above a header are a title. Further down, one word alone is likelier a pupil's name. */
    for (guint i = 0; i < MIN(table->rows->len, HEADER_WITHIN_ROWS); i++) {
        const int *columns = table->columns;
        if (!read_header(table, row_at(table, i)))
            continue;
        int found = 0;
        for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
            found += columns[kind] != NONE;
        g_autofree char *word = fold(csv_cell(row_at(table, i), columns[COLUMN_NAME]));
        if (i > 0 && found < 2 && !strstr(word, "name"))
            continue;
        table->first_row = i + 1;
        return guess_columns(table, true, error);
    }
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
        table->columns[kind] = NONE;
    table->whole_row = false;
    return guess_columns(table, false, error);
}

static GString *name_in(const Table *table, const CsvRow *row)
{
    GString *name = g_string_new("");
    for (ColumnKind kind = COLUMN_FIRST; kind <= COLUMN_SECOND_LAST; kind++) {
        const char *part = csv_cell(row, table->columns[kind]);
        g_string_append_printf(name, "%s%s", name->len && *part ? " " : "", part);
    }
    for (int column = 1; table->whole_row && column < (int)row->cells->len; column++)
        if (column != table->columns[COLUMN_LEVEL] && *csv_cell(row, column))
            g_string_append_printf(name, ", %s", csv_cell(row, column));
    return name;
}

/* "Class 4B" above the names, or "Total: 28" below: the only one of them all to hold a digit. */
static bool is_caption(const Table *table, guint index)
{
    if (table->rows->len < table->first_row + 3 || (index != 0 && index + 1 != table->rows->len))
        return false;
    for (guint i = table->first_row; i < table->rows->len; i++) {
        g_autoptr(GString) name = name_in(table, row_at(table, i));
        bool has_digit = strpbrk(name->str, "0123456789") != NULL;
        if (i == index ? !has_digit : has_digit && i != 0 && i + 1 != table->rows->len)
            return false;
    }
    return true;
}

static bool read_pupil(const Table *table, guint index, GArray *pupils, GError **error)
{
    const CsvRow *row = row_at(table, index);
    g_autoptr(GString) name = name_in(table, row);
    if (is_caption(table, index)) {
        report_warning("%s:%d: \"%s\" is taken for a title or a total, so it gets no sheet",
                       table->name, row->line, name->str);
        return true;
    }
    if (!name->len) {
        report_warning("%s:%d: this row has no name, so it gets no sheet", table->name, row->line);
        return true;
    }
    if (g_utf8_strlen(name->str, -1) > LONGEST_NAME)
        return fail_input(error, "this name is over %d characters; is a quote mark astray?",
                          LONGEST_NAME);
    if (pupils->len >= LIMIT_PUPILS)
        return fail_input(error, "over the limit of %d pupils; split the list", LIMIT_PUPILS);
    const char *cell = csv_cell(row, table->columns[COLUMN_LEVEL]);
    int level = *cell ? level_named(table, cell) : LEVEL_UNGRADED;
    level = level < 0 ? level_numbered(cell) : level;
    if (level < 0) {
        g_autofree char *excerpt = text_excerpt(cell);
        return fail_input(
            error,
            "there is no level \"%s\"; use easy, medium, hard, expert or master, or 1 to 5, or the "
            "words of `language`; if this column is something else, give --level",
            excerpt);
    }
    Pupil pupil = {.name = g_strdup(name->str), .level = (Level)level, .line = row->line};
    g_array_append_val(pupils, pupil);
    return true;
}

bool class_list_parse(const char *text, const char *name, const char *const *local_levels,
                      bool has_level, GArray *pupils, GError **error)
{
    g_autoptr(GArray) rows = csv_parse(text, name, error);
    if (!rows)
        return false;
    if (rows->len > 2 * LIMIT_PUPILS)
        return fail_input(error, "%s: over the limit of %d pupils; split the list", name,
                          LIMIT_PUPILS);
    Table table = {.rows = rows, .name = name, .local_levels = local_levels};
    if (rows->len > 0 && !find_columns(&table, error))
        return false;
    Census levels = census_of(&table, table.columns[COLUMN_LEVEL]);
    if (has_level && levels.filled && !levels.levels && !levels.small_numbers) {
        report_warning("%s: column %d names no level that kropki has, so it is not used", name,
                       table.columns[COLUMN_LEVEL] + 1);
        table.columns[COLUMN_LEVEL] = NONE;
    }
    for (guint i = table.first_row; i < rows->len; i++)
        if (!read_pupil(&table, i, pupils, error)) {
            g_prefix_error(error, "%s:%d: ", name, row_at(&table, i)->line);
            return false;
        }
    return pupils->len > 0 ||
           fail_input(error, "%s: there are no names in it; list one pupil on each line", name);
}
