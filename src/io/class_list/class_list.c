#include "io/class_list/class_list.h"

#include "base/limits.h"
#include "base/text.h"
#include "io/class_list/class_table.h"

#include <string.h>

enum { LONGEST_NAME = 120 };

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

static GString *name_in(const ClassTable *table, const CsvRow *row)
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

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789") != NULL;
}

/* Whether a row is a title such as "Class 4B", or a total such as "28 pupils". It is one if it is
 * the first or last row and has a digit, while no name between them has any. */
static bool is_caption(const ClassTable *table, guint index, const char *text)
{
    guint last = table->rows->len - 1;
    bool as_total = index == last && (strchr(text, ':') || g_ascii_isdigit(*text));
    if (last < table->first_row + 2 || !has_digit(text) || (index > 0 && !as_total))
        return false;
    for (guint i = MAX(table->first_row, 1); i < last; i++) {
        g_autoptr(GString) name = name_in(table, row_at(table, i));
        if (has_digit(name->str))
            return false;
    }
    return true;
}

static bool read_pupil(const ClassTable *table, guint index, GArray *pupils, Context *context)
{
    const CsvRow *row = row_at(table, index);
    g_autoptr(GString) name = name_in(table, row);
    if (is_caption(table, index, name->str)) {
        warn(context, "\"%s\" is taken for a title or a total, so it gets no sheet", name->str);
        return true;
    }
    if (!name->len) {
        warn(context, "this row has no name, so it gets no sheet");
        return true;
    }
    if (g_utf8_strlen(name->str, -1) > LONGEST_NAME)
        return fail_input(context,
                          "this name is over %d characters" REMEDY "is a quote mark astray?",
                          LONGEST_NAME);

    const char *cell = csv_cell(row, table->columns[COLUMN_LEVEL]);
    int level = *cell ? class_table_level(table, cell) : LEVEL_UNGRADED;
    if (level < 0) {
        g_autofree char *excerpt = text_excerpt(cell);
        return fail_input(context,
                          "there is no level \"%s\"" REMEDY
                          "use easy, medium, hard, expert or master, or 1 to 5, or the words of "
                          "`language`; if this column is something else, give `level`",
                          excerpt);
    }
    Pupil pupil = {.name = g_strdup(name->str), .level = (Level)level, .line = row->line};
    g_array_append_val(pupils, pupil);
    return true;
}

bool class_list_parse(const char *text, const char *name, const char *const *local_levels,
                      bool has_level, GArray *pupils, Context *context)
{
    g_autoptr(GArray) rows = csv_parse(text, name, context);
    if (!rows)
        return false;
    if (rows->len > 2 * LIMIT_PUPILS)
        return fail_input(at_file(context, name),
                          "over the limit of %d pupils" REMEDY "split the list", LIMIT_PUPILS);
    ClassTable table = {.rows = rows, .name = name, .local_levels = local_levels};
    if (rows->len > 0 && !class_table_find_columns(&table, has_level, context))
        return false;
    bool good = true;
    for (guint i = table.first_row; i < rows->len; i++) {
        Context *here = at_line(context, name, row_at(&table, i)->line);
        good &= read_pupil(&table, i, pupils, here);
        if (pupils->len > LIMIT_PUPILS)
            return fail_input(here, "over the limit of %d pupils" REMEDY "split the list",
                              LIMIT_PUPILS);
    }
    if (!good)
        return false;
    return pupils->len > 0 || fail_input(at_file(context, name), "there are no names in it" REMEDY
                                                                 "list one pupil on each line");
}
