/* The reader, on what is true and still should not be said. */
#include "support/harness.h"
#include "support/reading.h"

bool recalls_what_was_said(const Reader *reader, const char *facts)
{
    g_autoptr(GPtrArray) verdicts = said_verdicts(facts);
    for (guint i = 0; i < verdicts->len; i++) {
        int cells[MAX_CELLS],
            count = cells_in(reader, said_part(verdicts->pdata[i], "cells"), cells);
        unsigned set = digits_in(said_part(verdicts->pdata[i], "digits"));
        for (int j = 0; j < count; j++)
            if (reader->told[cells[j]] & (*said_part(verdicts->pdata[i], "not") ? set : ~set))
                return false;
    }
    return true;
}

bool offers_only_what_fits(const Reader *reader)
{
    const char *result = part(reader, "result");
    if (!(*part(reader, "total") || *part(reader, "rest")) || !*part(reader, "cells") ||
        !strstr(result, " is ") || reader->board.bond.target)
        return true;
    Board bare = by_placed_alone(&reader->board);
    bare.count = reader->board.count;
    bare.bond = reader->board.bond;
    memcpy(bare.cells, reader->board.cells, sizeof bare.cells);
    int cell = cell_in(reader, "result");
    for (int digit = 1; cell >= 0 && digit <= bare.size; digit++)
        if (digits_in(strstr(result, " is ")) >> digit & 1 &&
            !can_fill(&bare, bare.may, (int[MAX_CELLS]){0}, 0, cell, digit))
            return false;
    return true;
}

GPtrArray *split_lines(const char *text)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (const char *start = text; *text; start = text) {
        g_autoptr(Said) said = said_next(&text);
        if (!said)
            break;
        g_ptr_array_add(lines, g_strstrip(g_strndup(start, (gsize)(text - start))));
    }
    return lines;
}

/* It says again a whole line of the other, or opens with the same long stretch of words. */
bool repeats_move(const char *text, const char *before)
{
    enum { LONG_OPENING = 90, SHORT_LINE = 30 };
    g_autoptr(GPtrArray) lines = split_lines(text), earlier = split_lines(before);
    for (guint i = 0; i < lines->len; i++)
        if (strlen(lines->pdata[i]) > SHORT_LINE &&
            g_regex_match_simple("^No |r\\dc\\d", lines->pdata[i], 0, 0) &&
            !g_str_has_prefix(lines->pdata[i], "It ") &&
            g_ptr_array_find_with_equal_func(earlier, lines->pdata[i], g_str_equal, NULL))
            return true;
    return strlen(text) > LONG_OPENING && strncmp(text, before, LONG_OPENING) == 0;
}
