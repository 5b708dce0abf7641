/* Each reason is told just before it is used, and only as far as it is used. `told` follows what
 * has been said of each cell, so that no clause takes for granted more than a reader has heard. */
#include "engine/teach/teller.h"

static void say_facts(Telling *telling, int cell, Digits digits, Purpose purpose);

/* Whether any of these facts rests on a reason that is being told. `walked` starts empty. */
static bool rests_on_busy(const Telling *telling, int cell, Digits digits, Digits *walked)
{
    FOR_EACH_DIGIT (digit, digits & options(telling, cell) & ~walked[cell]) {
        walked[cell] |= digit_bit(digit);
        int index = telling->argument->reason_of[cell][digit];
        const Reason *reason = reason_at(telling->reasons, index);
        const Pattern *pattern = reason_pattern(telling->reasons, reason);
        if (telling->busy[index] ||
            (reason->kind == CLAUSE_CHAIN &&
             rests_on_busy(telling, reason->other,
                           chain_needs(telling->reasons, reason, digit_bit(digit)), walked)))
            return true;
        for (int i = 0; pattern && i < pattern->need_count; i++)
            if (rests_on_busy(telling, pattern->needs[i].cell, pattern->needs[i].digits, walked))
                return true;
    }
    return false;
}

/* The reason that keeps out of a chain's cell the digits that have no partner at all. */
static Reason shape_for(const Telling *telling, const Reason *chain, Digits lonely)
{
    const Reasons *reasons = telling->reasons;
    for (int i = reasons->first[chain->cell];
         !mark_is_drawn(chain->mark) && i < reasons->first[chain->cell + 1]; i++)
        if (reason_at(reasons, i)->kind == CLAUSE_PLACE &&
            !(lonely & ~reason_at(reasons, i)->eliminated))
            return *reason_at(reasons, i);
    return (Reason){CLAUSE_SHAPE,        0, chain->cell, chain->other, .mark = chain->mark,
                    .eliminated = lonely};
}

static void say_chain(Telling *telling, int index, Digits digits, Purpose purpose)
{
    const Reason *chain = reason_at(telling->reasons, index);
    bool was_busy = telling->busy[index];
    telling->busy[index] = true;
    /* What the chain is to rule out later is said now, where that can be. */
    FOR_EACH_DIGIT (digit, telling->argument->needed[chain->cell] & options(telling, chain->cell))
        if (telling->argument->reason_of[chain->cell][digit] == index &&
            !rests_on_busy(telling, chain->other,
                           chain_needs(telling->reasons, chain, digit_bit(digit)),
                           (Digits[MAX_CELLS]){0}))
            digits |= digit_bit(digit);
    Digits needs = chain_needs(telling->reasons, chain, digits);
    say_facts(telling, chain->other, needs, FOR_RESTATED);
    telling->busy[index] = was_busy;
    Clause clause =
        clause_of(CLAUSE_CHAIN, technique_across(&telling->board->rules, chain->mark, FORM_CHAIN),
                  chain->cell);
    clause.digits = digits & options(telling, chain->cell);
    if (!clause.digits)
        return;
    needs = chain_needs(telling->reasons, chain, clause.digits);
    say_taken(telling, chain->other, needs, chain->mark == MARK_BLANK);
    clause.other = chain->other;
    clause.mark = chain->mark;
    clause.uses[chain->other] = true;
    /* A digit with no partner for a mark owes nothing to the other cell: that is a shape. */
    Digits lonely = chain->mark == MARK_BLANK
                        ? 0
                        : clause.digits & ~geometry_back(telling->geometry, chain->mark,
                                                         telling->geometry->all);
    if (lonely != clause.digits) {
        choose_chain_form(telling, &clause, purpose);
        clause.digits &= clause.form == CHAIN_DENIES ? ~lonely : clause.digits;
        say_of_cell(telling, &clause);
    }
    if (lonely &= options(telling, chain->cell)) {
        Reason shape = shape_for(telling, chain, lonely);
        say_plain_reason(telling, &shape, lonely, purpose);
    }
}

/* Rules one digit out of several cells: the long arguments first, and what is plain last. */
static void say_not_here(Telling *telling, const Removal *all, int count, Digits digit)
{
    Removal needs[MOST_NEEDS];
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (all[i].digits & digit)
            needs[kept++] = (Removal){all[i].cell, digit};
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < kept; i++) {
            ClauseKind kind =
                reason_at(telling->reasons,
                          telling->argument->reason_of[needs[i].cell][digits_lowest(digit)])
                    ->kind;
            if (pass == 0 ? kind >= CLAUSE_CHAIN
                          : kind != CLAUSE_SHAPE && kind != CLAUSE_RECALL && kind != CLAUSE_PLACE &&
                                !(telling->is_routine && is_read_off_a_clue(kind)))
                say_facts(telling, needs[i].cell, digit, FOR_DIGIT);
        }
    say_together(telling, needs, kept, CLAUSE_RECALL, MARK_UNKNOWN);
    if (telling->is_routine)
        say_kept_out(telling, needs, kept);
    FOR_EACH_BIT (mark, telling->board->rules.marks & ~ANY_CAGES)
        say_together(telling, needs, kept, mark == MARK_THERMO ? CLAUSE_PLACE : CLAUSE_SHAPE, mark);
    for (int i = 0; i < kept; i++)
        say_facts(telling, needs[i].cell, digit, FOR_DIGIT);
}

/* Limits leave a cell many digits, so the reader is shown how it comes down to the pattern's. */
static void say_cells_narrowed(Telling *telling, const Pattern *pattern)
{
    for (int i = 0; i < pattern->cell_count; i++)
        if (telling->told[pattern->cells[i]] != telling->geometry->all &&
            is_few(options(telling, pattern->cells[i])))
            say_taken(telling, pattern->cells[i], telling->geometry->all, true);
}

/* Of two cells that make `sum`, one loses just the digits that the other cannot make up. */
static void say_partners_taken(Telling *telling, const Pattern *pattern, int sum)
{
    Removal loser = pattern->removals[0];
    Digits lost =
        loser.digits & telling->argument->needed[loser.cell] & options(telling, loser.cell);
    Digits partners = 0;
    FOR_EACH_DIGIT (digit, lost)
        partners |= digits_at_least(sum - (int)digit) & digits_at_most(sum - (int)digit);
    for (int i = 0; i < pattern->cell_count; i++)
        if (pattern->cells[i] != loser.cell && telling->board->candidates[pattern->cells[i]])
            say_taken(telling, pattern->cells[i], partners, false);
}

static void say_premises(Telling *telling, const Pattern *pattern)
{
    const Cluster *cluster = &pattern->cluster;
    Premise premise = techniques[pattern->technique].premise;
    bool by_digit = premise == PREMISE_HIDDEN || premise == PREMISE_ABSENT;
    Purpose purpose =
        technique_lists_fillings(pattern->technique) || cluster->count ? FOR_CELL : FOR_RESTATED;
    FOR_EACH_DIGIT (digit, by_digit ? pattern->digits : 0)
        say_not_here(telling, pattern->needs, pattern->need_count, digit_bit(digit));
    for (int i = 0; i < pattern->need_count; i++)
        say_facts(telling, pattern->needs[i].cell, pattern->needs[i].digits, purpose);
    if (telling->board->rules.marks & (SIGNS | THERMOS | ANY_CAGES) && !by_digit && !cluster->count)
        say_cells_narrowed(telling, pattern);
    int rest = 0;
    bool adds = cluster->mark == MARK_CAGE || cluster->mark == MARK_PLUS;
    if (adds && cluster->total && !technique_finds_digit(pattern->technique) &&
        cluster_rest(telling->board, cluster, &rest) == 2)
        say_partners_taken(telling, pattern, rest);
}

/* A sum is given once, with all that it takes from the cell, if that settles it or is soon said. It
 * lists no choices, of which other clues may have ruled some out. */
static void say_all_of_sum(Telling *telling, const Cluster *cluster, Clause *clause)
{
    Removal *lost = &clause->removals[0];
    Digits told[MAX_SIZE];
    for (int i = 0; i < cluster->count; i++)
        told[i] = options(telling, cluster->cells[i]) |
                  digit_bit(telling->board->placed.digits[cluster->cells[i]]);
    Digits fits = cluster_fit(telling->geometry, cluster, told)
                      .occurring[list_find_cell(cluster->cells, lost->cell, cluster->count)];
    Digits all = lost->digits | (options(telling, lost->cell) & ~fits);
    if (digits_single(fits)) {
        clause->cell = lost->cell;
        clause->left = telling->told[lost->cell] = fits;
    }
    lost->digits = digits_single(fits) || is_few(all) ? all : lost->digits;
    telling->told[lost->cell] &= (Digits)~lost->digits;
}

static void say_pattern(Telling *telling, int index)
{
    const Reason *reason = reason_at(telling->reasons, index);
    const Pattern *pattern = reason_pattern(telling->reasons, reason);
    telling->busy[index] = true;
    say_premises(telling, pattern);
    telling->busy[index] = false;
    Clause clause = clause_of(reason->kind, pattern->technique, NO_CELL);
    detail_pattern(telling, pattern, &clause);
    FOR_EACH_BIT (house,
                  techniques[pattern->technique].premise == PREMISE_HIDDEN ? pattern->houses : 0)
        use_house(telling, &clause, (int)house, pattern->digits);
    /* In a whole solve, a pair says all that it does, or it would be found again and again. */
    bool is_whole = telling->is_routine && pattern->cell_count == 2 &&
                    digits_count(pattern->digits) == 2 &&
                    techniques[pattern->technique].form == FORM_PATTERN &&
                    pattern->removal_count <= MOST_DIGITS_LISTED;
    for (const Removal *removal = pattern->removals;
         removal < pattern->removals + pattern->removal_count; removal++) {
        Digits lost = removal->digits &
                      (is_whole ? removal->digits : telling->argument->needed[removal->cell]);
        if (lost & options(telling, removal->cell))
            rule_out(telling, &clause, removal->cell, lost);
    }
    if (clause.removal_count == 0)
        return;
    if (pattern->cluster.total && !technique_finds_digit(clause.technique) && !clause.filling_count)
        say_all_of_sum(telling, &pattern->cluster, &clause);
    say_clause(telling, &clause);
}

/* Long arguments come first, then what narrows a cell to a few digits, and then the rest. */
static int order_of_saying(const Reason *reason)
{
    if (reason->kind >= CLAUSE_CHAIN)
        return -(int)reason->kind;
    return reason->kind == CLAUSE_READ && reason->mark == MARK_BLANK ? CLAUSE_CHAIN
                                                                     : (int)reason->kind;
}

static void say_facts(Telling *telling, int cell, Digits digits, Purpose purpose)
{
    while (digits &= options(telling, cell)) {
        const int *reason_of = telling->argument->reason_of[cell];
        int index = reason_of[digits_lowest(digits)];
        FOR_EACH_DIGIT (digit, digits)
            if (order_of_saying(reason_at(telling->reasons, reason_of[digit])) <
                order_of_saying(reason_at(telling->reasons, index)))
                index = reason_of[digit];
        Digits its = 0;
        FOR_EACH_DIGIT (digit, digits)
            its |= reason_of[digit] == index ? digit_bit(digit) : 0;
        const Reason *reason = reason_at(telling->reasons, index);
        if (reason->kind == CLAUSE_CHAIN)
            say_chain(telling, index, its, purpose);
        else if (reason->kind >= CLAUSE_PATTERN)
            say_pattern(telling, index);
        else if (telling->is_routine && is_read_off_a_clue(reason->kind) &&
                 cell != telling->argument->goal.cell)
            say_kept_out(telling, &(Removal){(uint8_t)cell, its}, 1);
        else /* a recall may go unspoken only if nothing comes between it and its restating */
            say_plain_reason(telling, reason, its,
                             purpose == FOR_RESTATED && its != digits ? FOR_CELL : purpose);
    }
}

/* The digits of a cell whose reasons are long arguments, or else only deny a few digits. */
static Digits ruled_out_by(const Telling *telling, int cell, Digits digits, bool long_arguments)
{
    Digits found = 0;
    FOR_EACH_DIGIT (digit, digits & options(telling, cell)) {
        const Reason *reason =
            reason_at(telling->reasons, telling->argument->reason_of[cell][digit]);
        bool denies =
            reason->kind < CLAUSE_CHAIN && !is_few(telling->told[cell] & ~reason->eliminated);
        denies |= reason->kind == CLAUSE_READ && reason->mark == MARK_BLANK;
        found |= (long_arguments ? reason->kind >= CLAUSE_CHAIN : denies) ? digit_bit(digit) : 0;
    }
    return found;
}

/* A cell is first brought down to a few digits, and those are then struck one by one. */
static void say_only_digit(Telling *telling, const Goal *goal)
{
    int cell = goal->cell,
        house = goal->opener < 0 ? house_completed_by(telling->board, cell) : NO_HOUSE;
    Clause clause = clause_of(house == NO_HOUSE ? CLAUSE_ONLY_DIGIT : CLAUSE_LAST_CELL,
                              TECHNIQUE_NAKED_SINGLE, cell);
    Digits others = telling->geometry->all & ~digit_bit((unsigned)goal->digit);
    clause.digits = digit_bit((unsigned)goal->digit);
    clause.house = house;
    if (house == NO_HOUSE) {
        Digits barred =
            goal->opener >= 0 ? reason_at(telling->reasons, goal->opener)->eliminated : 0;
        say_facts(telling, cell, ruled_out_by(telling, cell, others & ~barred, true), FOR_CELL);
        if (telling->told[cell] & barred)
            say_plain_reason(telling, reason_at(telling->reasons, goal->opener), 0, FOR_CELL);
        say_facts(telling, cell, others & ~ruled_out_by(telling, cell, others, false), FOR_CELL);
        if (!is_few(telling->told[cell]) && is_few(options(telling, cell)))
            say_taken(telling, cell, others, true);
        say_facts(telling, cell, others, FOR_CELL);
        say_taken(telling, cell, others, true);
    }
    for (int i = 0; house != NO_HOUSE && i < telling->geometry->size; i++)
        clause.uses[telling->geometry->houses[house].cells[i]] = true;
    g_array_append_val(telling->clauses, clause);
}

static void say_only_place(Telling *telling, const Goal *goal)
{
    Removal needs[MAX_SIZE];
    Clause clause = clause_of(CLAUSE_ONLY_PLACE, TECHNIQUE_HIDDEN_SINGLE, goal->cell);
    clause.digits = digit_bit((unsigned)goal->digit);
    clause.house = goal->house;
    say_not_here(telling, needs, goal_needs(telling->board, goal, needs), clause.digits);
    use_house(telling, &clause, goal->house, clause.digits);
    g_array_append_val(telling->clauses, clause);
}

/* In a mixed puzzle, a boundary with one mark may still lack another. */
static bool leans_on_missing_mark(const Position *board, const Clause *clause)
{
    Rules plain = board->rules;
    plain.negative = 0;
    Digits lost = clause->left ? (Digits)~clause->left : clause->digits;
    Digits from = clause->kind == CLAUSE_READ || clause->kind == CLAUSE_CHAIN
                      ? clause->from
                      : board->geometry->all;
    if (clause->kind == CLAUSE_CHAIN && clause->form == CHAIN_DENIES)
        from = board->geometry->all & ~from;
    return mark_is_drawn(clause->mark) &&
           board->rules.negative & ~clue_table[clause->mark].family &&
           lost & geometry_back(geometry_of(&plain), clause->mark, from) &
               ~geometry_back(board->geometry, clause->mark, from);
}

void tell_argument(const Argument *argument, Digits *known, bool is_routine, GArray *clauses)
{
    const Position *board = argument->reasons.board;
    g_autofree bool *busy = g_new0(bool, argument->reasons.all->len + 1);
    Telling telling = {
        argument,           &argument->reasons,      board, board->geometry, .busy = busy,
        .clauses = clauses, .is_routine = is_routine};
    for (int cell = 0; cell < board->geometry->cell_count; cell++)
        telling.told[cell] = board->geometry->all;
    guint first = clauses->len;
    (argument->goal.house == NO_HOUSE ? say_only_digit : say_only_place)(&telling, &argument->goal);
    for (guint i = first; board->rules.variant == VARIANT_MIXED && i < clauses->len; i++) {
        Clause *clause = &g_array_index(clauses, Clause, i);
        clause->leans_on_missing = leans_on_missing_mark(board, clause);
    }
    for (int cell = 0; cell < board->geometry->cell_count; cell++)
        if (telling.is_hard_won[cell])
            known[cell] &= telling.told[cell];
}
