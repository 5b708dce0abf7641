#include "io/class_list/class_list.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/class_list/class_table.h"
#include "io/class_list/groups.h"
#include "io/class_list/names.h"
#include "io/class_list/table_files.h"

#include <string.h>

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
        g_autoptr(GString) name = name_in(table, row_at(table, i), NULL);
        if (has_digit(name->str))
            return false;
    }
    return true;
}

static bool repeats_header(const ClassTable *table, const Row *row)
{
    for (int column = 0; table->header && column < table->width; column++)
        if (!same_words(row_cell(row, column), row_cell(table->header, column)))
            return false;
    return table->header != NULL;
}

/* Why the row gets no sheet, or NULL. */
static const char *why_left_out(const ClassTable *table, guint index, const char *name)
{
    if (index < table->first_row)
        return "it is above the header";
    if (!*name)
        return "it has no name";
    if (is_subheading(name))
        return "it is taken for a heading";
    if (repeats_header(table, row_at(table, index)))
        return "it repeats the header";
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

static bool read_level(const ClassTable *table, const Row *row, Pupil *pupil, Context *context)
{
    const char *cell = row_cell(row, table->columns[COLUMN_LEVEL]);
    int named = level_named(table->request, cell);
    int found = named >= 0 ? named : is_blank(cell) ? LEVEL_UNGRADED : level_numbered(cell);
    g_autofree char *excerpt = text_excerpt(cell);
    if (found < 0)
        return fail_input(context,
                          "there is no level \"%s\"" REMEDY
                          "say what it means with `groups`, as in \"%s: easy\", or none for no "
                          "sheet; if this column is something else, give `level`",
                          excerpt, excerpt);
    pupil->level = (Level)found;
    return true;
}

static bool read_size(const ClassTable *table, const Row *row, Pupil *pupil, Context *context)
{
    const char *cell = row_cell(row, table->columns[COLUMN_SIZE]);
    g_autofree char *excerpt = text_excerpt(cell);
    pupil->size = is_blank(cell) ? 0 : size_named(cell);
    if (pupil->size == 0 && table->columns[COLUMN_SIZE] != NO_COLUMN)
        warn(tagged(context, "no-size"),
             "\"%s\" has no size, and so gets the class's" REMEDY "for another, fill it in",
             pupil->name);
    return pupil->size >= 0 ||
           fail_input(context, "there is no size \"%s\"" REMEDY "use 4 to 9", excerpt);
}

static bool read_variant(const ClassTable *table, const Row *row, Pupil *pupil, Context *context)
{
    const char *cell = row_cell(row, table->columns[COLUMN_VARIANT]);
    int variant = variant_named(cell);
    pupil->has_variant = variant >= 0;
    pupil->variant = (Variant)MAX(variant, 0);
    if (pupil->has_variant || is_blank(cell))
        return true;
    g_autofree char *excerpt = text_excerpt(cell),
                    *names = g_strjoinv(", ", (char **)variant_names);
    return fail_input(context,
                      "there is no variant \"%s\"" REMEDY "leave it empty, or use one of %s",
                      excerpt, names);
}

static bool read_large_print(const ClassTable *table, const Row *row, Pupil *pupil,
                             Context *context)
{
    const char *cell = row_cell(row, table->columns[COLUMN_LARGE_PRINT]);
    g_autofree char *excerpt = text_excerpt(cell);
    pupil->large_print = tick_named(cell) > 0;
    return tick_named(cell) >= 0 ||
           fail_input(context,
                      "\"%s\" does not say whether this pupil has large print" REMEDY
                      "write yes or no",
                      excerpt);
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
    if (g_regex_match_simple("^(Mrs?|Ms|Miss|Mx|Dr|Herr|Frau|Mme|Sra?|Pani?)\\.? \\S", pupil->name,
                             0, 0))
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
    g_autoptr(GString) note = g_string_new(""), name = name_in(table, row, note);
    const char *why = why_left_out(table, index, name->str);
    if (why) {
        g_autofree char *excerpt = row_excerpt(row);
        warn(context, "\"%s\" gets no sheet: %s", excerpt, why);
        return true;
    }
    Pupil pupil = {name->str, .line = row->line};
    if (!name_check(table, row, name->str, context) || !read_level(table, row, &pupil, context) ||
        !read_size(table, row, &pupil, context) || !read_variant(table, row, &pupil, context) ||
        !read_large_print(table, row, &pupil, context))
        return false;
    g_autofree char *excerpt = text_excerpt(text_trim(note->str));
    if (*excerpt)
        warn(context, "\"%s\" is taken for a note, so the sheet says only \"%s\"", excerpt,
             name->str);
    warn_of_doubts(table, &pupil, pupils, context);
    pupil.name = g_strdup(name->str);
    g_array_append_val(pupils, pupil);
    return true;
}

/* Such as "Teacher: Mrs Hill", "Printed 31/12/2026" or "Page 1 of 2", which a register prints above
 * and below its table. */
static bool is_remark(const Row *row)
{
    const char *first = row_cell(row, 0);
    for (int column = 1; column < (int)row->cells->len; column++) {
        if (text_find(row_cell(row, column), level_names) >= 0)
            return false;
        first = !*first && row_filled(row) == 1 ? row_cell(row, column) : first;
    }
    return strpbrk(first, ":0123456789") && heading_kind(first) == COLUMN_KINDS && !row->broken &&
           g_regex_match_simple(
               "^\\p{L}[^:(\\[]*(:|\\d+[./-]\\d+[./-]\\d+)|^(Page|Seite|Página|Strona) \\d", first,
               0, 0);
}

/* The rows that belong to the table, which borrow their cells. A chat program puts a fence round a
 * list that is copied from it. */
static GArray *rows_of_table(const GArray *all, const char *name, Context *context)
{
    GArray *rows = g_array_new(false, false, sizeof(Row));
    for (guint i = 0; i < all->len; i++) {
        const Row *row = &g_array_index(all, Row, i);
        const char *first = row_cell(row, 0);
        g_autofree char *excerpt = row_excerpt(row);
        if (first[0] == '#' && first[1] && !g_ascii_isdigit(first[1]))
            tell(context, "Line %d of %s is a comment: \"%s\".", row->line, name, excerpt);
        else if (is_remark(row))
            warn(at_line(context, name, row->line),
                 "\"%s\" gets no sheet: it is taken for a remark", excerpt);
        else if (!g_str_has_prefix(first, "```"))
            g_array_append_vals(rows, row, 1);
    }
    return rows;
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

GArray *class_list_rows(const char *path, const char *legacy, Context *context)
{
    const char *name = input_name(path);
    g_autoptr(GString) bytes = bytes_read(path, LIMIT_WORKBOOK_BYTES, context);
    if (!bytes || is_xlsx(bytes))
        return bytes ? xlsx_rows(bytes, name, context) : NULL;
    if (bytes->len > LIMIT_TYPED_FILE_BYTES) {
        fail_input(at_file(context, name), "the file is over the limit of %d MB" REMEDY "split it",
                   LIMIT_TYPED_FILE_BYTES / 1000000);
        return NULL;
    }
    g_autofree char *text = text_decode(g_steal_pointer(&bytes), name, legacy, context);
    return text ? csv_rows(text, name, context) : NULL;
}

bool class_list_parse(const GArray *all, const char *name, const ClassListRequest *request,
                      GArray *pupils, Context *context)
{
    if (!groups_check(&request->groups, context))
        return false;
    if (all->len > LIMIT_CLASS_LIST_ROWS)
        return refuse_too_many(at_file(context, name));
    g_autoptr(GArray) rows = rows_of_table(all, name, context);
    ClassTable table = {rows, name, request};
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

int class_list_header(const GArray *all, GPtrArray *uses)
{
    static const char *const names[COLUMN_ROLE] = {
        [COLUMN_FIRST] = "first",         [COLUMN_NAME] = "full",
        [COLUMN_LAST] = "last",           [COLUMN_SECOND_LAST] = "last",
        [COLUMN_PREFERRED] = "preferred", [COLUMN_LEVEL] = "level",
        [COLUMN_SIZE] = "size",           [COLUMN_PREFERRED_LAST] = "preferred-last",
        [COLUMN_VARIANT] = "variant",     [COLUMN_LARGE_PRINT] = "large-print"};
    g_autoptr(Context) unheard = context_new(NULL, NULL);
    g_autoptr(GArray) rows = rows_of_table(all, "", unheard);
    ClassTable table = {
        .rows = rows, .name = "", .request = &(ClassListRequest){.has_level = false}};
    if (rows->len && rows->len <= LIMIT_CLASS_LIST_ROWS)
        class_table_find_columns(&table, unheard);
    for (int column = 0; column < table.width; column++) {
        bool names_groups = table.header && table.columns[COLUMN_LEVEL] == NO_COLUMN &&
                            is_group_heading(row_cell(table.header, column));
        const char *use = names_groups ? "level" : "";
        for (ColumnKind kind = COLUMN_ROLE; kind-- > 0;)
            use = table.columns[kind] == column ? names[kind] : use;
        if (column == table.columns[COLUMN_NAME] && table.columns[COLUMN_FIRST] != NO_COLUMN)
            use = "last";
        g_ptr_array_add(uses, (char *)use);
    }
    return table.header ? table.header->line : 0;
}
