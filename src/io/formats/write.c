#include "io/formats/write.h"

#include "io/formats/fpuzzles.h"
#include "io/formats/link.h"
#include "io/formats/plain_sudoku.h"
#include "io/formats/text_grid.h"

const char *const puzzle_format_names[FORMAT_COUNT + 1] = {
    "jsonl", "text", "fpuzzles", "sudokupad", "puzzlink", "sdm", "sdk", "ss", NULL};

static void note_loss(GString *lost, bool applies, const char *what)
{
    if (applies)
        g_string_append_printf(lost, "%s%s", lost->len ? ", " : "", what);
}

static bool is_our_own(PuzzleFormat format)
{
    return format == FORMAT_JSONL || format == FORMAT_TEXT;
}

const char *puzzle_format_only(PuzzleFormat format, const Rules *rules)
{
    Rules plain = rules_default(VARIANT_SUDOKU, rules->size);
    if (format >= FORMAT_SDM && !(plain.box_rows && rules_equal(rules, &plain)))
        return "plain sudoku with the usual boxes";
    if (format == FORMAT_PUZZLINK && rules->variant != VARIANT_KROPKI)
        return "Kropki";
    if (format == FORMAT_PUZZLINK && rules_have_odd_houses(rules))
        return "Kropki with no regions or diagonals";
    return !is_our_own(format) && rules->marks & OPERATIONS ? "a Killer's cages" : NULL;
}

char *puzzle_reduce(PuzzleFormat format, Puzzle *puzzle)
{
    if (is_our_own(format))
        return NULL;
    GString *lost = g_string_new("");
    Rules *rules = &puzzle->rules;
    if (format == FORMAT_PUZZLINK) {
        note_loss(lost, puzzle_count_givens(puzzle) > 0, "givens");
        note_loss(lost, rules->boxes, "boxes");
        note_loss(lost, !rules->negative, "dots = some");
        puzzle->givens = (Grid){0};
        rules_set_boxes(rules, false);
        rules_show_all(rules, true);
    }
    Marks letters = rules->negative & LETTERS;
    if (letters && letters != LETTERS) {
        note_loss(lost, true, "a negative rule for only one of X and V");
        rules->negative &= (uint8_t)~LETTERS;
        puzzle_classify(puzzle, VARIANT_MIXED);
    }
    note_loss(lost, rules->one_two_black, "one-two = black");
    rules->one_two_black = false;
    return g_string_free(lost, lost->len == 0);
}

static void write_foreign(PuzzleFormat format, const Graded *graded, const Labels *labels,
                          GString *out)
{
    Graded reduced = *graded;
    g_free(puzzle_reduce(format, &reduced.puzzle));
    g_autoptr(GString) json = g_string_new("");
    fpuzzles_write(&reduced, labels, json);
    g_autofree char *link = format == FORMAT_PUZZLINK    ? link_to_puzzlink(&reduced.puzzle)
                            : format == FORMAT_SUDOKUPAD ? link_to_sudokupad(json->str)
                                                         : NULL;
    g_string_append_printf(out, "%s\n", link ? link : json->str);
}

void puzzle_write(PuzzleFormat format, const Graded *graded, const Labels *labels, GString *out)
{
    if (format == FORMAT_SDK && labels && labels->author) {
        g_autofree char *author = g_strdelimit(g_strdup(labels->author), "\r\n", ' ');
        g_string_append_printf(out, "#A%s\n", author);
    }
    if (is_our_own(format))
        (format == FORMAT_JSONL ? record_write : text_grid_write)(graded, labels, out);
    else if (format == FORMAT_SDM)
        plain_sudoku_write_line(&graded->puzzle, out);
    else if (format == FORMAT_SDK || format == FORMAT_SS)
        plain_sudoku_write_rows(&graded->puzzle, format == FORMAT_SS, out);
    else
        write_foreign(format, graded, labels, out);
}
