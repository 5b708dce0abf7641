#include "io/formats/stencil.h"

#include "base/data.h"
#include "base/decode.h"
#include "base/limits.h"
#include "base/text.h"

#include <string.h>

#define FOLDER "templates/patterns"

typedef struct {
    int size, rows;
    Cells cells;
} Square;

static bool add_row(const char *line, Square *square, Context *context)
{
    int count = 0;
    g_autofree char *plain =
        g_utf8_normalize(line, -1, G_NORMALIZE_NFKC); /* an editor may make … of ... */
    for (const char *next = plain; *next; next = g_utf8_next_char(next)) {
        if (g_unichar_isspace(g_utf8_get_char(next)))
            continue;
        if (!strchr("#xX.oO", *next))
            return fail_input(
                context,
                "a drawing cannot hold \"%.*s\"" REMEDY "write # for a given, and . for none",
                (int)(g_utf8_next_char(next) - next), g_ascii_iscntrl(*next) ? "?" : next);
        if (strchr("#xX", *next) && count < MAX_SIZE && square->rows < MAX_SIZE)
            square->cells =
                cells_either(square->cells, cells_just(square->rows * square->size + count));
        count++;
    }
    if (square->rows == 0 && (count < MIN_SIZE || count > MAX_SIZE))
        return fail_input(context, "this row has %d cell%s" REMEDY "give it from %d to %d", count,
                          text_plural(count), MIN_SIZE, MAX_SIZE);
    if (square->rows > 0 && count != square->size)
        return fail_input(context,
                          "this row has %d cell%s, and the first has %d" REMEDY
                          "fill every row with # and .",
                          count, text_plural(count), square->size);
    square->size = count;
    square->rows++;
    return true;
}

static bool end_square(Square *square, Stencil *stencil, Context *context)
{
    if (!cells_any(square->cells))
        return fail_input(context, "this drawing has no givens" REMEDY "write # for each");
    if (cells_any(stencil->of_size[square->size]))
        return fail_input(context,
                          "this is a second drawing of %d×%d" REMEDY "keep one of each size",
                          square->size, square->size);
    stencil->of_size[square->size] = square->cells;
    stencil->is_given = true;
    *square = (Square){0};
    return true;
}

bool stencil_parse(char *text, const char *name, Stencil *stencil, Context *context)
{
    Square square = {0};
    Origin origin = name ? (Origin){.file = name} : stencil->origin;
    int number = 0;
    for (char *line = NULL; (line = text_next_line(&text));) {
        number++;
        if (!*(line = text_trim(line)))
            continue;
        origin.line = name ? number : origin.line;
        if (!add_row(line, &square, at_origin(context, origin)) ||
            (square.rows == square.size &&
             !end_square(&square, stencil, at_origin(context, origin))))
            return false;
    }
    if (square.rows)
        return fail_input(at_origin(context, origin),
                          "this drawing ends after %d of its %d rows" REMEDY "make it a square",
                          square.rows, square.size);
    return stencil->is_given ||
           fail_input(at_origin(context, origin),
                      "there is no drawing here" REMEDY "write a line of # and . for each row");
}

static char *read_bundled(const char *name, Context *context)
{
    g_auto(GStrv) names = data_list(FOLDER, ".txt", context);
    int found = names ? text_find(name, (const char *const *)names) : -1;
    if (found >= 0) {
        g_autofree char *file = g_strdup_printf(FOLDER "/%s.txt", names[found]);
        return data_read(file, context);
    }
    g_autofree char *all = names ? g_strjoinv(", ", names) : NULL, *excerpt = text_excerpt(name);
    if (names)
        fail_input(context,
                   "there is no pattern \"%s\"" REMEDY
                   "use one of %s, a number up to 999, or the path of a file",
                   excerpt, all);
    return NULL;
}

bool stencil_read(const char *text, Origin origin, Stencil *stencil, Context *context)
{
    *stencil = (Stencil){.origin = origin};
    if (!text || g_ascii_strcasecmp(text, "none") == 0)
        return true;
    if (g_regex_match_simple("^[0-9]{1,3}$", text, 0, 0)) {
        for (int size = MIN_SIZE; size <= MAX_SIZE; size++)
            stencil->of_size[size] = numerals_draw(text, size);
        return stencil->is_given = true;
    }
    bool is_file = strpbrk(text, "./\\") != NULL;
    Context *here = at_origin(context, origin);
    g_autofree char *rows = is_file ? text_read(text, LIMIT_TYPED_FILE_BYTES, NULL, here)
                            : text[strspn(text, "xo-")] ? read_bundled(text, here)
                                                        : g_strdelimit(g_strdup(text), "-", '\n');
    return rows && stencil_parse(rows, is_file ? text : NULL, stencil, context);
}

bool stencil_cells(const Stencil *stencil, int size, Cells *cells, Context *context)
{
    *cells = stencil->of_size[size];
    if (cells_any(*cells) || !stencil->is_given)
        return true;
    int other = MAX_SIZE;
    while (!cells_any(stencil->of_size[other]))
        other--;
    return fail_input(at_origin(context, stencil->origin),
                      "this pattern has no drawing for a %d×%d grid" REMEDY
                      "use `size = %d`, or draw one of this size",
                      size, size, other);
}
