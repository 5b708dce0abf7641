/* A workbook is a zip of XML parts. One lists the sheets, another says which part each is, and a
 * sheet's cells mostly hold the numbers of texts in a fourth. */
#include "io/class_list/table_files.h"

#include "base/limits.h"
#include "base/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define WORKBOOK "xl/workbook.xml"

enum { MOST_ENTRIES = 10 * 1000, DEEPEST = 50 };

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

typedef struct {
    char *sheet_id, *sheet_part, *texts_part;
    GPtrArray *texts; /* those that cells share */
    GArray *rows;

    /* What is in hand. */
    Row row;
    int column, depth;
    bool is_shared, is_number, in_text, in_pronunciation;
    GString *text;
} Workbook;

/* An archive whose next data is that part's, or NULL. */
static Archive *open_part(const GString *bytes, const char *part)
{
    g_autoptr(Archive) archive = archive_read_new();
    archive_read_support_format_zip(archive);
    struct archive_entry *entry = NULL;
    bool is_open = archive_read_open_memory(archive, bytes->str, bytes->len) == ARCHIVE_OK;
    for (int i = 0;
         is_open && i < MOST_ENTRIES && archive_read_next_header(archive, &entry) == ARCHIVE_OK;
         i++)
        if (g_strcmp0(archive_entry_pathname(entry), part) == 0)
            return g_steal_pointer(&archive);
    return NULL;
}

bool is_xlsx(const GString *bytes)
{
    g_autoptr(Archive) archive =
        g_str_has_prefix(bytes->str, "PK") ? open_part(bytes, WORKBOOK) : NULL;
    return archive != NULL;
}

/* Some programs put a prefix on every name. */
static bool is_named(const char *name, const char *wanted)
{
    return strcmp(strchr(name, ':') ? strchr(name, ':') + 1 : name, wanted) == 0;
}

/* "" if there is none. */
static const char *attribute(const char **names, const char **values, const char *wanted)
{
    for (; *names; names++, values++)
        if (is_named(*names, wanted))
            return *values;
    return "";
}

static void note_relationship(Workbook *book, const char **names, const char **values)
{
    const char *target = attribute(names, values, "Target");
    char **part = g_strcmp0(attribute(names, values, "Id"), book->sheet_id) == 0 ? &book->sheet_part
                  : g_str_has_suffix(attribute(names, values, "Type"), "/sharedStrings")
                      ? &book->texts_part
                      : NULL;
    if (part && !*part)
        *part = *target == '/' ? g_strdup(target + 1) : g_strconcat("xl/", target, NULL);
}

/* Empty cells are left out of the file, so each says where it is, as in "C7". */
static void start_cell(Workbook *book, const char *place, const char *type)
{
    int column = 0;
    for (; g_ascii_isupper(*place) && column <= MOST_COLUMNS; place++)
        column = 26 * column + *place - 'A' + 1;
    book->column = column ? column : book->column + 1;
    book->is_shared = strcmp(type, "s") == 0;
    book->is_number = !*type || strcmp(type, "n") == 0;
}

static void start_element(GMarkupParseContext *parse G_GNUC_UNUSED, const char *name,
                          const char **names, const char **values, void *data, GError **error)
{
    Workbook *book = data;
    if (++book->depth > DEEPEST) {
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, "too deep");
    } else if (is_named(name, "sheet")) {
        if (!book->sheet_id && !strstr(attribute(names, values, "state"), "idden"))
            book->sheet_id = g_strdup(attribute(names, values, "id"));
    } else if (is_named(name, "Relationship")) {
        note_relationship(book, names, values);
    } else if (is_named(name, "row")) {
        gint64 number = g_ascii_strtoll(attribute(names, values, "r"), NULL, 10);
        book->row.line = number > 0 && number < G_MAXINT / 2 ? (int)number : book->row.line + 1;
        book->column = 0;
    } else if (is_named(name, "c")) {
        start_cell(book, attribute(names, values, "r"), attribute(names, values, "t"));
    }
    book->in_pronunciation |= is_named(name, "rPh");
    book->in_text = (is_named(name, "t") || is_named(name, "v")) && !book->in_pronunciation;
}

static void take_text(GMarkupParseContext *parse G_GNUC_UNUSED, const char *text, gsize length,
                      void *data, GError **error G_GNUC_UNUSED)
{
    Workbook *book = data;
    if (book->in_text)
        g_string_append_len(book->text, text, (gssize)length);
}

/* One text may stand in every cell, so no cell keeps more of it than a name could need. */
static char *finish_text(Workbook *book)
{
    enum { LONGEST_CELL = 200 };
    g_string_replace(book->text, "_x000D_", "", 0);
    if (book->is_number && g_str_has_suffix(book->text->str, ".0"))
        g_string_truncate(book->text, book->text->len - 2);
    g_autofree char *valid = g_utf8_make_valid(book->text->str, -1);
    g_string_truncate(book->text, 0);
    return g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), LONGEST_CELL));
}

static void end_cell(Workbook *book)
{
    g_autofree char *own = finish_text(book);
    const char *text = own;
    if (book->is_shared && *own) {
        guint64 index = g_ascii_strtoull(own, NULL, 10);
        text = index < book->texts->len ? book->texts->pdata[index] : "";
    }
    while (*text && (int)book->row.cells->len < MIN(book->column - 1, MOST_COLUMNS))
        row_add_cell(&book->row, "");
    if (*text)
        row_add_cell(&book->row, text);
}

static void end_element(GMarkupParseContext *parse G_GNUC_UNUSED, const char *name, void *data,
                        GError **error G_GNUC_UNUSED)
{
    Workbook *book = data;
    book->depth--;
    book->in_text = false;
    book->in_pronunciation &= !is_named(name, "rPh");
    if (is_named(name, "si")) {
        g_ptr_array_add(book->texts, finish_text(book));
    } else if (book->rows->len > LIMIT_CLASS_LIST_ROWS) {
        g_string_truncate(book->text, 0); /* there are enough for it to be refused */
    } else if (is_named(name, "c")) {
        end_cell(book);
    } else if (is_named(name, "row")) {
        rows_add(book->rows, book->row);
        book->row = row_new(book->row.line);
    }
}

static bool read_part(Workbook *book, const GString *bytes, const char *part, Context *context)
{
    static const GMarkupParser parser = {start_element, end_element, take_text};
    g_autoptr(Archive) archive = part ? open_part(bytes, part) : NULL;
    g_autoptr(GMarkupParseContext) parse =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, book, NULL);
    char piece[BUFSIZ];
    bool good = archive != NULL;
    la_ssize_t length = 0;
    for (la_ssize_t total = 0;
         good && (length = archive_read_data(archive, piece, sizeof piece)) > 0; total += length) {
        if (total + length > LIMIT_WORKBOOK_BYTES)
            return fail_input(context,
                              "unpacked, this workbook is over the limit of %d MB" REMEDY
                              "copy the class into a new one",
                              LIMIT_WORKBOOK_BYTES / 1000000);
        la_ssize_t mark =
            total == 0 && length >= 3 && memcmp(piece, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
        good = g_markup_parse_context_parse(parse, piece + mark, length - mark, NULL);
    }
    return (good && length == 0 && g_markup_parse_context_end_parse(parse, NULL)) ||
           fail_input(context, "this workbook is damaged" REMEDY
                               "open it and save it again, or save it as CSV");
}

GArray *xlsx_rows(const GString *bytes, const char *name, Context *context)
{
    g_autoptr(GArray) rows = rows_new();
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new("");
    Workbook book = {.texts = texts, .rows = rows, .row = row_new(0), .text = text};
    Context *here = at_file(context, name);
    bool good = read_part(&book, bytes, WORKBOOK, here) &&
                read_part(&book, bytes, "xl/_rels/workbook.xml.rels", here) &&
                (!book.texts_part || read_part(&book, bytes, book.texts_part, here)) &&
                read_part(&book, bytes, book.sheet_part, here);
    g_ptr_array_unref(book.row.cells);
    g_free(book.sheet_id);
    g_free(book.sheet_part);
    g_free(book.texts_part);
    return good ? g_steal_pointer(&rows) : NULL;
}
