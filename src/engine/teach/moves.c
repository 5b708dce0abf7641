#include "engine/teach/moves.h"

#include "engine/solve/ladder.h"
#include "engine/teach/teller.h"

#include <string.h>

enum {
    LONGEST_MOVE = 50,      /* in words, as clause_length() guesses them */
    ENOUGH_FOR_A_MOVE = 20, /* after so many, a new thought starts a new move */
    MOST_CLUES_LISTED = 8,
    MOST_SINGLES_LISTED = 18,
    FIRST_ROUTINE = 3,
    LEAST_SIZE_THAT_LASTS = 6,
    TOLD_IN_FULL = 2, /* so many digits of a sort come before any is only listed */
};

typedef struct {
    Geometry room;
    Position board;
    Digits known[MAX_CELLS];
    Question question;
    Argument argument;
    bool after_single;
    int digits, first_routine; /* how many it has placed, and as in Walkthrough */
} Solving;

/* Reading a dot is the easiest reason of all to see, so it is given even in an easy puzzle. */
static int usual_rung(const Graded *graded)
{
    return graded->level == LEVEL_UNGRADED
               ? TOP_RUNG
               : level_top_rung(&graded->puzzle.rules, MAX(graded->level, LEVEL_MEDIUM));
}

static Solving *solving_new(const Graded *graded, WalkOptions options)
{
    Solving *solving = g_new0(Solving, 1);
    const Rules *rules = &graded->puzzle.rules;
    bool has_routine = !options.in_full && graded->level >= LEVEL_EXPERT && rules->marks &&
                       rules->variant != VARIANT_MIXED;
    solving->first_routine = has_routine ? FIRST_ROUTINE : G_MAXINT;
    Puzzle begun = graded->puzzle;
    begun.givens = options.start ? *options.start : begun.givens;
    position_start(&solving->board, &begun, geometry_of_puzzle(&begun, &solving->room));
    for (int cell = 0; cell < MAX_CELLS; cell++)
        solving->known[cell] = solving->board.geometry->all;
    solving->question =
        (Question){&solving->board, solving->known,
                   options.is_strict ? graded->rung
                   : options.rung    ? options.rung
                                     : usual_rung(graded),
                   NO_CELL, options.is_strict && graded->rung < techniques[TECHNIQUE_RUN].rung};
    return solving;
}

static void solving_free(Solving *solving)
{
    reasons_clear(&solving->argument.reasons);
    g_free(solving);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solving, solving_free)

static bool solve_next(Solving *solving, GArray *clauses)
{
    if (!search_next(&solving->question, &solving->argument))
        return false;
    const Goal *goal = &solving->argument.goal;
    tell_argument(&solving->argument, solving->known, solving->digits++ >= solving->first_routine,
                  clauses);
    position_place(&solving->board, goal->cell, goal->digit);
    solving->question.near = goal->cell;
    return true;
}

static int clause_length(const Clause *clause)
{
    static const int words[] = {
        [CLAUSE_RECALL] = 6,      [CLAUSE_TAKEN] = 10,    [CLAUSE_READ] = 12,
        [CLAUSE_BETWEEN] = 7,     [CLAUSE_LINE] = 16,     [CLAUSE_SHAPE] = 10,
        [CLAUSE_CHAIN] = 12,      [CLAUSE_NEVER] = 6,     [CLAUSE_NOT_HERE] = 7,
        [CLAUSE_PATTERN] = 12,    [CLAUSE_DEAD_END] = 13, [CLAUSE_ONLY_DIGIT] = 2,
        [CLAUSE_ONLY_PLACE] = 10, [CLAUSE_LAST_CELL] = 9, [CLAUSE_CAGE] = 17,
        [CLAUSE_SUMMED] = 29,     [CLAUSE_PLACE] = 10,    [CLAUSE_BEYOND] = 14,
        [CLAUSE_KEPT_OUT] = 6};
    if (clause->unspoken)
        return 0;
    int length = words[clause->kind] + digits_count(clause->left ? clause->left : clause->digits) +
                 clause->cell_count + clause->filling_count;
    for (int i = 0; clause->kind == CLAUSE_KEPT_OUT && i < clause->removal_count; i++)
        length += 4 + digits_count(clause->removals[i].digits);
    if (clause->kind == CLAUSE_NEVER && clause->mark == MARK_THERMO)
        length += 8;
    if (clause->kind == CLAUSE_PATTERN && marks_have(OPERATIONS, clause->mark))
        length += clause->filling_count * (clause->cell_count - 1);
    if (clause->kind == CLAUSE_CHAIN)
        length += MIN(digits_count(clause->from), MOST_DIGITS_LISTED + 2);
    if (clause->kind == CLAUSE_PATTERN &&
        !(clause->filling_count && clause->technique != TECHNIQUE_RUN_DIGIT))
        length += 12 + 3 * clause->removal_count;
    if (clause->total)
        length += 6 * MAX(clause->removal_count - 1, 0) *
                  !(clause->kind == CLAUSE_PATTERN && clause->filling_count);
    if (clause->total && clause->houses)
        length += 2 * __builtin_popcount(clause->houses) + 10 * (clause->kind == CLAUSE_PATTERN);
    if (technique_follows_links(clause->technique))
        length += 10;
    if (clause->technique == TECHNIQUE_LEFTOVERS || clause->technique == TECHNIQUE_PARITY)
        length += 12;
    return length + 12 * clause->leans_on_missing;
}

int walk_length(const Walkthrough *walk, int index)
{
    const Move *move = walk_move(walk, index);
    int length = move->kind == MOVE_REASONED ? 0 : 12;
    for (const Clause *clause = walk_clause(walk, move->first);
         clause < walk_clause(walk, move->first) + move->count; clause++)
        length += move->kind == MOVE_REASONED ? clause_length(clause) : 3 * clause_places(clause);
    return length;
}

/* Whether a clause goes on from where the one before left off. */
static bool carries_on(const Clause *clause)
{
    const Clause *before = clause - 1;
    if (clause_places(clause) || before->cell == NO_CELL)
        return true;
    return before->cell == clause->cell ||
           (clause->kind == CLAUSE_CHAIN && before->cell == clause->other) ||
           list_has_cell(clause->cells, before->cell, clause->cell_count);
}

/* What goes unspoken stays with the clause that states it, a fact of the whole grid with its use,
 * and a conclusion with its reason. */
static bool is_bound_to_last(const Clause *clause)
{
    const Clause *last = clause - 1;
    return last->unspoken || clause->kind == CLAUSE_ONLY_DIGIT ||
           (last->kind == CLAUSE_NEVER && last->mark != MARK_THERMO);
}

/* Cuts the clauses that lead to one digit into moves. */
static void add_reasoned(GArray *moves, const Clause *clauses, int first, int end)
{
    int length = 0, removals = 0;
    for (int i = first; i < end; i++) {
        int ahead = clause_length(&clauses[i]);
        for (int j = i + 1; j < end && is_bound_to_last(&clauses[j]); j++)
            ahead += clause_length(&clauses[j]);
        bool is_bound = i > first && is_bound_to_last(&clauses[i]);
        if (i == first || (!is_bound && (length + ahead > LONGEST_MOVE ||
                                         (length >= ENOUGH_FOR_A_MOVE && removals > 0 &&
                                          !carries_on(&clauses[i]))))) {
            g_array_append_vals(moves, &(Move){MOVE_REASONED, i, 0}, 1);
            length = removals = 0;
        }
        g_array_index(moves, Move, moves->len - 1).count++;
        length += clause_length(&clauses[i]);
        removals += clauses[i].removal_count;
    }
}

/* The place after the clause that places the next digit. */
static int end_of_digit(const Walkthrough *walk, int first)
{
    while (!clause_places(walk_clause(walk, first)))
        first++;
    return first + 1;
}

/* The list that the digit whose clauses start here could go in, or else MOVE_REASONED. */
static MoveKind list_for(const Clause *clause)
{
    if (clause->kind == CLAUSE_TAKEN ? clause[1].kind == CLAUSE_ONLY_DIGIT : clause_places(clause))
        return MOVE_SINGLES;
    bool is_one_clue =
        clause->kind == CLAUSE_CAGE || (clause->kind == CLAUSE_READ && clause->mark != MARK_BLANK);
    bool follows_clue =
        is_one_clue && clause[clause[1].kind == CLAUSE_TAKEN ? 2 : 1].kind == CLAUSE_ONLY_DIGIT;
    return follows_clue ? MOVE_CLUES : MOVE_REASONED;
}

/* Whether the digit whose clauses start here rests only on clues that are each read by themselves.
 */
static bool is_routine(const Clause *clause)
{
    while (is_read_off_a_clue(clause->kind) || clause->kind == CLAUSE_TAKEN ||
           clause->kind == CLAUSE_KEPT_OUT)
        clause++;
    return clause_places(clause);
}

static bool suits_list(MoveKind kind, const Clause *clause)
{
    return kind == MOVE_ROUTINE ? is_routine(clause)
                                : kind != MOVE_REASONED && list_for(clause) == kind;
}

/* How many digits in a row, from the clause `first` up to `end`, could go in this list. */
static int count_for_list(const Walkthrough *walk, MoveKind kind, int first, int end)
{
    int count = 0;
    for (; first < end && suits_list(kind, walk_clause(walk, first)); count++)
        first = end_of_digit(walk, first);
    return count;
}

/* Lists the digits in as few moves as will hold them, of even lengths. Returns where they end. */
static int add_lists(Walkthrough *walk, MoveKind kind, int first, int count)
{
    int most = kind == MOVE_CLUES ? MOST_CLUES_LISTED : MOST_SINGLES_LISTED,
        first_move = walk_count(walk);
    for (int moves = (count + most - 1) / most; moves > 0; moves--) {
        Move move = {kind, first};
        for (int share = count / moves; share > 0; share--, count--)
            first = end_of_digit(walk, first);
        move.count = first - move.first;
        g_array_append_val(walk->moves, move);
    }
    g_array_index(walk->moves, Move, first_move).ends_solve =
        kind == MOVE_SINGLES && walk->finished && first == (int)walk->clauses->len;
    return first;
}

/* Makes moves of all the clauses. Digits from the clause `listable` on are not listed. */
static void gather_moves(Walkthrough *walk, int listable)
{
    int told[MOVE_SINGLES + 1] = {0}, digits = 0;
    for (int first = 0; first < (int)walk->clauses->len;) {
        MoveKind kind = list_for(walk_clause(walk, first));
        int count = told[kind]++ < TOLD_IN_FULL ? 0 : count_for_list(walk, kind, first, listable);
        int routine =
            digits < walk->first_routine ? 0 : count_for_list(walk, MOVE_ROUTINE, first, listable);
        if (routine > count_for_list(walk, MOVE_SINGLES, first, listable) &&
            told[MOVE_ROUTINE]++ >= TOLD_IN_FULL) {
            kind = MOVE_ROUTINE;
            count = routine;
        }
        digits += MAX(count, 1);
        if (count > 1) {
            first = add_lists(walk, kind, first, count);
            continue;
        }
        add_reasoned(walk->moves, walk_clause(walk, 0), first, end_of_digit(walk, first));
        first = end_of_digit(walk, first);
    }
}

/* Singles are soonest told together, so after one, the others are taken before anything else. */
static bool solve_in_runs(Solving *solving, GArray *clauses)
{
    int rung = solving->question.rung, first = (int)clauses->len;
    solving->question.rung = solving->after_single ? 0 : rung;
    bool moved = solving->after_single && solve_next(solving, clauses);
    solving->question.rung = rung;
    moved = moved || solve_next(solving, clauses);
    solving->after_single =
        moved && list_for(&g_array_index(clauses, Clause, first)) == MOVE_SINGLES;
    return moved;
}

static Walkthrough *start_walkthrough(const Solving *solving)
{
    Walkthrough *walk = g_new(Walkthrough, 1);
    *walk = (Walkthrough){solving->board, g_array_new(false, false, sizeof(Clause)),
                          g_array_new(false, false, sizeof(Move)),
                          .first_routine = solving->first_routine};
    if (walk->start.geometry == &solving->room)
        walk->start.geometry = walk->own_geometry = g_memdup2(&solving->room, sizeof(Geometry));
    return walk;
}

Walkthrough *walkthrough_new(const Graded *graded, WalkOptions options)
{
    g_autoptr(Solving) solving = solving_new(graded, options);
    Walkthrough *walk = start_walkthrough(solving);
    const Position *board = &solving->board;
    int goal = options.most_digits ? MAX(board->empty_cells - options.most_digits, 0) : 0;
    for (bool moved = true; moved && board->empty_cells > goal;)
        moved = (options.in_full ? solve_next : solve_in_runs)(solving, walk->clauses);
    walk->finished = board->empty_cells == goal;
    gather_moves(walk, options.in_full ? 0 : (int)walk->clauses->len);
    mark_repeats(walk, !options.in_full);
    return walk;
}

/* Solves until the cell is placed: at once if it can be, and otherwise after those `wanted`, or any
 * if these are not enough. */
static Walkthrough *walk_toward(const Graded *graded, int cell, const bool *wanted)
{
    enum { SHORT_ARGUMENT = 60 };
    g_autoptr(Solving) solving = solving_new(graded, (WalkOptions){.in_full = true});
    Walkthrough *walk = start_walkthrough(solving);
    bool only_cell[MAX_CELLS] = {false};
    only_cell[cell] = true;
    for (bool moved = true; moved && !solving->board.placed.digits[cell];) {
        solving->question.wanted = only_cell;
        if (!search_next(&solving->question, &solving->argument) ||
            solving->argument.goal.cost > SHORT_ARGUMENT)
            solving->question.wanted = wanted;
        moved = solve_next(solving, walk->clauses);
        solving->question.wanted = NULL;
        moved = moved || solve_next(solving, walk->clauses);
    }
    walk->finished = solving->board.placed.digits[cell] != 0;
    return walk;
}

/* Marks the cells whose digits the last one rests on, directly or not. */
static void find_needed(const Walkthrough *walk, bool *needed)
{
    const Geometry *geometry = walk->start.geometry;
    int last = (int)walk->clauses->len - 1;
    bool is_needed = false;
    memset(needed, 0, MAX_CELLS * sizeof *needed);
    for (int i = last; i >= 0; i--) {
        const Clause *clause = walk_clause(walk, i);
        if (clause_places(clause))
            is_needed = i == last || needed[clause->cell];
        for (int cell = 0; is_needed && cell < geometry->cell_count; cell++)
            needed[cell] |= clause->uses[cell] || geometry->house_set[cell] & clause_houses(clause);
    }
}

Walkthrough *walkthrough_to_cell(const Graded *graded, int cell)
{
    enum { MOST_ROUNDS = 4 };
    bool needed[MAX_CELLS];
    Walkthrough *walk = walk_toward(graded, cell, NULL);
    for (int round = 0; walk->finished && round < MOST_ROUNDS; round++) {
        find_needed(walk, needed);
        Walkthrough *other = walk_toward(graded, cell, needed);
        bool is_shorter = other->clauses->len < walk->clauses->len;
        walkthrough_free(is_shorter ? walk : other);
        if (!is_shorter)
            break;
        walk = other;
    }
    /* The digit that was asked for is never only listed. */
    int last = MAX((int)walk->clauses->len - 1, 0);
    while (last > 0 && !clause_places(walk_clause(walk, last - 1)))
        last--;
    gather_moves(walk, last);
    mark_repeats(walk, true);
    return walk;
}

void walkthrough_free(Walkthrough *walk)
{
    if (!walk)
        return;
    g_array_unref(walk->clauses);
    g_array_unref(walk->moves);
    g_free(walk->own_geometry);
    g_free(walk);
}

void walk_apply(const Walkthrough *walk, int index, Position *position)
{
    const Move *move = walk_move(walk, index);
    for (int i = move->first; i < move->first + move->count; i++) {
        const Clause *clause = walk_clause(walk, i);
        for (int j = 0; j < clause->removal_count; j++)
            position->candidates[clause->removals[j].cell] &= (Digits)~clause->removals[j].digits;
        if (clause_places(clause))
            position_place(position, clause->cell, digits_lowest(clause->digits));
    }
}

bool has_way_in(const Graded *graded)
{
    g_autoptr(Solving) solving = solving_new(graded, (WalkOptions){.in_full = true});
    g_autoptr(Walkthrough) walk = start_walkthrough(solving);
    Trace trace;
    do {
        g_array_set_size(walk->clauses, 0);
        g_array_set_size(walk->moves, 0);
        if (!solve_next(solving, walk->clauses))
            return false;
        add_reasoned(walk->moves, walk_clause(walk, 0), 0, (int)walk->clauses->len);
        if (walk_count(walk) > MOST_MOVES_TO_A_DIGIT)
            return false;
    } while (!ladder_continue(&solving->board, PLAIN_RUNG, &trace));
    return true;
}

bool lasts_past_opening(const Graded *graded)
{
    if (graded->level < LEVEL_EXPERT || graded->puzzle.rules.size < LEAST_SIZE_THAT_LASTS)
        return true;
    Trace trace;
    ladder_explain(&graded->puzzle, &trace);
    int empty = rules_cells(&graded->puzzle.rules) - puzzle_count_givens(&graded->puzzle),
        placed = 0;
    for (const Step *step = trace.steps; step < trace.steps + trace.step_count; step++) {
        placed += step_places(step);
        if (3 * placed > empty && techniques[step->technique].rung >= CHAIN_RUNG)
            return true;
    }
    return false;
}
