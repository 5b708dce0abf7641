/* Facts are settled cheapest first, as in Dijkstra's search. A fact costs the sum of the weights of
 * all the reasons in its proof, each counted once. Each fact picks its reason without regard to the
 * others, so the cheapest few goals are then pruned of the reasons that they can do without. */
#include "engine/teach/search.h"

#include "engine/teach/patterns.h"

#include <stdlib.h>
#include <string.h>

/* What it costs to see that a digit can be placed, besides its reasons. */
enum {
    COST_LAST_CELL = 12,
    COST_PLACE_IN_BOX = 13,
    COST_PLACE_IN_LINE = 15,
    COST_BY_HOUSES = 14,
    MOST_FOR_DISTANCE = 4
};

enum {
    CHEAPEST_WITH_CHAIN = 24, /* so no chain need be sought while there is a goal under this */
    FIRST_PATTERN_LOOK = 30, /* patterns are sought at this cost, and then at each doubling of it */
    GOALS_PRUNED = 6,
    SLACK = 15, /* pruning may well save this much */
};

typedef struct {
    const Question *question;
    const Position *board;
    Argument *argument;
    Reasons *reasons;
    int cost[MAX_CELLS][MAX_SIZE + 1];
    Digits left[MAX_CELLS];    /* the candidates that no settled fact rules out */
    Digits pending[MAX_CELLS]; /* those of them that have a reason */

    bool has_goal[MAX_CELLS];
    Digits house_has_goal[MAX_HOUSES];
    Goal goals[GOALS_PRUNED + 1]; /* cheapest first */
    int goal_count;

    /* A walk through one proof. */
    unsigned stamp;
    Digits walked[MAX_CELLS];
    GArray *met; /* of int: if not NULL, gains each reason after those that it rests on */
} GoalSearch;

static void start_walk(GoalSearch *search)
{
    search->stamp++;
    memset(search->walked, 0, sizeof search->walked);
}

static int walk_needs(GoalSearch *search, const Removal *needs, int count);

static int walk_reason(GoalSearch *search, int index, Digits digits)
{
    Reason *reason = reason_at(search->reasons, index);
    const Pattern *pattern = reason_pattern(search->reasons, reason);
    bool is_new = reason->stamp != search->stamp;
    int cost = is_new ? reason->weight : 0;
    reason->stamp = search->stamp;
    if (reason->kind == CLAUSE_CHAIN)
        cost += walk_needs(
            search, &(Removal){reason->other, chain_needs(search->reasons, reason, digits)}, 1);
    else if (pattern && is_new)
        cost += walk_needs(search, pattern->needs, pattern->need_count);
    if (is_new && search->met)
        g_array_append_val(search->met, index);
    return cost;
}

/* The weight of the reasons for these facts that the walk has not yet met. */
static int walk_needs(GoalSearch *search, const Removal *needs, int count)
{
    int cost = 0;
    for (const Removal *need = needs; need < needs + count; need++)
        FOR_EACH_DIGIT (digit, need->digits & search->board->candidates[need->cell]) {
            if (search->walked[need->cell] & digit_bit(digit))
                continue;
            search->walked[need->cell] |= digit_bit(digit);
            cost += walk_reason(search, search->argument->reason_of[need->cell][digit],
                                digit_bit(digit));
        }
    return cost;
}

int goal_needs(const Position *board, const Goal *goal, Removal needs[MAX_SIZE])
{
    Digits digit = digit_bit((unsigned)goal->digit);
    if (goal->house == NO_HOUSE) {
        needs[0] = (Removal){(uint8_t)goal->cell, board->candidates[goal->cell] & ~digit};
        return 1;
    }
    int count = 0;
    for (int i = 0; i < board->geometry->size; i++) {
        uint8_t cell = board->geometry->houses[goal->house].cells[i];
        if (cell != goal->cell && board->candidates[cell] & digit)
            needs[count++] = (Removal){cell, digit};
    }
    return count;
}

int house_completed_by(const Position *board, int cell)
{
    const Geometry *geometry = board->geometry;
    FOR_EACH_BIT (house, geometry->house_set[cell]) {
        int empty = 0;
        for (int i = 0; i < geometry->size; i++)
            empty += !board->placed.digits[geometry->houses[house].cells[i]];
        if (empty == 1)
            return (int)house;
    }
    return NO_HOUSE;
}

static int cost_to_see(const GoalSearch *search, const Goal *goal)
{
    int size = search->board->geometry->size, near = search->question->near;
    int distance = near == NO_CELL ? 0
                                   : abs(near / size - goal->cell / size) +
                                         abs(near % size - goal->cell % size) - 1;
    int cost = MIN(distance, MOST_FOR_DISTANCE);
    if (goal->house != NO_HOUSE)
        return cost + (house_is_box(search->board->geometry->houses[goal->house].kind)
                           ? COST_PLACE_IN_BOX
                           : COST_PLACE_IN_LINE);
    if (goal->opener >= 0)
        return cost;
    return cost + (house_completed_by(search->board, goal->cell) == NO_HOUSE ? COST_BY_HOUSES
                                                                             : COST_LAST_CELL);
}

static int walk_goal(GoalSearch *search, const Goal *goal)
{
    Removal needs[MAX_SIZE];
    int count = goal_needs(search->board, goal, needs), cost = cost_to_see(search, goal);
    start_walk(search);
    if (goal->opener >= 0) {
        cost += walk_reason(search, goal->opener, 0);
        search->walked[goal->cell] = reason_at(search->reasons, goal->opener)->eliminated &
                                     search->board->candidates[goal->cell];
    }
    return cost + walk_needs(search, needs, count);
}

/* A dot to a placed digit, or any such clue that leaves only a few. */
static bool is_opener(const GoalSearch *search, const Reason *reason)
{
    if (reason->kind == CLAUSE_READ && !mark_has_direction(reason->mark))
        return reason->mark != MARK_BLANK;
    return (reason->kind == CLAUSE_READ || reason->kind == CLAUSE_CAGE ||
            reason->kind == CLAUSE_SUMMED) &&
           digits_count(search->board->geometry->all & ~reason->eliminated) <=
               2 + (reason->kind == CLAUSE_READ);
}

/* Of the cell's openers, the one that leaves the least. The newest wins a tie. */
static int find_opener(const GoalSearch *search, int cell)
{
    int best = -1, least = G_MAXINT;
    for (int i = search->reasons->first[cell]; i < search->reasons->first[cell + 1]; i++) {
        const Reason *reason = reason_at(search->reasons, i);
        if (!is_opener(search, reason) ||
            (reason->kind == CLAUSE_SUMMED &&
             search->argument->reason_of[cell][digits_lowest(
                 reason->eliminated & search->board->candidates[cell])] != i))
            continue;
        int leaves = 2 * digits_count(search->board->candidates[cell] & ~reason->eliminated) +
                     (reason->other != search->question->near);
        best = leaves < least ? i : best;
        least = MIN(least, leaves);
    }
    return best;
}

static void add_goal(GoalSearch *search, Goal goal)
{
    if (search->question->wanted && !search->question->wanted[goal.cell])
        return;
    goal.cost = walk_goal(search, &goal);
    int place = search->goal_count;
    for (; place > 0 && search->goals[place - 1].cost > goal.cost; place--)
        search->goals[place] = search->goals[place - 1];
    search->goals[place] = goal;
    search->goal_count = MIN(search->goal_count + 1, GOALS_PRUNED);
}

static void find_only_digit(GoalSearch *search, int cell)
{
    if (!digits_single(search->left[cell]) || search->has_goal[cell])
        return;
    search->has_goal[cell] = true;
    add_goal(search,
             (Goal){cell, digits_lowest(search->left[cell]), NO_HOUSE, find_opener(search, cell)});
}

static void find_only_places(GoalSearch *search, int house)
{
    const Geometry *geometry = search->board->geometry;
    const uint8_t *cells = geometry->houses[house].cells;
    Digits once = 0, twice = search->house_has_goal[house];
    for (int i = 0; i < geometry->size; i++) {
        twice |= once & search->left[cells[i]];
        once |= search->left[cells[i]];
    }
    search->house_has_goal[house] |= once & ~twice;
    for (int i = 0; once & ~twice && i < geometry->size; i++)
        FOR_EACH_DIGIT (digit, search->left[cells[i]] & ~twice)
            if (house_completed_by(search->board, cells[i]) == NO_HOUSE)
                add_goal(search, (Goal){cells[i], (int)digit, house, -1});
}

/* True if this is the fact's best reason so far. */
static bool offer_fact(GoalSearch *search, int cell, unsigned digit, int reason, int cost)
{
    if (search->pending[cell] & digit_bit(digit) && search->cost[cell][digit] <= cost)
        return false;
    search->pending[cell] |= digit_bit(digit);
    search->cost[cell][digit] = cost;
    search->argument->reason_of[cell][digit] = reason;
    return true;
}

/* Offers those of `digits` that have no partner left across the chain. */
static void offer_chain(GoalSearch *search, int index, Digits digits)
{
    const Reason *chain = reason_at(search->reasons, index);
    Digits partners =
        geometry_back(search->board->geometry, chain->mark, search->left[chain->other]);
    FOR_EACH_DIGIT (digit, digits & search->left[chain->cell] & ~partners) {
        start_walk(search);
        offer_fact(search, chain->cell, digit, index, walk_reason(search, index, digit_bit(digit)));
    }
}

static void offer_pattern(void *data, const Reason *reason, const Pattern *pattern)
{
    GoalSearch *search = data;
    start_walk(search);
    int cost = reason->weight + walk_needs(search, pattern->needs, pattern->need_count);
    bool is_used = false;
    for (const Removal *removal = pattern->removals;
         removal < pattern->removals + pattern->removal_count; removal++)
        FOR_EACH_DIGIT (digit, removal->digits)
            is_used |=
                offer_fact(search, removal->cell, digit, (int)search->reasons->all->len, cost);
    if (!is_used)
        return;
    Reason added = *reason;
    added.pattern = (int)search->reasons->patterns->len;
    g_array_append_val(search->reasons->all, added);
    g_array_append_vals(search->reasons->patterns, pattern, 1);
}

/* Offers what the chains into a cell can rule out, now that another has lost a digit. */
static void wake_chains(GoalSearch *search, int into, int from, Digits lost)
{
    for (int i = search->reasons->first[into]; i < search->reasons->first[into + 1]; i++) {
        const Reason *chain = reason_at(search->reasons, i);
        if (chain->kind == CLAUSE_CHAIN && chain->other == from)
            offer_chain(search, i, geometry_back(search->board->geometry, chain->mark, lost));
    }
}

static void settle(GoalSearch *search, int cell, unsigned digit)
{
    const Geometry *geometry = search->board->geometry;
    search->left[cell] &= (Digits)~digit_bit(digit);
    search->pending[cell] &= (Digits)~digit_bit(digit);
    find_only_digit(search, cell);
    FOR_EACH_BIT (house, geometry->house_set[cell])
        find_only_places(search, (int)house);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (geometry->neighbours[cell][side] != NO_CELL)
            wake_chains(search, geometry->neighbours[cell][side], cell, digit_bit(digit));
    const Groups *groups = &search->board->groups;
    FOR_EACH_GROUP (group, groups) {
        bool is_on_it = mark_has_direction(group->mark) && group_find(groups, group, cell) >= 0;
        for (int i = 0; is_on_it && i < group->count; i++)
            wake_chains(search, group_cells(groups, group)[i], cell, digit_bit(digit));
    }
}

/* What needs no other fact is settled all at once. */
static void settle_plain_facts(GoalSearch *search)
{
    const Geometry *geometry = search->board->geometry;
    for (int i = 0; i < (int)search->reasons->all->len; i++) {
        const Reason *reason = reason_at(search->reasons, i);
        FOR_EACH_DIGIT (digit, reason->eliminated & search->left[reason->cell])
            offer_fact(search, reason->cell, digit, i, reason->weight);
    }
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        search->left[cell] &= (Digits)~search->pending[cell];
        search->pending[cell] = 0;
    }
    for (int cell = 0; cell < geometry->cell_count; cell++)
        find_only_digit(search, cell);
    for (int house = 0; house < geometry->house_count; house++)
        find_only_places(search, house);
}

/* G_MAXINT if no fact is pending. */
static int find_cheapest(const GoalSearch *search, int *cell, unsigned *digit)
{
    int least = G_MAXINT;
    for (int each = 0; each < search->board->geometry->cell_count; each++)
        FOR_EACH_DIGIT (candidate, search->pending[each])
            if (search->cost[each][candidate] < least) {
                least = search->cost[each][candidate];
                *cell = each;
                *digit = candidate;
            }
    return least;
}

static void settle_further_facts(GoalSearch *search)
{
    int rung = search->question->rung, next_look = FIRST_PATTERN_LOOK;
    for (int i = 0; i < (int)search->reasons->all->len; i++)
        if (reason_at(search->reasons, i)->kind == CLAUSE_CHAIN)
            offer_chain(search, i, search->board->geometry->all);
    bool has_patterns = rung >= CLASSIC_RUNG || search->board->rules.marks & ANY_CAGES;
    for (bool has_looked = !has_patterns;;) {
        int cell = 0, best = search->goal_count ? search->goals[0].cost : G_MAXINT;
        unsigned digit = 0;
        int cost = find_cheapest(search, &cell, &digit);
        if (!has_looked && cost >= next_look && best > next_look) {
            patterns_list(search->board, search->left, rung, offer_pattern, search);
            next_look = cost < WEIGHT_UNLISTED ? 2 * MAX(next_look, cost) : next_look;
            has_looked = true;
            continue;
        }
        if (cost == G_MAXINT || cost - SLACK > best - COST_PLACE_IN_BOX)
            return;
        settle(search, cell, digit);
        has_looked = !has_patterns;
    }
}

/* Rules out all that one reason can. True if that is anything. */
static bool apply(const Reasons *reasons, int index, Digits *left, int (*reason_of)[MAX_SIZE + 1])
{
    const Reason *reason = reason_at(reasons, index);
    const Pattern *pattern = reason_pattern(reasons, reason);
    Removal own = {reason->cell, reason->eliminated};
    if (reason->kind == CLAUSE_CHAIN)
        own.digits =
            (Digits)~geometry_back(reasons->board->geometry, reason->mark, left[reason->other]);
    for (int i = 0; pattern && i < pattern->need_count; i++)
        if (left[pattern->needs[i].cell] & pattern->needs[i].digits)
            return false;
    bool changed = false;
    for (int i = 0; i < (pattern ? pattern->removal_count : 1); i++) {
        Removal removal = pattern ? pattern->removals[i] : own;
        FOR_EACH_DIGIT (digit, reason_of ? removal.digits & left[removal.cell] : 0)
            reason_of[removal.cell][digit] = index;
        changed |= (left[removal.cell] & removal.digits) != 0;
        left[removal.cell] &= (Digits)~removal.digits;
    }
    return changed;
}

/* Whether these reasons, less the one at `without`, reach the goal. `reason_of` may be NULL. */
static bool reaches(const Reasons *reasons, const Goal *goal, const GArray *used, guint without,
                    int (*reason_of)[MAX_SIZE + 1])
{
    Digits left[MAX_CELLS];
    Removal needs[MAX_SIZE];
    memcpy(left, reasons->board->candidates, sizeof left);
    int count = goal_needs(reasons->board, goal, needs);
    for (bool changed = true; changed;) {
        changed = false;
        for (guint i = 0; i < used->len; i++)
            changed |= i != without && apply(reasons, g_array_index(used, int, i), left, reason_of);
        while (count > 0 && !(left[needs[count - 1].cell] & needs[count - 1].digits))
            count--;
        if (count == 0)
            return true;
    }
    return false;
}

/* The reasons that the goal cannot do without. Sets its true cost. */
static GArray *prune(GoalSearch *search, Goal *goal)
{
    GArray *used = search->met = g_array_new(false, false, sizeof(int));
    goal->cost = walk_goal(search, goal);
    search->met = NULL;
    for (guint i = used->len; i > 0; i--) {
        int index = g_array_index(used, int, i - 1);
        if (index != goal->opener && reaches(search->reasons, goal, used, i - 1, NULL)) {
            goal->cost -= reason_at(search->reasons, index)->weight;
            g_array_remove_index(used, i - 1);
        }
    }
    return used;
}

static void choose_goal(GoalSearch *search)
{
    Argument *argument = search->argument;
    g_autoptr(GArray) fewest = NULL;
    for (Goal *goal = search->goals; goal < search->goals + search->goal_count; goal++) {
        g_autoptr(GArray) used = prune(search, goal);
        if (fewest && goal->cost >= argument->goal.cost)
            continue;
        argument->goal = *goal;
        g_clear_pointer(&fewest, g_array_unref);
        fewest = g_steal_pointer(&used);
    }
    reaches(search->reasons, &argument->goal, fewest, G_MAXUINT, argument->reason_of);
    walk_goal(search, &argument->goal);
    memcpy(argument->needed, search->walked, sizeof argument->needed);
}

bool search_next(const Question *question, Argument *argument)
{
    reasons_list(&argument->reasons, question->board, question->known, question->rung,
                 !question->has_no_lines);
    GoalSearch search = {.question = question,
                         .board = question->board,
                         .argument = argument,
                         .reasons = &argument->reasons};
    memcpy(search.left, question->board->candidates, sizeof search.left);
    settle_plain_facts(&search);
    bool is_cheap = search.goal_count > 0 && search.goals[0].cost <= CHEAPEST_WITH_CHAIN;
    if (!is_cheap && question->rung >= CHAIN_RUNG)
        settle_further_facts(&search);
    if (search.goal_count > 0)
        choose_goal(&search);
    return search.goal_count > 0;
}
