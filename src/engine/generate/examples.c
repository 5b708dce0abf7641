#include "engine/generate/examples.h"

#include "engine/solve/ladder.h"

#include <limits.h>

enum { CANDIDATES = 24 };

/* As in teach/moments.h: fills in the moments, and returns a penalty. */
typedef int (*Judge)(Example *example, const Trace *trace);

static int judge_puzzle(const Graded *graded, Judge judge, Example *example)
{
    Trace trace;
    *example = (Example){.graded = *graded};
    ladder_explain(&graded->puzzle, &trace);
    return judge(example, &trace);
}

uint64_t example_spoiler_key(const Graded *graded)
{
    uint64_t key = 0;
    for (int cell = 0; cell < rules_cells(&graded->puzzle.rules); cell++)
        key = random_mix(key + graded->solution.digits[cell]);
    return key;
}

static bool find_best(const Recipe *recipe, const Seen *used, Judge judge, Example *best)
{
    Dealer dealer;
    dealer_init(&dealer, recipe);
    int least = INT_MAX;
    Graded dealt;
    for (uint64_t i = 0; i < CANDIDATES && deal(&dealer, random_branch((Random){0}, ~i),
                                                &(long){PROBE_BUDGET}, &dealt) == DEAL_FOUND;
         i++) {
        Example example;
        int score = judge_puzzle(&dealt, judge, &example);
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
static int judge_small(Example *example, const Trace *trace G_GNUC_UNUSED)
{
    const Puzzle *puzzle = &example->graded.puzzle;
    int counts[MARK_COUNT] = {0};
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        counts[puzzle->right[cell]]++;
        counts[puzzle->below[cell]]++;
    }
    return ABS(counts[MARK_WHITE] - 5) + ABS(counts[MARK_BLACK] - 5);
}

bool example_small(const Rules *rules, const Seen *used, Graded *small, Context *context)
{
    Rules small_rules = *rules;
    small_rules.size = MIN_SIZE;
    rules_set_boxes(&small_rules, rules->box_rows > 0);
    Recipe recipe = recipe_usual(&small_rules, LEVEL_EASY);
    Example example;
    if (!find_best(&recipe, used, judge_small, &example))
        return fail(context,
                    "no small example could be dealt" REMEDY "please report these settings");
    *small = example.graded;
    return true;
}

Example example_worked(const Rules *rules, const Seen *used)
{
    Example example = {0};
    for (int level = rules->all_dots ? LEVEL_HARD : LEVEL_MEDIUM; level >= 0 && !example.count;
         level--) {
        Recipe recipe = recipe_usual(rules, (Level)level);
        find_best(&recipe, used, moments_for_worked_example, &example);
    }
    return example;
}

Example example_lesson(const Recipe *recipe, const Seen *used, const Graded *fallback)
{
    Example example;
    if (!find_best(recipe, used, moments_for_lesson, &example))
        judge_puzzle(fallback, moments_for_lesson, &example);
    return example;
}
