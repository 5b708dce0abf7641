/* What a screen reader gets from a PDF. tests/accessible.sh holds the same files to PDF/UA-1. */
#include "engine/puzzle/houses.h"
#include "support/board.h"

#include <stdlib.h>

#define SHEETS "out/worksheet/worksheets.pdf"

/* Of its figures, in order. */
static char **descriptions_in(const char *path)
{
    const char *all =
        ok("qpdf --json %s | jq -r '.. | .\"/Alt\"? // empty | ltrimstr(\"u:\")'", path);
    return keep(g_strsplit(all, "\n", -1), (GDestroyNotify)g_strfreev);
}

/* The cells that a sentence names. Returns how many. */
static int cells_in(const char *text, int size, uint8_t *cells)
{
    int count = 0;
    for (; *text; text++)
        if (text[0] == 'r' && g_ascii_isdigit(text[1]) && text[2] == 'c')
            cells[count++] = (uint8_t)((text[1] - '1') * size + text[3] - '1');
    return count;
}

static void hear_row(Puzzle *puzzle, const char *sentence)
{
    g_auto(GStrv) items = g_strsplit(strchr(sentence, ':') + 1, ",", -1);
    for (int column = 0; items[column]; column++)
        puzzle->givens.digits[(sentence[4] - '1') * puzzle->rules.size + column] =
            (uint8_t)strtol(items[column], NULL, 10);
}

static void hear_clues(Puzzle *puzzle, const char *sentence, int *regions)
{
    static const char *const openings[] = {
        [MARK_WHITE] = "White dots:", [MARK_BLACK] = "Black dots:", [MARK_BAR] = "Bars:",
        [MARK_X] = "The letter X:",   [MARK_V] = "The letter V:",   [MARK_LESS] = "r"};
    uint8_t cells[4 * MAX_CELLS];
    int count = cells_in(sentence, puzzle->rules.size, cells);
    for (Mark mark = MARK_WHITE; mark <= MARK_LESS; mark++)
        for (int i = 0; g_str_has_prefix(sentence, openings[mark]) && i + 1 < count; i += 2)
            puzzle_set_mark(puzzle, cells[i], cells[i + 1], mark);
    if (g_str_has_prefix(sentence, "A thermometer, from"))
        groups_add(&puzzle->groups, MARK_THERMO, 0, cells, count);
    if (g_str_has_prefix(sentence, "A cage marked")) {
        char *end = NULL;
        uint32_t total = (uint32_t)strtol(sentence + strlen("A cage marked"), &end, 10);
        const char *sign = end;
        groups_add(&puzzle->groups,
                   *sign != ':'                  ? operation_read(&sign)
                   : puzzle->rules.marks & CAGES ? MARK_CAGE
                                                 : MARK_PLUS,
                   total, cells, count);
    }
    for (int i = 0; g_str_has_prefix(sentence, "A region:") && i < count; i++)
        puzzle->regions[cells[i]] = (uint8_t)*regions;
    *regions += g_str_has_prefix(sentence, "A region:");
}

static Puzzle puzzle_heard(const char *description, const Rules *rules)
{
    Puzzle puzzle = {.rules = *rules};
    int regions = 0;
    g_auto(GStrv) sentences = g_strsplit(description, ". ", -1);
    for (char **sentence = sentences; *sentence; sentence++)
        if (g_str_has_prefix(*sentence, "Row "))
            hear_row(&puzzle, *sentence);
        else
            hear_clues(&puzzle, *sentence, &regions);
    return puzzle;
}

TEST(every_variant_could_be_solved_from_its_description)
{
    for (const char *const *variant = variant_names; *variant; variant++) {
        ok("kropki worksheet --variant %s --count 1 --level medium --seed 1", *variant);
        const Graded *graded = &collection_at(puzzles_in("out/worksheet/puzzles.jsonl"), 0)->graded;
        char **said = descriptions_in(SHEETS); /* the example and its answer come first */
        assert_says(said[2], "6×6*1 to 6*Row 1:");
        Puzzle heard = puzzle_heard(said[2], &graded->puzzle.rules);
        assert_true(puzzle_equal(&heard, &graded->puzzle));
        Puzzle answer =
            puzzle_heard(descriptions_in("out/worksheet/answers.pdf")[0], &graded->puzzle.rules);
        assert_memory_equal(&answer.givens, &graded->solution, sizeof(Grid));
    }
}

TEST(a_sheet_is_read_in_order_under_its_headings)
{
    write_file("c.csv", "Name\nMia\n");
    ok("kropki worksheet --names c.csv --count 2 --language de");
    assert_says(
        ok("pdfinfo " SHEETS "; qpdf --json " SHEETS " | jq -r '.. | .\"/Lang\"? // empty'"),
        "Tagged:*yes*u:de");
    assert_says(ok("pdfinfo -struct-text " SHEETS " | tr -s ' \\n' ' '"),
                "H1 (block) \"Kropki*P (block) \"Name Mia*P (block)*Weißer Punkt*Figure*H2 (block) "
                "\"Rätsel 1*Figure*H2 (block) \"Rätsel 2*Figure");
}

static const char *standard_of(const char *path)
{
    return ok("qpdf --json %s | grep -o -e StructTreeRoot -e PDF/X-1a | sort -u", path);
}

TEST(only_files_for_a_press_are_pdf_x)
{
    ok("kropki book --size 4 --count 1 --binding screen -o screen; kropki book --size 6 --count 30 "
       "--printer kdp -o press\n"
       "kropki worksheet --output-condition FOGRA39");
    assert_string_equal(standard_of("screen/book.pdf"), "StructTreeRoot\n");
    assert_string_equal(standard_of("press/interior.pdf"), "PDF/X-1a\n");
    assert_string_equal(standard_of(SHEETS), "PDF/X-1a\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_variant_could_be_solved_from_its_description),
        IN_SCRATCH(a_sheet_is_read_in_order_under_its_headings),
        IN_SCRATCH(only_files_for_a_press_are_pdf_x),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
