#include "jobs/common/source.h"

#include "base/parallel.h"
#include "engine/generate/deal.h"
#include "engine/generate/examine.h"
#include "engine/puzzle/identity.h"
#include "io/formats/collection.h"
#include "io/formats/record.h"
#include "jobs/common/cautions.h"

#include <string.h>

static bool set_houses(const SourceRequest *source, Rules *rules, Context *context)
{
    const VariantInfo *variant = rules_variant(rules);
    Context *at_boxes = at_origin(context, source->boxes_origin);
    if (variant->has_regions && source->has_boxes && !source->boxes)
        return fail_input(at_boxes, "a jigsaw cannot do without its regions" REMEDY
                                    "leave out `boxes`, or use `variant = sudoku`");
    if (variant->has_diagonals && source->has_diagonals && !source->diagonals)
        return fail_input(at_origin(context, source->diagonals_origin),
                          "a diagonal sudoku cannot do without its diagonals" REMEDY
                          "leave out `diagonals`, or use `variant = sudoku`");
    if (variant->has_regions || source->boxes == BOXES_JIGSAW)
        rules_set_jigsaw(rules);
    else if (source->has_boxes && !rules_set_boxes(rules, source->boxes))
        return fail_input(at_boxes,
                          "a %d×%d grid cannot have boxes" REMEDY
                          "use `boxes = no` or jigsaw, or size 4, 6, 8 or 9",
                          rules->size, rules->size);
    rules->diagonals |= source->diagonals;
    rules_name_by_houses(rules);
    return true;
}

/* What keeps the technique out of these rules, if it is not their variant. */
static const char *lack_of(const Rules *rules, Technique technique)
{
    Rules all_shown = *rules;
    rules_show_all(&all_shown, true);
    return level_of_technique(&all_shown, technique) != LEVEL_UNGRADED ? " with `dots = some`"
           : rules->boxes                                              ? ""
                                                                       : " without boxes";
}

static bool set_level(const SourceRequest *source, const Rules *rules, Level *level,
                      Context *context)
{
    Level own = level_of_technique(rules, source->technique);
    const char *name = technique_names[source->technique];
    if (own == LEVEL_UNGRADED)
        return fail_input(context,
                          "no %s puzzle%s needs %s" REMEDY
                          "name another technique, use rules that have its clues, or leave "
                          "`technique` out",
                          variant_code(rules->variant), lack_of(rules, source->technique), name);
    if (level_top_rung(rules, own) == level_top_rung(rules, *level) &&
        (source->insists_on_level || own == *level))
        return true;
    if (source->insists_on_level)
        return fail_input(
            context, "a %s puzzle that needs %s is %s, not %s" REMEDY "leave out the level",
            variant_code(rules->variant), name, level_names[own], level_names[*level]);
    *level = own;
    return true;
}

bool source_draw(const Stencil *stencil, Recipe *recipe, Context *context)
{
    Cells cells;
    if (!stencil->is_given || !stencil_cells(stencil, recipe->rules.size, &cells, context))
        return !stencil->is_given;
    recipe_set_pattern(recipe, cells);
    return recipe_check(recipe, at_origin(context, stencil->origin));
}

bool source_recipe(const SourceRequest *source, int size, Level level, Recipe *recipe,
                   Context *context)
{
    if (source->was_refused)
        return false;
    Rules rules = rules_default(source->variant, size);
    if (!set_houses(source, &rules, context))
        return false;
    rules_show_all(&rules, source->all_dots);
    rules.marks = rules.marks == OPERATIONS ? source->operations : rules.marks;
    rules.one_two_black = source->has_one_two && rules_variant(&rules)->has_one_two
                              ? source->one_two_black
                              : rules_usual_one_two(&rules);
    if (source->has_technique &&
        !set_level(source, &rules, &level, at_origin(context, source->technique_origin)))
        return false;
    *recipe = (Recipe){.rules = rules,
                       .level = level,
                       .givens = source->has_givens ? source->givens
                                                    : givens_usual(&rules, level, source->symmetry),
                       .symmetry = source->symmetry,
                       .may_scatter = size == MIN_SIZE && !source->has_symmetry,
                       .most_marks = rules_variant(&rules)->can_show_all ? source->most_marks : 0,
                       .has_technique = source->has_technique,
                       .technique = source->technique};
    return source->stencil.is_given
               ? source_draw(&source->stencil, recipe, context)
               : recipe_check(recipe, at_origin(context, source->givens_origin));
}

/* Nine digits are few enough to copy from a footer. */
int64_t source_new_seed(void)
{
    g_autoptr(GRand) random = g_rand_new();
    return g_rand_int_range(random, 100000000, 1000000000);
}

int64_t source_seed(const SourceRequest *source)
{
    return source->has_seed ? source->seed : source_new_seed();
}

/* Givens that the user left to us are "usual", so that retuning them will not deal saved puzzles
 * anew. */
char *source_recipe_text(const Recipe *recipe, bool has_givens)
{
    const Rules *rules = &recipe->rules;
    g_autofree char *givens = g_strdup_printf("%d", recipe->givens);
    g_autofree char *variant = g_strdup_printf("variant=%s ", variant_code(rules->variant));
    g_autofree char *more = g_strconcat(rules->diagonals ? " diagonals=yes" : "",
                                        rules->marks & OPERATIONS ? " operations=" : "",
                                        operations_text(rules->marks).text, NULL);
    GString *text = g_string_new("");
    g_string_printf(text, "%ssize=%d boxes=%s%s dots=%s one-two=%s level=%s givens=%s symmetry=%s",
                    rules->variant == VARIANT_KROPKI ? "" : variant, rules->size,
                    boxes_names[rules->boxes], more, rules->negative ? "all" : "some",
                    rules->one_two_black ? "black" : "either", level_code(recipe->level),
                    has_givens ? givens : "usual", symmetry_names[recipe->symmetry]);
    if (cells_any(recipe->pattern))
        g_string_append_printf(text, " pattern=%" G_GINT64_MODIFIER "x:%" G_GINT64_MODIFIER "x",
                               (guint64)recipe->pattern.high, (guint64)recipe->pattern.low);
    if (recipe->most_marks)
        g_string_append_printf(text, " clues=%d", recipe->most_marks);
    if (recipe->has_technique)
        g_string_append_printf(text, " technique=%s", technique_names[recipe->technique]);
    return g_string_free(text, false);
}

char *source_deal_text(const SourceRequest *source, const Recipe *recipe, int count, int64_t seed)
{
    g_autofree char *text = source_recipe_text(recipe, source->has_givens);
    return g_strdup_printf("%s count=%d seed=%" G_GINT64_FORMAT, text, count, (gint64)seed);
}

char *source_describe(const Graded *graded)
{
    const Rules *rules = &graded->puzzle.rules;
    bool is_unnamed = variant_table[rules->variant].goes_unnamed;
    g_autofree char *settings =
        rules_as_settings(rules, ASSUMED_BOXES | ASSUMED_DOTS | ASSUMED_ONE_TWO);
    return g_strdup_printf("%s %d×%d%s%s (%s)", level_code(graded->level), rules->size, rules->size,
                           is_unnamed ? "" : " ", is_unnamed ? "" : variant_code(rules->variant),
                           settings);
}

Random source_stream(int64_t seed, const Recipe *recipe, const char *place)
{
    g_autofree char *recipe_text = source_recipe_text(recipe, true);
    g_autofree char *text = g_strconcat(recipe_text, "\n", place, NULL);
    Random stream = {(uint64_t)seed};
    for (const char *c = text; *c; c++)
        stream = random_branch(stream, (unsigned char)*c);
    return stream;
}

Collection *source_read(const NamedFiles *files, Context *context)
{
    g_autoptr(Collection) collection = collection_new();
    bool good = true;
    for (int i = 0; i < files->count; i++)
        good &= puzzles_read(files->paths[i], collection, at_origin(context, files->origin));
    return good ? g_steal_pointer(&collection) : NULL;
}

uint64_t graded_key(const Graded *graded)
{
    return seen_key(&graded->puzzle, &graded->solution);
}

void source_shun_replaced(const Entry *entry, Seen *seen)
{
    g_auto(GStrv) ids = g_strsplit(entry->labels.replaces ? entry->labels.replaces : "", " ", -1);
    for (char **id = ids; *id; id++)
        seen_add_id(seen, *id);
}

bool source_avoid(const SourceRequest *source, Seen *seen, Context *context)
{
    g_autoptr(Collection) avoided = source_read(&source->avoid, context);
    g_autofree Solutions *solutions =
        avoided ? source_examine(avoided, source->threads, context) : NULL;
    if (!solutions)
        return false;
    for (int i = 0; i < collection_count(avoided); i++) {
        const Entry *entry = collection_at(avoided, i);
        source_shun_replaced(entry, seen);
        if (solutions[i] == SOLUTIONS_ONE)
            seen_add(seen, graded_key(&entry->graded));
        else
            warn(at_entry(context, entry), "this puzzle has %s, so there is none to avoid",
                 solutions_phrase(solutions[i]));
    }
    return true;
}

typedef struct {
    Collection *collection;
    Solutions *solutions;
    Context *context;
} Examination;

static bool examine_entry(void *data, long index, void *solutions)
{
    const Examination *examination = data;
    *(Solutions *)solutions = examine(&collection_at(examination->collection, (int)index)->graded);
    return true;
}

static bool take_result(void *data, long index, void *solutions)
{
    const Examination *examination = data;
    examination->solutions[index] = *(Solutions *)solutions;
    return context_progress(examination->context, "Proving puzzles", index + 1,
                            collection_count(examination->collection));
}

Solutions *source_examine(Collection *collection, int threads, Context *context)
{
    int count = collection_count(collection);
    g_autofree Solutions *solutions = g_new0(Solutions, count + 1);
    bool finished =
        parallel_run(&(ParallelWork){.count = count,
                                     .threads = threads,
                                     .batch_size = CLAMP(count / 100, 1, 32),
                                     .result_size = sizeof(Solutions),
                                     .data = &(Examination){collection, solutions, context},
                                     .make = examine_entry,
                                     .take = take_result});
    return finished ? g_steal_pointer(&solutions) : NULL;
}

static bool check_proved(const SourceRequest *source, const Entry *entry, Solutions solutions,
                         Context *context)
{
    if (solutions != SOLUTIONS_ONE)
        return fail(context,
                    "this puzzle has %s, so it cannot be used" REMEDY "`kropki check` says why",
                    solutions_phrase(solutions));
    if (entry->graded.level == LEVEL_UNGRADED && !source->allow_ungraded)
        return fail(context, "this puzzle has one solution, but the techniques do not finish it, "
                             "so it may need guessing" REMEDY
                             "replace it, or set `allow-ungraded = yes` to use it ungraded");
    GridText solution = grid_text(&entry->graded.solution, entry->graded.puzzle.rules.size);
    if (entry->stated_solution && strcmp(entry->stated_solution, solution.text) != 0)
        warn(context, "the stored solution is wrong, so the proved one is used");
    warn_of_unchecked_rules(entry, context);
    return true;
}

bool source_prove(const SourceRequest *source, Collection *collection, Context *context)
{
    g_autofree Solutions *solutions = source_examine(collection, source->threads, context);
    bool good = solutions != NULL;
    for (int i = 0; solutions && i < collection_count(collection); i++) {
        const Entry *entry = collection_at(collection, i);
        good &= check_proved(source, entry, solutions[i], at_entry(context, entry));
    }
    return good;
}

bool source_admit(const SourceRequest *source, Collection *collection, const Seen *avoided,
                  Context *context)
{
    if (!source_prove(source, collection, context))
        return false;
    bool good = true;
    for (int i = 0; i < collection_count(collection); i++) {
        const Entry *entry = collection_at(collection, i);
        if (seen_has(avoided, graded_key(&entry->graded)))
            good = fail(
                at_entry(context, entry),
                "this puzzle, or its solution, is in an earlier volume or an `avoid` file" REMEDY
                "give a different one");
    }
    return good;
}

void source_warn_of_unprinted(const NamedFiles *from, int held, int printed, const char *remedy,
                              Context *context)
{
    if (printed < held)
        warn(at_origin(context, from->origin),
             "only the first %d of these %d puzzles %s printed" REMEDY "%s", printed, held,
             printed == 1 ? "is" : "are", remedy);
}

GArray *kinds_new(void)
{
    return g_array_new(false, false, sizeof(Rules));
}

int kinds_find(const GArray *kinds, const Rules *rules)
{
    for (guint i = 0; i < kinds->len; i++)
        if (rules_equal(rules, kinds_at(kinds, i)))
            return (int)i;
    return -1;
}

void kinds_add(GArray *kinds, const Rules *rules)
{
    if (kinds_find(kinds, rules) < 0)
        g_array_append_vals(kinds, rules, 1);
}
