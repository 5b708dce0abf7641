/* Counts solutions by depth-first search, drawing the consequences of each guess before the next.
 * Two things make it quick on puzzles with few clues:
 *
 *   - It guesses first in the cells that have led to contradictions. Each cell has a score for
 *     this, its blame.
 *   - A digit that a marked pair or a cage must hold is taken from the rivals of all its places.
 */
#include "engine/prove/prove.h"

#include "base/limits.h"
#include "engine/prove/constraints.h"

#include <string.h>

enum {
    QUEUE_SLOTS = 128, /* a power of two above MAX_CELLS: no cell is in the queue twice */
    LINK_SLOTS = 5,    /* a cell uses at most four */
};

enum {
    BLAME_AT_START = 8, /* above 0, or choose_cell() would take the cell to be settled */
    BLAME_PER_DOT = 96, /* so that the first guesses are next to dots; a black one has twice this */
    BLAME_PER_GROUP = 64, /* shared among its cells */
    BLAME_PER_CONFLICT = 16,
    DECAY_EVERY = 128, /* after this many conflicts, every cell's blame falls by a quarter */
};

typedef struct {
    uint16_t may[MAX_CELLS]; /* the mask of digits that each cell may still be */
    uint16_t has[MAX_UNITS]; /* the digits of each unit's settled cells, once they are followed */
} State;

/* A boundary that is a clue, as one of its two cells sees it. */
typedef struct {
    uint8_t other, mark;
    uint8_t first, below; /* for pair_rivals: the left or upper cell, and 1 if it is the upper */
} Link;

typedef struct {
    const Model *model;
    Link links[MAX_CELLS][LINK_SLOTS];
    uint8_t link_count[MAX_CELLS];
    unsigned blame[MAX_CELLS];
    long conflicts;
    GroupConstraints *constraints;
    Random *random; /* for its guesses, or NULL to take the lowest digit */

    /* The cells and units that have changed, and whose consequences are yet to be drawn. */
    uint8_t settled[MAX_CELLS + 2]; /* a cell comes again only if it is emptied */
    int settled_count;
    uint8_t queue[QUEUE_SLOTS]; /* linked cells that still have a choice */
    unsigned head, tail;
    bool queued[MAX_CELLS];
    uint32_t stale_units;

    long most, budget; /* the limits on solutions and on branches */
    Proof *proof;
} Search;

/* Empty for 0, which stands for an empty cell. */
static inline unsigned mask_of(int digit)
{
    return 1U << digit >> 1;
}

/* Whether a mask has at most one digit. */
static bool lone(unsigned mask)
{
    return (mask & (mask - 1)) == 0;
}

/* Narrows a cell to `mask`, and notes what must be looked at again. False if the mask is empty. */
static inline bool shrink(Search *search, State *state, int cell, unsigned mask)
{
    state->may[cell] = (uint16_t)mask;
    search->stale_units |= search->model->units_of[cell];
    /* Only a settled or linked cell can affect another directly. To avoid a branch, the cell is
     * always written to both lists, and counted only where it belongs. */
    search->settled[search->settled_count] = (uint8_t)cell;
    search->settled_count += lone(mask);
    bool news = !lone(mask) & (search->link_count[cell] != 0) & !search->queued[cell];
    search->queue[search->tail % QUEUE_SLOTS] = (uint8_t)cell;
    search->tail += news;
    search->queued[cell] |= news;
    return mask != 0;
}

/* Blames two cells for a contradiction. Returns false, for the caller to pass on. */
static bool blame(Search *search, int a, int b)
{
    search->blame[a] += BLAME_PER_CONFLICT;
    search->blame[b] += BLAME_PER_CONFLICT;
    return false;
}

/* Takes the digits of `mask` from these rivals of cell `by`. False if that empties one. */
static inline bool deny(Search *search, State *state, const Rivals *rivals, unsigned mask, int by)
{
    uint64_t holders = 0;
#pragma GCC unroll 4
    for (int i = 0; i < rivals->count; i++)
        holders |= (uint64_t)((state->may[rivals->cells[i]] & mask) != 0) << i;
    for (; holders; holders &= holders - 1) {
        int cell = rivals->cells[__builtin_ctzll(holders)];
        if (!shrink(search, state, cell, state->may[cell] & ~mask))
            return blame(search, cell, by);
    }
    return true;
}

/* Narrows the cell across a link to what suits this one. False on a contradiction. */
static inline bool follow_link(Search *search, State *state, int cell, Link link)
{
    unsigned had = state->may[link.other];
    unsigned left = had & search->model->across[link.mark][link.first != cell][state->may[cell]];
    return left == had || shrink(search, state, link.other, left) ||
           blame(search, cell, link.other);
}

static bool follow_settled(Search *search, State *state, int cell)
{
    FOR_EACH_BIT (unit, search->model->units_of[cell])
        state->has[unit] |= state->may[cell];
    if (!deny(search, state, &search->model->rivals[cell], state->may[cell], cell))
        return false;
    for (int i = 0; i < search->link_count[cell]; i++)
        if (!follow_link(search, state, cell, search->links[cell][i]))
            return false;
    return true;
}

static bool follow_narrowed(Search *search, State *state, int cell)
{
    const Model *model = search->model;
    unsigned mask = state->may[cell];
    for (int i = 0; !lone(mask) && i < search->link_count[cell]; i++) {
        Link link = search->links[cell][i];
        if (!follow_link(search, state, cell, link))
            return false;
        unsigned other = state->may[link.other], held = model->held[link.mark][mask | other];
        if (link.mark != MARK_BLANK && held && !lone(other) &&
            !deny(search, state, &model->pair_rivals[link.first][link.below], held, cell))
            return false;
    }
    return true;
}

/* Every digit needs a place in the unit, and takes it if it has only one. False if a digit has no
 * place, or if two need the same cell. */
static bool follow_unit(Search *search, State *state, int unit)
{
    const Model *model = search->model;
    const uint8_t *cells = model->unit_cells[unit];
    if (state->has[unit] == model->full)
        return true;
    unsigned once = 0, twice = 0;
#pragma GCC unroll 3
    for (int i = 0; i < model->size; i++) {
        twice |= once & state->may[cells[i]];
        once |= state->may[cells[i]];
    }
    if (once != model->full)
        return false;
    unsigned forced = once & ~twice & ~state->has[unit];
    for (int i = 0; forced; i++) {
        unsigned mask = state->may[cells[i]] & forced;
        if (!mask)
            continue;
        if (!lone(mask))
            return blame(search, cells[i], cells[i]);
        shrink(search, state, cells[i], mask);
        forced ^= mask;
    }
    return true;
}

/* Takes each digit that a constraint needs from the units that hold all its places in the
 * constraint. */
static bool deny_needed(Search *search, State *state, const GroupConstraint *constraint,
                        unsigned needed)
{
    const Model *model = search->model;
    for (; needed; needed &= needed - 1) {
        unsigned digit = needed & -needed;
        uint32_t units = (1U << model->units) - 1;
        for (int i = 0; i < constraint->count; i++)
            units &= state->may[constraint->cells[i]] & digit
                         ? model->units_of[constraint->cells[i]]
                         : ~0U;
        for (; units; units &= units - 1)
            for (int i = 0; i < model->size; i++) {
                int cell = model->unit_cells[__builtin_ctz(units)][i];
                if (state->may[cell] & digit &&
                    !list_has_cell(constraint->cells, cell, constraint->count) &&
                    !shrink(search, state, cell, state->may[cell] & ~digit))
                    return false;
            }
    }
    return true;
}

static bool follow_constraint(Search *search, State *state, GroupConstraint *constraint)
{
    uint16_t masks[MAX_SIZE];
    unsigned needed = 0, changes = 0;
    for (int i = 0; i < constraint->count; i++) {
        masks[i] = state->may[constraint->cells[i]];
        changes |= masks[i] ^ constraint->followed[i];
    }
    if (!changes)
        return true;
    bool alive = constraint->narrow(search->model, constraint, masks, &needed), is_idle = alive;
    for (int i = 0; alive && i < constraint->count; i++)
        if (masks[i] != state->may[constraint->cells[i]]) {
            alive = shrink(search, state, constraint->cells[i], masks[i]);
            is_idle = false;
        }
    if (is_idle)
        memcpy(constraint->followed, masks, constraint->count * sizeof *masks);
    if (alive && deny_needed(search, state, constraint, needed))
        return true;
    for (int i = 0; i < constraint->count; i++)
        search->blame[constraint->cells[i]] += 2 * BLAME_PER_CONFLICT / constraint->count;
    return false;
}

/* Draws consequences until there are no more, or returns false on a contradiction. Either way it
 * leaves nothing queued. Settled cells say the most for the least, and constraints the least for
 * the most.
 */
static bool propagate(Search *search, State *state)
{
    bool alive = true;
    for (int quiet = 0, constraint = 0; alive;) {
        if (search->settled_count) {
            alive = follow_settled(search, state, search->settled[--search->settled_count]);
        } else if (search->head != search->tail) {
            int cell = search->queue[search->head++ % QUEUE_SLOTS];
            search->queued[cell] = false;
            alive = follow_narrowed(search, state, cell);
        } else if (search->stale_units) {
            int unit = __builtin_ctz(search->stale_units);
            search->stale_units &= search->stale_units - 1;
            alive = follow_unit(search, state, unit);
        } else if (quiet < search->constraints->count) {
            alive = follow_constraint(search, state, &search->constraints->items[constraint]);
            quiet = search->stale_units ? 0 : quiet + 1;
            constraint = constraint + 1 < search->constraints->count ? constraint + 1 : 0;
        } else {
            break;
        }
    }
    while (search->head != search->tail)
        search->queued[search->queue[search->head++ % QUEUE_SLOTS]] = false;
    search->stale_units = 0;
    search->settled_count = 0;
    return alive;
}

/* The unsettled cell with the highest ratio of blame to digits left; -1 if all are settled. */
static int choose_cell(const Search *search, const State *state)
{
    /* Multiplying by this stands in for dividing by the number of digits, to about the power 1.5. A
     * settled cell scores 0. */
    static const unsigned share[MAX_SIZE + 1] = {0, 0, 1260, 700, 460, 330, 250, 200, 160, 130};
    /* The cell's number rides in the low bits of its score, so one maximum finds both. */
    enum { CELL_BITS = 8, CELL_MASK = (1 << CELL_BITS) - 1 };
    uint64_t best = 0;
    for (int cell = 0; cell < search->model->cells; cell++) {
        uint64_t score =
            (uint64_t)search->blame[cell] * share[search->model->bits[state->may[cell]]];
        uint64_t ranked = score << CELL_BITS | (uint64_t)cell;
        best = ranked > best ? ranked : best;
    }
    return best >> CELL_BITS ? (int)(best & CELL_MASK) : -1;
}

/* Blames the cell of a failed guess. Old blame fades, so that recent conflicts count for more. */
static void note_conflict(Search *search, int cell)
{
    search->blame[cell] += BLAME_PER_CONFLICT;
    if (++search->conflicts % DECAY_EVERY == 0)
        for (int i = 0; i < search->model->cells; i++)
            search->blame[i] -= search->blame[i] / 4;
}

static void note_solution(Search *search, const State *state)
{
    Proof *proof = search->proof;
    if (proof->count < 2) {
        Grid *grid = &proof->found[proof->count];
        *grid = (Grid){0};
        for (int cell = 0; cell < search->model->cells; cell++)
            grid->digits[cell] = (uint8_t)(__builtin_ctz(state->may[cell]) + 1);
    }
    proof->count++;
}

/* Guesses a cell's digit and searches on from there, then goes on without that digit. False
 * means that the whole search must stop: it has enough solutions, or its budget is spent. */
static bool explore(Search *search, State *state)
{
    for (;;) {
        int cell = choose_cell(search, state);
        if (cell < 0) {
            note_solution(search, state);
            return search->proof->count < search->most;
        }
        if (++search->proof->branches > search->budget)
            return false;
        unsigned mask = state->may[cell], rest = mask;
        for (int skip = search->random ? random_below(search->random, search->model->bits[mask])
                                       : 0;
             skip > 0; skip--)
            rest &= rest - 1;
        unsigned digit = rest & -rest;
        State trial = *state;
        shrink(search, &trial, cell, digit);
        if (!propagate(search, &trial))
            note_conflict(search, cell);
        else if (!explore(search, &trial))
            return false;
        shrink(search, state, cell, mask ^ digit);
        if (!propagate(search, state)) {
            note_conflict(search, cell);
            return true;
        }
    }
}

/* Links a cell with the one to its right or below it. To avoid a branch, the links are always
 * written, but counted only if the mark is a clue. */
static inline void link_cells(Search *search, const Rules *rules, int cell, int below, Mark mark)
{
    int other = cell + (below ? rules->size : 1);
    bool dot = mark != MARK_BLANK && mark != MARK_UNKNOWN;
    bool clue = dot | (mark == MARK_BLANK && rules->negative);
    Link link = {(uint8_t)other, (uint8_t)mark, (uint8_t)cell, (uint8_t)below};
    search->links[cell][search->link_count[cell]] = link;
    link.other = (uint8_t)cell;
    search->links[other][search->link_count[other]] = link;
    search->link_count[cell] += clue;
    search->link_count[other] += clue;
    unsigned blame = BLAME_PER_DOT * (dot + (mark == MARK_BLACK));
    search->blame[cell] += blame;
    search->blame[other] += blame;
}

static void read_boundaries(Search *search, const Puzzle *puzzle)
{
    int size = puzzle->rules.size;
    for (int row = 0, cell = 0; row < size; row++)
        for (int column = 0; column < size; column++, cell++) {
            if (column + 1 < size)
                link_cells(search, &puzzle->rules, cell, 0, puzzle->right[cell]);
            if (row + 1 < size)
                link_cells(search, &puzzle->rules, cell, 1, puzzle->below[cell]);
        }
}

/* Sets up the state, with all that the givens say of their units and across their links, so that
 * they need not be followed. False if two givens clash, or if they leave a cell with no digit. */
static bool read_givens(Search *search, const Puzzle *puzzle, State *state)
{
    const Model *model = search->model;
    uint16_t barred[MAX_CELLS] = {0};
    unsigned clash = 0;
    for (int unit = 0; unit < model->units; unit++) {
        unsigned taken = 0;
        for (int i = 0; i < model->size; i++) {
            unsigned mask = mask_of(puzzle->givens.digits[model->unit_cells[unit][i]]);
            clash |= taken & mask;
            taken |= mask;
        }
        state->has[unit] = (uint16_t)taken;
        for (int i = 0; i < model->size; i++)
            barred[model->unit_cells[unit][i]] |= (uint16_t)taken;
    }
    for (int cell = 0; cell < model->cells; cell++) {
        unsigned given = mask_of(puzzle->givens.digits[cell]);
        state->may[cell] = (uint16_t)(given | (model->full & ~barred[cell] & -(unsigned)!given));
    }
    for (int cell = 0; cell < model->cells; cell++) {
        unsigned left = state->may[cell];
        for (int i = 0; i < search->link_count[cell]; i++) {
            Link link = search->links[cell][i];
            left &= model->across[link.mark][link.first == cell][state->may[link.other]];
        }
        search->blame[cell] += BLAME_AT_START;
        clash |= !shrink(search, state, cell, left);
        search->settled_count -= puzzle->givens.digits[cell] != 0;
    }
    return !clash;
}

static void count_solutions(const Puzzle *puzzle, bool with_clues, long most, long budget,
                            Random *random, Proof *proof)
{
    GroupConstraints constraints;
    constraints.count = 0;
    Model room;
    Search search = {.model = model_of(puzzle, &room),
                     .constraints = &constraints,
                     .random = random,
                     .most = most,
                     .budget = budget,
                     .proof = proof};
    State state = {0};
    proof->count = proof->branches = 0;
    if (with_clues) {
        read_boundaries(&search, puzzle);
        constraints_read(search.model, &puzzle->groups, &constraints);
        for (int i = 0; i < puzzle->groups.count; i++)
            for (int j = 0; j < constraints.items[i].count; j++)
                search.blame[constraints.items[i].cells[j]] +=
                    BLAME_PER_GROUP / constraints.items[i].count;
    }
    if (read_givens(&search, puzzle, &state) && propagate(&search, &state))
        explore(&search, &state);
    if (proof->count >= 2)
        proof->solutions = SOLUTIONS_SEVERAL;
    else if (proof->branches > budget)
        proof->solutions = SOLUTIONS_UNDECIDED;
    else
        proof->solutions = proof->count ? SOLUTIONS_ONE : SOLUTIONS_NONE;
}

void prove_count(const Puzzle *puzzle, long most, long budget, Proof *proof)
{
    count_solutions(puzzle, true, most, budget, NULL, proof);
}

void prove_any(const Puzzle *puzzle, Random *random, long budget, Proof *proof)
{
    count_solutions(puzzle, true, 1, budget, random, proof);
}

Solutions prove(const Puzzle *puzzle, Proof *proof)
{
    prove_count(puzzle, 2, LIMIT_SEARCH_BRANCHES, proof);
    return proof->solutions;
}

/* A quick way to find a second solution when the clues are ignored: let two digits change places
 * in some of the units. False only means that there is none of this kind.
 *
 * A unit is stuck if either digit is a given there. A cell that cannot change in one of its units
 * cannot change in the others, so those are stuck too. If any units are still free when that has
 * spread, the two digits can be swapped in all of those. */
static bool can_swap_digits(const Model *model, const Grid *givens, const Grid *solution)
{
    /* For each digit, the cells where it is not a given, and the units where it is one. */
    uint8_t homes[MAX_SIZE][MAX_SIZE] = {{0}}, count[MAX_SIZE] = {0};
    uint32_t pinned[MAX_SIZE] = {0};
    for (int cell = 0; cell < model->cells; cell++) {
        int digit = solution->digits[cell] - 1;
        homes[digit][count[digit]] = (uint8_t)cell;
        count[digit] += !givens->digits[cell];
        pinned[digit] |= givens->digits[cell] ? model->units_of[cell] : 0;
    }
    uint32_t all_units = (1U << model->units) - 1;
    for (int a = 0; a < model->size; a++)
        for (int b = 0; b < a; b++) {
            uint32_t stuck = pinned[a] | pinned[b], before = 0;
            while (stuck != before && stuck != all_units) {
                before = stuck;
                for (int side = 0, digit = a; side < 2; side++, digit = b)
                    for (int i = 0; i < count[digit]; i++) {
                        uint32_t units = model->units_of[homes[digit][i]];
                        uint32_t all_if_stuck = -(uint32_t)((units & stuck) != 0);
                        stuck |= units & all_if_stuck;
                    }
            }
            if (stuck != all_units)
                return true;
        }
    return false;
}

bool prove_needs_clues(const Puzzle *puzzle, const Grid *solution)
{
    Model room;
    if (can_swap_digits(model_of(puzzle, &room), &puzzle->givens, solution))
        return true;
    Proof proof;
    count_solutions(puzzle, false, 2, LIMIT_SEARCH_BRANCHES, NULL, &proof);
    return proof.solutions == SOLUTIONS_SEVERAL;
}
