#include "jobs/inspect/solve.h"

#include "base/date.h"
#include "io/words/places.h"
#include "io/words/rules_text.h"

#include <string.h>

static int cell_of(Focus focus, const Entry *entry)
{
    return (focus.row - 1) * entry->graded.puzzle.rules.size + focus.column - 1;
}

bool focus_check(Focus focus, const Entry *entry, Context *context)
{
    int size = entry->graded.puzzle.rules.size;
    if (focus.row > size || focus.column > size)
        return fail_input(context,
                          "a %d×%d grid has no r%dc%d" REMEDY "rows and columns run from 1 to %d",
                          size, size, focus.row, focus.column, size);
    int given = focus.row ? entry->graded.puzzle.givens.digits[cell_of(focus, entry)] : 0;
    return !given || fail_input(context, "the %d in r%dc%d is given" REMEDY "name an empty cell",
                                given, focus.row, focus.column);
}

Walkthrough *focus_walk(Focus focus, const Entry *entry)
{
    return focus.row ? walkthrough_to_cell(&entry->graded, cell_of(focus, entry))
                     : walkthrough_new(&entry->graded, (WalkOptions){0});
}

const char *focus_title(Words *words, Focus focus, const Entry *entry, const Walkthrough *walk)
{
    if (!focus.row || !walk->finished)
        return words_line(words, "explain-title");
    int cell = cell_of(focus, entry);
    return say(words, "explain-cell", "cell",
               cell_name(words, entry->graded.puzzle.rules.size, cell), "digit",
               words_number(words, entry->graded.solution.digits[cell]));
}

const char *solve_name(Words *words, const Entry *entry)
{
    const Labels *labels = &entry->labels;
    int day = date_or_none(labels->date);
    if (!labels->number || labels->pupil) /* a sheet numbers its own puzzles from 1 */
        return NULL;
    if (!day)
        return say(words, "puzzle-number", "n", words_number(words, labels->number));
    /* An issue of a series with no title of its own is headed by its variant. */
    bool has_title =
        labels->series && strcmp(labels->series, words_line(words, "title-variety")) != 0;
    return words_printf(words, "%s %s · %s",
                        has_title ? labels->series : kind_title(words, &entry->graded.puzzle.rules),
                        say(words, "issue-number", "n", words_number(words, labels->number)),
                        date_name(words, day, true));
}
