#include "jobs/inspect/diagnosis.h"

#include "base/limits.h"
#include "engine/prove/diagnose.h"
#include "engine/solve/ladder.h"
#include "io/formats/record.h"

#include <string.h>

static const char *const mark_names[] = {
    [MARK_BLANK] = "no dot", [MARK_WHITE] = "a white dot", [MARK_BLACK] = "a black dot"};

static void append_clue(GString *text, int size, const Clue *clue)
{
    CellCode cell = cell_code(size, clue->cell);
    if (clue->kind != CLUE_GIVEN)
        g_string_append_printf(
            text, "%s between %s and %s", mark_names[clue->value], cell.text,
            cell_code(size, clue->cell + (clue->kind == CLUE_RIGHT ? 1 : size)).text);
    else if (clue->value)
        g_string_append_printf(text, "the given %d at %s", clue->value, cell.text);
    else
        g_string_append_printf(text, "no given at %s", cell.text);
}

static void add_clues(GPtrArray *sentences, const char *opening, int size, const Clues *clues)
{
    GString *text = g_string_new(opening);
    for (int i = 0; i < clues->count; i++)
        append_clue(g_string_append(text, i ? "; " : " "), size, &clues->items[i]);
    g_ptr_array_add(sentences, g_string_free(g_string_append_c(text, '.'), false));
}

static void try_other_rules(const Puzzle *puzzle, GPtrArray *sentences)
{
    Puzzle one_two = *puzzle, dots = *puzzle;
    one_two.rules.one_two_black ^= true;
    dots.rules.all_dots ^= true;
    Proof proof;
    prove_count(&one_two, 2, LIMIT_SEARCH_BRANCHES / 10, &proof);
    if (proof.solutions == SOLUTIONS_ONE)
        g_ptr_array_add(sentences,
                        g_strdup_printf("It would be sound with one-two = %s.",
                                        one_two.rules.one_two_black ? "black" : "either"));
    prove_count(&dots, 2, LIMIT_SEARCH_BRANCHES / 10, &proof);
    if (proof.solutions == SOLUTIONS_ONE)
        g_ptr_array_add(sentences, g_strdup_printf("It would be sound with dots = %s.",
                                                   dots.rules.all_dots ? "all" : "some"));
}

static void explain_none(const Puzzle *puzzle, const Grid *stored, GPtrArray *sentences)
{
    Clues conflict, mends;
    bool irreducible = diagnose_conflict(puzzle, &conflict);
    add_clues(sentences,
              irreducible ? "These clues conflict, and none can be left out:"
                          : "These clues conflict:",
              puzzle->rules.size, &conflict);
    diagnose_mends(puzzle, &conflict, stored, &mends);
    if (stored && mends.count == 0) {
        diagnose_mends(puzzle, &conflict, NULL, &mends);
        g_ptr_array_add(sentences,
                        g_strdup("No one change was found that gives the stored solution."));
    }
    for (int i = 0; i < mends.count; i++) {
        const Clue *mend = &mends.items[i];
        int now = clue_value(puzzle, mend);
        GString *text = g_string_new("One change mends it: ");
        append_clue(text, puzzle->rules.size, mend);
        if (mend->kind == CLUE_GIVEN)
            g_string_append_printf(text, ", where there is now a %d.", now);
        else
            g_string_append_printf(text, ", where there is now %s.", mark_names[now]);
        g_ptr_array_add(sentences, g_string_free(text, false));
    }
}

static bool is_solution(const Puzzle *puzzle, const Grid *grid)
{
    Puzzle filled = *puzzle;
    Proof proof;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        if (puzzle->givens.digits[cell] && puzzle->givens.digits[cell] != grid->digits[cell])
            return false;
    filled.givens = *grid;
    return prove(&filled, &proof) == SOLUTIONS_ONE;
}

static void explain_several(const Puzzle *puzzle, const Grid *stored, GPtrArray *sentences)
{
    int size = puzzle->rules.size;
    Proof proof;
    prove(puzzle, &proof);
    GString *text = g_string_new("Two of them differ at");
    for (int cell = 0; cell < size * size; cell++)
        if (proof.found[0].digits[cell] != proof.found[1].digits[cell])
            g_string_append_printf(text, " %s (%d or %d),", cell_code(size, cell).text,
                                   proof.found[0].digits[cell], proof.found[1].digits[cell]);
    text->str[text->len - 1] = '.';
    g_ptr_array_add(sentences, g_string_free(text, false));
    Clues givens;
    const Grid *intended = stored && is_solution(puzzle, stored) ? stored : NULL;
    if (stored && !intended)
        g_ptr_array_add(sentences, g_strdup("The stored solution is not one of them."));
    if (diagnose_settle(puzzle, &proof, intended, &givens))
        add_clues(sentences,
                  givens.count == 1 ? "One more given would settle it:"
                                    : "These givens together would settle it:",
                  size, &givens);
}

static void explain_stuck(const Puzzle *puzzle, GPtrArray *sentences)
{
    Trace trace;
    ladder_solve(puzzle, TOP_RUNG, &trace);
    int size = puzzle->rules.size, empty = size * size - puzzle_count_givens(puzzle);
    GString *text = g_string_new("");
    g_string_printf(text, "Logic places %d of its %d empty cells and stops.",
                    empty - trace.last.empty_cells, empty);
    GridText grid = grid_text(&trace.last.placed, size);
    for (int cell = 0; trace.last.empty_cells < empty && cell < size * size; cell += size)
        g_string_append_printf(text, "%s%.*s", cell ? "/" : " By rows, the grid is then ", size,
                               grid.text + cell);
    g_ptr_array_add(sentences, g_string_free(text, false));
}

/* False unless the file gives a digit for every cell. */
static bool read_stored_solution(const Entry *entry, Grid *grid)
{
    const Rules *rules = &entry->graded.puzzle.rules;
    const char *text = entry->stated_solution;
    bool whole = text && strlen(text) == (size_t)rules_cells(rules);
    for (int cell = 0; whole && cell < rules_cells(rules); cell++) {
        whole = text[cell] >= '1' && text[cell] <= '0' + rules->size;
        grid->digits[cell] = (uint8_t)(text[cell] - '0');
    }
    return whole;
}

void diagnosis_add(const Entry *entry, Solutions solutions, GPtrArray *sentences)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    Grid grid = {0};
    const Grid *stored = read_stored_solution(entry, &grid) ? &grid : NULL;
    if (solutions == SOLUTIONS_ONE)
        explain_stuck(puzzle, sentences);
    if (solutions == SOLUTIONS_NONE)
        explain_none(puzzle, stored, sentences);
    if (solutions == SOLUTIONS_SEVERAL)
        explain_several(puzzle, stored, sentences);
    if (solutions == SOLUTIONS_NONE || solutions == SOLUTIONS_SEVERAL)
        try_other_rules(puzzle, sentences);
}
