#include "io/formats/sudoku_apps.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

typedef struct {
    const char *name;
    Collection *into;
    Context *context;
    const char *author;
    int errors;
} Games;

bool opensudoku_recognise(const char *text)
{
    enum { OPENING = 400 };
    return text[strspn(text, " \t\n")] == '<' && g_strstr_len(text, OPENING, "<opensudoku");
}

static int line_of(GMarkupParseContext *parser)
{
    int line = 0;
    g_markup_parse_context_get_position(parser, &line, NULL);
    return line;
}

static void read_element(GMarkupParseContext *parser, const char *element, const char **names,
                         const char **values, void *data, GError **error G_GNUC_UNUSED)
{
    Games *games = data;
    if (strcmp(element, "game") != 0 || games->errors > LIMIT_ERRORS ||
        collection_count(games->into) > LIMIT_PUZZLES_READ)
        return;
    int place = text_find("data", names);
    const char *cells = place < 0 ? "" : values[place];
    Entry entry = {{{rules_default(VARIANT_SUDOKU, MAX_SIZE)}, .level = LEVEL_UNGRADED},
                   {.author = games->author},
                   .file = games->name,
                   .line = line_of(parser)};
    if (strspn(cells, "." G_CSET_DIGITS) != MAX_CELLS || cells[MAX_CELLS]) {
        fail_input(at_entry(games->context, &entry),
                   "this game's data is not 81 digits" REMEDY
                   "export the puzzles, and not games in progress");
        games->errors++;
        return;
    }
    for (int cell = 0; cell < MAX_CELLS; cell++)
        entry.graded.puzzle.givens.digits[cell] = (uint8_t)digit_of_character(cells[cell]);
    collection_add(games->into, &entry);
}

static void read_text(GMarkupParseContext *parser, const char *text, gsize length, void *data,
                      GError **error G_GNUC_UNUSED)
{
    Games *games = data;
    g_autofree char *content = g_strstrip(g_strndup(text, length));
    if (*content && g_strcmp0(g_markup_parse_context_get_element(parser), "author") == 0)
        games->author = collection_keep(games->into, content);
}

bool opensudoku_read(const char *text, const char *name, Collection *into, Context *context)
{
    static const GMarkupParser handlers = {.start_element = read_element, .text = read_text};
    Games games = {name, into, context};
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&handlers, G_MARKUP_TREAT_CDATA_AS_TEXT, &games, NULL);
    if (!g_markup_parse_context_parse(parser, text, -1, NULL) ||
        !g_markup_parse_context_end_parse(parser, NULL))
        return fail_input(at_line(context, name, line_of(parser)),
                          "this is not valid XML" REMEDY "export the file again");
    return games.errors == 0;
}
