/* Saying one thing: the clauses that need nothing else to be told first. */
#include "engine/teach/teller.h"

#include <string.h>

enum { MOST_TAKEN_NAMED = 3 };

/* Whether it gives a sum, and then only says what some cells are not. */
static bool denies_by_sum(const Clause *clause)
{
    if (clause->kind == CLAUSE_CAGE)
        return !cage_clause_needs_no_sum(clause) && !clause->left && clause->empty > 1 &&
               clause->removal_count;
    return clause->kind == CLAUSE_PATTERN && clause->total && !clause->left &&
           !clause->filling_count && !technique_finds_digit(clause->technique);
}

void say_clause(const Telling *telling, const Clause *clause)
{
    enum { MOST_JOINED = 3 };
    GArray *clauses = telling->clauses;
    Clause *last = clauses->len ? &g_array_index(clauses, Clause, clauses->len - 1) : NULL;
    if (last && denies_by_sum(last) && denies_by_sum(clause) &&
        last->technique == clause->technique && last->kind == clause->kind &&
        last->houses == clause->houses && last->removal_count < MOST_JOINED &&
        memcmp(last->cells, clause->cells, sizeof last->cells) == 0 &&
        last->cell_count == clause->cell_count)
        last->removals[last->removal_count++] = clause->removals[0];
    else
        g_array_append_vals(clauses, clause, 1);
}

void say_of_cell(Telling *telling, Clause *clause)
{
    rule_out(telling, clause, clause->cell, clause->left ? (Digits)~clause->left : clause->digits);
    say_clause(telling, clause);
}

/* The placed cell of a house that has the digit, or NO_CELL. */
static int holder(const Telling *telling, int house, unsigned digit)
{
    for (int i = 0; i < telling->geometry->size; i++)
        if (telling->board->placed.digits[telling->geometry->houses[house].cells[i]] == digit)
            return telling->geometry->houses[house].cells[i];
    return NO_CELL;
}

/* Marks a placed digit that keeps each of these out of the cell: one that is marked, if any is. */
static void use_blockers(const Telling *telling, Clause *clause, int cell, Digits digits)
{
    FOR_EACH_DIGIT (digit,
                    telling->board->placed.digits[cell]
                        ? 0
                        : digits & telling->geometry->all & ~telling->board->candidates[cell]) {
        int blocker = NO_CELL;
        FOR_EACH_BIT (house, clause->house != NO_HOUSE && clause->kind == CLAUSE_TAKEN
                                 ? 1U << clause->house
                                 : telling->geometry->house_set[cell]) {
            int found = holder(telling, (int)house, digit);
            blocker =
                found != NO_CELL && (blocker == NO_CELL || clause->uses[found]) ? found : blocker;
        }
        if (blocker != NO_CELL)
            clause->uses[blocker] = true;
    }
}

void use_house(const Telling *telling, Clause *clause, int house, Digits digits)
{
    for (int i = 0; i < telling->geometry->size; i++)
        use_blockers(telling, clause, telling->geometry->houses[house].cells[i], digits);
}

void say_taken(Telling *telling, int cell, Digits digits, bool list_left)
{
    digits &= telling->told[cell] & ~telling->board->candidates[cell];
    if (!digits)
        return;
    Clause clause = clause_of(CLAUSE_TAKEN, TECHNIQUE_NAKED_SINGLE, cell);
    if (is_few(options(telling, cell)) && (list_left || digits_count(digits) > MOST_TAKEN_NAMED))
        digits = telling->told[cell] & ~telling->board->candidates[cell];
    clause.digits = digits;
    clause.left = is_few(telling->told[cell] & ~digits) ? telling->told[cell] & ~digits : 0;
    FOR_EACH_BIT (house, telling->geometry->house_set[cell]) {
        bool has_all = clause.house == NO_HOUSE;
        FOR_EACH_DIGIT (digit, digits)
            has_all &= holder(telling, (int)house, digit) != NO_CELL;
        clause.house = has_all ? (int)house : clause.house;
    }
    use_blockers(telling, &clause, cell, digits);
    say_of_cell(telling, &clause);
}

void say_plain_reason(Telling *telling, const Reason *reason, Digits digits, Purpose purpose)
{
    int cell = reason->cell;
    bool recall = reason->kind == CLAUSE_RECALL, blank = !recall && reason->mark == MARK_BLANK;
    Clause clause = clause_of(reason->kind, TECHNIQUE_NAKED_SINGLE, cell);
    Digits left = telling->told[cell] & ~reason->eliminated;
    if (recall &&
        (purpose == FOR_RESTATED || !is_few(left))) /* pencil marks go as digits are placed */
        left &= telling->board->candidates[cell];
    bool is_last_of_sum = (reason->kind == CLAUSE_CAGE || reason->kind == CLAUSE_SUMMED) &&
                          digits_single(telling->geometry->all & ~reason->eliminated);
    bool is_dot_read = reason->kind == CLAUSE_READ && !blank && !mark_has_direction(reason->mark);
    bool lists = reason->kind == CLAUSE_BETWEEN || is_last_of_sum ||
                 (is_dot_read && is_few(left)) ||
                 (purpose != FOR_DIGIT && is_few(left) &&
                  (digits_single(left) || (!blank && reason->kind != CLAUSE_SHAPE)));
    lists &= reason->kind != CLAUSE_LINE || !is_few(telling->told[cell]);
    clause.left = lists ? left : 0;
    clause.digits =
        digits | (reason->eliminated & telling->argument->needed[cell] & telling->told[cell]);
    /* A limit is given whole, or what is said next might seem to go against it. */
    bool is_limit = !recall && reason->kind != CLAUSE_SHAPE && mark_has_direction(reason->mark);
    if ((reason->kind == CLAUSE_SHAPE && purpose != FOR_DIGIT) ||
        (is_limit && is_few(reason->eliminated & telling->told[cell])))
        clause.digits = reason->eliminated & telling->told[cell];
    clause.unspoken = recall && purpose == FOR_RESTATED;
    if (!recall)
        detail_plain_reason(telling, reason, &clause);
    say_of_cell(telling, &clause);
}

/* "No 5 or 7 can touch a black dot" is one clause. False if the last is not of that sort. */
static bool join_last(const Telling *telling, const Clause *clause)
{
    GArray *clauses = telling->clauses;
    Clause *last = clauses->len ? &g_array_index(clauses, Clause, clauses->len - 1) : NULL;
    if (!last || clause->kind != CLAUSE_NEVER || last->kind != CLAUSE_NEVER ||
        last->mark != clause->mark || clause->mark == MARK_THERMO ||
        last->removal_count + clause->removal_count > MOST_CLAUSE_REMOVALS)
        return false;
    last->digits |= clause->digits;
    for (int i = 0; i < clause->removal_count; i++) {
        last->removals[last->removal_count++] = clause->removals[i];
        last->uses[clause->removals[i].cell] = true;
    }
    return true;
}

void say_together(Telling *telling, const Removal *needs, int count, ClauseKind kind, Mark mark)
{
    Clause clause =
        clause_of(kind == CLAUSE_RECALL ? CLAUSE_NOT_HERE : CLAUSE_NEVER, TECHNIQUE_SHAPE, NO_CELL);
    clause.mark = mark;
    if (kind != CLAUSE_RECALL)
        clause.technique = technique_across(&telling->board->rules, mark, FORM_SHAPE);
    for (const Removal *need = needs; need < needs + count; need++) {
        if (!(options(telling, need->cell) & need->digits))
            continue;
        const Reason *reason =
            reason_at(telling->reasons,
                      telling->argument->reason_of[need->cell][digits_lowest(need->digits)]);
        if (reason->kind != kind || (kind == CLAUSE_SHAPE && reason->mark != mark))
            continue;
        clause.digits = need->digits;
        clause.cells[clause.cell_count++] = need->cell;
        rule_out(telling, &clause, need->cell, need->digits);
        if (clause.cell_count == MAX_SIZE)
            break;
    }
    if (clause.cell_count > 0 && !join_last(telling, &clause))
        g_array_append_val(telling->clauses, clause);
}

void say_kept_out(Telling *telling, const Removal *needs, int count)
{
    GArray *clauses = telling->clauses;
    Clause clause = clause_of(CLAUSE_KEPT_OUT, TECHNIQUE_NAKED_SINGLE, NO_CELL);
    Clause *last = clauses->len ? &g_array_index(clauses, Clause, clauses->len - 1) : NULL;
    for (const Removal *need = needs; need < needs + count; need++) {
        Digits digits = 0;
        FOR_EACH_DIGIT (digit, need->digits & options(telling, need->cell))
            if (is_read_off_a_clue(
                    reason_at(telling->reasons, telling->argument->reason_of[need->cell][digit])
                        ->kind))
                digits |= digit_bit(digit);
        if (digits)
            rule_out(telling, &clause, need->cell, digits);
    }
    if (!last || last->kind != CLAUSE_KEPT_OUT ||
        last->removal_count + clause.removal_count > MOST_DIGITS_LISTED) {
        g_array_append_vals(clauses, &clause, clause.removal_count > 0);
        return;
    }
    for (const Removal *lost = clause.removals; lost < clause.removals + clause.removal_count;
         lost++) {
        int place = 0;
        while (place < last->removal_count && last->removals[place].cell != lost->cell)
            place++;
        last->removal_count = MAX(last->removal_count, place + 1);
        last->removals[place] = (Removal){lost->cell, last->removals[place].digits | lost->digits};
        last->uses[lost->cell] = true;
    }
}
