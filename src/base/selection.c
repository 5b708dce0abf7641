#include "base/selection.h"

#include "base/date.h"

#include <stdlib.h>
#include <string.h>

bool parse_selection(const char *text, Selection *selection, Context *context)
{
    /* A match splits the text into what is before it, its two numbers, and what is after it. */
    g_auto(GStrv) parts = g_regex_split_simple(
        "^([0-9]{1,7})(?:\\s*(?:\\.\\.+|-|\\x{2013})\\s*([0-9]{1,7}))?$", text, 0, 0);
    if (g_strv_length(parts) > 1) {
        *selection = (Selection){.first = (int)strtol(parts[1], NULL, 10),
                                 .last = (int)strtol(parts[*parts[2] ? 2 : 1], NULL, 10)};
        return selection->first <= selection->last ||
               fail_input(context,
                          "this range ends before it starts" REMEDY "put the lower number first");
    }
    DayRange days;
    if (!strpbrk(text, G_CSET_DIGITS) || strlen(text) < strlen("2027-1-4"))
        return fail_input(context, "give numbers or dates, as in 7,41 or 2027-01-11..2027-01-17");
    if (!parse_date_range(text, &days, context))
        return false;
    *selection = (Selection){days.first, days.last, .dated = true};
    return true;
}

char *selection_text(Selection selection)
{
    if (selection.first == selection.last)
        return selection.dated ? g_strdup(date_text(selection.first).text)
                               : g_strdup_printf("%d", selection.first);
    if (selection.dated)
        return g_strdup_printf("%s..%s", date_text(selection.first).text,
                               date_text(selection.last).text);
    return g_strdup_printf("%d..%d", selection.first, selection.last);
}
