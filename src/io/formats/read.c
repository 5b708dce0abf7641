#include "io/formats/read.h"

#include "base/limits.h"
#include "base/text.h"
#include "io/formats/fpuzzles.h"
#include "io/formats/link.h"
#include "io/formats/text_grid.h"

#include <string.h>

typedef struct {
    char *next, *end;
    const char *name;
    int line; /* that `next` is on */
    bool in_list;
    Collection *into;
} Reader;

static Entry blank_entry(const Reader *reader)
{
    return (Entry){.graded.level = LEVEL_UNGRADED, .file = reader->name, .line = reader->line};
}

static bool add_json(Reader *reader, json_t *root, bool fpuzzles, GError **error)
{
    Entry entry = blank_entry(reader);
    GridText solution;
    if (!(fpuzzles ? fpuzzles_read(root, &entry, &solution, error)
                   : record_read(root, &entry, error)))
        return false;
    collection_add(reader->into, &entry);
    return true;
}

static void advance(Reader *reader, size_t length)
{
    for (; length > 0; length--)
        reader->line += *reader->next++ == '\n';
}

static bool read_json(Reader *reader, GError **error)
{
    size_t window = MIN((size_t)(reader->end - reader->next), LIMIT_LINE_BYTES);
    json_error_t problem;
    g_autoptr(json_t) root =
        json_loadb(reader->next, window, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &problem);
    if (!root && window == LIMIT_LINE_BYTES && problem.position + 4 >= LIMIT_LINE_BYTES)
        return fail_input(error, "this JSON value is over the limit of %d MB, so it is no puzzle",
                          LIMIT_LINE_BYTES / 1000000);
    if (!root) {
        /* A record that was cut short only shows on the line after. */
        const char *newline = strchr(reader->next, '\n');
        bool one_line = newline && newline - reader->next > 20;
        reader->line += one_line ? 0 : MAX(problem.line, 1) - 1;
        return fail_input(error, "this is not valid JSON: %s; mend it, or export it again",
                          problem.text);
    }
    bool fpuzzles = json_object_get(root, "grid") && !json_object_get(root, "h");
    if (!add_json(reader, root, fpuzzles, error))
        return false;
    advance(reader, (size_t)problem.position);
    return true;
}

static bool read_link(Reader *reader, const char *link, GError **error)
{
    Entry entry = blank_entry(reader);
    g_autofree char *json = NULL;
    if (!link_read(link, &entry.graded.puzzle, &json, error))
        return false;
    if (!json)
        return collection_add(reader->into, &entry) != NULL;
    json_error_t problem;
    g_autoptr(json_t) root = json_loads(json, JSON_REJECT_DUPLICATES, &problem);
    return root ? add_json(reader, root, true, error)
                : fail_input(error, "the link holds no valid JSON (%s); copy it again",
                             problem.text);
}

static bool read_text_grid(Reader *reader, GError **error)
{
    Entry entry = blank_entry(reader);
    reader->line--;
    if (!text_grid_read(&reader->next, &reader->line, &entry, error))
        return false;
    reader->line++;
    return collection_add(reader->into, &entry) != NULL;
}

/* Links arrive in quotes, in angle brackets, and in Windows shortcut files. */
static char *unwrap(char *line)
{
    line = text_unquote(text_grid_clean_line(line));
    if (*line == '<' && g_str_has_suffix(line, ">")) {
        line[strlen(line) - 1] = '\0';
        return line + 1;
    }
    return g_str_has_prefix(line, "URL=") ? line + strlen("URL=") : line;
}

static bool read_line(Reader *reader, GError **error)
{
    size_t length = strcspn(reader->next, "\n");
    if (length > LIMIT_LINE_BYTES)
        return fail_input(error, "this line is over the limit of %d MB, so it is no puzzle",
                          LIMIT_LINE_BYTES / 1000000);
    g_autofree char *copy = g_strndup(reader->next, length);
    const char *line = unwrap(copy);
    bool remark = text_grid_is_remark(line) || strcmp(line, "[InternetShortcut]") == 0;
    if (!remark && !link_recognise(line))
        return read_text_grid(reader, error);
    if (!remark && !read_link(reader, line, error))
        return false;
    advance(reader, length);
    return true;
}

/* A JSON list of puzzles is read item by item, so that it may be of any length. */
static bool read_next(Reader *reader, GError **error)
{
    char c = *reader->next;
    if (g_ascii_isspace(c) || (c == ',' && reader->in_list)) {
        advance(reader, 1);
    } else if (c == (reader->in_list ? ']' : '[') && reader->next[1] != 'I') {
        reader->in_list = !reader->in_list;
        advance(reader, 1);
    } else if (g_str_has_prefix(reader->next, "\xef\xbb\xbf") ||
               g_str_has_prefix(reader->next, "\xc2\xa0")) { /* files joined; pasted indents */
        advance(reader, c == '\xef' ? 3 : 2);
    } else if (c != '{' && reader->in_list) {
        return fail_input(error, "a JSON list may hold only puzzles, each an object in { }");
    } else {
        return c == '{' ? read_json(reader, error) : read_line(reader, error);
    }
    return true;
}

bool puzzles_parse(char *text, const char *name, Collection *into, GError **error)
{
    Reader reader = {
        .next = text, .end = text + strlen(text), .name = name, .line = 1, .into = into};
    int before = collection_count(into);
    bool good = true;
    while (good && reader.next < reader.end)
        good = read_next(&reader, error) &&
               (collection_count(into) <= LIMIT_PUZZLES_READ ||
                fail_input(error, "over the limit of %d puzzles; read fewer at a time",
                           LIMIT_PUZZLES_READ));
    if (good && reader.in_list)
        good = fail_input(error, "the JSON list has no closing ]; is the file cut short?");
    if (!good) {
        g_prefix_error(error, "%s:%d: ", name, reader.line);
        return false;
    }
    return collection_count(into) > before ||
           fail_input(error, "%s: there are no puzzles in it; `kropki generate` makes some", name);
}

bool puzzles_read(const char *source, Collection *into, GError **error)
{
    if (link_recognise(source) && !g_file_test(source, G_FILE_TEST_EXISTS)) {
        g_autofree char *link = g_utf8_make_valid(source, -1);
        return puzzles_parse(link, "link", into, error);
    }
    g_autofree char *text = text_read(source, LIMIT_PUZZLE_FILE_BYTES, NULL, error);
    return text &&
           puzzles_parse(text, strcmp(source, "-") ? source : "standard input", into, error);
}
