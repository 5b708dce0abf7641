#include "jobs/worksheet/places.h"

#include "engine/generate/examples.h"
#include "jobs/publication/fill.h"
#include "jobs/worksheet/course.h"

#include <string.h>

/* The dealer has said what it could not make, but not for whom. */
static void say_whose_sheet(const ClassPlan *plan, const Wishes *wishes, Context *context)
{
    int done = 0;
    while (done < plan->sets * plan->weeks &&
           wishes_at(wishes, (guint)((done + 1) * plan->each - 1))->place.puzzle != NO_PUZZLE)
        done++;
    if (done == plan->sets * plan->weeks || plan->outside || !plan->roster ||
        !context_may_go_on(context))
        return;
    const Set *set = &g_array_index(plan->roster, Set, done % plan->sets);
    if (plan->request->names && (plan->request->same_sheet || plan->request->teaches))
        fail_input(at_line(context, plan->request->names, set->first.line),
                   "there are no puzzles for \"%.*s\" in week %d" REMEDY
                   "give that pupil another level, or a larger size, in the list",
                   (int)strcspn(set->names, "\n"), set->names, done / plan->sets + 1);
    else if (done > 0 && done < plan->sets)
        fail_input(at_origin(context, plan->request->pupils_origin),
                   "there are puzzles for %d sheet%s only" REMEDY
                   "make fewer sheets, lower `count`, or give `same-sheet`",
                   done, text_plural(done));
}

/* A reprint changes nothing, so it settles nothing. */
static Collection *fill_places(const ClassPlan *plan, Build *build, Context *context)
{
    g_autoptr(Wishes) wishes = class_wishes(plan, build);
    if (!build_fill(build, wishes, &(Filling){&plan->request->source, .may_keep_avoided = true},
                    context)) {
        say_whose_sheet(plan, wishes, context);
        return NULL;
    }
    class_give_codes(plan, build, wishes);
    if (!plan->request->reprint.text)
        return build_settle(build, wishes);
    return wishes_entries(build->publication, wishes);
}

/* The slides need one too for each kind of puzzle that the demonstration is not. */
static bool deal_lessons(const ClassPlan *plan, ClassPuzzles *puzzles, Seen *used, Context *context)
{
    const Entry *shown = class_demonstration(plan, puzzles->all);
    for (int i = 0; i < collection_count(puzzles->all); i++)
        seen_add(used, example_spoiler_key(&collection_at(puzzles->all, i)->graded));
    for (int i = 0; i < (int)plan->subjects->len && context_may_go_on(context); i++) {
        const Subject *subject = class_subject(plan, i);
        if (plan->request->teaches ||
            (plan->request->slides &&
             !(shown && rules_equal(&shown->graded.puzzle.rules, &subject->rules))))
            puzzles->lessons[i] = lesson_deal(plan, i, used);
        if (puzzles->lessons[i].digits)
            seen_add(used, example_spoiler_key(&puzzles->lessons[i].graded));
    }
    return !context_failed(context);
}

ClassPuzzles *class_puzzles(const ClassPlan *plan, Build *build, Context *context)
{
    g_autoptr(ClassPuzzles) puzzles = g_new(ClassPuzzles, 1);
    *puzzles = (ClassPuzzles){.all = fill_places(plan, build, context),
                              .seed = build->seed,
                              .examples = g_new(Graded, plan->kinds->len),
                              .lessons = g_new0(Example, plan->subjects->len)};
    if (!puzzles->all)
        return NULL;
    puzzles->earlier =
        build->amends || build->replays ? class_earlier_sheets(build) : collection_new();
    g_autoptr(Seen) used = seen_new();
    for (int i = 0; i < collection_count(puzzles->all); i++)
        seen_add(used, graded_key(&collection_at(puzzles->all, i)->graded));
    for (guint i = 0; i < plan->kinds->len; i++)
        if (!example_small(kinds_at(plan->kinds, i), used, &puzzles->examples[i], context))
            return NULL;
    return deal_lessons(plan, puzzles, used, context) ? g_steal_pointer(&puzzles) : NULL;
}

void class_puzzles_free(ClassPuzzles *puzzles)
{
    if (!puzzles)
        return;
    collection_free(puzzles->all);
    collection_free(puzzles->earlier);
    g_free(puzzles->examples);
    g_free(puzzles->lessons);
    g_free(puzzles);
}
