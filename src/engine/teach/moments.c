#include "engine/teach/moments.h"

#include "engine/solve/runs.h"
#include "engine/solve/trim.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

/* Returns a bit for each technique that a placement rests on. Returns 0 if a beginner could not
 * follow it from one diagram: it has too many steps, or needs pencil marks. */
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

int moments_for_worked_example(Example *example, const Trace *trace)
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

/* Whether the next step places a digit that one diagram of this step would account for. */
static bool leads_to_digit(const Trace *trace, const Puzzle *puzzle, int index)
{
    const Step *step = &trace->steps[index];
    uint16_t reasons[MAX_STEPS];
    if (step[1].technique == TECHNIQUE_HIDDEN_SINGLE)
        return trace_reasons(trace, puzzle, index + 1, reasons) == 2 && reasons[0] == index;
    return step_places(step + 1) && step[1].cells[0] == trace->removals[step->first_removal].cell;
}

/* A penalty for one step. The best lesson is a short sentence about the level's plainest technique,
 * with a digit to show for it, in a grid that is still mostly open. */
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

int moments_for_lesson(Example *example, const Trace *trace)
{
    const Puzzle *puzzle = &example->graded.puzzle;
    Level level = example->graded.level;
    int rung = level == LEVEL_EASY ? 1 : level_top_rung(&puzzle->rules, level - 1) + 1,
        least = USELESS_EXAMPLE;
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

int steps_in_diagram(const Trace *trace, int first)
{
    int count = 1;
    for (const Step *step = &trace->steps[first]; first + count < trace->step_count;
         step++, count++) {
        bool turns = step_places(step) && !step_places(step + 1);
        if (count >= (step_places(step + 1) ? MOST_STEPS_IN_A_DIAGRAM : STEPS_IN_A_DIAGRAM) ||
            (turns && count >= STEPS_IN_A_DIAGRAM / 2))
            break;
    }
    return count;
}
