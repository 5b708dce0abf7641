/* Which column is which is told from a header if there is one, and else from what they hold. */
#include "io/class_list/class_table.h"

#include "base/text.h"
#include "engine/puzzle/level.h"

#include <string.h>

enum { HEADER_WITHIN_ROWS = 8, NONE = -1 };

/* In lower case, without accents, spaces or punctuation, in each of the bundled languages. */
static const char *const header_words[COLUMN_KINDS] = {
    [COLUMN_FIRST] = " first firstname firstnames forename forenames given givenname preferredname "
                     "vorname rufname prenom imie imiona ",
    [COLUMN_NAME] = " name names fullname pupil pupils student students child learner schuler "
                    "schulerin schueler nom nomcomplet eleve nombre nombrecompleto alumno alumna "
                    "estudiante uczen imieinazwisko nazwiskoiimie nameofpupil nameofstudent "
                    "nameofchild lastnamefirstname namevorname nometprenom nomprenom prenometnom "
                    "apellidosynombre apellidosnombre nombreyapellidos ",
    [COLUMN_LAST] = " last lastname longname surname family familyname nachname familienname "
                    "nomdefamille apellido apellidos apellido1 primerapellido nazwisko ",
    [COLUMN_SECOND_LAST] = " apellido2 segundoapellido ",
    [COLUMN_LEVEL] = " level difficulty ability stufe niveau schwierigkeit nivel dificultad "
                     "difficulte poziom ",
};

/* "firstname" for "First name". */
static char *fold(const char *cell)
{
    g_autofree char *ascii = g_str_to_ascii(cell, "C");
    GString *word = g_string_new("");
    for (const char *c = ascii; *c; c++)
        if (g_ascii_isalnum(*c))
            g_string_append_c(word, g_ascii_tolower(*c));
    return g_string_free(word, false);
}

/* What a header's cell calls its column, or COLUMN_KINDS. */
static ColumnKind kind_named(const char *cell)
{
    static const char *const whose[] = {"",        "legal",    "pupil", "pupils",
                                        "student", "students", "child", "childs"};
    g_autofree char *word = fold(cell);
    for (size_t i = 0; i < G_N_ELEMENTS(whose); i++) {
        if (!g_str_has_prefix(word, whose[i]))
            continue;
        g_autofree char *rest = g_strconcat(" ", word + strlen(whose[i]), " ", NULL);
        for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
            if (strstr(header_words[kind], rest))
                return kind;
    }
    return COLUMN_KINDS;
}

static int level_named(const ClassTable *table, const char *cell)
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

static bool looks_like_name(const char *cell)
{
    return *cell && !strpbrk(cell, "0123456789@");
}

/* Fills `columns` from a row, and returns whether that row is a header. */
static bool read_header(const ClassTable *table, guint index, int columns[COLUMN_KINDS])
{
    const CsvRow *row = row_at(table, index), *last = row_at(table, table->rows->len - 1);
    int found = 0;
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
        columns[kind] = NONE;
    for (int column = 0; column < (int)row->cells->len; column++) {
        /* A pupil may be called Last or Child, but not in the row that also gives a level. */
        if (level_named(table, csv_cell(row, column)) >= 0)
            return false;
        /* Of "Student" and "Name", one may hold numbers. */
        ColumnKind kind = kind_named(csv_cell(row, column));
        if (kind == COLUMN_KINDS ||
            (columns[kind] != NONE && looks_like_name(csv_cell(last, columns[kind]))))
            continue;
        found += columns[kind] == NONE;
        columns[kind] = column;
    }
    /* Beside both a first and a last name, a full name would say it all twice. */
    if (columns[COLUMN_FIRST] != NONE && columns[COLUMN_LAST] != NONE)
        columns[COLUMN_NAME] = NONE;
    /* Rows above a header are a title. Further down, one word alone is likelier a pupil's name. */
    g_autofree char *word = fold(csv_cell(row, columns[COLUMN_NAME]));
    if (index > 0 && found < 2 && !strstr(word, "name"))
        return false;
    return columns[COLUMN_FIRST] != NONE || columns[COLUMN_NAME] != NONE ||
           columns[COLUMN_LEVEL] != NONE || (columns[COLUMN_LAST] != NONE && row->cells->len == 1);
}

/* How many of a column's cells are of each sort. */
typedef struct {
    int filled, levels, names, full_names, initials, small_numbers;
} Census;

static Census census_of(const ClassTable *table, int column)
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

/* Finds the level column, and the one or two columns of names unless a header has. */
static bool guess_columns(ClassTable *table, bool names_known, Context *context)
{
    int *columns = table->columns, name_columns = 0, initials_column = NONE;
    for (int column = 0; column < table->width; column++) {
        Census census = census_of(table, column);
        bool of_names = census.names * 2 > census.filled;
        if (census.levels * 2 > census.filled && columns[COLUMN_LEVEL] == NONE)
            columns[COLUMN_LEVEL] = column;
        if (column == columns[COLUMN_LEVEL])
            continue;
        if (of_names && census.initials * 2 > census.filled)
            initials_column = name_columns == 1 ? column : initials_column;
        else if (!names_known && of_names && ++name_columns <= 2)
            columns[name_columns == 1 ? COLUMN_FIRST : COLUMN_LAST] = column;
        else if (!names_known && name_columns && census.filled &&
                 census.small_numbers == census.filled)
            warn(at_file(context, table->name),
                 "column %d is not used" REMEDY
                 "if its numbers are levels, add a header row that says \"name\" and \"level\"",
                 column + 1);
    }
    /* Single letters after the only column of names stand for the surnames, if it has none. */
    if (name_columns == 1 &&
        census_of(table, columns[COLUMN_FIRST]).full_names * 2 < (int)table->rows->len)
        columns[COLUMN_LAST] = initials_column;
    if (names_known || name_columns == 1 || name_columns == 2)
        return true;
    if (name_columns == 0 && table->width == 1) {
        columns[COLUMN_NAME] = 0;
        return true;
    }
    return fail_input(at_line(context, table->name, row_at(table, 0)->line),
                      "cannot tell which columns hold the names" REMEDY
                      "add a header row with \"name\", or \"first name\" and \"last name\"");
}

static bool find_columns(ClassTable *table, Context *context)
{
    for (guint i = 0; i < table->rows->len; i++)
        table->width = MAX(table->width, (int)row_at(table, i)->cells->len);
    int *columns = table->columns;
    for (guint i = 0; i < MIN(table->rows->len, HEADER_WITHIN_ROWS); i++)
        if (read_header(table, i, columns)) {
            table->first_row = i + 1;
            table->whole_row = row_at(table, i)->cells->len == 1;
            return guess_columns(
                table,
                MAX(columns[COLUMN_FIRST], MAX(columns[COLUMN_NAME], columns[COLUMN_LAST])) != NONE,
                context);
        }
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
        columns[kind] = NONE;
    return guess_columns(table, false, context);
}

bool class_table_find_columns(ClassTable *table, bool has_level, Context *context)
{
    if (!find_columns(table, context))
        return false;
    Census levels = census_of(table, table->columns[COLUMN_LEVEL]);
    if (has_level && levels.filled && !levels.levels && !levels.small_numbers) {
        warn(at_file(context, table->name),
             "column %d names no level that kropki has, so it is not used",
             table->columns[COLUMN_LEVEL] + 1);
        table->columns[COLUMN_LEVEL] = NONE;
    }
    return true;
}

int class_table_level(const ClassTable *table, const char *cell)
{
    return MAX(level_named(table, cell), level_numbered(cell));
}
