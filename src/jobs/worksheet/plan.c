#include "jobs/worksheet/plan.h"

#include "base/limits.h"
#include "engine/puzzle/houses.h"
#include "engine/puzzle/identity.h"
#include "io/words/rules_text.h"
#include "jobs/common/cautions.h"
#include "jobs/publication/model/keys.h"
#include "jobs/publication/series.h"
#include "jobs/worksheet/course.h"
#include "jobs/worksheet/identity.h"
#include "jobs/worksheet/sheets.h"
#include "print/figures/caption.h"

#include <stdlib.h>
#include <string.h>

static const Set *set_at(const GArray *sets, int index)
{
    return &g_array_index(sets, Set, index);
}

static int sheet_places(const ClassPlan *plan)
{
    return plan->weeks * plan->sets * plan->each;
}

static void label_places(ClassPlan *plan, const GArray *sets)
{
    for (int i = 0; i < collection_count(plan->places); i++) {
        Labels *labels = &collection_at(plan->places, i)->labels;
        g_autofree char *week = g_strdup_printf("week %d", i / plan->each / plan->sets + 1);
        *labels = (Labels){.title = labels->title,
                           .author = labels->author,
                           .ruleset = labels->ruleset,
                           .number = i + 1};
        if (i == sheet_places(plan)) {
            labels->section = DEMONSTRATION;
            continue;
        }
        labels->section = plan->weeks > 1 ? collection_keep(plan->places, week) : NULL;
        labels->pupil = set_at(sets, i / plan->each % plan->sets)->names;
        labels->sheet = set_at(sets, i / plan->each % plan->sets)->numbers;
        labels->large_print = set_at(sets, i / plan->each % plan->sets)->large_print;
    }
}

static bool refuse_outside_puzzle(const Entry *entry, const char *wanted, const char *column,
                                  Context *context)
{
    return fail_input(context,
                      "this pupil is to have %s puzzles, but `from` hands them out in "
                      "order, and %s:%d is not one" REMEDY "reorder that file, or remove the %s",
                      wanted, entry->file, entry->line, column);
}

static bool check_outside_puzzles(const ClassPlan *plan, const GArray *sets, Context *context)
{
    for (int i = 0; i < sheet_places(plan); i++) {
        const Pupil *pupil = &set_at(sets, i / plan->each % plan->sets)->first;
        const Entry *entry = collection_at(plan->places, i);
        const Rules *rules = &entry->graded.puzzle.rules;
        Context *here = at_line(context, plan->request->names, pupil->line);
        g_autofree char *size = g_strdup_printf("%d×%d", pupil->size, pupil->size);
        if (pupil->level != LEVEL_UNGRADED && pupil->level != entry->graded.level)
            return refuse_outside_puzzle(entry, level_names[pupil->level], "level", here);
        if (pupil->size && pupil->size != rules->size)
            return refuse_outside_puzzle(entry, size, "size", here);
        if (pupil->has_variant && pupil->variant != rules->variant)
            return refuse_outside_puzzle(entry, variant_code(pupil->variant), "variant", here);
    }
    return true;
}

/* How many puzzles are on each sheet of the run that is being amended, or 0. */
static int saved_count(const Build *build)
{
    int count = 0;
    FOR_EACH_PLACE (place, build->places)
        if (build->amends && place->standing == PLACE_IN_PRINT &&
            sheet_key_parse(place->key).seed == build->seed)
            count = MAX(count, sheet_key_parse(place->key).slot);
    return count;
}

static bool place_outside_puzzles(ClassPlan *plan, const Build *build, const GArray *sets,
                                  Context *context)
{
    const WorksheetRequest *request = plan->request;
    const NamedFiles *from = &request->source.from;
    g_autoptr(Collection) all = source_read(from, context);
    if (!all)
        return false;
    int sheets = plan->sets * plan->weeks, have = collection_count(all),
        shown = wants_demonstration(request);
    int usual = saved_count(build) ? saved_count(build) : MAX(1, (have - shown) / sheets);
    plan->each = request->count ? request->count : usual;
    for (int i = 0; i < have; i++)
        seen_add(plan->in_file, puzzle_key(&collection_at(all, i)->graded.puzzle));
    long needed = (long)plan->each * sheets + shown;
    if (needed > MIN(have, LIMIT_PUZZLES_PRINTED))
        return fail_input(at_origin(context, from->origin),
                          "these sheets need %ld different puzzles, and %s can give %d" REMEDY
                          "add puzzles, or lower `count` or `pupils`",
                          needed, from->paths[0], MIN(have, LIMIT_PUZZLES_PRINTED));
    source_warn_of_unprinted(from, have, (int)needed, "to print more, raise `count` or pupils",
                             context);
    for (int i = 0; i < needed; i++)
        collection_add(plan->places, collection_at(all, i));
    return source_admit(&request->source, plan->places, build->avoided, context) &&
           check_outside_puzzles(plan, sets, context);
}

/* A pageful, which is fewer with pictures, or two pages in large print, or a booklet's three; and
 * one of each level at least. */
static int usual_count(const WorksheetRequest *request, const Look *look)
{
    static const int pagefuls[][2] = {
        [IMPOSITION_NONE] = {4, 2}, [IMPOSITION_TWO_UP] = {1, 1}, [IMPOSITION_BOOKLET] = {2, 1}};
    int pageful = request->per_page.count
                      ? request->per_page.count
                      : pagefuls[request->imposition]
                                [look && (look->large_print || look->symbols.are_pictures)];
    int pages = request->imposition == IMPOSITION_BOOKLET && request->weeks == 1 ? 3 : 1;
    return MAX(pageful * pages, request->level_count);
}

static bool add_place(ClassPlan *plan, const SourceRequest *source, int size, Level level,
                      Context *context)
{
    Recipe recipe;
    if (!source_recipe(source, size, level, &recipe, context))
        return false;
    g_array_append_val(plan->recipes, recipe);
    collection_add(plan->places, &(Entry){.graded = {.puzzle = puzzle_blank(&recipe.rules),
                                                     .level = recipe.level}});
    return true;
}

static Level level_at(const ClassPlan *plan, const Pupil *pupil, int slot)
{
    const WorksheetRequest *request = plan->request;
    return pupil->level != LEVEL_UNGRADED
               ? pupil->level
               : request->levels[slot * request->level_count / plan->each];
}

/* It is of the class's kind in the first week, as small and gentle as any that a pupil has. */
static bool add_demonstration(ClassPlan *plan, const GArray *sets, Context *context)
{
    const WorksheetRequest *request = plan->request;
    Level gentlest = LEVEL_MASTER;
    Pupil anyone = {.level = LEVEL_UNGRADED, .size = MAX_SIZE};
    for (int i = 0; i < plan->sets * plan->each; i++) {
        const Pupil *pupil = &set_at(sets, i / plan->each)->first;
        gentlest = MIN(gentlest, level_at(plan, pupil, i % plan->each));
        anyone.size = MIN(anyone.size, course_grid_size(request, pupil, 0));
    }
    /* An easy solve hardly reads a clue, and so would demonstrate little. */
    Level shown = request->source.has_givens ? gentlest : MAX(gentlest, LEVEL_MEDIUM);
    SourceRequest source = course_source(request, &anyone, 0, shown);
    source.insists_on_level = false;
    return add_place(plan, &source, anyone.size, shown, context);
}

static bool place_puzzles_to_deal(ClassPlan *plan, const Build *build, const GArray *sets,
                                  Context *context)
{
    const WorksheetRequest *request = plan->request;
    int levels = request->level_count;
    plan->each = request->count       ? request->count
                 : saved_count(build) ? MAX(saved_count(build), levels)
                                      : usual_count(request, plan->look);
    if (plan->each < levels)
        return fail_input(at_origin(context, request->count_origin),
                          "%d levels need a count of %d or more" REMEDY "raise `count`", levels,
                          levels);
    if ((long)plan->each * plan->sets * plan->weeks > LIMIT_PUZZLES_PRINTED)
        return fail_input(at_origin(context, request->count_origin),
                          "over the limit of %d puzzles in all" REMEDY
                          "lower `count`, `pupils` or `weeks`",
                          LIMIT_PUZZLES_PRINTED);
    for (int i = 0; i < sheet_places(plan); i++) {
        const Pupil *pupil = &set_at(sets, i / plan->each % plan->sets)->first;
        int week = class_week_of(plan, i);
        Level level = level_at(plan, pupil, i % plan->each);
        SourceRequest source = course_source(request, pupil, week, level);
        if (!add_place(plan, &source, course_grid_size(request, pupil, week), level, context))
            return false;
        if (request_week(request, week)->has_technique && !source.has_technique)
            warn(at_origin(context, source.technique_origin),
                 "some pupils keep their own level or variant, and so get puzzles that do not need "
                 "%s",
                 technique_names[source.technique]);
    }
    return !wants_demonstration(request) || add_demonstration(plan, sets, context);
}

static void clear_handout(void *handout)
{
    g_free(((Handout *)handout)->label);
}

GArray *handouts_of(const Look *look, const Labels *labels)
{
    GArray *handouts = g_array_new(false, false, sizeof(Handout));
    g_array_set_clear_func(handouts, clear_handout);
    g_auto(GStrv) names = g_strsplit(labels->pupil, "\n", -1);
    g_auto(GStrv) numbers = g_strsplit(labels->sheet, " ", -1);
    for (int i = 0; names[i] && numbers[i]; i++) {
        Handout handout = {g_strdup(names[i]), .is_spare = strcmp(names[i], numbers[i]) == 0,
                           .number = (int)CLAMP(strtol(numbers[i], NULL, 10), 1, G_MAXINT / 2)};
        handout.large_print = lists_sheet(labels->large_print, handout.number);
        if (!handout.is_spare && look_check_text(look, handout.label, NULL))
            handout.name = handout.label;
        g_array_append_val(handouts, handout);
    }
    return handouts;
}

/* One name that the fonts lack must not stop a whole class. */
static void add_handouts(ClassPlan *plan, int set, Context *context)
{
    g_autoptr(GArray) handouts =
        handouts_of(plan->look, &class_set(plan, plan->places, 0, set)->labels);
    for (guint i = 0; i < handouts->len; i++) {
        Handout *handout = &g_array_index(handouts, Handout, i);
        if (!handout->is_spare && !handout->name && !plan->request->reprint.text)
            warn(at_origin(context, plan->request->names_origin),
                 "no font here has all of the name \"%s\", so sheet %d has a blank line for "
                 "it" REMEDY "write it in by hand, or give a font file that has it as `name-font`",
                 handout->label, handout->number);
        handout->set = set;
        g_array_append_vals(plan->handouts, handout, 1);
        handout->label = NULL;
    }
}

static ClassPlan *plan_start(const WorksheetRequest *request, Context *context)
{
    ClassPlan *plan = g_new(ClassPlan, 1);
    *plan = (ClassPlan){.request = request,
                        .looks = looks_new(request, context),
                        .handouts = g_array_new(false, false, sizeof(Handout)),
                        .weeks = request->weeks,
                        .outside = request->source.from.count > 0,
                        .places = collection_new(),
                        .recipes = g_array_new(false, false, sizeof(Recipe)),
                        .kinds = kinds_new(),
                        .subjects = g_array_new(false, false, sizeof(Subject)),
                        .listed = g_ptr_array_new_with_free_func(g_free),
                        .in_file = seen_new()};
    g_array_set_clear_func(plan->handouts, clear_handout);
    plan->look = plan->looks ? looks_find(plan->looks, request->course->symbols, false) : NULL;
    formats_check_size(&request->formats, request->paper, context);
    return plan;
}

/* The key also names those whose sheets an amendment withdrew. */
static bool complete_looks(ClassPlan *plan, const Build *build, Context *context)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    bool has_large_print = false;
    for (int i = 0; i < collection_count(plan->places); i += plan->each) {
        const Labels *labels = &collection_at(plan->places, i)->labels;
        has_large_print |= labels->large_print != NULL;
        if (labels->pupil && !g_str_is_ascii(labels->pupil))
            g_ptr_array_add(names, (char *)labels->pupil);
    }
    FOR_EACH_PLACE (place, build->places)
        if (build->amends && place->labels.pupil && !g_str_is_ascii(place->labels.pupil))
            g_ptr_array_add(names, (char *)place->labels.pupil);
    return looks_complete(plan->looks, has_large_print, names, context);
}

/* Once the places have their labels. */
static bool plan_finish(ClassPlan *plan, const Build *build, Context *context)
{
    bool has_looks = plan->look && plan->each && plan->sets && complete_looks(plan, build, context);
    for (int i = 0; has_looks && i < collection_count(plan->places); i++) {
        const Entry *entry = collection_at(plan->places, i);
        const Look *look =
            course_look(plan, class_week_of(plan, i), &entry->graded.puzzle.rules, false);
        kinds_add(plan->kinds, &entry->graded.puzzle.rules);
        if (puzzle_check_printable(look, entry, context))
            caption_check_note(look, entry, context);
    }
    if (context_failed(context))
        return false;
    for (int set = 0; set < plan->sets; set++)
        add_handouts(plan, set, context);
    course_list_subjects(plan);
    warn_of_titles(&plan->request->look, plan->places, context);
    plan->title = plan->request->title ? words_translate(plan->look->words, plan->request->title)
                                       : kinds_sheet_title(plan->look->words, plan->kinds);
    return sheets_check(plan, context);
}

static void place_new_puzzles(ClassPlan *plan, Build *build, Context *context)
{
    series_avoid(build, &plan->request->source, context);
    const GArray *sets = plan->roster =
        roster_read(plan->request, plan->look, build, plan->listed, context);
    plan->sets = sets ? (int)sets->len : 0;
    if (sets &&
        (plan->outside ? place_outside_puzzles : place_puzzles_to_deal)(plan, build, sets, context))
        label_places(plan, sets);
}

static void place_saved_puzzles(ClassPlan *plan, const Build *build, Context *context)
{
    int count = 0;
    plan->weeks = 0;
    plan->outside = true;
    FOR_EACH_PLACE (place, build->places) {
        if (place->standing != PLACE_IN_PRINT)
            break;
        Entry entry = place_entry(build->publication, place);
        SheetKey key = sheet_key_parse(place->key);
        collection_add(plan->places, &entry);
        plan->each = MAX(plan->each, key.slot);
        plan->weeks = MAX(plan->weeks, key.week);
        plan->outside &= strcmp(place->recipe, FILE_RECIPE) == 0;
        count += place->labels.pupil && place->labels.number == count + 1;
    }
    plan->sets = plan->each && plan->weeks ? count / plan->each / plan->weeks : 0;
    if (count == 0)
        fail_input(at_origin(context, plan->request->reprint.origin),
                   "%s has no sheets to print again" REMEDY "name their folder with `output`",
                   plan->request->folder);
    else if (sheet_places(plan) != count || collection_count(plan->places) > count + 1)
        fail_input(at_file(context, plan->request->folder),
                   "this does not hold a whole set of sheets" REMEDY "restore its files");
}

/* Each step goes on as far as it can whatever the others found, so that one run reports every
 * error. */
ClassPlan *class_plan(const WorksheetRequest *request, Build *build, Context *context)
{
    g_autoptr(ClassPlan) plan = plan_start(request, context);
    if (build->replays)
        place_saved_puzzles(plan, build, context);
    else
        place_new_puzzles(plan, build, context);
    return plan_finish(plan, build, context) ? g_steal_pointer(&plan) : NULL;
}

void class_plan_free(ClassPlan *plan)
{
    if (!plan)
        return;
    looks_free(plan->looks);
    g_array_unref(plan->recipes);
    g_array_unref(plan->subjects);
    g_ptr_array_unref(plan->listed);
    g_array_unref(plan->handouts);
    collection_free(plan->places);
    g_array_unref(plan->kinds);
    seen_free(plan->in_file);
    g_clear_pointer(&plan->roster, g_array_unref);
    g_free(plan);
}
