#include "engine/generate/deal.h"

#include "engine/generate/fill.h"
#include "engine/prove/prove.h"
#include "engine/solve/ladder.h"
#include "engine/solve/trim.h"

#include <glib.h>
#include <string.h>

enum { GIVENS_PER_GRID = 2 };

Recipe recipe_usual(const Rules *rules, Level level)
{
    return (Recipe){.rules = *rules,
                    .level = level,
                    .givens = givens_usual(rules, level, SYMMETRY_HALF_TURN),
                    .symmetry = SYMMETRY_HALF_TURN};
}

void dealer_init(Dealer *dealer, const Recipe *recipe)
{
    dealer->recipe = *recipe;
    orbits_find(recipe->rules.size, recipe->symmetry, &dealer->orbits);
}

typedef struct {
    const Recipe *recipe;
    Random random;
    long budget;
    Trace trace;
} Table;

static bool finishes(Table *table, const Puzzle *puzzle)
{
    const Recipe *recipe = table->recipe;
    ladder_solve(puzzle, level_top_rung(&recipe->rules, recipe->level), &table->trace);
    table->budget -= table->trace.work;
    return table->trace.finished;
}

/* Takes dots away, in random order, while the ladder still finishes. A third of them stay: an
 * easy puzzle needs only two or three, and would no longer look like a Kropki. */
static void thin_dots(Table *table, Puzzle *puzzle)
{
    uint8_t places[2 * MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        if (puzzle->right[cell] != MARK_BLANK)
            places[count++] = (uint8_t)(2 * cell);
        if (puzzle->below[cell] != MARK_BLANK)
            places[count++] = (uint8_t)(2 * cell + 1);
    }
    for (int i = 0, left = count; i < count && 3 * (left - 1) >= count; i++) {
        int place = random_draw(&table->random, places, i, count);
        uint8_t *mark = place % 2 ? &puzzle->below[place / 2] : &puzzle->right[place / 2];
        uint8_t dot = *mark;
        *mark = MARK_BLANK;
        if (finishes(table, puzzle))
            left--;
        else
            *mark = dot;
    }
    finishes(table, puzzle);
}

static bool lands_on_level(Table *table, Graded *dealt)
{
    Puzzle *puzzle = &dealt->puzzle;
    if (!finishes(table, puzzle))
        return false;
    if (!puzzle->rules.all_dots) {
        if (!prove_needs_dots(puzzle, &dealt->solution))
            return false;
        thin_dots(table, puzzle);
    }
    if (level_of_rung(&puzzle->rules, table->trace.rung) != table->recipe->level)
        return false;
    table->budget -= rules_cells(&puzzle->rules);
    return prove_needs_dots(puzzle, &dealt->solution);
}

/* The grid that was filled, the ladder and the search must all tell the same story. */
static bool proved(const Trace *trace, const Graded *dealt)
{
    Proof proof;
    if (prove(&dealt->puzzle, &proof) == SOLUTIONS_UNDECIDED)
        return false;
    if (proof.solutions != SOLUTIONS_ONE ||
        memcmp(&proof.found[0], &dealt->solution, sizeof(Grid)) != 0 ||
        memcmp(&trace->last.placed, &dealt->solution, sizeof(Grid)) != 0)
        g_error("the ladder and the search disagree; please report the command and its seed");
    return true;
}

bool deal(const Dealer *dealer, Random random, long budget, Graded *dealt)
{
    const Recipe *recipe = &dealer->recipe;
    Table table;
    table.recipe = recipe;
    table.random = random;
    table.budget = budget;
    Puzzle dotted;
    for (long attempt = 0; table.budget > 0; attempt++) {
        if (attempt % GIVENS_PER_GRID == 0 || recipe->givens == 0) {
            fill_grid(&recipe->rules, &table.random, &dealt->solution);
            fill_dots(&recipe->rules, &dealt->solution, &table.random, &dotted);
        }
        table.budget -= rules_cells(&recipe->rules);
        dealt->puzzle = dotted;
        givens_choose(&dealer->orbits, recipe->givens, &dealt->solution, &table.random,
                      &dealt->puzzle.givens);
        if (lands_on_level(&table, dealt) && proved(&table.trace, dealt)) {
            trace_trim(&table.trace, &dealt->puzzle);
            graded_score(dealt, &table.trace);
            return true;
        }
    }
    return false;
}
