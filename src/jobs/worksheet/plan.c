#include "jobs/worksheet/plan.h"

#include "base/limits.h"
#include "engine/puzzle/identity.h"
#include "io/words/rules_text.h"
#include "jobs/common/cautions.h"
#include "jobs/publication/model/keys.h"
#include "jobs/publication/series.h"
#include "jobs/worksheet/sheets.h"
#include "print/figures/caption.h"

#include <stdlib.h>
#include <string.h>

/* The type is as for a page of this share of the paper's width, to leave the grids room. */
#define TYPE_SCALE 0.82
/* Half a page keeps type that a child can read. */
enum { NARROWEST_FOR_TYPE = 520 };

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
    }
}

static bool check_outside_puzzles(const ClassPlan *plan, const GArray *sets, Context *context)
{
    for (int i = 0; i < sheet_places(plan); i++) {
        const Set *pupil = set_at(sets, i / plan->each % plan->sets);
        const Entry *entry = collection_at(plan->places, i);
        bool other_level = pupil->level != LEVEL_UNGRADED && pupil->level != entry->graded.level;
        g_autofree char *size = g_strdup_printf("%d×%d", pupil->size, pupil->size);
        if (other_level || (pupil->size && pupil->size != entry->graded.puzzle.rules.size))
            return fail_input(at_line(context, plan->request->names, pupil->line),
                              "this pupil is to have %s puzzles, but `from` hands them out in "
                              "order, and %s:%d is not one" REMEDY
                              "reorder that file, or remove the %s",
                              other_level ? level_names[pupil->level] : size, entry->file,
                              entry->line, other_level ? "level" : "size");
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

static bool add_place(ClassPlan *plan, int size, Level level, Context *context)
{
    Recipe recipe;
    if (!source_recipe(&plan->request->source, size, level, &recipe, context))
        return false;
    collection_add(plan->places,
                   &(Entry){.graded = {.puzzle.rules = recipe.rules, .level = recipe.level}});
    return true;
}

static bool place_puzzles_to_deal(ClassPlan *plan, const Build *build, const GArray *sets,
                                  Context *context)
{
    const WorksheetRequest *request = plan->request;
    int levels = request->level_count, smallest = MAX_SIZE;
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
    Level gentlest = LEVEL_MASTER;
    for (int i = 0; i < sheet_places(plan); i++) {
        const Set *pupil = set_at(sets, i / plan->each % plan->sets);
        Level level = pupil->level != LEVEL_UNGRADED
                          ? pupil->level
                          : request->levels[i % plan->each * levels / plan->each];
        int size = pupil->size ? pupil->size : request->size;
        gentlest = MIN(gentlest, level);
        smallest = MIN(smallest, size);
        if (!add_place(plan, size, level, context))
            return false;
    }
    /* An easy solve hardly reads a clue, and so would demonstrate little. */
    Level shown = request->source.has_givens ? gentlest : MAX(gentlest, LEVEL_MEDIUM);
    return !wants_demonstration(request) || add_place(plan, smallest, shown, context);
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
                 "it" REMEDY "write it in by hand, or name a font that has it with `font`",
                 handout->label, handout->number);
        handout->set = set;
        g_array_append_vals(plan->handouts, handout, 1);
        handout->label = NULL;
    }
}

static ClassPlan *plan_start(const WorksheetRequest *request, Context *context)
{
    ClassPlan *plan = g_new(ClassPlan, 1);
    PaperSize page = imposition_page(request->imposition, request->paper);
    double width = fmin(page.width, page.height);
    *plan = (ClassPlan){.request = request,
                        .handouts = g_array_new(false, false, sizeof(Handout)),
                        .weeks = request->weeks,
                        .outside = request->source.from.count > 0,
                        .places = collection_new(),
                        .kinds = kinds_new(),
                        .in_file = seen_new()};
    g_array_set_clear_func(plan->handouts, clear_handout);
    plan->look = look_new(
        &request->look,
        TYPE_SCALE * (request->imposition ? fmax(width, NARROWEST_FOR_TYPE) : width), context);
    plan->spoken = plan->look ? words_for_children(plan->look->words) : NULL;
    formats_check_size(&request->formats, request->paper, context);
    return plan;
}

/* Once the places have their labels. */
static bool plan_finish(ClassPlan *plan, Context *context)
{
    for (int i = 0; plan->look && i < collection_count(plan->places); i++) {
        kinds_add(plan->kinds, &collection_at(plan->places, i)->graded.puzzle.rules);
        if (puzzle_check_printable(plan->look, collection_at(plan->places, i), context))
            caption_check_note(plan->look, collection_at(plan->places, i), context);
    }
    if (context_failed(context))
        return false;
    for (int set = 0; set < plan->sets; set++)
        add_handouts(plan, set, context);
    warn_of_titles(&plan->request->look, plan->places, context);
    plan->title = plan->request->title ? words_translate(plan->look->words, plan->request->title)
                                       : kinds_sheet_title(plan->look->words, plan->kinds);
    return sheets_check(plan, context);
}

static void place_new_puzzles(ClassPlan *plan, Build *build, Context *context)
{
    series_avoid(build, &plan->request->source, context);
    const GArray *sets = plan->roster = roster_read(plan->request, plan->look, build, context);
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
    return plan_finish(plan, context) ? g_steal_pointer(&plan) : NULL;
}

void class_plan_free(ClassPlan *plan)
{
    if (!plan)
        return;
    look_free(plan->look);
    g_array_unref(plan->handouts);
    collection_free(plan->places);
    g_array_unref(plan->kinds);
    seen_free(plan->in_file);
    g_clear_pointer(&plan->roster, g_array_unref);
    g_free(plan);
}
