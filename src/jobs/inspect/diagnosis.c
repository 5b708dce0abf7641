#include "jobs/inspect/finding.h"

#include "base/limits.h"
#include "engine/prove/diagnose.h"
#include "engine/solve/ladder.h"
#include "io/formats/groups.h"
#include "io/formats/record.h"

#include <string.h>

static void tell_mark(GString *text, const Rules *rules, Mark mark)
{
    if (mark == MARK_BLANK)
        g_string_append_printf(text, "no %s", family_noun(rules->marks));
    else
        g_string_append(text, mark_has_direction(mark) ? "a sign" : clue_table[mark].phrase);
}

static void tell_group(GString *text, const Puzzle *puzzle, const Clue *clue)
{
    Puzzle changed = *puzzle;
    clue_set(&changed, *clue);
    const Group *group = &changed.groups.items[clue->cell];
    const GroupFormat *format = group_format(group->mark);
    g_string_append_printf(text, "the %s ", format->noun);
    format->describe(&changed, group, text);
}

static void tell_boundary(GString *text, const Rules *rules, const Clue *clue)
{
    CellCode first = cell_code(rules->size, clue->cell),
             second = cell_code(rules->size, clue_neighbour(clue, rules->size));
    if (mark_has_direction(clue->value)) {
        g_string_append_printf(text, "the sign %s %c %s", first.text,
                               clue_table[clue->value].letter, second.text);
        return;
    }
    tell_mark(text, rules, clue->value);
    g_string_append_printf(text, " between %s and %s", first.text, second.text);
}

static void tell_clue(Finding *finding, const Puzzle *puzzle, const Clue *clue)
{
    CellCode cell = cell_code(puzzle->rules.size, clue->cell);
    if (clue->kind == CLUE_GROUP)
        tell_group(finding->text, puzzle, clue);
    else if (clue->kind != CLUE_GIVEN)
        tell_boundary(finding->text, &puzzle->rules, clue);
    else if (clue->value)
        g_string_append_printf(finding->text, "the given %d at %s", clue->value, cell.text);
    else
        g_string_append_printf(finding->text, "no given at %s", cell.text);
    finding_add_clue(finding, *clue);
}

static void tell_clues(Finding *finding, const Puzzle *puzzle, const Clues *clues)
{
    for (int i = 0; i < clues->count; i++) {
        g_string_append(finding->text, i ? "; " : " ");
        tell_clue(finding, puzzle, &clues->items[i]);
    }
    g_string_append_c(finding->text, '.');
}

/* Ends the sentence about a mend with what it replaces. */
static void tell_replaced(GString *text, const Puzzle *puzzle, const Clue *mend)
{
    int now = clue_value(puzzle, mend);
    if (mend->kind == CLUE_GIVEN) {
        g_string_append_printf(text, ", where there is now a %d", now);
    } else if (mend->kind == CLUE_GROUP &&
               !mark_has_direction(puzzle->groups.items[mend->cell].mark)) {
        g_string_append_printf(text, ", where the %s is now %d",
                               puzzle->rules.marks & CAGES ? "sum" : "target", now);
    } else if (mend->kind == CLUE_GROUP) {
        g_string_append(text, ", where the bulb is now at the other end");
    } else if (mark_has_direction(now) && mark_has_direction(mend->value)) {
        g_string_append(text, ", where it now points the other way");
    } else {
        g_string_append(text, ", where there is now ");
        tell_mark(text, &puzzle->rules, now);
    }
    g_string_append_c(text, '.');
}

/* Takes `rules`, which is the change as a record would have it. */
static void try_rule(const Puzzle *changed, const char *how, json_t *rules, GPtrArray *findings)
{
    Proof proof;
    prove_count(changed, 2, LIMIT_SEARCH_BRANCHES / 10, &proof);
    if (proof.solutions == SOLUTIONS_ONE)
        findings_add(findings, "rule", "It would be sound %s.", how)->rules = rules;
    else
        json_decref(rules);
}

static void try_kropki_rules(const Puzzle *puzzle, GPtrArray *findings)
{
    Puzzle one_two = *puzzle, dots = *puzzle;
    bool black = one_two.rules.one_two_black ^= true, all = !puzzle->rules.negative;
    rules_show_all(&dots.rules, all);
    try_rule(&one_two, black ? "with one-two = black" : "with one-two = either",
             json_pack("{ss}", "one_two", black ? "black" : "either"), findings);
    try_rule(&dots, all ? "with dots = all" : "with dots = some",
             json_pack("{ss}", "dots", all ? "all" : "some"), findings);
}

/* Tries it with the opposite meaning for the absence of one family of marks. */
static void try_negative(const Puzzle *puzzle, Marks family, GPtrArray *findings)
{
    Puzzle changed = *puzzle;
    bool had = puzzle->rules.negative & family;
    changed.rules.negative =
        (uint8_t)(had ? puzzle->rules.negative & ~family : puzzle->rules.negative | family);
    json_t *letters = json_array();
    FOR_EACH_BIT (mark, changed.rules.negative)
        json_array_append_new(letters, json_stringn(&clue_table[mark].letter, 1));
    g_autofree char *how = g_strdup_printf("%s the rule that all %ss are shown",
                                           had ? "without" : "with", family_noun(family));
    try_rule(&changed, how, json_pack("{so}", "negative", letters), findings);
}

static void try_other_rules(const Puzzle *puzzle, GPtrArray *findings)
{
    static const Marks families[] = {DOTS, BARS, LETTERS};
    if (rules_variant(&puzzle->rules)->has_one_two)
        try_kropki_rules(puzzle, findings);
    for (size_t i = 0; !rules_variant(&puzzle->rules)->has_one_two && i < G_N_ELEMENTS(families);
         i++)
        if (puzzle->rules.marks & families[i])
            try_negative(puzzle, families[i], findings);
    Puzzle changed = *puzzle;
    Rules *rules = &changed.rules;
    rules->diagonals ^= true;
    try_rule(&changed, rules->diagonals ? "with diagonals" : "without diagonals",
             json_pack("{sb}", "diagonals", rules->diagonals), findings);
    rules->diagonals ^= true;
    if (rules->boxes == BOXES_JIGSAW || !rules_set_boxes(rules, !rules->boxes))
        return;
    const char *how = rules->boxes ? "with boxes" : "without boxes";
    g_autoptr(json_t) box =
        rules->boxes ? json_pack("[ii]", rules->box_rows, rules->box_columns) : json_null();
    guint before = findings->len;
    try_rule(&changed, how, json_pack("{sO}", "box", box), findings);
    if (findings->len > before || !rules_variant(rules)->has_one_two)
        return;
    /* Both of these differ between our 9×9 and our smaller grids. */
    const char *one_two = (rules->one_two_black ^= true) ? "black" : "either";
    g_autofree char *both = g_strdup_printf("%s, and with one-two = %s", how, one_two);
    try_rule(&changed, both, json_pack("{sO ss}", "box", box, "one_two", one_two), findings);
}

static void explain_none(const Puzzle *puzzle, const Grid *stored, GPtrArray *findings)
{
    Clues conflict, mends;
    bool irreducible = diagnose_conflict(puzzle, &conflict);
    if (conflict.count == 0) {
        findings_add(findings, "conflict",
                     "No digits can fill these regions%s, even with no clues.",
                     puzzle->rules.diagonals ? " and diagonals" : "");
        return;
    }
    tell_clues(findings_add(findings, "conflict", "These clues conflict%s:",
                            irreducible ? ", and none can be left out" : ""),
               puzzle, &conflict);
    diagnose_mends(puzzle, &conflict, stored, &mends);
    if (stored && mends.count == 0) {
        diagnose_mends(puzzle, &conflict, NULL, &mends);
        findings_add(findings, "stored", "No one change was found that gives the stored solution.");
    }
    for (int i = 0; i < mends.count; i++) {
        Finding *finding = findings_add(findings, "mend", "One change mends it: ");
        tell_clue(finding, puzzle, &mends.items[i]);
        tell_replaced(finding->text, puzzle, &mends.items[i]);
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

static void explain_several(const Puzzle *puzzle, const Grid *stored, GPtrArray *findings)
{
    int size = puzzle->rules.size;
    Proof proof;
    prove(puzzle, &proof);
    Finding *differ = findings_add(findings, "differ", "Two of them differ at");
    for (int cell = 0; cell < size * size; cell++) {
        int first = proof.found[0].digits[cell], second = proof.found[1].digits[cell];
        if (first == second)
            continue;
        g_string_append_printf(differ->text, " %s (%d or %d),", cell_code(size, cell).text, first,
                               second);
        finding_add_clue(differ, (Clue){CLUE_GIVEN, cell, first});
        finding_add_clue(differ, (Clue){CLUE_GIVEN, cell, second});
    }
    differ->text->str[differ->text->len - 1] = '.';
    Clues givens;
    const Grid *intended = stored && is_solution(puzzle, stored) ? stored : NULL;
    if (stored && !intended)
        findings_add(findings, "stored", "The stored solution is not one of them.");
    if (diagnose_settle(puzzle, &proof, intended, &givens))
        tell_clues(findings_add(findings, "settle", "%s would settle it:",
                                givens.count == 1 ? "One more given" : "These givens together"),
                   puzzle, &givens);
}

static void explain_stuck(const Puzzle *puzzle, GPtrArray *findings)
{
    Trace trace;
    ladder_solve(puzzle, TOP_RUNG, &trace);
    int size = puzzle->rules.size, empty = size * size - puzzle_count_givens(puzzle);
    Finding *finding =
        findings_add(findings, "stuck", "Logic places %d of its %d empty cells and stops.",
                     empty - trace.last.empty_cells, empty);
    GridText grid = grid_text(&trace.last.placed, size);
    for (int cell = 0; trace.last.empty_cells < empty && cell < size * size; cell += size)
        g_string_append_printf(finding->text, "%s%.*s", cell ? "/" : " By rows, the grid is then ",
                               size, grid.text + cell);
    for (int cell = 0; cell < size * size; cell++)
        if (trace.last.placed.digits[cell] && !puzzle->givens.digits[cell])
            finding_add_clue(finding, (Clue){CLUE_GIVEN, cell, trace.last.placed.digits[cell]});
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

void diagnosis_add(const Entry *entry, Solutions solutions, GPtrArray *findings)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    Grid grid = {0};
    const Grid *stored = read_stored_solution(entry, &grid) ? &grid : NULL;
    if (solutions == SOLUTIONS_ONE)
        explain_stuck(puzzle, findings);
    if (solutions == SOLUTIONS_NONE)
        explain_none(puzzle, stored, findings);
    if (solutions == SOLUTIONS_SEVERAL)
        explain_several(puzzle, stored, findings);
    if (solutions == SOLUTIONS_NONE || solutions == SOLUTIONS_SEVERAL)
        try_other_rules(puzzle, findings);
}
