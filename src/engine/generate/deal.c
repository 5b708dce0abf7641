#include "engine/generate/deal.h"

#include "engine/generate/methods.h"
#include "engine/prove/prove.h"

#include <string.h>

static const DealingMethod *method_of(const Rules *rules)
{
    static const DealingMethod *const own[VARIANT_COUNT] = {[VARIANT_KROPKI] = &throwing};
    return own[rules->variant] ? own[rules->variant] : &climbing;
}

int givens_usual(const Rules *rules, Level level, Symmetry symmetry)
{
    int givens = method_of(rules)->usual_givens(rules, level);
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
                    .symmetry = SYMMETRY_HALF_TURN};
}

void dealer_init(Dealer *dealer, const Recipe *recipe)
{
    dealer->recipe = *recipe;
    orbits_find(recipe->rules.size, recipe->symmetry, &dealer->orbits);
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
    while (outcome == DEAL_NOT_FOUND && *budget > 0)
        if (method_of(&dealer->recipe.rules)->try_grid(&attempts, dealt))
            outcome = prove_dealt(&attempts.trace, dealt);
    return outcome;
}
