#include "engine/generate/deal.h"

#include "engine/generate/methods.h"
#include "engine/prove/prove.h"
#include "engine/solve/ladder.h"

#include <string.h>

/* A throw has no way to come nearer to a drawing's level, or to few dots. */
static const DealingMethod *method_of(const Recipe *recipe)
{
    static const DealingMethod *const own[VARIANT_COUNT] = {[VARIANT_KROPKI] = &throwing};
    bool is_free = !cells_any(recipe->pattern) && !recipe->most_marks;
    return own[recipe->rules.variant] && is_free ? own[recipe->rules.variant] : &climbing;
}

int givens_usual(const Rules *rules, Level level, Symmetry symmetry)
{
    int givens = method_of(&(Recipe){.rules = *rules})->usual_givens(rules, level);
    /* Diagonals do the work of a few. A variant's own table allows for that, but not for how much
     * of a 6×6 they cover, which would leave it no hard step after its opening. */
    bool is_cramped = rules->size == 6 && level >= LEVEL_EXPERT;
    if (rules->diagonals && (is_cramped || !rules_variant(rules)->has_diagonals))
        givens -= (givens + 2) / 5;
    Orbits orbits;
    orbits_find(rules->size, symmetry, &orbits);
    while (!orbits_allow(&orbits, givens))
        givens++;
    return givens;
}

Recipe recipe_usual(const Rules *rules, Level level)
{
    return (Recipe){.rules = *rules,
                    .level = level,
                    .givens = givens_usual(rules, level, SYMMETRY_HALF_TURN),
                    .symmetry = SYMMETRY_HALF_TURN,
                    .may_scatter = rules->size == MIN_SIZE};
}

Level level_of_technique(const Rules *rules, Technique technique)
{
    int rung = techniques[technique].rung;
    return rung > level_top_rung(rules, LEVEL_MASTER) || !technique_suits(technique, rules)
               ? LEVEL_UNGRADED
               : level_of(rules, rung, 0);
}

void recipe_set_pattern(Recipe *recipe, Cells pattern)
{
    recipe->pattern = pattern;
    recipe->givens = cells_count(pattern);
}

void dealer_init(Dealer *dealer, const Recipe *recipe)
{
    dealer->recipe = *recipe;
    dealer->is_running_out = false;
    orbits_find(recipe->rules.size, recipe->symmetry, &dealer->orbits);
}

/* Without its regions, or its diagonals, a puzzle must have another solution. Marks that are all
 * shown nearly always settle a grid by themselves, so there it must be stuck at its level. */
static bool needs(const Graded *dealt, Rules without)
{
    enum { MOST_BRANCHES = 2000 };
    Puzzle lesser = dealt->puzzle;
    lesser.rules = without;
    if (without.negative) {
        Trace trace;
        return !ladder_solve(&lesser, level_top_rung(&without, dealt->level), &trace);
    }
    Proof proof;
    prove_count(&lesser, 2, MOST_BRANCHES, &proof);
    return proof.solutions == SOLUTIONS_SEVERAL;
}

static bool needs_odd_houses(const Graded *dealt)
{
    const Rules *rules = &dealt->puzzle.rules;
    Rules no_regions = *rules, no_diagonals = *rules;
    rules_set_boxes(&no_regions, false);
    no_diagonals.diagonals = false;
    return (rules->boxes != BOXES_JIGSAW || needs(dealt, no_regions)) &&
           (!rules->diagonals || needs(dealt, no_diagonals));
}

static bool needs_technique(const Attempts *attempts, const Graded *dealt)
{
    const Recipe *recipe = &attempts->dealer->recipe;
    if (!recipe->has_technique)
        return true;
    Trace trace;
    bool does_without = ladder_solve_without(&dealt->puzzle, recipe->technique, &trace);
    *attempts->budget -= trace.work;
    return !does_without;
}

/* The grid that was filled, the ladder and the search must all give the same solution. */
static DealOutcome prove_dealt(const Trace *trace, const Graded *dealt)
{
    Proof proof;
    if (prove(&dealt->puzzle, &proof) == SOLUTIONS_UNDECIDED)
        return DEAL_NOT_FOUND;
    bool agreed = proof.solutions == SOLUTIONS_ONE &&
                  memcmp(&proof.found[0], &dealt->solution, sizeof(Grid)) == 0 &&
                  memcmp(&trace->last.placed, &dealt->solution, sizeof(Grid)) == 0;
    return agreed ? DEAL_FOUND : DEAL_DISPUTED;
}

DealOutcome deal(const Dealer *dealer, Random random, long *budget, Graded *dealt)
{
    Attempts attempts;
    attempts.dealer = dealer;
    attempts.random = random;
    attempts.budget = budget;
    DealOutcome outcome = DEAL_NOT_FOUND;
    for (long start = *budget; outcome == DEAL_NOT_FOUND && *budget > 0;) {
        attempts.scatters = dealer->recipe.may_scatter &&
                            (dealer->is_running_out || start - *budget > PROBE_BUDGET / 10);
        if (method_of(&dealer->recipe)->try_grid(&attempts, dealt) &&
            needs_technique(&attempts, dealt) &&
            (dealer->recipe.only_shows || needs_odd_houses(dealt)))
            outcome = prove_dealt(&attempts.trace, dealt);
    }
    return outcome;
}
