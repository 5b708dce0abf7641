#include "jobs/worksheet/plan.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/words/rules_text.h"
#include "jobs/worksheet/sheets.h"

/* The type is as for a page of this share of the paper's width, to leave the grids room. */
#define TYPE_SCALE 0.82

static bool read_class_list(ClassPlan *plan, Context *context)
{
    const char *path = plan->request->names, *levels[LEVEL_COUNT];
    const Words *words = plan->look->words;
    for (Level level = 0; level < LEVEL_COUNT; level++)
        levels[level] = level_name(words, level);
    g_autofree char *text =
        text_read(path, LIMIT_TYPED_FILE_BYTES, words_line(words, "legacy-encoding"), context);
    if (!text)
        return false;
    bool good =
        class_list_parse(text, path, levels, plan->request->has_levels, plan->pupils, context);
    int count = class_size(plan), with_level = 0;
    for (int i = 0; i < count; i++) {
        const Pupil *pupil = class_pupil(plan, i);
        with_level += pupil->level != LEVEL_UNGRADED;
        good &= look_check_text(plan->look, pupil->name, at_line(context, path, pupil->line));
    }
    if (good && plan->request->has_levels && with_level == MAX(count, plan->request->pupils))
        warn(context,
             "every pupil has a level in this list, so the level that was asked for has no effect");
    if (good)
        tell(context, "Read %d pupil%s, from \"%s\" to \"%s\"; %d with a level.", count,
             text_plural(count), class_pupil(plan, 0)->name, class_pupil(plan, count - 1)->name,
             with_level);
    return good;
}

/* With both a list and a number, the sheets past the list are spares with no name. */
static bool find_pupils(ClassPlan *plan, Context *context)
{
    const WorksheetRequest *request = plan->request;
    if (request->names &&
        !(plan->look && read_class_list(plan, at_origin(context, request->names_origin))))
        return false;
    if (request->pupils && request->pupils < class_size(plan))
        return fail_input(at_origin(context, request->pupils_origin),
                          "pupils is %d, but %s has %d names" REMEDY "leave pupils out",
                          request->pupils, request->names, class_size(plan));
    while (class_size(plan) < MAX(request->pupils, 1))
        g_array_append_vals(plan->pupils, &(Pupil){.level = LEVEL_UNGRADED}, 1);
    return true;
}

static bool check_outside_levels(const ClassPlan *plan, Context *context)
{
    for (int i = 0; i < plan->each * class_size(plan); i++) {
        const Pupil *pupil = class_pupil(plan, i / plan->each);
        const Entry *entry = collection_at(plan->places, i);
        if (pupil->level != LEVEL_UNGRADED && pupil->level != entry->graded.level)
            return fail_input(at_line(context, plan->request->names, pupil->line),
                              "this pupil is to have %s puzzles, but `from` hands them out in "
                              "order, and %s:%d is not one" REMEDY
                              "reorder that file, or remove the level",
                              level_names[pupil->level], entry->file, entry->line);
    }
    return true;
}

static bool place_outside_puzzles(ClassPlan *plan, Context *context)
{
    const WorksheetRequest *request = plan->request;
    const NamedFiles *from = &request->source.from;
    g_autoptr(Collection) all = source_read(from, context);
    if (!all)
        return false;
    int pupils = class_size(plan), have = collection_count(all);
    plan->each = request->count ? request->count : MAX(1, (have - request->demonstration) / pupils);
    long needed = (long)plan->each * pupils + request->demonstration;
    if (needed > MIN(have, LIMIT_PUZZLES_PRINTED))
        return fail_input(at_origin(context, from->origin),
                          "these sheets need %ld different puzzles, and %s can give %d" REMEDY
                          "add puzzles, or lower count or pupils",
                          needed, from->paths[0], MIN(have, LIMIT_PUZZLES_PRINTED));
    source_warn_of_unprinted(from, have, (int)needed, "to print more, raise count or pupils",
                             context);
    for (int i = 0; i < needed; i++)
        collection_add(plan->places, collection_at(all, i));
    return source_admit(&request->source, plan->places, plan->avoided, context) &&
           check_outside_levels(plan, context);
}

/* A pageful, or two pages in large print, and one of each level at least. */
static int usual_count(const WorksheetRequest *request, const Look *look)
{
    int pageful = look && look->large_print ? 2 : 4;
    return MAX(request->per_page.count ? request->per_page.count : pageful, request->level_count);
}

static bool add_place(ClassPlan *plan, Level level, Context *context)
{
    Recipe recipe;
    if (!source_recipe(&plan->request->source, plan->request->size, level, &recipe, context))
        return false;
    collection_add(plan->places,
                   &(Entry){.graded = {.puzzle.rules = recipe.rules, .level = level}});
    return true;
}

static bool place_puzzles_to_deal(ClassPlan *plan, Context *context)
{
    const WorksheetRequest *request = plan->request;
    int levels = request->level_count;
    plan->each = request->count ? request->count : usual_count(request, plan->look);
    if (plan->each < levels)
        return fail_input(at_origin(context, request->count_origin),
                          "%d levels need a count of %d or more" REMEDY "raise count", levels,
                          levels);
    if ((long)plan->each * class_size(plan) > LIMIT_PUZZLES_PRINTED)
        return fail_input(at_origin(context, request->count_origin),
                          "over the limit of %d puzzles in all" REMEDY "lower count or pupils",
                          LIMIT_PUZZLES_PRINTED);
    Level gentlest = LEVEL_MASTER;
    for (int pupil = 0; pupil < class_size(plan); pupil++)
        for (int i = 0; i < plan->each; i++) {
            Level level = class_pupil(plan, pupil)->level;
            if (level == LEVEL_UNGRADED)
                level = request->levels[i * levels / plan->each];
            gentlest = MIN(gentlest, level);
            if (!add_place(plan, level, context))
                return false;
        }
    /* An easy solve hardly reads a dot, and so would demonstrate little. */
    Level shown = request->source.has_givens ? gentlest : MAX(gentlest, LEVEL_MEDIUM);
    return !request->demonstration || add_place(plan, shown, context);
}

/* Each step goes on as far as it can whatever the others found, so that one run reports every
 * error. */
static void gather(ClassPlan *plan, Context *context)
{
    const WorksheetRequest *request = plan->request;
    plan->look = look_new(&request->look, request->paper.width * TYPE_SCALE, context);
    formats_check_size(&request->formats, request->paper, context);
    source_avoid(&request->source, plan->avoided, context);
    if (find_pupils(plan, context))
        (plan->outside ? place_outside_puzzles : place_puzzles_to_deal)(plan, context);
    for (int i = 0; plan->look && i < collection_count(plan->places); i++) {
        kinds_add(plan->kinds, &collection_at(plan->places, i)->graded.puzzle.rules);
        caption_check_credit(plan->look, collection_at(plan->places, i), context);
    }
}

ClassPlan *class_plan(const WorksheetRequest *request, Context *context)
{
    g_autoptr(ClassPlan) plan = g_new(ClassPlan, 1);
    *plan = (ClassPlan){.request = request,
                        .pupils = pupils_new(),
                        .outside = request->source.from.count > 0,
                        .places = collection_new(),
                        .kinds = kinds_new(),
                        .avoided = seen_new()};
    gather(plan, context);
    if (context_failed(context))
        return NULL;
    plan->title = request->title ? request->title : words_line(plan->look->words, "sheet-title");
    return sheets_check(plan, context) ? g_steal_pointer(&plan) : NULL;
}

void class_plan_free(ClassPlan *plan)
{
    if (!plan)
        return;
    look_free(plan->look);
    g_array_unref(plan->pupils);
    collection_free(plan->places);
    g_array_unref(plan->kinds);
    seen_free(plan->avoided);
    g_free(plan);
}
