#include "jobs/common/source.h"

#include "base/parallel.h"
#include "base/report.h"
#include "engine/generate/advice.h"
#include "engine/generate/examine.h"
#include "engine/puzzle/identity.h"
#include "io/formats/read.h"
#include "io/formats/record.h"

#include <string.h>

bool source_recipe(const Settings *settings, int size, Level level, Recipe *recipe, GError **error)
{
    Rules rules = rules_default(size);
    if (settings_has(settings, KEY_BOXES) &&
        !rules_set_boxes(&rules, settings_int(settings, KEY_BOXES)))
        return settings_fail(settings, KEY_BOXES, error,
                             "a %d×%d grid cannot have boxes; use boxes = no, or size 4, 6, 8 or 9",
                             size, size);
    rules.all_dots = settings_int(settings, KEY_DOTS) == 0;
    if (settings_has(settings, KEY_ONE_TWO))
        rules.one_two_black = settings_int(settings, KEY_ONE_TWO) == 0;
    Symmetry symmetry = (Symmetry)settings_int(settings, KEY_SYMMETRY);
    *recipe = (Recipe){
        .rules = rules,
        .level = level,
        .givens = settings_int_or(settings, KEY_GIVENS, givens_usual(&rules, level, symmetry)),
        .symmetry = symmetry};
    return recipe_check(recipe, error) || fail_at(error, settings_origin(settings, KEY_GIVENS));
}

bool source_one_level(const Settings *settings, Level otherwise, Level *level, GError **error)
{
    *level = (Level)settings_int_or(settings, KEY_LEVEL, (int)otherwise);
    return settings_count(settings, KEY_LEVEL) <= 1 ||
           settings_fail(settings, KEY_LEVEL, error,
                         "give one level here; a book takes a [section] for each");
}

int64_t source_new_seed(void)
{
    return g_random_int_range(100000000, 1000000000); /* short enough to copy from a footer */
}

int64_t source_seed(const Settings *settings)
{
    return settings_has(settings, KEY_SEED) ? (int64_t)settings_real(settings, KEY_SEED)
                                            : source_new_seed();
}

bool source_deal(const Settings *settings, const Recipe *recipe, Random stream, Seen *seen,
                 int count, Graded *dealt, GError **error)
{
    Batch batch = {.recipe = *recipe,
                   .stream = stream,
                   .count = count,
                   .jobs = settings_jobs(settings),
                   .seen = seen};
    return batch_choose(&batch, dealt, error) || fail_at(error, settings->origin);
}

static Collection *read_files(const Settings *settings, Key key, GError **error)
{
    g_autoptr(Collection) collection = collection_new();
    for (int i = 0; i < settings_count(settings, key); i++)
        if (!puzzles_read(settings_item(settings, key, i), collection, error)) {
            fail_at(error, settings_origin(settings, key));
            return NULL;
        }
    return g_steal_pointer(&collection);
}

bool source_avoid(const Settings *settings, Seen *seen, GError **error)
{
    g_autoptr(Collection) avoided = read_files(settings, KEY_AVOID, error);
    if (!avoided)
        return false;
    g_autofree Solutions *solutions = source_examine(avoided, settings_jobs(settings));
    for (int i = 0; i < collection_count(avoided); i++) {
        const Entry *entry = collection_at(avoided, i);
        if (solutions[i] == SOLUTIONS_ONE)
            seen_add(seen, seen_key(&entry->graded.puzzle, &entry->graded.solution));
        else
            report_warning("%s:%d: this puzzle has %s, so there is none to avoid", entry->file,
                           entry->line, solutions_phrase(solutions[i]));
    }
    return true;
}

Collection *source_read(const Settings *settings, GError **error)
{
    static const Key unused[] = {KEY_SIZE, KEY_SIZES,   KEY_LEVEL,  KEY_LEVELS,  KEY_BOXES,
                                 KEY_DOTS, KEY_ONE_TWO, KEY_GIVENS, KEY_SYMMETRY};
    for (size_t i = 0; i < G_N_ELEMENTS(unused); i++)
        if (settings->values[unused[i]] || settings->top->flags[unused[i]])
            report_warning(
                "%s: %s has no effect beside `from`: each puzzle keeps its own rules and level",
                settings_origin(settings, unused[i]), setting_table[unused[i]].name);
    return read_files(settings, KEY_FROM, error);
}

typedef struct {
    Collection *collection;
    Solutions *solutions;
} Examination;

static bool examine_entry(void *context, long index, void *unused G_GNUC_UNUSED)
{
    Examination *examination = context;
    examination->solutions[index] =
        examine(&collection_at(examination->collection, (int)index)->graded);
    return true;
}

static bool show_progress(void *context, long index, void *unused G_GNUC_UNUSED)
{
    report_progress("Proving puzzles", index + 1,
                    collection_count(((Examination *)context)->collection));
    return true;
}

Solutions *source_examine(Collection *collection, int jobs)
{
    int count = collection_count(collection);
    Examination examination = {collection, g_new0(Solutions, count + 1)};
    parallel_run(&(ParallelWork){.count = count,
                                 .jobs = jobs,
                                 .batch = 1 + MIN(count / 1000, 31),
                                 .item_size = 1,
                                 .context = &examination,
                                 .make = examine_entry,
                                 .take = show_progress});
    return examination.solutions;
}

bool source_prove(const Settings *settings, Collection *collection, GError **error)
{
    g_autofree Solutions *solutions = source_examine(collection, settings_jobs(settings));
    for (int i = 0; i < collection_count(collection); i++) {
        const Entry *entry = collection_at(collection, i);
        if (solutions[i] != SOLUTIONS_ONE)
            return fail(error,
                        "%s:%d: this puzzle has %s, so it cannot be used; `kropki check` says why",
                        entry->file, entry->line, solutions_phrase(solutions[i]));
        if (entry->graded.level == LEVEL_UNGRADED && !settings_int(settings, KEY_ALLOW_UNGRADED))
            return fail(
                error,
                "%s:%d: this puzzle has one solution, but the techniques do not finish it, so "
                "it may need guessing; replace it, or set allow-ungraded = yes to use it ungraded",
                entry->file, entry->line);
        GridText solution = grid_text(&entry->graded.solution, entry->graded.puzzle.rules.size);
        if (entry->stated_solution && strcmp(entry->stated_solution, solution.text) != 0)
            report_warning("%s:%d: the stored solution is wrong; the proved one is used",
                           entry->file, entry->line);
    }
    return true;
}

bool source_admit(const Settings *settings, Collection *collection, const Seen *avoided,
                  GError **error)
{
    if (!source_prove(settings, collection, error))
        return false;
    g_autoptr(Seen) clues = seen_new();
    for (int i = 0; i < collection_count(collection); i++) {
        const Entry *entry = collection_at(collection, i);
        const Graded *graded = &entry->graded;
        if (seen_has(avoided, seen_key(&graded->puzzle, &graded->solution)))
            return fail(error,
                        "%s:%d: this puzzle, or its solution, is in an `avoid` file; remove it "
                        "from one of them",
                        entry->file, entry->line);
        if (!seen_add(clues, puzzle_key(&graded->puzzle) | 1))
            report_warning("%s:%d: this puzzle repeats an earlier one, perhaps turned or mirrored",
                           entry->file, entry->line);
    }
    return true;
}

void rules_add_kind(GArray *kinds, const Rules *rules)
{
    for (guint i = 0; i < kinds->len; i++)
        if (rules_equal(rules, &g_array_index(kinds, Rules, i)))
            return;
    g_array_append_vals(kinds, rules, 1);
}
