#include "jobs/worksheet/puzzles.h"

#include "engine/generate/examine.h"
#include "engine/generate/examples.h"

#include <string.h>

/* A pupil's places, or the demonstration's one. */
typedef struct {
    Entry *places;
    int count;
    int namesakes; /* how many earlier sheets have the same name and level */
    bool filled;
} SheetPuzzles;

typedef struct {
    const ClassPlan *plan;
    ClassPuzzles *puzzles;
    Seen *used;
    SheetPuzzles *sheets; /* the demonstration's is last */
    int sheet_count;
} Dealing;

static Recipe recipe_for(const ClassPlan *plan, const Entry *place)
{
    Recipe recipe = {0};
    source_recipe(&plan->request->source, place->graded.puzzle.rules.size, place->graded.level,
                  &recipe, NULL); /* planning has checked it */
    return recipe;
}

static void label(const ClassPlan *plan, ClassPuzzles *puzzles, int index)
{
    Entry *entry = collection_at(puzzles->all, index);
    Labels *labels = &entry->labels;
    *labels = (Labels){.title = labels->title,
                       .author = labels->author,
                       .ruleset = labels->ruleset,
                       .number = index + 1,
                       .has_seed = true,
                       .seed = puzzles->seed};
    if (!plan->outside) {
        Recipe recipe = recipe_for(plan, entry);
        g_autofree char *deal =
            source_deal_text(&plan->request->source, &recipe, plan->each, puzzles->seed);
        labels->deal = collection_keep(puzzles->all, deal);
    }
    int pupil = index / plan->each;
    if (pupil == class_size(plan)) {
        labels->section = "demonstration";
        return;
    }
    const char *name = class_pupil(plan, pupil)->name;
    g_autofree char *number = g_strdup_printf("%d", pupil + 1);
    labels->pupil = collection_keep(puzzles->all, name ? name : number);
}

/* Whether two sheets that start with these puzzles are for pupils of one name and level. */
static bool same_start(const Entry *one, const Entry *other)
{
    return g_strcmp0(one->labels.pupil, other->labels.pupil) == 0 &&
           g_strcmp0(one->labels.deal, other->labels.deal) == 0;
}

static SheetPuzzles *list_sheets(const ClassPlan *plan, const Collection *all, int count)
{
    SheetPuzzles *sheets = g_new0(SheetPuzzles, count);
    for (int i = 0; i < count; i++) {
        sheets[i] = (SheetPuzzles){.places = collection_at(all, i * plan->each),
                                   .count = i < class_size(plan) ? plan->each : 1};
        for (int j = 0; j < i; j++)
            sheets[i].namesakes += same_start(sheets[j].places, sheets[i].places);
    }
    return sheets;
}

/* The saved puzzles of the same pupil, if they were dealt with the same settings and seed. */
static Collection *find_saved(const SheetPuzzles *sheet, int each, const Collection *saved)
{
    int first = 0, namesakes = 0, last = collection_count(saved) - sheet->count;
    while (first <= last && !(same_start(collection_at(saved, first), sheet->places) &&
                              namesakes++ == sheet->namesakes))
        first += each;
    g_autoptr(Collection) found = collection_new();
    for (int i = 0; i < sheet->count; i++)
        if (first > last ||
            !same_start(collection_add(found, collection_at(saved, first + i)), &sheet->places[i]))
            return NULL;
    return g_steal_pointer(&found);
}

/* Where puzzles are few, what a pupil is dealt depends on what the others took. So a pupil keeps a
 * saved sheet, unless it has been damaged or is now avoided. */
static void reuse_sheet(const Dealing *dealing, SheetPuzzles *sheet, const Collection *saved)
{
    g_autoptr(Collection) found = find_saved(sheet, dealing->plan->each, saved);
    if (!found)
        return;
    for (int i = 0; i < sheet->count; i++) {
        Graded *graded = &collection_at(found, i)->graded;
        const Graded *wanted = &sheet->places[i].graded;
        if (examine(graded) != SOLUTIONS_ONE || !graded_alike(graded, wanted) ||
            !seen_add(dealing->used, graded_key(graded)))
            return;
    }
    for (int i = 0; i < sheet->count; i++)
        sheet->places[i].graded = collection_at(found, i)->graded;
    sheet->filled = true;
}

/* It follows from the name, so a sheet comes back the same whoever else is in the class. */
static Random stream_of(const SheetPuzzles *sheet, int64_t seed)
{
    Random stream = random_branch((Random){(uint64_t)seed}, (uint64_t)sheet->namesakes);
    stream = random_branch(stream, sheet->places->graded.level);
    for (const char *c = sheet->places->labels.pupil; c && *c; c++)
        stream = random_branch(stream, (unsigned char)*c);
    return stream;
}

/* Each sheet gets the same spread of efforts at a level, so no pupil's is harder than another's. */
static bool deal_sheet(const Dealing *dealing, const SheetPuzzles *sheet, Context *context)
{
    Entry *places = sheet->places;
    g_autofree Graded *dealt = g_new(Graded, sheet->count);
    Random stream = stream_of(sheet, dealing->puzzles->seed);
    for (int first = 0, end = 0; first < sheet->count; first = end) {
        while (end < sheet->count && places[end].graded.level == places[first].graded.level)
            end++;
        Recipe recipe = recipe_for(dealing->plan, &places[first]);
        if (!source_deal(&dealing->plan->request->source, &recipe,
                         random_branch(stream, (uint64_t)first), dealing->used, end - first,
                         dealt + first, context))
            return false;
    }
    for (int i = 0; i < sheet->count; i++)
        places[i].graded = dealt[i];
    return true;
}

static bool deal_sheets(const Dealing *dealing, Context *context)
{
    const ClassPlan *plan = dealing->plan;
    const SheetPuzzles *last = &dealing->sheets[dealing->sheet_count - 1];
    if (plan->request->demonstration && !last->filled && !deal_sheet(dealing, last, context))
        return false;
    for (int done = 0; done < class_size(plan); done++) {
        if (!dealing->sheets[done].filled &&
            !deal_sheet(dealing, &dealing->sheets[done], context)) {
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

static bool deal_class(const ClassPlan *plan, const Collection *saved, ClassPuzzles *puzzles,
                       Seen *used, Context *context)
{
    int count = class_size(plan) + plan->request->demonstration;
    g_autofree SheetPuzzles *sheets = list_sheets(plan, puzzles->all, count);
    Dealing dealing = {plan, puzzles, used, sheets, count};
    for (int i = 0; saved && i < count; i++)
        reuse_sheet(&dealing, &sheets[i], saved);
    return deal_sheets(&dealing, context);
}

ClassPuzzles *class_puzzles(const ClassPlan *plan, const Collection *saved, Context *context)
{
    g_autoptr(ClassPuzzles) puzzles = g_new(ClassPuzzles, 1);
    *puzzles = (ClassPuzzles){.all = collection_copy(plan->places),
                              .seed = source_seed(&plan->request->source),
                              .examples = g_new(Graded, plan->kinds->len)};
    g_autoptr(Seen) used = seen_copy(plan->avoided);
    for (int i = 0; i < collection_count(puzzles->all); i++)
        label(plan, puzzles, i);
    if (!plan->outside && !deal_class(plan, saved, puzzles, used, context))
        return NULL;
    for (int i = 0; i < collection_count(puzzles->all); i++)
        seen_add(used, graded_key(&collection_at(puzzles->all, i)->graded));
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
