#include "engine/generate/examples.h"

#include <limits.h>

enum { CANDIDATES = 32, WORKED_CANDIDATES = 400 };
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
                      Example *best)
{
    Dealer dealer;
    dealer_init(&dealer, recipe);
    int least = INT_MAX;
    Graded dealt;
    for (uint64_t i = 0; i < candidates && deal(&dealer, random_branch((Random){0}, ~i),
                                                &(long){PROBE_BUDGET}, &dealt) == DEAL_FOUND;
         i++) {
        Example example = {.graded = dealt};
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

/* A small example should show about five dots of each colour. */
static int judge_small(Example *example)
{
    const Puzzle *puzzle = &example->graded.puzzle;
    int counts[MARK_COUNT] = {0};
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        counts[puzzle->right[cell]]++;
        counts[puzzle->below[cell]]++;
    }
    return ABS(counts[MARK_WHITE] - 5) + ABS(counts[MARK_BLACK] - 5);
}

static Recipe small_recipe(const Rules *rules)
{
    Rules small = *rules;
    small.size = MIN_SIZE;
    rules_set_boxes(&small, rules->box_rows > 0);
    return recipe_usual(&small, LEVEL_EASY);
}

bool example_small(const Rules *rules, const Seen *used, Graded *small, Context *context)
{
    Recipe recipe = small_recipe(rules);
    Example example;
    if (!find_best(&recipe, used, judge_small, CANDIDATES, &example))
        return fail(context,
                    "no small example could be dealt" REMEDY "please report these settings");
    *small = example.graded;
    return true;
}

Example example_worked(const Rules *rules, const Seen *used)
{
    Example example = {0};
    Recipe recipe = small_recipe(rules);
    for (recipe.givens = WORKED_GIVENS; recipe.givens > 0 && !example.digits; recipe.givens -= 2)
        find_best(&recipe, used, example_judge_worked, WORKED_CANDIDATES, &example);
    return example;
}

Example example_lesson(const Recipe *recipe, const Seen *used, const Graded *fallback)
{
    Example example = {.graded = *fallback};
    if (!find_best(recipe, used, example_judge_lesson, CANDIDATES, &example))
        example_judge_lesson(&example);
    return example;
}
