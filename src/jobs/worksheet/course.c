#include "jobs/worksheet/course.h"

#include "engine/generate/examples.h"
#include "io/words/places.h"
#include "io/words/rules_text.h"

#include <string.h>

int course_grid_size(const WorksheetRequest *request, const Pupil *pupil, int week)
{
    return pupil->size ? pupil->size : request_week(request, week)->size;
}

/* A pupil's own level or variant wins over a technique that it cannot have. */
SourceRequest course_source(const WorksheetRequest *request, const Pupil *pupil, int week,
                            Level level)
{
    const Week *usual = request_week(request, week);
    SourceRequest source = request->source;
    source.variant = pupil->has_variant ? pupil->variant : usual->variant;
    source.has_technique = usual->has_technique;
    source.technique = usual->technique;
    bool has_own_level = pupil->level != LEVEL_UNGRADED;
    source.insists_on_level =
        has_own_level || (source.insists_on_level && !request->technique_changes);
    /* A pupil with a level or variant of their own keeps the technique only if that can have it. */
    if (source.has_technique && (has_own_level || source.variant != usual->variant))
        source.has_technique = source_recipe(&source, course_grid_size(request, pupil, week), level,
                                             &(Recipe){0}, NULL);
    return source;
}

static Subject subject_of(const ClassPlan *plan, int place)
{
    const Graded *graded = &collection_at(plan->places, place)->graded;
    const Rules *rules = &graded->puzzle.rules;
    int week = class_week_of(plan, place);
    const Week *usual = request_week(plan->request, week);
    Level level = usual->has_technique && plan->request->teaches
                      ? level_of_technique(rules, usual->technique)
                      : LEVEL_UNGRADED;
    bool has_technique = level != LEVEL_UNGRADED && graded->level != LEVEL_UNGRADED &&
                         level_top_rung(rules, level) == level_top_rung(rules, graded->level);
    return (Subject){*rules, symbols_for(plan->request, week, rules), has_technique,
                     has_technique ? usual->technique : 0, week};
}

static bool has_same_grid(const Subject *one, const Subject *other)
{
    return rules_equal(&one->rules, &other->rules) && strcmp(one->symbols, other->symbols) == 0;
}

static bool is_same(const Subject *one, const Subject *other)
{
    return has_same_grid(one, other) && one->has_technique == other->has_technique &&
           one->technique == other->technique;
}

static int find_subject(const ClassPlan *plan, const Subject *subject)
{
    for (int i = 0; i < (int)plan->subjects->len; i++)
        if (is_same(class_subject(plan, i), subject))
            return i;
    return -1;
}

void course_list_subjects(ClassPlan *plan)
{
    for (int place = 0; place < plan->weeks * plan->sets * plan->each; place++) {
        Subject subject = subject_of(plan, place);
        if (find_subject(plan, &subject) < 0)
            g_array_append_val(plan->subjects, subject);
    }
}

int course_new_subject(const ClassPlan *plan, int week, int set)
{
    Subject subject = subject_of(plan, (week * plan->sets + set) * plan->each);
    for (int earlier = 0; earlier < week; earlier++) {
        Subject known = subject_of(plan, (earlier * plan->sets + set) * plan->each);
        if (subject.has_technique ? is_same(&known, &subject) : has_same_grid(&known, &subject))
            return -1;
    }
    return find_subject(plan, &subject);
}

const Look *course_look(const ClassPlan *plan, int week, const Rules *rules, bool large_print)
{
    return looks_find(plan->looks, symbols_for(plan->request, week, rules), large_print);
}

/* The rules came before, with pictures or letters. */
static bool brings_digits(const ClassPlan *plan, const Subject *subject)
{
    for (const Subject *known = class_subject(plan, 0); known < subject; known++)
        if (rules_equal(&known->rules, &subject->rules) &&
            known->first_week < subject->first_week && !has_same_grid(known, subject))
            return !looks_find(plan->looks, subject->symbols, false)->symbols.count;
    return false;
}

const char *lesson_heading(const ClassPlan *plan, Words *words, int index)
{
    const Subject *subject = class_subject(plan, index);
    if (subject->has_technique)
        return say(words, "new-technique", "technique",
                   technique_name(words, &subject->rules, subject->technique));
    const char *name = kind_name(words, &subject->rules);
    if (!words_have(words, "sheet-lesson"))
        return name;
    return say(words, "sheet-lesson", "name",
               brings_digits(plan, subject) ? words_line(words, "sheet-lesson-digits") : name);
}

const char *lesson_introduction(const ClassPlan *plan, Words *words, int index)
{
    const Subject *subject = class_subject(plan, index);
    return subject->has_technique ? about_technique(words, &subject->rules, subject->technique)
                                  : NULL;
}

/* How many lessons on these clues come before it. */
static int turn_of(const ClassPlan *plan, const Subject *subject)
{
    int turn = 0;
    for (const Subject *known = class_subject(plan, 0); known < subject; known++)
        turn += known->rules.variant == subject->rules.variant && !known->has_technique &&
                known->first_week < subject->first_week;
    return turn;
}

/* The rules' marks take turns, from the plainest, and then the missing mark if that is a clue. */
static Mark mark_to_teach(const Rules *rules, int turn)
{
    static const Mark order[] = {MARK_WHITE, MARK_BLACK,  MARK_BAR,  MARK_V,    MARK_X,
                                 MARK_LESS,  MARK_THERMO, MARK_CAGE, MARK_PLUS, MARK_TIMES,
                                 MARK_MINUS, MARK_DIVIDE, MARK_BLANK};
    Marks marks = rules_possible_marks(rules) |
                  (rules->negative && rules->size > MIN_SIZE ? MARK_BIT(MARK_BLANK) : 0);
    for (size_t i = 0; marks; i = (i + 1) % G_N_ELEMENTS(order))
        if (marks_have(marks, order[i]) && turn-- == 0)
            return order[i];
    return MARK_UNKNOWN;
}

/* It is a first lesson, unless a technique is taught, or plain Sudoku comes back above 4×4. */
Example lesson_deal(const ClassPlan *plan, int index, const Seen *used)
{
    const Subject *subject = class_subject(plan, index);
    const Rules *rules = &subject->rules;
    int turn = turn_of(plan, subject);
    if (rules->variant == VARIANT_MIXED)
        return (Example){0};
    Mark mark = mark_to_teach(rules, turn);
    bool has_technique = subject->has_technique || mark == MARK_BLANK;
    if (!has_technique && (rules->marks || turn == 0 || rules->size == MIN_SIZE))
        return example_first_lesson(rules, mark, used);
    Technique technique = subject->has_technique ? subject->technique : TECHNIQUE_BLANK_READ;
    Recipe recipe =
        recipe_usual(rules, has_technique ? level_of_technique(rules, technique) : LEVEL_EASY);
    recipe.has_technique = has_technique;
    recipe.technique = technique;
    recipe.may_scatter = rules->size == MIN_SIZE;
    return example_lesson(&recipe, 0, used, NULL);
}
