/* Givens and clues that are thrown on a grid at random seldom make a puzzle, unless they are dots.
 * So they are moved about, one at a time and mostly toward where the ladder stops. A move is kept
 * unless it leads further from the level, and the climb ends at the first puzzle that is on it. */
#include "engine/generate/methods.h"

#include "engine/generate/examine.h"
#include "engine/generate/fill.h"
#include "engine/generate/setters.h"
#include "engine/generate/unavoidable.h"
#include "engine/prove/prove.h"
#include "engine/solve/ladder.h"

#include <stddef.h>

enum {
    MOVES_PER_CELL = 4,
    TRIES_FOR_A_MOVE = 12,
    MOVES_TRIED = 200,
    GLANCE_BRANCHES = 60,
    WORK_PER_BRANCH = 20
};

static const Setter *const setters[] = {&mark_setter, &thermo_setter, &cage_setter, &target_setter};

typedef struct {
    const Dealer *dealer;
    const Setter *setter; /* NULL for plain sudoku */
    Laying laying;
    long *budget;
    Trace *trace;
    UnavoidableSets *unavoidable; /* kept only where there are no clues to move */
} Climb;

typedef struct {
    Puzzle puzzle;
    int undone;  /* the candidates that are left where the ladder stops; 0 if it has one solution */
    int off;     /* by how many rungs it then misses the level; 1 if it is too hard */
    Grid placed; /* where the ladder stops */
} Draft;

static bool is_no_further(const Draft *draft, const Draft *other)
{
    return draft->undone == other->undone ? draft->off <= other->off
                                          : draft->undone < other->undone;
}

static void charge(const Climb *climb)
{
    const Trace *trace = climb->trace;
    *climb->budget -= trace->last.geometry->cell_count + trace->work + trace->last.groups.count;
}

static bool rush(const Climb *climb, int rung)
{
    ladder_rush(rung, climb->trace);
    charge(climb);
    return climb->trace->finished;
}

static bool has_one_solution(const Climb *climb, const Draft *draft)
{
    Puzzle begun = draft->puzzle;
    begun.givens = draft->placed;
    Proof proof;
    prove_count(&begun, 2, GLANCE_BRANCHES, &proof);
    *climb->budget -= WORK_PER_BRANCH * proof.branches;
    for (int i = 0; !climb->setter && i < proof.count; i++)
        unavoidable_add(climb->unavoidable, climb->laying.solution, &proof.found[i]);
    return proof.solutions == SOLUTIONS_ONE;
}

/* The high rungs are tried only on a puzzle that has one solution, except among cages, where
 * counting is slower still. True if the ladder finishes it on a rung of the level. */
static bool weigh(const Climb *climb, Draft *draft)
{
    const Recipe *recipe = &climb->dealer->recipe;
    Position *last = &climb->trace->last;
    int top = level_top_rung(&recipe->rules, recipe->level);
    position_start(last, &draft->puzzle, climb->laying.geometry);
    int quick =
        top < CHAIN_RUNG || (climb->setter && climb->setter->is_slow_to_count) ? top : CHAIN_RUNG;
    bool finished = rush(climb, quick);
    draft->placed = last->placed;
    draft->undone = 0;
    draft->off = 1;
    if (!finished && (quick == top || !has_one_solution(climb, draft))) {
        for (int cell = 0; cell < last->geometry->cell_count; cell++)
            draft->undone += digits_count(last->candidates[cell]);
        return false;
    }
    if (!finished && !rush(climb, top))
        return false;
    int rung = climb->trace->rung;
    for (draft->off = 0; level_of(&recipe->rules, rung, INT32_MAX) < recipe->level; rung++)
        draft->off++;
    return draft->off == 0;
}

static bool is_on_level(const Climb *climb, const Draft *draft, Graded *dealt)
{
    const Recipe *recipe = &climb->dealer->recipe;
    dealt->puzzle = draft->puzzle;
    ladder_solve(&dealt->puzzle, level_top_rung(&recipe->rules, recipe->level), climb->trace);
    charge(climb);
    examine_solved(dealt, climb->trace);
    return dealt->level == recipe->level &&
           (!climb->setter || prove_needs_clues(&dealt->puzzle, &dealt->solution));
}

static bool make_move(const Climb *climb, const Draft *from, Puzzle *puzzle)
{
    const Laying *laying = &climb->laying;
    for (int tries = 0; tries < TRIES_FOR_A_MOVE; tries++) {
        int cell = random_below(laying->random, laying->geometry->cell_count);
        for (int i = 0; from->undone && from->placed.digits[cell] && i < MAX_SIZE; i++)
            cell = random_below(laying->random, laying->geometry->cell_count);
        *puzzle = from->puzzle;
        if (climb->setter && random_below(laying->random, 2)
                ? climb->setter->alter(laying, cell, puzzle)
                : givens_move(&climb->dealer->orbits, cell, laying->solution, laying->random,
                              &puzzle->givens))
            return true;
    }
    return false;
}

/* The first move that leaves fewer unavoidable sets without a given, or none. */
static bool choose_move(const Climb *climb, const Draft *from, Puzzle *puzzle)
{
    int open = unavoidable_without_given(climb->unavoidable, &from->puzzle.givens);
    for (int tries = 0; tries < MOVES_TRIED && make_move(climb, from, puzzle); tries++)
        if (unavoidable_without_given(climb->unavoidable, &puzzle->givens) < (open ? open : 1))
            return true;
    return false;
}

static bool climb_to_level(Attempts *attempts, Graded *dealt)
{
    const Dealer *dealer = attempts->dealer;
    Random *random = &attempts->random;
    long *budget = attempts->budget;

    const Recipe *recipe = &dealer->recipe;
    Draft best = {.undone = INT32_MAX}, next = {.puzzle.rules = recipe->rules};
    *budget -= rules_cells(&recipe->rules);
    if (!fill_houses(&next.puzzle, random, budget, &dealt->solution))
        return false;
    Geometry room;
    const Geometry *geometry = geometry_of_puzzle(&next.puzzle, &room);
    int amount = rules_level(&recipe->rules, recipe->level)->clues[geometry->has_boxes];
    UnavoidableSets unavoidable;
    unavoidable.count = 0;
    Climb climb = {
        dealer,           NULL,        {geometry, &dealt->solution, amount, random}, budget,
        &attempts->trace, &unavoidable};
    for (size_t i = 0; i < sizeof setters / sizeof(Setter *); i++)
        climb.setter = setters[i]->marks & recipe->rules.marks ? setters[i] : climb.setter;
    *budget -= climb.setter ? climb.setter->work_to_lay : 0;
    if (climb.setter && !climb.setter->lay(&climb.laying, &next.puzzle))
        return false;
    givens_choose(&dealer->orbits, recipe->givens, &dealt->solution, random, &next.puzzle.givens);
    for (int left = MOVES_PER_CELL * geometry->cell_count; left > 0 && *budget > 0; left--) {
        if (weigh(&climb, &next) && is_on_level(&climb, &next, dealt))
            return true;
        if (is_no_further(&next, &best))
            best = next;
        if (!choose_move(&climb, &best, &next.puzzle))
            return false;
    }
    return false;
}

/* Above easy, a smaller grid needs a smaller share of its cells given. */
static int usual_givens(const Rules *rules, Level level)
{
    enum { WHOLE = MAX_CELLS * 3 * MAX_SIZE };
    int at_nine = rules_level(rules, level)->givens[rules->boxes != BOXES_NONE];
    int share = 2 * MAX_SIZE + (level == LEVEL_EASY ? MAX_SIZE : rules->size);
    return (at_nine * rules_cells(rules) * share + WHOLE / 3) / WHOLE;
}

const DealingMethod climbing = {climb_to_level, usual_givens};
