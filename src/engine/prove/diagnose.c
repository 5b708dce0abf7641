#include "engine/prove/diagnose.h"

#include "base/limits.h"

#include <string.h>

/* A diagnosis runs hundreds of searches on altered puzzles. These limit their branches. */
enum {
    DIAGNOSIS_BUDGET = LIMIT_SEARCH_BRANCHES / 4, /* all the searches of one diagnose_ call */
    QUESTION_BUDGET = 20000,                      /* one search */
    GLANCE_BUDGET = 50,                           /* one that is only of use if it is quick */
    TRIAL_BUDGET = 2000,                          /* one of many, of which another will do */
    /* A conflict of more clues than this, as in a grid that is half copied, is no slip that a
     * reader could find, and its searches are the slowest. It gets a small share of the budget. */
    MOST_READABLE = 64,
    SMALL_BUDGET = DIAGNOSIS_BUDGET / 10,
    SHORT_BUDGET = 4 * GLANCE_BUDGET, /* one search for a mend of such a conflict */
    SETTLING_BUDGET = DIAGNOSIS_BUDGET / 4,
};

enum { NO_CLUE = -1, HIGHEST_VALUE = MAX_SIZE * (MAX_SIZE + 1) / 2 };

/* Runs one search, limited to `most_work` branches, and takes those that it used from `budget`.
 * Once the budget is spent it does not search, and leaves `proof` as it was. */
static Solutions ask(const Puzzle *puzzle, long most_work, long *budget, Proof *proof)
{
    if (*budget <= 0)
        return SOLUTIONS_UNDECIDED;
    prove_count(puzzle, 2, most_work, proof);
    *budget -= proof->branches;
    return proof->solutions;
}

int clue_value(const Puzzle *puzzle, const Clue *clue)
{
    const uint8_t *values[] = {puzzle->givens.digits, puzzle->right, puzzle->below};
    return clue->kind == CLUE_GROUP ? (int)puzzle->groups.items[clue->cell].total
                                    : values[clue->kind][clue->cell];
}

void clue_set(Puzzle *puzzle, Clue clue)
{
    uint8_t *values[] = {puzzle->givens.digits, puzzle->right, puzzle->below};
    if (clue.kind != CLUE_GROUP) {
        values[clue.kind][clue.cell] = (uint8_t)clue.value;
        return;
    }
    Group *group = &puzzle->groups.items[clue.cell];
    const Groups before = puzzle->groups;
    if (!mark_has_direction(group->mark))
        group->total = (uint32_t)clue.value;
    else if (clue.value == THERMO_TURNED)
        for (int i = 0; i < group->count; i++)
            puzzle->groups.cells[group->first + i] =
                group_cells(&before, group)[group->count - 1 - i];
}

static bool lies_within(const Puzzle *puzzle, const Group *group, int top, int left, int side)
{
    for (int i = 0; i < group->count; i++) {
        int cell = group_cells(&puzzle->groups, group)[i];
        int row = cell / puzzle->rules.size - top, column = cell % puzzle->rules.size - left;
        if (row < 0 || row >= side || column < 0 || column >= side)
            return false;
    }
    return true;
}

/* Lists the clues within a square of `side` cells a side. Blanks come first, so that
 * shrink_conflict() tries to drop them first: a conflict of marks and givens is easier to see. */
static void list_clues(const Puzzle *puzzle, int top, int left, int side, Clues *clues)
{
    int size = puzzle->rules.size;
    clues->count = 0;
    for (int blanks = puzzle->rules.negative != 0; blanks >= 0; blanks--)
        for (int i = 0; i < side * side; i++) {
            int row = i / side, column = i % side, cell = (top + row) * size + left + column;
            if (!blanks && puzzle->givens.digits[cell])
                clues->items[clues->count++] =
                    (Clue){CLUE_GIVEN, cell, puzzle->givens.digits[cell]};
            if (column + 1 < side && (puzzle->right[cell] == MARK_BLANK) == blanks)
                clues->items[clues->count++] = (Clue){CLUE_RIGHT, cell, puzzle->right[cell]};
            if (row + 1 < side && (puzzle->below[cell] == MARK_BLANK) == blanks)
                clues->items[clues->count++] = (Clue){CLUE_BELOW, cell, puzzle->below[cell]};
        }
    for (int i = 0; i < puzzle->groups.count; i++)
        if (lies_within(puzzle, &puzzle->groups.items[i], top, left, side))
            clues->items[clues->count++] =
                (Clue){CLUE_GROUP, i, (int)puzzle->groups.items[i].total};
}

/* Searches a puzzle that has only these clues, less the one at index `without`, if not NO_CLUE. */
static Solutions ask_only(const Puzzle *whole, const Clues *clues, int without, long most_work,
                          long *budget)
{
    Puzzle puzzle = {.rules = whole->rules};
    memcpy(puzzle.regions, whole->regions, sizeof puzzle.regions);
    for (int cell = 0; cell < MAX_CELLS; cell++)
        puzzle.right[cell] = puzzle.below[cell] = MARK_UNKNOWN;
    for (int i = 0; i < clues->count; i++) {
        const Clue *clue = &clues->items[i];
        if (i != without && clue->kind == CLUE_GROUP) {
            const Group *group = &whole->groups.items[clue->cell];
            groups_add(&puzzle.groups, group->mark, group->total,
                       group_cells(&whole->groups, group), group->count);
        } else if (i != without) {
            clue_set(&puzzle, *clue);
        }
    }
    Proof proof;
    return ask(&puzzle, most_work, budget, &proof);
}

/* Drops each clue without which the rest still have no solution. True if every clue that stays was
 * shown to be needed. */
static bool shrink_conflict(const Puzzle *puzzle, Clues *conflict, long most_work, long *budget)
{
    bool sure = true;
    for (int i = 0; i < conflict->count;) {
        Solutions rest = ask_only(puzzle, conflict, i, most_work, budget);
        if (rest != SOLUTIONS_NONE) {
            sure &= rest != SOLUTIONS_UNDECIDED;
            i++;
            continue;
        }
        conflict->count--;
        for (int j = i; j < conflict->count; j++)
            conflict->items[j] = conflict->items[j + 1];
    }
    return sure;
}

/* A miscopied clue tends to conflict with clues near it. So after the whole grid, each square
 * window that holds a conflict is shrunk with quick searches, until half the budget is spent. The
 * smallest result is then shrunk with longer ones. */
bool diagnose_conflict(const Puzzle *puzzle, Clues *conflict)
{
    const Rules *rules = &puzzle->rules;
    long budget = DIAGNOSIS_BUDGET;
    list_clues(puzzle, 0, 0, rules->size, conflict);
    shrink_conflict(puzzle, conflict, GLANCE_BUDGET, &budget);
    for (int side = 2; side < rules->size; side++)
        for (int top = 0; top + side <= rules->size; top++)
            for (int left = 0; left + side <= rules->size; left++) {
                Clues window;
                list_clues(puzzle, top, left, side, &window);
                if (budget < DIAGNOSIS_BUDGET / 2 ||
                    ask_only(puzzle, &window, NO_CLUE, GLANCE_BUDGET, &budget) != SOLUTIONS_NONE)
                    continue;
                shrink_conflict(puzzle, &window, GLANCE_BUDGET, &budget);
                if (window.count < conflict->count)
                    *conflict = window;
            }
    if (conflict->count > MOST_READABLE)
        budget = SMALL_BUDGET;
    return shrink_conflict(puzzle, conflict, QUESTION_BUDGET, &budget);
}

/* Whether a clue's place could hold this value instead. */
static bool is_alternative(const Puzzle *puzzle, Clue clue, int value)
{
    if (clue.kind == CLUE_GIVEN)
        return value <= puzzle->rules.size;
    if (clue.kind != CLUE_GROUP)
        return value == MARK_BLANK ||
               (value <= LAST_BOUNDARY_MARK && puzzle->rules.marks & clue_table[value].family);
    const Group *group = &puzzle->groups.items[clue.cell];
    int least = group->count * (group->count + 1) / 2;
    int most = least + group->count * (puzzle->rules.size - group->count);
    return group->mark == MARK_CAGE ? value >= least && value <= most : value == THERMO_TURNED;
}

/* If the other clues conflict without this one, no change to it can help. */
static bool could_mend(const Puzzle *puzzle, Clue clue, long *budget, Proof *proof)
{
    Puzzle rest = *puzzle;
    if (clue.kind == CLUE_GROUP)
        groups_remove(&rest.groups, clue.cell);
    else
        clue_set(&rest, (Clue){clue.kind, clue.cell, clue.kind == CLUE_GIVEN ? 0 : MARK_UNKNOWN});
    return ask(&rest, GLANCE_BUDGET, budget, proof) != SOLUTIONS_NONE;
}

/* Lists the values to try in a clue's place. Another digit or mark comes before 0, which takes it
 * away. Targets are too many, so they are read from grids that suit the other clues. */
static int list_alternatives(const Puzzle *puzzle, Clue clue, const Proof *rest,
                             const Grid *intended, int *values)
{
    const Group *cage = clue.kind == CLUE_GROUP ? &puzzle->groups.items[clue.cell] : NULL;
    int count = 0;
    if (!cage || !marks_have(OPERATIONS, cage->mark)) {
        for (int value = HIGHEST_VALUE; value >= 0; value--)
            if (is_alternative(puzzle, clue, value))
                values[count++] = value;
        return count;
    }
    for (int i = 0; i < (intended ? 1 : rest->count); i++) {
        const Grid *grid = intended ? intended : &rest->found[i];
        values[count] = (int)target_made_by(cage->mark, group_cells(&puzzle->groups, cage),
                                            cage->count, grid->digits);
        count += values[count] != 0;
    }
    return count;
}

void diagnose_mends(const Puzzle *puzzle, const Clues *conflict, const Grid *intended, Clues *mends)
{
    long budget = conflict->count > MOST_READABLE ? SMALL_BUDGET : DIAGNOSIS_BUDGET;
    long most_work = conflict->count > MOST_READABLE ? SHORT_BUDGET : QUESTION_BUDGET;
    mends->count = 0;
    for (int i = 0; i < conflict->count && mends->count < MAX_MENDS; i++) {
        const Clue clue = conflict->items[i];
        Proof rest = {0};
        if (!could_mend(puzzle, clue, &budget, &rest))
            continue;
        int values[HIGHEST_VALUE + 1];
        for (int j = 0, count = list_alternatives(puzzle, clue, &rest, intended, values); j < count;
             j++) {
            if (values[j] == clue.value)
                continue;
            Puzzle changed = *puzzle;
            Proof proof;
            Clue mend = {clue.kind, clue.cell, values[j]};
            clue_set(&changed, mend);
            if (ask(&changed, most_work, &budget, &proof) == SOLUTIONS_ONE &&
                (!intended || memcmp(&proof.found[0], intended, sizeof(Grid)) == 0)) {
                mends->items[mends->count++] = mend;
                break;
            }
        }
    }
}

/* Whether a given could rule out a solution that the proof found, and leave the intended one. */
static bool is_worth_trying(const Proof *proof, const Grid *intended, int cell, int digit)
{
    int first = proof->found[0].digits[cell], second = proof->found[1].digits[cell];
    return intended ? digit == intended->digits[cell] && (digit != first || digit != second)
                    : first != second;
}

/* Looks for one given that leaves one solution. */
static bool find_settling_given(const Puzzle *puzzle, const Proof *proof, const Grid *intended,
                                long *budget, Clue *given)
{
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        for (int digit = 1; digit <= puzzle->rules.size; digit++) {
            if (!is_worth_trying(proof, intended, cell, digit))
                continue;
            Puzzle changed = *puzzle;
            Proof trial;
            *given = (Clue){CLUE_GIVEN, cell, digit};
            clue_set(&changed, *given);
            if (ask(&changed, TRIAL_BUDGET, budget, &trial) == SOLUTIONS_ONE)
                return true;
        }
    return false;
}

bool diagnose_settle(const Puzzle *puzzle, const Proof *proof, const Grid *intended, Clues *givens)
{
    long budget = SETTLING_BUDGET;
    Puzzle changed = *puzzle;
    Proof latest = *proof;
    for (givens->count = 1;; givens->count++) {
        Clue *given = &givens->items[givens->count - 1];
        if (find_settling_given(&changed, &latest, intended, &budget, given))
            return true;
        /* No one given was enough, so add one that rules out one of the two solutions, and go on.
         */
        int cell = 0;
        while (latest.found[0].digits[cell] == latest.found[1].digits[cell])
            cell++;
        *given = (Clue){CLUE_GIVEN, cell, (intended ? intended : &latest.found[0])->digits[cell]};
        clue_set(&changed, *given);
        Solutions left = ask(&changed, QUESTION_BUDGET, &budget, &latest);
        if (left != SOLUTIONS_SEVERAL)
            return left == SOLUTIONS_ONE;
    }
}
