/* What a walkthrough has said already: it is not said twice running, and only it is "known". */
#include "engine/teach/teller.h"

#include <string.h>

static bool has_same_cells(const Clause *one, const Clause *other)
{
    return one->cell_count == other->cell_count &&
           memcmp(one->cells, other->cells, (size_t)one->cell_count) == 0;
}

/* Whether two clauses give the same reason, whatever they conclude from it. That no digit can touch
 * a mark is said of the whole grid. */
static bool have_same_grounds(const Clause *one, const Clause *other)
{
    if (one->kind != other->kind || one->mark != other->mark ||
        (one->kind == CLAUSE_PATTERN && one->technique != other->technique))
        return false;
    if (one->kind == CLAUSE_NEVER && one->mark != MARK_THERMO)
        return one->digits == other->digits;
    if (one->kind == CLAUSE_PATTERN || one->kind == CLAUSE_CAGE)
        return has_same_cells(one, other) &&
               cage_clause_needs_no_sum(one) == cage_clause_needs_no_sum(other) &&
               one->houses == other->houses &&
               (one->empty == other->empty || one->mark != MARK_CAGE) &&
               one->filling_count == other->filling_count &&
               (one->kind == CLAUSE_CAGE || one->digits == other->digits);
    return one->cell == other->cell && (one->kind == CLAUSE_SHAPE || one->other == other->other) &&
           has_same_cells(one, other);
}

static bool have_same_result(const Clause *one, const Clause *other)
{
    if (one->left || other->left)
        return one->cell == other->cell && one->left == other->left;
    if (one->cell != NO_CELL && one->removal_count <= 1 && other->removal_count <= 1)
        return one->cell == other->cell && one->digits == other->digits;
    return (one->kind == CLAUSE_NEVER && one->mark != MARK_THERMO) ||
           (one->removal_count == other->removal_count &&
            memcmp(one->removals, other->removals, (size_t)one->removal_count * sizeof(Removal)) ==
                0);
}

typedef enum { SAID_NOTHING, SAID_GROUNDS, SAID_ALL } Repeat;

static Repeat find_repeat(const Walkthrough *walk, const Move *move, const Clause *clause)
{
    Repeat repeat = SAID_NOTHING;
    for (int i = move->first; move->kind == MOVE_REASONED && i < move->first + move->count; i++) {
        const Clause *said = walk_clause(walk, i);
        if (!said->unspoken && have_same_grounds(said, clause))
            repeat = MAX(repeat, have_same_result(said, clause) ? SAID_ALL : SAID_GROUNDS);
    }
    return repeat;
}

/* Digits in a cell's houses are plain to see, where the next clause says what they leave. */
static bool is_restated(const Clause *clause, const Clause *next)
{
    if (clause->kind != CLAUSE_TAKEN)
        return false;
    return next->kind == CLAUSE_CHAIN ? next->other == clause->cell
                                      : next->kind == CLAUSE_TAKEN || next->kind == CLAUSE_PATTERN;
}

static bool is_sum_of_lines(const Clause *clause)
{
    return clause->total && clause->houses && clause->mark == MARK_CAGE;
}

static bool was_summed(const Walkthrough *walk, const Clause *clause)
{
    for (const Clause *earlier = walk_clause(walk, 0); earlier < clause; earlier++)
        if (is_sum_of_lines(earlier) && !earlier->unspoken && has_same_cells(earlier, clause))
            return true;
    return false;
}

/* `said` is what the words so far have left of each cell, with no look at its houses. */
static void note_said(Clause *clause, Digits *said)
{
    clause->was_said = clause_recalls(clause);
    if (clause->kind == CLAUSE_RECALL)
        clause->was_said = !(said[clause->cell] & (clause->left ? ~clause->left : clause->digits));
    for (int i = 0; clause->kind == CLAUSE_NOT_HERE && i < clause->cell_count; i++)
        clause->was_said &= !(said[clause->cells[i]] & clause->digits);
    if (clause->unspoken)
        return;
    if (clause->left)
        said[clause->cell] &= clause->left;
    for (int i = 0; clause->kind != CLAUSE_NEVER && i < clause->removal_count; i++)
        said[clause->removals[i].cell] &= (Digits)~clause->removals[i].digits;
}

static void drop_repeats(Walkthrough *walk, int index, bool is_routine)
{
    const Move *move = walk_move(walk, index);
    Clause *first = &g_array_index(walk->clauses, Clause, move->first),
           *last = first + move->count - 1;
    for (Clause *clause = first; clause <= last && !clause_places(clause); clause++) {
        Repeat repeat = index > 0 ? find_repeat(walk, move - 1, clause) : SAID_NOTHING;
        bool is_long =
            clause->kind == CLAUSE_PATTERN ||
            (clause->kind == CLAUSE_CAGE && clause->empty > 1 && !cage_clause_needs_no_sum(clause));
        bool leads_on = clause < last && clause[1].kind != CLAUSE_ONLY_DIGIT;
        clause->unspoken |= leads_on && (repeat == SAID_ALL ||
                                         (is_routine && is_restated(clause, clause + 1) &&
                                          (clause == first || clause[-1].cell != clause->cell)));
        clause->is_as_before =
            clause->kind != CLAUSE_NEVER &&
            (repeat == SAID_ALL || (repeat == SAID_GROUNDS && is_long && !is_sum_of_lines(clause)));
    }
}

void mark_repeats(Walkthrough *walk, bool in_sequence)
{
    Digits said[MAX_CELLS];
    for (int cell = 0; cell < MAX_CELLS; cell++)
        said[cell] = walk->start.geometry->all;
    for (int index = 0, digits = 0; index < walk_count(walk); index++) {
        const Move *move = walk_move(walk, index);
        if (in_sequence && move->kind == MOVE_REASONED)
            drop_repeats(walk, index, digits >= walk->first_routine);
        for (int i = move->first; i < move->first + move->count; i++) {
            Clause *clause = &g_array_index(walk->clauses, Clause, i);
            digits += clause_places(clause);
            clause->unspoken |= move->kind != MOVE_REASONED && !clause_places(clause);
            Move so_far = {move->kind, move->first, i - move->first};
            clause->unspoken |=
                clause->kind == CLAUSE_NEVER && find_repeat(walk, &so_far, clause) == SAID_ALL;
            note_said(clause, said);
            clause->was_said |= in_sequence && is_sum_of_lines(clause) && was_summed(walk, clause);
        }
    }
}
