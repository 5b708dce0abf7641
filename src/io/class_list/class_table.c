/* Which column is which: as the settings say, else as a header does, else by what they hold. */
#include "io/class_list/class_table.h"

#include "base/measure.h"
#include "base/text.h"
#include "io/class_list/groups.h"

#include <string.h>

enum { HEADER_WITHIN_ROWS = 8, MOST_NAME_COLUMNS = COLUMN_SECOND_LAST + 1 };

static bool looks_like_name(const char *cell)
{
    return *cell && !strpbrk(skip_numbering(cell), "0123456789@");
}

static void forget_columns(int *columns, ColumnKind end)
{
    for (ColumnKind kind = 0; kind < end; kind++)
        columns[kind] = NO_COLUMN;
}

static bool has_names(const int *columns)
{
    return MAX(columns[COLUMN_FIRST], MAX(columns[COLUMN_NAME], columns[COLUMN_LAST])) != NO_COLUMN;
}

static int column_headed(const Row *row, const char *heading)
{
    for (int column = 0; row && column < (int)row->cells->len; column++)
        if (same_words(row_cell(row, column), heading))
            return column;
    return NO_COLUMN;
}

static bool is_number(const char *text)
{
    return parse_whole_number(text, &(int64_t){0}, NULL);
}

/* Whether the row has a heading that this setting names. */
static bool heads_setting(const Row *row, const ListSetting *setting)
{
    const char *first = setting->count ? setting->items[0] : NULL;
    return first && !is_number(first) && g_ascii_strcasecmp(first, "none") != 0 &&
           column_headed(row, first) != NO_COLUMN;
}

/* Fills `columns` from the row's words. Returns how many it knows, or 0 for a pupil's row. */
static int read_headings(const ClassTable *table, const Row *row, int columns[COLUMN_KINDS])
{
    const Row *last = row_at(table, table->rows->len - 1);
    int found = 0;
    forget_columns(columns, COLUMN_KINDS);
    for (int column = 0; column < (int)row->cells->len; column++) {
        /* A pupil may be called Last or Child, but not in the row that also gives a level. */
        if (level_named(table->request, row_cell(row, column)) >= 0)
            return 0;
        /* Of "Student" and "Name", one may hold numbers. */
        ColumnKind kind = heading_kind(row_cell(row, column));
        if (kind == COLUMN_KINDS ||
            (columns[kind] != NO_COLUMN && looks_like_name(row_cell(last, columns[kind]))))
            continue;
        found += columns[kind] == NO_COLUMN;
        columns[kind] = column;
    }
    if (columns[COLUMN_FIRST] == NO_COLUMN && columns[COLUMN_NAME] == NO_COLUMN)
        columns[COLUMN_FIRST] = columns[COLUMN_PREFERRED];
    if (columns[COLUMN_LAST] == NO_COLUMN && columns[COLUMN_NAME] == NO_COLUMN)
        columns[COLUMN_LAST] = columns[COLUMN_PREFERRED_LAST];
    /* Beside both a first and a last name, a full name would say it all twice. */
    if (columns[COLUMN_FIRST] != NO_COLUMN && columns[COLUMN_LAST] != NO_COLUMN)
        columns[COLUMN_NAME] = NO_COLUMN;
    return found;
}

/* Only a title, which fills fewer cells, may stand above a header, unless the header is beyond
 * doubt. Further down, a row such as "Given,Child" is likelier a pupil. */
static bool may_be_header(const ClassTable *table, guint index, int known)
{
    const Row *row = row_at(table, index);
    g_autofree char *words = row_excerpt(row), *lower = g_ascii_strdown(words, -1);
    bool under_title = known >= 2;
    for (guint i = 0; i < index; i++)
        under_title &= row_filled(row_at(table, i)) < row_filled(row);
    return index == 0 || under_title || strstr(lower, "name");
}

static void find_header(ClassTable *table)
{
    const ClassListRequest *request = table->request;
    int *columns = table->columns;
    for (guint i = 0; i < MIN(table->rows->len, HEADER_WITHIN_ROWS); i++) {
        const Row *row = row_at(table, i);
        int known = read_headings(table, row, columns);
        bool names_some =
            known && (columns[COLUMN_FIRST] != NO_COLUMN || columns[COLUMN_NAME] != NO_COLUMN ||
                      columns[COLUMN_LEVEL] != NO_COLUMN ||
                      (columns[COLUMN_LAST] != NO_COLUMN && row->cells->len == 1));
        if ((names_some && may_be_header(table, i, known)) ||
            heads_setting(row, &request->name_columns) ||
            heads_setting(row, &request->level_column)) {
            table->header = row;
            table->first_row = i + 1;
            return;
        }
    }
    forget_columns(columns, COLUMN_KINDS);
}

static bool find_named_column(const ClassTable *table, const char *text, int *column,
                              Context *context)
{
    int64_t number = 0;
    *column = parse_whole_number(text, &number, NULL) ? (int)MIN(number, G_MAXINT) - 1
                                                      : column_headed(table->header, text);
    if (*column >= 0 && *column < table->width)
        return true;
    g_autofree char *excerpt = text_excerpt(text),
                    *row = row_excerpt(table->header ? table->header : row_at(table, 0));
    return fail_input(context,
                      "%s has no column \"%s\"" REMEDY
                      "give a number from 1 to %d, or a heading of \"%s\"",
                      table->name, excerpt, table->width, row);
}

static bool obey_settings(ClassTable *table, Context *context)
{
    const ListSetting *names = &table->request->name_columns,
                      *level = &table->request->level_column;
    if (names->count > MOST_NAME_COLUMNS)
        return fail_input(at_origin(context, names->origin),
                          "that is too many columns" REMEDY "name %d at most", MOST_NAME_COLUMNS);
    if (names->count)
        forget_columns(table->columns, COLUMN_LEVEL);
    bool good = true;
    for (int i = 0; i < names->count; i++)
        good &= find_named_column(table, names->items[i], &table->columns[i],
                                  at_origin(context, names->origin));
    if (level->count && g_ascii_strcasecmp(level->items[0], "none") != 0)
        good &= find_named_column(table, level->items[0], &table->columns[COLUMN_LEVEL],
                                  at_origin(context, level->origin));
    return good;
}

/* How many of a column's cells are of each sort. */
typedef struct {
    int filled, levels, grouped, names, capitals, full_names, small_numbers, sizes, variants;
} Census;

static Census census_of(const ClassTable *table, int column)
{
    Census census = {0};
    for (guint i = table->first_row; i < table->rows->len; i++) {
        const char *cell = row_cell(row_at(table, i), column);
        if (!*cell)
            continue;
        census.filled++;
        census.levels += level_named(table->request, cell) >= 0;
        for (int j = 0; j < table->request->groups.count; j++)
            census.grouped += group_is(table->request->groups.items[j], cell);
        census.names += looks_like_name(cell);
        census.capitals += !g_unichar_islower(g_utf8_get_char(skip_numbering(cell)));
        census.full_names +=
            g_regex_match_simple("^\\P{Ll}.* \\P{Ll}\\S*$", skip_numbering(cell), 0, 0);
        census.small_numbers += level_numbered(cell) >= 0;
        census.sizes += column == table->columns[COLUMN_SIZE] && size_named(cell) > 0;
        census.variants += column == table->columns[COLUMN_VARIANT] && variant_named(cell) >= 0;
    }
    return census;
}

static bool holds_names(const ClassTable *table, int column)
{
    for (ColumnKind kind = 0; kind < COLUMN_LEVEL; kind++)
        if (table->columns[kind] == column)
            return true;
    return table->width == 1;
}

/* A column that is mostly levels' names holds levels, whatever its heading. With `groups`, it wins
 * over one that only has the heading. Failing that, it is one with any of those groups. */
static void find_levels(ClassTable *table)
{
    int *found = &table->columns[COLUMN_LEVEL];
    if (*found != NO_COLUMN && (!table->request->groups.count || census_of(table, *found).levels))
        return;
    for (int column = table->width - 1; column >= 0; column--) {
        Census census = census_of(table, column);
        *found = census.levels * 2 > census.filled ? column : *found;
    }
    for (int column = 0; *found == NO_COLUMN && column < table->width; column++)
        if (!holds_names(table, column) && census_of(table, column).grouped)
            *found = column;
}

static void warn_of_idle_groups(const ClassTable *table, Context *context)
{
    for (int column = 0; table->header && column < table->width; column++) {
        const char *heading = row_cell(table->header, column);
        const char *group = row_cell(row_at(table, table->first_row), column);
        g_autofree char *excerpt = text_excerpt(group);
        if (is_group_heading(heading) && *group)
            warn(context,
                 "the column \"%s\" is not used, so all get one level" REMEDY
                 "to give each group its own, name them in `groups`, as in \"%s: easy\"",
                 heading, excerpt);
    }
}

/* Numbers under "Level" may be school years, and words may be another scheme's. So a level in the
 * settings wins over them, unless it is there for the pupils who have no number. */
static void doubt_levels(ClassTable *table, Context *context)
{
    int column = table->columns[COLUMN_LEVEL], rows = (int)(table->rows->len - table->first_row);
    Census census = census_of(table, column);
    if (!census.filled || census.levels)
        return;
    if (table->request->has_level && (!census.small_numbers || census.filled == rows)) {
        warn(context,
             "column %d names no level that kropki has, so it is not used" REMEDY
             "to use it, give `%s`",
             column + 1, census.small_numbers ? "level-column" : "groups");
        table->columns[COLUMN_LEVEL] = NO_COLUMN;
    } else if (census.small_numbers) {
        warn(context,
             "the numbers in column %d are taken for levels, from 1 for easy to 5 for master" REMEDY
             "if they are, give `level-column` %d; if they are years or sets, give `level` or "
             "`groups`",
             column + 1, column + 1);
    }
}

/* A second column of words may hold surnames or a teacher's notes, and nothing tells which. */
static bool ask_about_columns(const ClassTable *table, int first, int second, Context *context)
{
    const Row *row = row_at(table, table->first_row);
    if (table->rows->len == 1 && row_filled(row) > 2 && table->columns[COLUMN_LEVEL] == NO_COLUMN)
        return fail_input(at_line(context, table->name, row->line),
                          "all this is on one line" REMEDY "put each pupil on a line of their own");
    for (guint i = table->first_row; !*row_cell(row, second) && i < table->rows->len; i++)
        row = row_at(table, i);
    g_autofree char *one = text_excerpt(row_cell(row, first)),
                    *other = text_excerpt(row_cell(row, second));
    return fail_input(
        at_line(context, table->name, row->line),
        "no heading says whether \"%s\" is part of a name, so nothing is printed" REMEDY
        "give `name-column` %d for \"%s\", %d,%d for \"%s %s\", or %d,%d for \"%s %s\"",
        other, first + 1, one, first + 1, second + 1, one, other, second + 1, first + 1, other,
        one);
}

static bool is_spoken_for(const ClassTable *table, int column)
{
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
        if (table->columns[kind] == column)
            return true;
    return table->header && is_notes_heading(row_cell(table->header, column));
}

/* The next column that holds mostly words. */
static int next_words(const ClassTable *table, int after)
{
    for (int column = after + 1; column < table->width; column++) {
        Census census = census_of(table, column);
        if (!is_spoken_for(table, column) && census.names * 2 > census.filled)
            return column;
    }
    return NO_COLUMN;
}

static void warn_of_idle_numbers(const ClassTable *table, int after, Context *context)
{
    for (int column = after + 1; !table->request->level_column.count && column < table->width;
         column++) {
        Census census = census_of(table, column);
        if (!is_spoken_for(table, column) && census.filled && census.small_numbers == census.filled)
            warn(context,
                 "column %d is not used" REMEDY "if its numbers are levels, give `level-column` %d",
                 column + 1, column + 1);
    }
}

/* With no heading for them, the names are in the first column of words, if that is beyond doubt. */
static bool guess_names(ClassTable *table, Context *context)
{
    int first = next_words(table, NO_COLUMN);
    if (table->width == 1 && !is_spoken_for(table, 0))
        first = 0;
    Census census = census_of(table, first);
    if (first == NO_COLUMN || (first > 0 && census.capitals * 2 <= census.filled))
        return fail_input(at_line(context, table->name, row_at(table, 0)->line),
                          "cannot tell which columns hold the names" REMEDY
                          "give `name-column`, or add a header row with \"name\"");
    table->columns[COLUMN_NAME] = first;
    warn_of_idle_numbers(table, first, context);
    int second = next_words(table, first);
    if (second != NO_COLUMN && census.full_names * 2 <= census.filled)
        return ask_about_columns(table, first, second, context);
    if (second != NO_COLUMN)
        warn(context,
             "column %d is not used, since column %d has whole names" REMEDY
             "if it holds groups, give their levels with `groups`; if surnames, give `name-column` "
             "%d,%d",
             second + 1, first + 1, first + 1, second + 1);
    return true;
}

/* Under a lone heading, a comma with no quotes round it starts another column. */
static bool check_lone_heading(const ClassTable *table, Context *context)
{
    bool is_lone =
        table->header && table->header->cells->len == 1 && !table->request->name_columns.count;
    int second = is_lone ? next_words(table, 0) : NO_COLUMN;
    return second == NO_COLUMN || ask_about_columns(table, 0, second, context);
}

/* Such a heading may mean something else, as a size of shirt. */
static void drop_if_unlike(ClassTable *table, ColumnKind kind, const char *what, Context *context)
{
    Census census = census_of(table, table->columns[kind]);
    if (census.filled && census.sizes + census.variants == 0) {
        warn(context, "column %d has no %s, so it is not used", table->columns[kind] + 1, what);
        table->columns[kind] = NO_COLUMN;
    }
}

/* A header in words that are not known has no digit or level where the last row has one. */
static void doubt_first_row(const ClassTable *table, Context *context)
{
    const Row *first = row_at(table, 0), *last = row_at(table, table->rows->len - 1);
    for (int column = 0; column < table->width; column++) {
        const char *top = row_cell(first, column), *bottom = row_cell(last, column);
        if (table->width > 1 && looks_like_name(top) && *bottom && !looks_like_name(bottom)) {
            g_autofree char *excerpt = row_excerpt(first);
            warn(at_line(context, table->name, first->line),
                 "\"%s\" is read as a pupil" REMEDY
                 "if it is a header, give its heading for the names as `name-column`",
                 excerpt);
        }
    }
}

bool class_table_find_columns(ClassTable *table, Context *context)
{
    const ListSetting *level = &table->request->level_column;
    Context *here = at_file(context, table->name);
    for (guint i = 0; i < table->rows->len; i++)
        table->width = MAX(table->width, (int)row_at(table, i)->cells->len);
    find_header(table);
    if (!obey_settings(table, context))
        return false;
    if (table->first_row == table->rows->len)
        return true;
    if (!level->count || g_ascii_strcasecmp(level->items[0], "none") == 0)
        find_levels(table);
    if (!(has_names(table->columns) ? check_lone_heading(table, here) : guess_names(table, here)))
        return false;
    if (!table->header)
        doubt_first_row(table, context);
    if (!level->count && table->columns[COLUMN_LEVEL] == NO_COLUMN && !table->request->has_level)
        warn_of_idle_groups(table, here);
    if (!level->count)
        doubt_levels(table, here);
    else if (g_ascii_strcasecmp(level->items[0], "none") == 0)
        table->columns[COLUMN_LEVEL] = NO_COLUMN;
    drop_if_unlike(table, COLUMN_SIZE, "grid sizes", here);
    drop_if_unlike(table, COLUMN_VARIANT, "kinds of puzzle", here);
    return true;
}

static char *column_name(const ClassTable *table, int column)
{
    g_autofree char *heading = table->header ? text_excerpt(row_cell(table->header, column)) : NULL;
    return heading && *heading ? g_strdup_printf("\"%s\"", heading)
                               : g_strdup_printf("column %d", column + 1);
}

char *class_table_describe(const ClassTable *table)
{
    static const ColumnKind names[] = {COLUMN_PREFERRED,      COLUMN_FIRST, COLUMN_NAME,
                                       COLUMN_PREFERRED_LAST, COLUMN_LAST,  COLUMN_SECOND_LAST};
    static const char *const others[] = {"levels", "sizes", "variants", "large print"};
    const int *columns = table->columns;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (columns[names[i]] != NO_COLUMN &&
            (names[i] != COLUMN_PREFERRED || columns[names[i]] != columns[COLUMN_FIRST]))
            g_ptr_array_add(parts, column_name(table, columns[names[i]]));
    g_autofree char *joined = text_join(parts);
    GString *text = g_string_append(g_string_new("names from "), joined);
    for (ColumnKind kind = COLUMN_LEVEL; kind <= COLUMN_LARGE_PRINT; kind++) {
        g_autofree char *name =
            columns[kind] == NO_COLUMN ? NULL : column_name(table, columns[kind]);
        if (name)
            g_string_append_printf(text, "; %s from %s", others[kind - COLUMN_LEVEL], name);
    }
    return g_string_free(text, false);
}
