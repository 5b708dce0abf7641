#include "engine/generate/examples.h"

#include "engine/solve/ladder.h"
#include "engine/solve/runs.h"
#include "engine/solve/trim.h"

#include <limits.h>
#include <string.h>

enum { CANDIDATES = 24, SPOILER_PENALTY = 1000 };

/* Fills in the example's moments, and returns how poor an example it is. */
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
    return key | 1;
}

static bool find_best(const Recipe *recipe, const Seen *used, Judge judge, Example *best)
{
    Dealer dealer;
    dealer_init(&dealer, recipe);
    int least = INT_MAX;
    Graded dealt;
    for (uint64_t i = 0;
         i < CANDIDATES && deal(&dealer, random_branch((Random){0}, ~i), PROBE_BUDGET, &dealt);
         i++) {
        Example example;
        int score = judge_puzzle(&dealt, judge, &example);
        if (seen_has(used, seen_key(&dealt.puzzle, &dealt.solution)) ||
            seen_has(used, example_spoiler_key(&dealt)))
            score += SPOILER_PENALTY;
        if (score < least) {
            least = score;
            *best = example;
        }
    }
    return least < INT_MAX;
}

/* Both colours, about equally, and not so many that the grid is crowded. */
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

Graded example_small(const Rules *rules, const Seen *used)
{
    Rules small = *rules;
    small.size = MIN_SIZE;
    rules_set_boxes(&small, rules->box_rows > 0);
    Recipe recipe = recipe_usual(&small, LEVEL_EASY);
    Example example;
    if (!find_best(&recipe, used, judge_small, &example))
        g_error("no easy 4x4 puzzle could be dealt");
    return example.graded;
}

/* Returns the techniques that a placement uses, or none if it does not make a moment. */
static unsigned moment_of(const Trace *trace, const Puzzle *puzzle, int index, Moment *moment)
{
    uint16_t steps[MAX_STEPS];
    unsigned used = 0;
    moment->count = trace_reasons(trace, puzzle, index, steps);
    if (moment->count > MAX_MOMENT_STEPS)
        return 0;
    memcpy(moment->steps, steps, (size_t)moment->count * sizeof *steps);
    for (int i = 0; i < moment->count; i++)
        used |= 1U << trace->steps[steps[i]].technique;
    return used >> TECHNIQUE_DOT_CHAIN ? 0 : used;
}

/* The first placement, and then each that brings in a technique not yet shown. */
static int judge_worked(Example *example, const Trace *trace)
{
    unsigned shown = 0;
    int length = 0, placed = 0, last = INT_MIN / 2;
    for (int i = 0; i < trace->step_count && example->count < MAX_MOMENTS; i++) {
        if (!step_places(&trace->steps[i]))
            continue;
        Moment *moment = &example->moments[example->count];
        unsigned used = moment_of(trace, &example->graded.puzzle, i, moment);
        if (++placed == 1 && !used)
            length += 50;
        if (!used || (!(used & ~shown) && placed - last < example->graded.puzzle.rules.size))
            continue;
        shown |= used;
        last = placed;
        length += moment->count;
        example->count++;
    }
    return 20 * (MAX_MOMENTS - example->count) + 5 * (MAX_SIZE - digits_count((Digits)shown)) +
           length;
}

Example example_worked(const Rules *rules, const Seen *used)
{
    Example example = {0};
    for (int level = rules->all_dots ? LEVEL_HARD : LEVEL_MEDIUM; level >= 0 && !example.count;
         level--) {
        Recipe recipe = recipe_usual(rules, (Level)level);
        find_best(&recipe, used, judge_worked, &example);
    }
    return example;
}

/* Whether the next step places a digit that one diagram of this step would account for. */
static bool leads_to_digit(const Trace *trace, const Puzzle *puzzle, int index)
{
    const Step *step = &trace->steps[index];
    uint16_t reasons[MAX_STEPS];
    if (step[1].technique == TECHNIQUE_HIDDEN_SINGLE)
        return trace_reasons(trace, puzzle, index + 1, reasons) == 2 && reasons[0] == index;
    return step_places(step + 1) && step[1].cells[0] == trace->removals[step->first_removal].cell;
}

/* A short sentence about the level's plainest technique, with a digit to show for it, in a grid
 * that is still mostly open. */
static int lesson_score(const Trace *trace, const Puzzle *puzzle, int index)
{
    const Step *step = &trace->steps[index];
    Position before;
    trace_position(trace, puzzle, index, &before);
    int score =
        8 * techniques[step->technique].cost + digits_count(step->digits) + 2 * step->removal_count;
    score += 6 * !leads_to_digit(trace, puzzle, index) +
             8 * (before.empty_cells < before.geometry->cell_count / 2);
    if (step->technique == TECHNIQUE_DOT_CHAIN &&
        puzzle_mark(puzzle, step->cells[0], step->cells[1]) == MARK_BLANK)
        score += 3;
    if (step->technique == TECHNIQUE_RUN || step->technique == TECHNIQUE_RUN_DIGIT) {
        Fillings fillings;
        run_fillings(&before, step->cells, step->cell_count, &fillings);
        score += MIN(ABS(fillings.count - 2), 20) + ABS(step->cell_count - 3) +
                 5 * (step->technique != TECHNIQUE_RUN);
    }
    return score;
}

static int judge_lesson(Example *example, const Trace *trace)
{
    const Puzzle *puzzle = &example->graded.puzzle;
    Level level = example->graded.level;
    int rung = level == LEVEL_EASY ? 1 : level_top_rung(&puzzle->rules, level - 1) + 1,
        least = SPOILER_PENALTY;
    for (int i = 0; i + 1 < trace->step_count; i++) {
        const Step *step = &trace->steps[i];
        int score = step_places(step) || techniques[step->technique].rung < rung
                        ? least
                        : lesson_score(trace, puzzle, i);
        if (score < least) {
            least = score;
            example->count = 1;
            example->moments[0] =
                (Moment){1 + leads_to_digit(trace, puzzle, i), {(uint16_t)i, (uint16_t)(i + 1)}};
        }
    }
    return least;
}

Example example_lesson(const Recipe *recipe, const Seen *used, const Graded *fallback)
{
    Example example;
    if (!find_best(recipe, used, judge_lesson, &example))
        judge_puzzle(fallback, judge_lesson, &example);
    return example;
}
