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
    PATIENCE_PER_CELL = 2,
    LEAST_SIZE_WITH_ROOM = 8, /* for givens beside its thermometers */
    TRIES_FOR_A_MOVE = 24,
    MOVES_TRIED = 200,
    GLANCE_BRANCHES = 60,
    WORK_PER_BRANCH = 20
};

static const Setter *const setters[] = {&mark_setter, &thermo_setter, &cage_setter, &target_setter};

typedef struct {
    const Dealer *dealer;
    Orbits orbits;        /* of the givens */
    const Setter *setter; /* NULL for plain sudoku */
    Laying laying;
    long *budget;
    Trace *trace;
    UnavoidableSets *unavoidable; /* NULL unless only the givens move */
} Climb;

typedef struct {
    Board board;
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
    Puzzle begun = draft->board.puzzle;
    begun.givens = draft->placed;
    Proof proof;
    prove_count(&begun, 2, GLANCE_BRANCHES, &proof);
    *climb->budget -= WORK_PER_BRANCH * proof.branches;
    for (int i = 0; climb->unavoidable && i < proof.count; i++)
        unavoidable_add(climb->unavoidable, &draft->board.solution, &proof.found[i]);
    return proof.solutions == SOLUTIONS_ONE;
}

/* The high rungs are tried only on a puzzle that has one solution, except among cages, where
 * counting is slower still. True if the ladder finishes it on a rung of the level. */
static bool weigh(const Climb *climb, Draft *draft)
{
    const Recipe *recipe = &climb->dealer->recipe;
    Position *last = &climb->trace->last;
    int top = recipe_top_rung(recipe);
    int excess =
        recipe->most_marks ? puzzle_count_clues(&draft->board.puzzle) - recipe->most_marks : 0;
    if (excess > 0) { /* which is further off than any puzzle */
        *climb->budget -= climb->laying.geometry->cell_count / 4;
        draft->undone = MAX_REMOVALS + excess;
        draft->placed = (Grid){0};
        return false;
    }
    position_start(last, &draft->board.puzzle, climb->laying.geometry);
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
    for (draft->off = 0;
         recipe->has_technique ? rung < top
                               : level_of(&recipe->rules, rung, INT32_MAX) < recipe->level;
         rung++)
        draft->off++;
    return draft->off == 0;
}

/* A cage or thermometer that is wholly given does nothing. */
static bool has_idle_group(const Puzzle *puzzle)
{
    FOR_EACH_GROUP (group, &puzzle->groups) {
        bool is_given = true;
        for (int i = 0; i < group->count; i++)
            is_given &= puzzle->givens.digits[group_cells(&puzzle->groups, group)[i]] != 0;
        if (is_given)
            return true;
    }
    return false;
}

static bool is_on_level(const Climb *climb, const Draft *draft, Graded *dealt)
{
    const Recipe *recipe = &climb->dealer->recipe;
    dealt->puzzle = draft->board.puzzle;
    dealt->solution = draft->board.solution;
    ladder_solve(&dealt->puzzle, recipe_top_rung(recipe), climb->trace);
    charge(climb);
    examine_solved(dealt, climb->trace);
    return dealt->level == recipe->level && !laying_gives_away(&climb->laying, &dealt->solution) &&
           (!climb->setter || (!has_idle_group(&dealt->puzzle) &&
                               prove_needs_clues(&dealt->puzzle, &dealt->solution)));
}

static void copy_givens(Cells cells, Board *board)
{
    board->puzzle.givens = (Grid){0};
    while (cells_any(cells)) {
        int cell = cells_take(&cells);
        board->puzzle.givens.digits[cell] = board->solution.digits[cell];
    }
}

/* Changes the answer, and leaves every clue in its place. Where no clue would have to change with
 * it, a given or two are rubbed out and the grid is filled again. */
static bool change_digits(const Climb *climb, int cell, Board *board)
{
    const Laying *laying = &climb->laying;
    Cells given = grid_filled(&board->puzzle.givens);
    if (cells_any(given) && !(climb->setter && climb->setter->alter)) {
        uint8_t list[MAX_CELLS] = {0};
        for (int i = 0, count = cells_list(given, list); i < 2; i++)
            board->puzzle.givens.digits[list[random_below(laying->random, count)]] = 0;
        if (!fill_under_clues(&board->puzzle, laying->random, climb->budget, &board->solution))
            return false;
    } else {
        fill_swap_digits(laying->geometry, cell, laying->random, &board->solution);
    }
    copy_givens(given, board);
    return !climb->setter || climb->setter->refit(laying, board);
}

typedef enum { CHANGE_GIVEN, CHANGE_CLUE, CHANGE_DIGITS } Change;

static Change choose_change(const Climb *climb)
{
    const Recipe *recipe = &climb->dealer->recipe;
    bool is_fixed = !recipe->givens || cells_any(recipe->pattern);
    Change changes[3] = {is_fixed ? CHANGE_DIGITS : CHANGE_GIVEN};
    int count = 1;
    if (climb->setter && climb->setter->alter && climb->laying.amount)
        changes[count++] = CHANGE_CLUE;
    if (recipe->most_marks && !is_fixed)
        changes[count++] = CHANGE_DIGITS;
    return changes[random_below(climb->laying.random, count)];
}

static bool make_move(const Climb *climb, const Draft *from, Board *board)
{
    const Laying *laying = &climb->laying;
    for (int tries = 0; tries < TRIES_FOR_A_MOVE; tries++) {
        int cell = random_below(laying->random, laying->geometry->cell_count);
        for (int i = 0; from->undone && from->placed.digits[cell] && i < MAX_SIZE; i++)
            cell = random_below(laying->random, laying->geometry->cell_count);
        *board = from->board;
        Change change = choose_change(climb);
        if (change == CHANGE_CLUE     ? climb->setter->alter(laying, cell, board)
            : change == CHANGE_DIGITS ? change_digits(climb, cell, board)
                                      : givens_move(&climb->orbits, cell, &board->solution,
                                                    laying->random, &board->puzzle.givens))
            return true;
    }
    return false;
}

/* The first move that leaves fewer unavoidable sets without a given, or none. */
static bool choose_move(const Climb *climb, const Draft *from, Board *board)
{
    if (!climb->unavoidable)
        return make_move(climb, from, board);
    int open = unavoidable_without_given(climb->unavoidable, &from->board.puzzle.givens);
    for (int tries = 0; tries < MOVES_TRIED && make_move(climb, from, board); tries++)
        if (unavoidable_without_given(climb->unavoidable, &board->puzzle.givens) <
            (open ? open : 1))
            return true;
    return false;
}

static const Setter *setter_of(Marks marks)
{
    for (size_t i = 0; i < sizeof setters / sizeof(Setter *); i++)
        if (setters[i]->marks & marks)
            return setters[i];
    return NULL;
}

/* Round a pinwheel the givens are one too, and they keep off thermometers, if their number allows.
 */
static void follow_figure(Climb *climb, const Groups *groups)
{
    const Recipe *recipe = &climb->dealer->recipe;
    Orbits orbits = climb->orbits;
    if (climb->laying.images.has_quarter_turn)
        orbits_find(recipe->rules.size, SYMMETRY_QUARTER_TURN, &orbits);
    if (orbits_allow(&orbits, recipe->givens))
        climb->orbits = orbits;
    Cells covered = {0};
    FOR_EACH_GROUP (group, groups)
        covered = cells_either(covered, cells_of(group_cells(groups, group), group->count));
    orbits = climb->orbits;
    orbits_avoid(&orbits, covered);
    if (recipe->rules.size >= LEAST_SIZE_WITH_ROOM && orbits_allow(&orbits, recipe->givens) &&
        orbits_allow(&orbits, recipe->givens + 2 * orbits.group_size))
        climb->orbits = orbits;
}

static bool climb_to_level(Attempts *attempts, Graded *dealt)
{
    const Dealer *dealer = attempts->dealer;
    const Recipe *recipe = &dealer->recipe;
    const Setter *setter = setter_of(recipe->rules.marks);
    long *budget = attempts->budget;
    Draft best = {.undone = INT32_MAX}, next = {.board.puzzle.rules = recipe->rules};
    Board *board = &next.board;
    *budget -= rules_cells(&recipe->rules) + (setter ? setter->work_to_lay : 0);
    if (!fill_houses(&board->puzzle, figure_symmetry(attempts), &attempts->random, budget,
                     &board->solution))
        return false;
    Geometry room;
    UnavoidableSets unavoidable;
    unavoidable.count = 0;
    bool moves_only_givens =
        !(setter && setter->alter) && recipe->givens && !cells_any(recipe->pattern);
    Climb climb = {dealer,
                   dealer->orbits,
                   setter,
                   laying_for(attempts, setter, geometry_of_puzzle(&board->puzzle, &room)),
                   budget,
                   &attempts->trace,
                   moves_only_givens ? &unavoidable : NULL};
    if (setter && !setter->lay(&climb.laying, board))
        return false;
    follow_figure(&climb, &board->puzzle.groups);
    if (cells_any(recipe->pattern))
        copy_givens(recipe->pattern, board);
    else
        givens_choose(&climb.orbits, recipe->givens, &board->solution, &attempts->random,
                      &board->puzzle.givens);
    /* It goes on for as long as it keeps coming nearer. */
    int patience = PATIENCE_PER_CELL * rules_cells(&recipe->rules);
    for (int left = patience; left > 0 && *budget > 0; left--) {
        if (weigh(&climb, &next) && is_on_level(&climb, &next, dealt))
            return true;
        left = next.undone < best.undone ? patience : left;
        if (is_no_further(&next, &best))
            best = next;
        if (!choose_move(&climb, &best, board))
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
