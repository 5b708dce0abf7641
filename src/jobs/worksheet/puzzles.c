#include "jobs/worksheet/puzzles.h"

#include "engine/generate/examples.h"

/* Fills `count` places, level by level. Sheet 0 is the demonstration.
 *
 * Each sheet has a random stream of its own, so it comes back the same in a class of any size. Each
 * gets the same spread of efforts, so no pupil's sheet is harder than another's. */
static bool deal_sheet(const ClassPlan *plan, int64_t seed, int sheet, Seen *used, Entry *places,
                       int count, Context *context)
{
    const SourceRequest *source = &plan->request->source;
    g_autofree Graded *dealt = g_new(Graded, count);
    Random stream = random_branch((Random){(uint64_t)seed}, (uint64_t)sheet);
    for (int first = 0, end = 0; first < count; first = end) {
        const Graded *wanted = &places[first].graded;
        while (end < count && places[end].graded.level == wanted->level)
            end++;
        Recipe recipe;
        if (!source_recipe(source, wanted->puzzle.rules.size, wanted->level, &recipe, context) ||
            !source_deal(source, &recipe, random_branch(stream, (uint64_t)first), used, end - first,
                         dealt + first, context))
            return false;
    }
    for (int i = 0; i < count; i++)
        places[i].graded = dealt[i];
    return true;
}

static bool deal_class(const ClassPlan *plan, ClassPuzzles *puzzles, Seen *used, Context *context)
{
    Entry *last = collection_at(puzzles->all, collection_count(puzzles->all) - 1);
    if (plan->request->demonstration && !deal_sheet(plan, puzzles->seed, 0, used, last, 1, context))
        return false;
    for (int done = 0; done < class_size(plan); done++) {
        Entry *places = collection_at(puzzles->all, done * plan->each);
        if (!deal_sheet(plan, puzzles->seed, done + 1, used, places, plan->each, context)) {
            if (done > 0 && context_may_go_on(context))
                fail_input(at_origin(context, plan->request->pupils_origin),
                           "there are puzzles for %d sheet(s) only" REMEDY
                           "make fewer sheets, or lower count",
                           done);
            return false;
        }
        if (!context_progress(context, "Dealing sheets", done + 1, class_size(plan)))
            return false;
    }
    return true;
}

static void label(const ClassPlan *plan, ClassPuzzles *puzzles, int index)
{
    Labels *labels = &collection_at(puzzles->all, index)->labels;
    *labels = (Labels){.title = labels->title,
                       .author = labels->author,
                       .number = index + 1,
                       .has_seed = true,
                       .seed = puzzles->seed};
    int pupil = index / plan->each;
    if (pupil == class_size(plan)) {
        labels->section = "demonstration";
        return;
    }
    const char *name = class_pupil(plan, pupil)->name;
    g_autofree char *number = g_strdup_printf("%d", pupil + 1);
    labels->pupil = collection_keep(puzzles->all, name ? name : number);
}

ClassPuzzles *class_puzzles(const ClassPlan *plan, Context *context)
{
    g_autoptr(ClassPuzzles) puzzles = g_new(ClassPuzzles, 1);
    *puzzles = (ClassPuzzles){.all = collection_copy(plan->places),
                              .seed = source_seed(&plan->request->source),
                              .examples = g_new(Graded, plan->kinds->len)};
    g_autoptr(Seen) used = seen_copy(plan->avoided);
    if (!plan->outside && !deal_class(plan, puzzles, used, context))
        return NULL;
    for (int i = 0; i < collection_count(puzzles->all); i++) {
        label(plan, puzzles, i);
        seen_add(used, graded_key(&collection_at(puzzles->all, i)->graded));
    }
    for (guint i = 0; i < plan->kinds->len; i++)
        if (!example_small(kinds_at(plan->kinds, i), used, &puzzles->examples[i], context))
            return NULL;
    return g_steal_pointer(&puzzles);
}

void class_puzzles_free(ClassPuzzles *puzzles)
{
    if (!puzzles)
        return;
    collection_free(puzzles->all);
    g_free(puzzles->examples);
    g_free(puzzles);
}
