#include "io/class_list/class_list.h"

#include "base/limits.h"
#include "base/text.h"
#include "io/class_list/class_table.h"
#include "io/class_list/groups.h"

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

/* "Ashby, Mia" becomes "Mia Ashby", but "Sam Birch, Jr." stays. */
static void put_first_name_first(GString *name)
{
    g_auto(GStrv) parts = g_strsplit(name->str, ",", -1);
    if (g_strv_length(parts) == 2 && *g_strstrip(parts[0]) && *g_strstrip(parts[1]) &&
        !g_regex_match_simple("^([JS]n?r\\.?|I+|IV)$|\\d", parts[1], 0, 0))
        g_string_printf(name, "%s %s", parts[1], parts[0]);
}

static GString *name_in(const ClassTable *table, const Row *row)
{
    const int *columns = table->columns;
    const char *preferred = row_cell(row, columns[COLUMN_PREFERRED]);
    GString *name = g_string_new("");
    /* A preferred name takes the place of a first name, or of a whole one. */
    ColumnKind replaced = columns[COLUMN_FIRST] != NO_COLUMN ? COLUMN_FIRST : COLUMN_NAME;
    for (ColumnKind kind = COLUMN_FIRST; kind <= COLUMN_SECOND_LAST; kind++) {
        const char *part =
            kind == replaced && *preferred ? preferred : row_cell(row, columns[kind]);
        g_string_append_printf(name, "%s%s", name->len && *part ? " " : "", part);
    }
    for (int column = 1; table->whole_row && column < (int)row->cells->len; column++)
        if (column != columns[COLUMN_LEVEL] && *row_cell(row, column))
            g_string_append_printf(name, ", %s", row_cell(row, column));
    put_first_name_first(name);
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

/* Why the row gets no sheet, or NULL. */
static const char *why_left_out(const ClassTable *table, guint index, const char *name)
{
    if (index < table->first_row)
        return "it is above the header";
    if (!*name)
        return "it has no name";
    if (is_staff_role(row_cell(row_at(table, index), table->columns[COLUMN_ROLE])))
        return "its role is not a pupil's";
    const char *group = row_cell(row_at(table, index), table->columns[COLUMN_LEVEL]);
    int level = level_named(table->request, group);
    if (level == NO_SHEET)
        return "`groups` gives its group none";
    if (level < 0 && is_staff_role(group))
        return "its group is not a pupil's";
    if (table->header && table->width > 1 && is_gradebook_row(name))
        return "it is taken for a gradebook's own row";
    return is_caption(table, index, name) ? "it is taken for a title or a total" : NULL;
}

static bool read_level_and_size(const ClassTable *table, const Row *row, Pupil *pupil,
                                Context *context)
{
    const char *level = row_cell(row, table->columns[COLUMN_LEVEL]),
               *size = row_cell(row, table->columns[COLUMN_SIZE]);
    int named = level_named(table->request, level);
    int found = !*level ? LEVEL_UNGRADED : named >= 0 ? named : level_numbered(level);
    g_autofree char *excerpt = text_excerpt(found < 0 ? level : size);
    if (found < 0)
        return fail_input(context,
                          "there is no level \"%s\"" REMEDY
                          "say what it means with `groups`, as in \"%s: easy\", or none for no "
                          "sheet; if this column is "
                          "something else, give `level`",
                          excerpt, excerpt);
    pupil->level = (Level)found;
    pupil->size = *size ? size_named(size) : 0;
    return pupil->size >= 0 ||
           fail_input(context, "there is no size \"%s\"" REMEDY "use 4 to 9", excerpt);
}

static void warn_of_doubts(const ClassTable *table, const Pupil *pupil, const GArray *earlier,
                           Context *context)
{
    if (pupil->level == LEVEL_UNGRADED && table->columns[COLUMN_LEVEL] != NO_COLUMN &&
        !table->request->has_level)
        warn(context,
             "\"%s\" has no level, and so gets easy" REMEDY
             "fill it in, or give `level` for such pupils",
             pupil->name);
    if (g_regex_match_simple(
            "^(Mrs?|Ms|Miss|Mx|Dr|Herr|Frau|Mme|Sra?|Pani?)\\.? \\S|\\((TA|teacher)\\)",
            pupil->name, 0, 0))
        warn(context, "\"%s\" gets a sheet" REMEDY "if that is no pupil, remove the row",
             pupil->name);
    for (guint i = 0; i < earlier->len; i++)
        if (strcmp(g_array_index(earlier, Pupil, i).name, pupil->name) == 0) {
            warn(tagged(context, "namesake", "name", pupil->name),
                 "\"%s\" is on line %d too, and gets a sheet for each" REMEDY
                 "if that is one pupil, remove a row",
                 pupil->name, g_array_index(earlier, Pupil, i).line);
            return;
        }
}

static bool read_pupil(const ClassTable *table, guint index, GArray *pupils, Context *context)
{
    const Row *row = row_at(table, index);
    g_autoptr(GString) name = name_in(table, row);
    const char *why = why_left_out(table, index, name->str);
    if (why) {
        g_autofree char *excerpt = row_excerpt(row);
        warn(context, "\"%s\" gets no sheet: %s", excerpt, why);
        return true;
    }
    if (g_utf8_strlen(name->str, -1) > LONGEST_NAME)
        return fail_input(context,
                          "this name is over %d characters" REMEDY "is a quote mark astray?",
                          LONGEST_NAME);
    Pupil pupil = {.line = row->line};
    if (!read_level_and_size(table, row, &pupil, context))
        return false;
    pupil.name = g_strdup(name->str);
    warn_of_doubts(table, &pupil, pupils, context);
    g_array_append_val(pupils, pupil);
    return true;
}

/* A chat program puts a fence round a list that is copied from it. */
static void drop_comments(GArray *rows, const char *name, Context *context)
{
    for (guint i = 0; i < rows->len;) {
        const Row *row = &g_array_index(rows, Row, i);
        const char *first = row_cell(row, 0);
        bool is_comment = first[0] == '#' && first[1] && !g_ascii_isdigit(first[1]);
        g_autofree char *excerpt = row_excerpt(row);
        if (is_comment)
            tell(context, "Line %d of %s is a comment: \"%s\".", row->line, name, excerpt);
        if (is_comment || g_str_has_prefix(first, "```"))
            g_array_remove_index(rows, i);
        else
            i++;
    }
}

static void warn_of_unused_groups(const ClassTable *table, Context *context)
{
    const ListSetting *groups = &table->request->groups;
    bool is_remembered = !groups->origin.direct && !groups->origin.line;
    for (int i = 0; i < groups->count && !is_remembered; i++) {
        bool used = false;
        for (guint row = table->first_row; row < table->rows->len; row++)
            used |= group_is(groups->items[i],
                             row_cell(row_at(table, row), table->columns[COLUMN_LEVEL]));
        g_autofree char *excerpt = text_excerpt(groups->items[i]);
        if (!used)
            warn(at_origin(context, groups->origin),
                 "groups has no effect for \"%s\": no pupil is in that group", excerpt);
    }
}

static bool refuse_too_many(Context *context)
{
    return fail_input(tagged(context, "long-list"),
                      "over the limit of %d pupils" REMEDY "split the list", LIMIT_PUPILS);
}

bool class_list_parse(const char *text, const char *name, const ClassListRequest *request,
                      GArray *pupils, Context *context)
{
    g_autoptr(GArray) rows =
        groups_check(&request->groups, context) ? rows_parse(text, name, context) : NULL;
    if (!rows)
        return false;
    if (rows->len > 2 * LIMIT_PUPILS)
        return refuse_too_many(at_file(context, name));
    drop_comments(rows, name, context);
    ClassTable table = {rows, name, request,
                        strstr(text, ", ") && !g_regex_match_simple(",\\S|[;\t]", text, 0, 0)};
    if (rows->len > 0 && !class_table_find_columns(&table, context))
        return false;
    bool good = true;
    for (guint i = 0; i < rows->len; i++) {
        Context *here = at_line(context, name, row_at(&table, i)->line);
        good &= row_at(&table, i) == table.header || read_pupil(&table, i, pupils, here);
        if (pupils->len > LIMIT_PUPILS)
            return refuse_too_many(here);
    }
    if (!good || pupils->len == 0)
        return good && fail_input(at_file(context, name),
                                  "there are no names in it" REMEDY "list one pupil on each line");
    warn_of_unused_groups(&table, context);
    g_autofree char *columns = class_table_describe(&table);
    tell(context, "Read %u pupil%s, from \"%s\" to \"%s\": %s.", pupils->len,
         text_plural(pupils->len), g_array_index(pupils, Pupil, 0).name,
         g_array_index(pupils, Pupil, pupils->len - 1).name, columns);
    return true;
}

int class_list_header(const GArray *rows, GPtrArray *uses)
{
    static const char *const names[COLUMN_ROLE] = {
        [COLUMN_FIRST] = "first",      [COLUMN_NAME] = "full",           [COLUMN_LAST] = "last",
        [COLUMN_SECOND_LAST] = "last", [COLUMN_PREFERRED] = "preferred", [COLUMN_LEVEL] = "level",
        [COLUMN_SIZE] = "size"};
    g_autoptr(Context) unheard = context_new(NULL, NULL);
    ClassTable table = {
        .rows = rows, .name = "", .request = &(ClassListRequest){.has_level = false}};
    if (rows->len)
        class_table_find_columns(&table, unheard);
    for (int column = 0; column < table.width; column++) {
        bool names_groups = table.header && table.columns[COLUMN_LEVEL] == NO_COLUMN &&
                            is_group_heading(row_cell(table.header, column));
        const char *use = table.whole_row ? "full" : names_groups ? "level" : "";
        for (ColumnKind kind = 0; kind < COLUMN_ROLE; kind++)
            use = table.columns[kind] == column ? names[kind] : use;
        g_ptr_array_add(uses, (char *)use);
    }
    return (int)table.first_row - 1;
}
