#include "io/formats/write.h"

#include "base/report.h"
#include "engine/generate/examine.h"
#include "io/formats/fpuzzles.h"
#include "io/formats/link.h"
#include "io/formats/text_grid.h"

#include <string.h>

const char *const puzzle_format_names[FORMAT_COUNT + 1] = {"jsonl",     "text",     "fpuzzles",
                                                           "sudokupad", "puzzlink", NULL};

static void note_loss(GString *lost, bool applies, const char *what)
{
    if (applies)
        g_string_append_printf(lost, "%s%s", lost->len ? ", " : "", what);
}

/* Leaves the puzzle as a reader of that format would see it. */
static void strip(PuzzleFormat format, Puzzle *puzzle, GString *lost)
{
    Rules *rules = &puzzle->rules;
    if (format == FORMAT_PUZZLINK) {
        note_loss(lost, puzzle_count_givens(puzzle) > 0, "givens");
        note_loss(lost, rules->box_rows, "boxes");
        note_loss(lost, !rules->all_dots, "dots = some");
        puzzle->givens = (Grid){0};
        rules_set_boxes(rules, false);
        rules->all_dots = true;
    }
    note_loss(lost, rules->one_two_black, "one-two = black");
    rules->one_two_black = false;
}

static bool survives(PuzzleFormat format, const Graded *graded, GError **error)
{
    Graded exported = *graded;
    g_autoptr(GString) lost = g_string_new("");
    strip(format, &exported.puzzle, lost);
    if (!lost->len)
        return true;
    Solutions solutions = examine(&exported);
    const char *name = puzzle_format_names[format];
    if (solutions != SOLUTIONS_ONE ||
        memcmp(&exported.solution, &graded->solution, sizeof(Grid)) != 0)
        return fail(error,
                    "%s cannot hold %s, and without that the puzzle has %s; use jsonl or text, "
                    "which lose nothing",
                    name, lost->str,
                    solutions == SOLUTIONS_ONE ? "another solution" : solutions_phrase(solutions));
    if (exported.level != graded->level)
        report_warning("%s cannot hold %s; the solution stays the same, but %s becomes %s", name,
                       lost->str, graded->rung ? level_names[graded->level] : "ungraded",
                       exported.rung ? level_names[exported.level] : "ungraded");
    return true;
}

bool puzzle_write(PuzzleFormat format, const Graded *graded, const Labels *labels, GString *out,
                  GError **error)
{
    if (format == FORMAT_JSONL || format == FORMAT_TEXT) {
        (format == FORMAT_JSONL ? record_write : text_grid_write)(graded, labels, out);
        return true;
    }
    if (!survives(format, graded, error))
        return false;
    g_autoptr(GString) json = g_string_new("");
    fpuzzles_write(graded, labels, json);
    g_autofree char *link = format == FORMAT_PUZZLINK    ? link_to_puzzlink(&graded->puzzle)
                            : format == FORMAT_SUDOKUPAD ? link_to_sudokupad(json->str)
                                                         : NULL;
    g_string_append_printf(out, "%s\n", link ? link : json->str);
    return true;
}

void collection_write(const Collection *collection, GString *out)
{
    for (int i = 0; i < collection_count(collection); i++) {
        const Entry *entry = collection_at(collection, i);
        record_write(&entry->graded, &entry->labels, out);
    }
}
