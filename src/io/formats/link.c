#include "io/formats/link.h"

#include <stdlib.h>
#include <string.h>

static const char base27[] = "0123456789abcdefghijklmnopq";

/* puzz.link lists every boundary to the right of a cell, then every one below. */
static uint8_t *nth_boundary(Puzzle *puzzle, int index)
{
    int size = puzzle->rules.size, half = size * (size - 1);
    if (index < half)
        return &puzzle->right[index / (size - 1) * size + index % (size - 1)];
    return index < 2 * half ? &puzzle->below[index - half] : NULL;
}

/* Moves `*path` past WIDTH/HEIGHT/. */
static bool read_puzzlink_size(const char **path, Puzzle *puzzle, Context *context)
{
    char *end = NULL;
    long long width = strtoll(*path, &end, 10),
              height = *end == '/' ? strtoll(end + 1, &end, 10) : 0;
    if (width <= 0 || height <= 0 || (*end && *end != '/'))
        return fail_input(
            context,
            "a puzz.link must end in kropki/WIDTH/HEIGHT/DOTS, or the same for sudoku" REMEDY
            "copy it again");
    if (width != height)
        return fail_input(context,
                          "a %lld×%lld grid is not square" REMEDY "only square grids are supported",
                          width, height);
    *path = *end ? end + 1 : end;
    return rules_for_file(width, &puzzle->rules, context);
}

/* The letters from g on stand for runs of empty cells. */
static bool read_sudoku(const char *cells, int size, Puzzle *puzzle, Context *context)
{
    puzzle->rules = rules_default(VARIANT_SUDOKU, size);
    int cell = 0;
    for (; *cells && !strchr("/&#", *cells) && cell < size * size; cells++) {
        int digit = digit_of_character(*cells);
        if (*cells >= 'g' && *cells <= 'z')
            cell += *cells - 'f';
        else if (digit >= 0 && digit <= size)
            puzzle->givens.digits[cell++] = (uint8_t)digit;
        else
            break;
    }
    return (cell == size * size && strchr("/&#", *cells)) ||
           fail_input(context, "the link's digits are damaged or cut short" REMEDY "copy it again");
}

static bool read_dots(const char *body, Puzzle *puzzle, Context *context)
{
    rules_set_boxes(&puzzle->rules, false);
    for (int index = 0; *body && !strchr("/&#", *body); body++) {
        const char *digit = strchr(base27, g_ascii_tolower(*body));
        if (!digit || !nth_boundary(puzzle, index))
            return fail_input(context,
                              "the link's dots are damaged or too many" REMEDY "copy it again");
        for (int place = 9; place > 0; place /= 3) {
            uint8_t *mark = nth_boundary(puzzle, index++);
            if (mark)
                *mark = (uint8_t)((digit - base27) / place % 3);
        }
    }
    return true;
}

static const char *after(const char *text, const char *marker)
{
    const char *found = strstr(text, marker);
    return found ? found + strlen(marker) : NULL;
}

static const char *after_prefix(const char *text, const char *prefix)
{
    return g_str_has_prefix(text, prefix) ? text + strlen(prefix) : NULL;
}

/* What follows the first match of a pattern, or NULL. */
static const char *after_match(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    return g_regex_match(regex, text, 0, &match) && g_match_info_fetch_pos(match, 0, NULL, &end)
               ? text + end
               : NULL;
}

/* The part of an address that names the puzzle. */
static const char *find_payload(const char *link)
{
    static const char *const parameters[] = {"?load=", "&load=", "?puzzleid=", "&puzzleid="};
    for (size_t i = 0; i < G_N_ELEMENTS(parameters); i++)
        if (after(link, parameters[i]))
            return after(link, parameters[i]);
    if (g_str_has_prefix(link, "N4I") || g_str_has_prefix(link, "fpuz"))
        return link;
    const char *deep = after_match(link, "/(?=fpuz(zles)?N4)");
    if (deep)
        return deep;
    const char *path = strchr(after(link, "://") ? after(link, "://") : link, '/');
    if (!path)
        return "";
    return after_prefix(path, "/sudoku/") ? after_prefix(path, "/sudoku/") : path + 1;
}

bool link_read(const char *link, Puzzle *puzzle, char **json, Context *context)
{
    if (after(link, "://") && after(after(link, "://"), "://"))
        return fail_input(context, "this line has more than one link" REMEDY
                                   "put each on a line of its own");
    g_autofree char *unescaped = g_uri_unescape_string(link, NULL);
    link = unescaped ? unescaped : link;
    const char *path = after_match(link, "(^|[?&])kropki(_edit|_play)?/");
    if (path)
        return read_puzzlink_size(&path, puzzle, context) && read_dots(path, puzzle, context);
    if ((path = after_match(link, "[?&]sudoku(_edit|_play)?/")))
        return read_puzzlink_size(&path, puzzle, context) &&
               read_sudoku(path, puzzle->rules.size, puzzle, context);
    /* Many sites take the 81 cells in an address. Their other puzzles have pages of their own. */
    if ((path = after_match(link, "(?i)^(?!.*(jigsaw|killer|windoku|colou?r|sudoku-?x|x-?sudoku)).*"
                                  "[=/#](?=[0-9.]{81}([&#]|$))")))
        return read_sudoku(path, MAX_SIZE, puzzle, context);
    if (after_match(link, "/penpa|[?#]m=(edit|solve)&p="))
        return fail_input(context, "this Penpa+ link holds only a drawing, not rules" REMEDY
                                   "ask the setter for an f-puzzles or puzz.link link");
    const char *payload = find_payload(link), *packed = after_prefix(payload, "fpuzzles");
    packed = packed ? packed : after_prefix(payload, "fpuz");
    if (!packed && (g_str_has_prefix(payload, "N4I") || after(link, "load=") == payload))
        packed = payload;
    if (packed)
        return (*json = lzstring_unpack(packed, context)) != NULL;
    if (g_str_has_prefix(payload, "scl") || g_str_has_prefix(payload, "ctc"))
        return fail_input(context,
                          "this SudokuPad link (scl) holds only a drawing, not rules" REMEDY
                          "ask the setter for the f-puzzles link or file");
    if (strstr(link, "/p?") || strstr(link, "/p.html?"))
        return fail_input(context, "this puzz.link is another type of puzzle" REMEDY
                                   "ours start kropki/ or sudoku/");
    return fail_input(context,
                      "this is a short link, or some other address, and holds no puzzle" REMEDY
                      "ask the setter for the full f-puzzles, SudokuPad or puzz.link link");
}

char *link_to_sudokupad(const char *json)
{
    g_autofree char *packed = lzstring_pack(json);
    g_autofree char *escaped = g_uri_escape_string(packed, NULL, false);
    return g_strconcat("https://sudokupad.app/?puzzleid=fpuzzles", escaped, NULL);
}

char *link_to_puzzlink(const Puzzle *puzzle)
{
    Puzzle copy = *puzzle;
    GString *link = g_string_new("");
    g_string_printf(link, "https://puzz.link/p?kropki/%d/%d/", copy.rules.size, copy.rules.size);
    for (int index = 0; nth_boundary(&copy, index);) {
        int digit = 0;
        for (int i = 0; i < 3; i++) {
            const uint8_t *mark = nth_boundary(&copy, index++);
            digit = digit * 3 + (mark ? *mark : 0);
        }
        g_string_append_c(link, base27[digit]);
    }
    return g_string_free(link, false);
}
