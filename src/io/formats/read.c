#include "io/formats/collection.h"

#include "base/address.h"
#include "base/decode.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/formats/fpuzzles.h"
#include "io/formats/game_id.h"
#include "io/formats/link.h"
#include "io/formats/plain_sudoku.h"
#include "io/formats/sudoku_apps.h"
#include "io/formats/text_fields.h"
#include "io/formats/text_grid.h"

#include <string.h>

#define SHORTCUT_HEADING "[InternetShortcut]"
#define SUDOKU_HEADING "[Puzzle]" /* of some .sdk files */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

/* Each read_ function below moves on past what it has read, even when it fails. */
typedef struct {
    char *start, *next, *end;
    const char *name;
    int line; /* that `next` is on */
    bool in_list;
    Collection *into;
    GArray *prose; /* of ProseLine */
    bool has_json;
    const char *author; /* of the next puzzle, from the heading of an .sdk file; or NULL */
} Reader;

static Entry blank_entry(const Reader *reader)
{
    return (Entry){.graded.level = LEVEL_UNGRADED, .file = reader->name, .line = reader->line};
}

typedef bool (*ForeignReader)(json_t *root, Entry *entry, GridText *solution, Context *context);

/* `foreign` is NULL for a record of ours. */
static bool add_json(Reader *reader, json_t *root, ForeignReader foreign, Context *context)
{
    Entry entry = blank_entry(reader);
    GridText solution;
    if (!(foreign ? foreign(root, &entry, &solution, context) : record_read(root, &entry, context)))
        return false;
    g_autofree char *extra = reader->into->keeps_extras && !foreign ? record_extra(root) : NULL;
    entry.labels.extra = extra;
    collection_add(reader->into, &entry);
    return true;
}

static void advance(Reader *reader, size_t length)
{
    for (; length > 0; length--)
        reader->line += *reader->next++ == '\n';
}

/* After broken JSON: skips the rest of its line, and any lines that look like more of it. */
static void skip_to_next_record(Reader *reader)
{
    advance(reader, strcspn(reader->next, "\n"));
    while (reader->next[0] && reader->next[1] && strchr(" \t\n\"}]", reader->next[1]))
        advance(reader, 1 + strcspn(reader->next + 1, "\n"));
}

static bool refuse_json(const Reader *reader, const json_error_t *problem, size_t window,
                        Context *context)
{
    enum { LONGEST_CHARACTER = 4, LONGER_THAN_AN_OPENING_BRACE = 20 };
    if (window == LIMIT_LINE_BYTES && problem->position + LONGEST_CHARACTER >= LIMIT_LINE_BYTES)
        return fail_input(context,
                          "this JSON value is over the limit of %d MB, so it is no puzzle" REMEDY
                          "remove it",
                          LIMIT_LINE_BYTES / 1000000);
    /* If a record of one line is cut short, the parser only notices on the line after. So its line
     * number counts only for JSON that is spread over several lines. */
    size_t length = strcspn(reader->next, "\n");
    bool one_line = reader->next[length] && length > LONGER_THAN_AN_OPENING_BRACE;
    int line = reader->line + (one_line ? 0 : MAX(problem->line, 1) - 1);
    return fail_input(at_line(context, reader->name, line),
                      "this is not valid JSON: %s" REMEDY "mend it, or export it again",
                      problem->text);
}

static bool refuse_drawing(Context *context)
{
    return fail_input(context,
                      "this is SudokuPad's own format, which holds only a drawing, not rules" REMEDY
                      "ask the setter for the f-puzzles link or file");
}

static bool read_json(Reader *reader, Context *context)
{
    size_t window = MIN((size_t)(reader->end - reader->next), LIMIT_LINE_BYTES);
    reader->has_json = true;
    json_error_t problem;
    g_autoptr(json_t) root =
        json_loadb(reader->next, window, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &problem);
    if (!root) {
        refuse_json(reader, &problem, window, context);
        skip_to_next_record(reader);
        return false;
    }
    bool fpuzzles = json_object_get(root, "grid") && !json_object_get(root, "h");
    bool drawing = json_object_get(root, "cells") && !json_object_get(root, "h") && !fpuzzles;
    ForeignReader foreign = ipuz_recognise(root) ? ipuz_read : fpuzzles ? fpuzzles_read : NULL;
    bool added = drawing ? refuse_drawing(context) : add_json(reader, root, foreign, context);
    advance(reader, (size_t)problem.position);
    return added;
}

static bool read_link(Reader *reader, const char *link, Context *context)
{
    Entry entry = blank_entry(reader);
    g_autofree char *json = NULL;
    if (!link_read(link, &entry.graded.puzzle, &json, context))
        return false;
    if (!json)
        return collection_add(reader->into, &entry) != NULL;
    json_error_t problem;
    g_autoptr(json_t) root = json_loads(json, JSON_REJECT_DUPLICATES, &problem);
    return root ? add_json(reader, root, fpuzzles_read, context)
                : fail_input(context, "the link holds no valid JSON (%s)" REMEDY "copy it again",
                             problem.text);
}

static bool read_text_grid(Reader *reader, Context *context)
{
    Entry entry = blank_entry(reader);
    entry.labels.author = g_steal_pointer(&reader->author);
    reader->line--;
    bool good = text_grid_read(&reader->next, &reader->line, &entry, reader->prose, context);
    reader->line++;
    return good && collection_add(reader->into, &entry) != NULL;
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

/* Any words round it are passed over, as a greeting is. */
static bool read_link_line(Reader *reader, const char *line, Context *context)
{
    const char *start = link_recognise(line) ? line : link_in_sentence(line);
    const char *end = reader->next + strcspn(reader->next, "\n");
    g_autofree char *link = link_gather(start, &end);
    const char *after = start + MIN(strlen(link), strlen(start));
    if (start > line || strpbrk(after, G_CSET_a_2_z G_CSET_A_2_Z)) {
        g_autofree char *words = g_strdup_printf("%.*s…%s", (int)(start - line), line, after);
        text_grid_pass_over(words, reader->line, reader->prose);
    }
    bool good = read_link(reader, link, context);
    advance(reader, (size_t)(end - reader->next) + strcspn(end, "\n"));
    return good;
}

static bool is_heading(const char *text)
{
    return g_str_has_prefix(text, SHORTCUT_HEADING) || g_str_has_prefix(text, SUDOKU_HEADING);
}

static bool read_game_id(Reader *reader, const char *line, Context *context)
{
    Entry entry = blank_entry(reader);
    advance(reader, strcspn(reader->next, "\n"));
    return game_id_read(line, &entry.graded.puzzle, context) &&
           collection_add(reader->into, &entry);
}

/* An .sdk file has its author after #A. In any other, so may a remark start, and it takes a second
 * such heading, or a capital and then a grid, to tell. */
static void note_author(Reader *reader, const char *line)
{
    const char *after = reader->next + strcspn(reader->next, "\n");
    if (!g_str_has_prefix(line, "#A") || !line[2] || !*after)
        return;
    g_autofree char *author = g_strstrip(g_strdup(line + 2));
    bool heads_sdk =
        (after[1] == '#' && g_ascii_isupper(after[2])) || plain_sudoku_starts(after + 1);
    if (g_regex_match_simple("\\.sdk$", reader->name, G_REGEX_CASELESS | G_REGEX_RAW, 0) ||
        (heads_sdk && g_unichar_isupper(g_utf8_get_char(line + 2))))
        reader->author = collection_keep(reader->into, author);
}

/* A spreadsheet's first row may start with empty cells, whose tabs were passed as spaces. */
static bool starts_plain_sudoku(Reader *reader)
{
    char *start = reader->next;
    while (start > reader->start && start[-1] == '\t')
        start--;
    bool starts = plain_sudoku_starts(start);
    reader->next = starts ? start : reader->next;
    return starts;
}

static bool read_line(Reader *reader, Context *context)
{
    size_t length = strcspn(reader->next, "\n");
    if (length > LIMIT_LINE_BYTES) {
        advance(reader, length);
        return fail_input(
            context, "this line is over the limit of %d MB, so it is no puzzle" REMEDY "remove it",
            LIMIT_LINE_BYTES / 1000000);
    }
    if (starts_plain_sudoku(reader))
        return read_text_grid(reader, context);
    g_autofree char *copy = g_strndup(reader->next, length);
    const char *line = unwrap(copy);
    bool remark = text_grid_is_remark(line) || (is_heading(line) && !strchr(line, ']')[1]) ||
                  plain_sudoku_is_header(line);
    note_author(reader, line);
    if (game_id_recognise(line))
        return read_game_id(reader, line, context);
    if (!remark && (link_recognise(line) || (link_in_sentence(line) && !field_recognise(line))))
        return read_link_line(reader, line, context);
    if (!remark && !text_grid_pass_over(line, reader->line, reader->prose))
        return read_text_grid(reader, context);
    advance(reader, length);
    return true;
}

/* A JSON list of puzzles is read item by item, so that it may be of any length. */
static bool read_next(Reader *reader, Context *context)
{
    char c = *reader->next;
    if (g_ascii_isspace(c) || (c == ',' && reader->in_list)) {
        advance(reader, 1);
    } else if (c == (reader->in_list ? ']' : '[') && !is_heading(reader->next)) {
        reader->in_list = !reader->in_list;
        advance(reader, 1);
    } else if (g_str_has_prefix(reader->next, BYTE_ORDER_MARK)) { /* where files were joined */
        advance(reader, strlen(BYTE_ORDER_MARK));
    } else if (g_str_has_prefix(reader->next, NO_BREAK_SPACE)) { /* an indent from a web page */
        advance(reader, strlen(NO_BREAK_SPACE));
    } else if (c != '{' && reader->in_list) {
        skip_to_next_record(reader);
        return fail_input(context,
                          "a JSON list may hold only puzzles" REMEDY "make each an object in { }");
    } else {
        return c == '{' ? read_json(reader, context) : read_line(reader, context);
    }
    return true;
}

/* A message may have a greeting round its puzzle. Among records, such a line is a damaged one. */
static bool report_prose(const Reader *reader, bool has_puzzles, bool is_message, Context *context)
{
    for (guint i = 0; i < reader->prose->len; i++) {
        const ProseLine *prose = &g_array_index(reader->prose, ProseLine, i);
        Context *here = at_line(context, reader->name, prose->line);
        if (i > 0 && !has_puzzles) /* it is some other kind of file */
            break;
        if (is_message)
            warn(here, "passed over \"%s\"" REMEDY "make sure that it is no rule", prose->excerpt);
        else
            fail_input(here,
                       "\"%s\" is not a puzzle record, link or grid" REMEDY
                       "if it is only a remark, start it with #",
                       prose->excerpt);
    }
    return is_message || reader->prose->len == 0;
}

bool puzzles_parse(char *text, const char *name, Collection *into, Context *context)
{
    g_autoptr(GArray) prose = prose_lines_new();
    Reader reader = {.start = text,
                     .next = text,
                     .end = text + strlen(text),
                     .name = name,
                     .line = 1,
                     .into = into,
                     .prose = prose};
    int before = collection_count(into);
    int errors = 0;
    if (opensudoku_recognise(text)) {
        errors += !opensudoku_read(text, name, into, context);
        reader.next = reader.end;
    }
    while (errors <= LIMIT_ERRORS && reader.next < reader.end &&
           collection_count(into) <= LIMIT_PUZZLES_READ) {
        errors += !read_next(&reader, at_line(context, name, reader.line));
        if (!context_may_go_on(context))
            return false;
    }
    if (collection_count(into) > LIMIT_PUZZLES_READ)
        return fail_input(at_entry(context, collection_at(into, LIMIT_PUZZLES_READ)),
                          "over the limit of %d puzzles" REMEDY "read fewer at a time",
                          LIMIT_PUZZLES_READ);
    bool is_message = !reader.has_json && (errors || collection_count(into) > before);
    if (!report_prose(&reader, collection_count(into) > before, is_message, context) || errors)
        return false;
    if (reader.in_list)
        return fail_input(at_line(context, name, reader.line),
                          "the JSON list has no closing ]" REMEDY "is the file cut short?");
    return collection_count(into) > before ||
           fail_input(at_file(tagged(context, "no-puzzles"), name),
                      "there are no puzzles in it" REMEDY "`kropki generate` makes some");
}

bool puzzles_read(const char *source, Collection *into, Context *context)
{
    if (link_recognise(source) && !g_file_test(source, G_FILE_TEST_EXISTS)) {
        g_autofree char *link = g_utf8_make_valid(source, -1);
        return puzzles_parse(link, "link", into, context);
    }
    g_autofree char *text = text_read(source, LIMIT_PUZZLE_FILE_BYTES, NULL, context);
    return text &&
           puzzles_parse(text, strcmp(source, "-") ? source : "standard input", into, context);
}
