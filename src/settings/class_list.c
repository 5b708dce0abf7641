/* Which column is which is told from a header if there is one, and else from what they hold. */
#include "settings/class_list.h"

#include "base/limits.h"
#include "base/report.h"
#include "base/text.h"
#include "settings/csv.h"

#include <string.h>

enum { HEADER_WITHIN_ROWS = 8, LONGEST_NAME = 120, NONE = -1 };

typedef enum { COLUMN_FIRST, COLUMN_NAME, COLUMN_LAST, COLUMN_LEVEL, COLUMN_KINDS } ColumnKind;

/* In lower case, without accents, spaces or punctuation, in each of the bundled languages. */
static const char *const header_words[COLUMN_KINDS] = {
    [COLUMN_FIRST] = " first firstname firstnames forename forenames given givenname preferredname "
                     "studentfirstname pupilfirstname vorname rufname prenom imie imiona ",
    [COLUMN_NAME] =
        " name names fullname pupil pupils pupilname student students studentname child "
        "childsname learner schuler schulerin schueler nom nomcomplet eleve nombre "
        "nombrecompleto alumno alumna estudiante uczen imieinazwisko nazwiskoiimie ",
    [COLUMN_LAST] = " last lastname surname family familyname studentlastname pupillastname "
                    "nachname familienname nomdefamille apellido apellidos nazwisko ",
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

/* " firstname " for "First name". */
static char *fold(const char *cell)
{
    g_autofree char *ascii = g_str_to_ascii(cell, "C");
    GString *word = g_string_new(" ");
    for (const char *c = ascii; *c; c++)
        if (g_ascii_isalnum(*c))
            g_string_append_c(word, g_ascii_tolower(*c));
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

/* Finds the level column, and with no header the one or two columns of names as well. */
static bool guess_columns(Table *table, bool has_header, GError **error)
{
    int *columns = table->columns, name_columns = 0, initials_column = NONE;
    for (int column = 0; column < table->width; column++) {
        int filled = 0, levels = 0, names = 0, initials = 0;
        for (guint i = table->first_row; i < table->rows->len; i++) {
            const char *cell = csv_cell(row_at(table, i), column);
            filled += *cell != '\0';
            levels += *cell && level_named(table, cell) >= 0;
            names += looks_like_name(cell);
            initials += g_utf8_strlen(cell, -1) == 1;
        }
        if (levels * 2 >= filled && levels > 0 && columns[COLUMN_LEVEL] == NONE)
            columns[COLUMN_LEVEL] = column;
        else if (names * 2 > filled && initials * 2 > filled)
            initials_column = name_columns == 1 ? column : initials_column;
        else if (!has_header && names * 2 > filled && ++name_columns <= 2)
            columns[name_columns == 1 ? COLUMN_FIRST : COLUMN_LAST] = column;
    }
    /* Single letters after the only column of names stand for the surnames. */
    if (name_columns == 1)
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
    return guess_columns(table, false, error);
}

static bool read_pupil(const Table *table, const CsvRow *row, GArray *pupils, GError **error)
{
    g_autoptr(GString) name = g_string_new("");
    for (ColumnKind kind = COLUMN_FIRST; kind <= COLUMN_LAST; kind++) {
        const char *part = csv_cell(row, table->columns[kind]);
        g_string_append_printf(name, "%s%s", name->len && *part ? " " : "", part);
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
    if (*cell >= '1' && *cell <= '0' + LEVEL_COUNT && !cell[1])
        level = *cell - '1';
    if (level < 0) {
        g_autofree char *excerpt = text_excerpt(cell);
        return fail_input(error,
                          "there is no level \"%s\"; use easy, medium, hard, expert or master, or "
                          "1 to 5",
                          excerpt);
    }
    Pupil pupil = {.name = g_strdup(name->str), .level = (Level)level, .line = row->line};
    g_array_append_val(pupils, pupil);
    return true;
}

bool class_list_parse(const char *text, const char *name, const char *const *local_levels,
                      GArray *pupils, GError **error)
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
    for (guint i = table.first_row; i < rows->len; i++)
        if (!read_pupil(&table, row_at(&table, i), pupils, error)) {
            g_prefix_error(error, "%s:%d: ", name, row_at(&table, i)->line);
            return false;
        }
    return pupils->len > 0 ||
           fail_input(error, "%s: there are no names in it; list one pupil on each line", name);
}
