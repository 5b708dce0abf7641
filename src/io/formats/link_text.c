#include "io/formats/link.h"

#include "base/address.h"
#include "base/limits.h"

#include <jansson.h>
#include <string.h>

#define LINK_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+/=%_$-"

enum { MOST_LINES = 500 };

char *link_in_sentence(const char *line)
{
    char *start = strstr(line, "http");
    return start && g_regex_match_simple(
                        "^https?://\\S*(N4I|(kropki|\\?sudoku)(_edit|_play)?/\\d|=[0-9.]{81})",
                        start, G_REGEX_RAW, 0)
               ? start
               : NULL;
}

/* A puzz.link that is cut short can still be read, so its length is checked too. */
static bool is_whole(const char *link)
{
    Puzzle puzzle = {0};
    g_autofree char *json = NULL;
    if (!link_read(link, &puzzle, &json, NULL))
        return false;
    g_autoptr(json_t) root = json ? json_loads(json, 0, NULL) : NULL;
    g_autofree char *again = json ? NULL : link_to_puzzlink(&puzzle);
    return root || puzzle.rules.variant == VARIANT_SUDOKU ||
           (again && strstr(link, strrchr(again, '/')));
}

/* The start of the line after `*end`, if that could be more of a link. A reply may quote it. */
static char *next_piece(const char **end)
{
    const char *line = *end + strspn(*end, " \t");
    if (*line != '\n')
        return NULL;
    line += 1 + strspn(line + 1, "> \t");
    size_t length = strspn(line, LINK_LETTERS);
    g_autofree char *word = g_strndup(line, strcspn(line, " \t\n"));
    if (length == 0 || link_recognise(word))
        return NULL;
    *end = line + length;
    return g_strndup(line, length);
}

char *link_gather(const char *start, const char **end)
{
    size_t length = strcspn(start, " \t<>\"");
    while (length > 0 && strchr(".,;:!?)]", start[length - 1]))
        length--;
    g_autoptr(GString) link = g_string_new_len(start, (gssize)length);
    const char *rest = *end;
    /* Its plus signs may have been turned to spaces. */
    if (start[length] && !is_whole(link->str))
        return g_strdup(start);
    for (int lines = 0; lines < MOST_LINES && link->len < LIMIT_LINE_BYTES; lines++) {
        g_autofree char *piece = start[length] ? NULL : next_piece(&rest);
        if (!piece || (lines == 0 && is_whole(link->str)))
            break;
        if (is_whole(g_string_append(link, piece)->str)) {
            *end = rest;
            return g_strdup(link->str);
        }
    }
    return g_strndup(start, length);
}
