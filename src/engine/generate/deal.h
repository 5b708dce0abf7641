/* Dealing one puzzle to a level. */
#pragma once

#include "base/context.h"
#include "engine/generate/givens.h"
#include "engine/solve/grade.h"

typedef struct {
    Rules rules;
    Level level;
    int givens;
    Symmetry symmetry;
    bool only_shows;  /* an example, which may do without its regions or diagonals */
    bool may_scatter; /* its figure may do without the symmetry, where no such puzzle is found */
    bool is_on_slope; /* its givens are those of a step between two levels (slope.h) */
    Cells pattern;    /* if there are any, the givens are in just these cells */
    int most_marks;   /* dots, bars or letters; 0 for any number */
    bool has_technique;
    Technique technique; /* that it cannot do without, and whose rung is its highest */
} Recipe;

static inline int recipe_top_rung(const Recipe *recipe)
{
    return recipe->has_technique ? techniques[recipe->technique].rung
                                 : level_top_rung(&recipe->rules, recipe->level);
}

/* What is dealt unless a number is asked for. */
int givens_usual(const Rules *rules, Level level, Symmetry symmetry);
/* The usual givens and symmetry for a kind and level. */
Recipe recipe_usual(const Rules *rules, Level level);

/* The first level whose puzzles may need the technique, or LEVEL_UNGRADED if none does. */
Level level_of_technique(const Rules *rules, Technique technique);
/* Puts the givens in these cells. */
void recipe_set_pattern(Recipe *recipe, Cells pattern);

/* A recipe with the tables that dealing it needs. Its givens must fit its symmetry. */
typedef struct {
    Recipe recipe;
    Orbits orbits;
    bool is_running_out; /* it has dealt many repeats in a row */
} Dealer;

void dealer_init(Dealer *dealer, const Recipe *recipe);

/* Work is counted, not timed, so that giving up is the same on every machine. */
enum {
    DEAL_BUDGET = 40 * 1000 * 1000, /* a second or two */
    PROBE_BUDGET = DEAL_BUDGET / 40,
};

typedef enum {
    DEAL_FOUND,
    DEAL_NOT_FOUND, /* the budget ran out */
    DEAL_DISPUTED,  /* the ladder and the search disagree: a fault in kropki */
} DealOutcome;

/* Deals until a puzzle meets every condition of the recipe and is proved. The work that it does is
 * taken from the budget. */
DealOutcome deal(const Dealer *dealer, Random random, long *budget, Graded *dealt);

/* What can be told without dealing. */
bool recipe_check(const Recipe *recipe, Context *context);

/* These two always fail. */
bool advise_not_found(const Recipe *recipe, Context *context);
bool advise_too_many(const Recipe *recipe, long asked, long found, Context *context);
