#include "engine/generate/examples.h"

#include <limits.h>

enum { CANDIDATES = 32, WORKED_CANDIDATES = 1000, DOTTED_WORKED_CANDIDATES = 400 };
enum { ENOUGH_WORK = DEAL_BUDGET / 8 }; /* after which no further candidate is begun */
/* Half of the grid, so that the puzzle and its eight moves make three rows of three diagrams. */
enum { WORKED_GIVENS = 8 };

/* As in teach/lessons.h: fills in the example, and returns a penalty. */
typedef int (*Judge)(Example *example);

uint64_t example_spoiler_key(const Graded *graded)
{
    uint64_t key = 0;
    for (int cell = 0; cell < rules_cells(&graded->puzzle.rules); cell++)
        key = random_mix(key + graded->solution.digits[cell]);
    return key;
}

static bool find_best(const Recipe *recipe, const Seen *used, Judge judge, unsigned candidates,
                      int volume, Example *best)
{
    Dealer dealer;
    dealer_init(&dealer, recipe);
    int least = INT_MAX;
    Graded dealt;
    /* Without dots a hard puzzle is slow to deal, so all the candidates share one budget. */
    long shared = DEAL_BUDGET;
    for (uint64_t i = 0;
         i < candidates &&
         shared >
             (least < USELESS_EXAMPLE || !recipe->has_technique ? DEAL_BUDGET - ENOUGH_WORK : 0);
         i++) {
        long own = PROBE_BUDGET,
             *budget = recipe->rules.marks & DOTS && !recipe->has_technique ? &own : &shared;
        if (deal(&dealer, random_branch((Random){(uint64_t)MAX(volume - 1, 0)}, ~i), budget,
                 &dealt) != DEAL_FOUND)
            break;
        Example example = {dealt, .technique = recipe->technique, .is_set = recipe->has_technique,
                           .mark = best->mark};
        int score = judge(&example);
        if (seen_has(used, seen_key(&dealt.puzzle, &dealt.solution)) ||
            seen_has(used, example_spoiler_key(&dealt)))
            score += USELESS_EXAMPLE;
        if (score < least) {
            least = score;
            *best = example;
        }
    }
    return least < INT_MAX;
}

/* A small example should show about five of each mark, or four groups. */
static int judge_small(Example *example)
{
    const Puzzle *puzzle = &example->graded.puzzle;
    int counts[MARK_COUNT] = {0};
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        counts[puzzle->right[cell]]++;
        counts[puzzle->below[cell]]++;
    }
    int penalty = ABS(puzzle->groups.count - 4);
    FOR_EACH_BIT (mark, puzzle->rules.marks)
        penalty += ABS(counts[mark] - 5);
    return penalty;
}

static Recipe small_recipe(const Rules *rules, Level level)
{
    Rules small = *rules;
    small.size = MIN_SIZE;
    if (rules->boxes != BOXES_JIGSAW)
        rules_set_boxes(&small, rules->boxes);
    Recipe recipe = recipe_usual(&small, level);
    recipe.only_shows = true;
    return recipe;
}

/* With diagonals and few clues, there may be no easy one. */
bool example_small(const Rules *rules, const Seen *used, Graded *small, Context *context)
{
    Example example = {0};
    bool found = rules->variant == VARIANT_MIXED;
    for (Level level = LEVEL_EASY; !found && level <= LEVEL_HARD; level++) {
        Recipe recipe = small_recipe(rules, level);
        found = find_best(&recipe, used, judge_small, CANDIDATES, 0, &example);
    }
    *small = example.graded;
    return found ||
           fail(context, "no small example could be dealt" REMEDY "please report these settings");
}

static bool move_uses_clue(const Walkthrough *walk, const Move *move)
{
    for (int i = move->first; i < move->first + move->count; i++)
        if (technique_shows_variant(walk_clause(walk, i)->technique))
            return true;
    return false;
}

/* A variant's example is there to show its clues: most moves should use one. */
static int judge_worked_clues(Example *example)
{
    enum { FOR_EACH_USE_MISSED = 60 };
    int penalty = example_judge_worked(example);
    if (penalty >= USELESS_EXAMPLE)
        return penalty;
    g_autoptr(Walkthrough) walk = example_walk(example);
    int wanted = walk_count(walk) / 2 + 1;
    for (int i = 0; i < walk_count(walk); i++)
        wanted -= move_uses_clue(walk, walk_move(walk, i));
    penalty += FOR_EACH_USE_MISSED * MAX(wanted, 0);
    return MIN(penalty, USELESS_EXAMPLE - 1);
}

Example example_worked(const Rules *rules, int volume, const Seen *used)
{
    Example example = {0};
    Recipe recipe = small_recipe(rules, LEVEL_EASY);
    if (rules->variant == VARIANT_MIXED)
        return example;
    unsigned candidates = rules->marks & DOTS ? DOTTED_WORKED_CANDIDATES : WORKED_CANDIDATES;
    /* Half of a grid that is symmetric and still needs its clues is mostly two whole rows. */
    if (!(rules->marks & DOTS))
        recipe.symmetry = SYMMETRY_NONE;
    Judge judge = rules->marks & ~DOTS ? judge_worked_clues : example_judge_worked;
    for (recipe.givens = WORKED_GIVENS; recipe.givens > 0 && !example.digits; recipe.givens -= 2)
        find_best(&recipe, used, judge, candidates, volume, &example);
    return example;
}

Example example_lesson(const Recipe *recipe, int volume, const Seen *used, const Graded *fallback)
{
    Example example = {.technique = recipe->technique, .is_set = recipe->has_technique};
    if (fallback)
        example.graded = *fallback;
    Recipe plain = *recipe; /* a lesson is about neither a drawing nor a count of dots */
    plain.most_marks = 0;
    plain.pattern = (Cells){0};
    if (cells_any(recipe->pattern))
        plain.givens = givens_usual(&recipe->rules, recipe->level, recipe->symmetry);
    if (recipe->rules.variant != VARIANT_MIXED &&
        !find_best(&plain, used, example_judge_lesson, CANDIDATES, volume, &example) && fallback)
        example_judge_lesson(&example);
    return example;
}

Example example_first_lesson(const Rules *rules, Mark mark, const Seen *used)
{
    Example example = {.mark = mark};
    Recipe recipe = recipe_usual(rules, rules->marks & BOUNDARY_MARKS ? LEVEL_MEDIUM : LEVEL_EASY);
    recipe.may_scatter = rules->size == MIN_SIZE;
    find_best(&recipe, used, example_judge_first_lesson, CANDIDATES, 0, &example);
    return example;
}
