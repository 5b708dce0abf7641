#include "jobs/worksheet/class_puzzles.h"

#include "base/limits.h"
#include "base/report.h"

enum { USUAL_SIZE = 6 };

static Key levels_key(const Settings *settings)
{
    return settings_has(settings, KEY_LEVELS) && !settings->flags[KEY_LEVEL] ? KEY_LEVELS
                                                                             : KEY_LEVEL;
}

/* A pageful, or two pages in large print, and one of each level at least. */
static int usual_count(const Settings *settings)
{
    int pageful = settings_int(settings, KEY_LARGE_PRINT) ? 2 : 4;
    return MAX(settings_int_or(settings, KEY_PER_PAGE, pageful),
               settings_count(settings, levels_key(settings)));
}

static bool order_outside(ClassPuzzles *class, GError **error)
{
    const Settings *settings = class->settings;
    g_autoptr(Collection) all = source_read(settings, error);
    if (!all)
        return false;
    int pupils = (int)class->pupils->len, have = collection_count(all);
    class->each =
        settings_int_or(settings, KEY_COUNT, MAX(1, (have - class->demonstration) / pupils));
    long needed = (long)class->each * pupils + class->demonstration;
    if (needed > MIN(have, LIMIT_PUZZLES_PRINTED))
        return settings_fail(settings, KEY_FROM, error,
                             "these sheets need %ld different puzzles, and %s can give %d; add "
                             "puzzles, or lower count or pupils",
                             needed, settings_text(settings, KEY_FROM),
                             MIN(have, LIMIT_PUZZLES_PRINTED));
    for (int i = 0; i < needed; i++)
        collection_add(class->puzzles, collection_at(all, i));
    if (!source_admit(settings, class->puzzles, class->used, error))
        return false;
    for (int i = 0; i < class->each * pupils; i++) {
        const Pupil *pupil = class_pupil(class, i / class->each);
        const Entry *entry = collection_at(class->puzzles, i);
        if (pupil->level != LEVEL_UNGRADED && pupil->level != entry->graded.level)
            return fail_input(
                error,
                "%s:%d: this pupil is to have %s puzzles, but `from` hands them out in order, and "
                "%s:%d is not one; reorder that file, or remove the level",
                settings_text(settings, KEY_NAMES), pupil->line, level_names[pupil->level],
                entry->file, entry->line);
    }
    return true;
}

static bool add_place(ClassPuzzles *class, Level level, GError **error)
{
    Recipe recipe;
    if (!source_recipe(class->settings, settings_int_or(class->settings, KEY_SIZE, USUAL_SIZE),
                       level, &recipe, error))
        return false;
    collection_add(class->puzzles,
                   &(Entry){.graded = {.puzzle.rules = recipe.rules, .level = level}});
    return true;
}

static bool order_places(ClassPuzzles *class, GError **error)
{
    const Settings *settings = class->settings;
    Key key = levels_key(settings);
    int levels = MAX(settings_count(settings, key), 1);
    class->each = settings_int_or(settings, KEY_COUNT, usual_count(settings));
    if (class->each < levels)
        return settings_fail(settings, KEY_COUNT, error, "%d levels need a count of %d or more",
                             levels, levels);
    if ((long)class->each * class->pupils->len > LIMIT_PUZZLES_PRINTED)
        return settings_fail(settings, KEY_COUNT, error,
                             "over the limit of %d puzzles in all; lower count or pupils",
                             LIMIT_PUZZLES_PRINTED);
    Level gentlest = LEVEL_MASTER;
    for (int pupil = 0; pupil < (int)class->pupils->len; pupil++)
        for (int i = 0; i < class->each; i++) {
            Level level = class_pupil(class, pupil)->level;
            if (level == LEVEL_UNGRADED)
                level = (Level)settings_number(settings, key, i * levels / class->each);
            gentlest = MIN(gentlest, level);
            if (!add_place(class, level, error))
                return false;
        }
    /* An easy solve hardly reads a dot, and so would demonstrate little. */
    Level shown = settings_has(settings, KEY_GIVENS) ? gentlest : MAX(gentlest, LEVEL_MEDIUM);
    return !class->demonstration || add_place(class, shown, error);
}

ClassPuzzles *class_puzzles_order(const Settings *settings, GArray *pupils, GError **error)
{
    g_autoptr(ClassPuzzles) class = g_new(ClassPuzzles, 1);
    *class = (ClassPuzzles){.settings = settings,
                            .pupils = pupils,
                            .demonstration = settings_int(settings, KEY_DEMONSTRATION),
                            .outside = settings_has(settings, KEY_FROM),
                            .puzzles = collection_new(),
                            .used = seen_new(),
                            .seed = source_seed(settings)};
    bool good = source_avoid(settings, class->used, error) &&
                (class->outside ? order_outside : order_places)(class, error);
    return good ? g_steal_pointer(&class) : NULL;
}

/* Each sheet has a stream of its own, so a lost key comes back the same for a class of any size.
 * Each gets the same spread of efforts, so no pupil's sheet is harder than another's. */
static bool deal_sheet(ClassPuzzles *class, int sheet, Entry *entries, int count, GError **error)
{
    g_autofree Graded *dealt = g_new(Graded, count);
    Random stream = random_branch((Random){(uint64_t) class->seed}, (uint64_t)sheet);
    for (int first = 0, end = 0; first < count; first = end) {
        const Graded *wanted = &entries[first].graded;
        while (end < count && entries[end].graded.level == wanted->level)
            end++;
        Recipe recipe;
        if (!source_recipe(class->settings, wanted->puzzle.rules.size, wanted->level, &recipe,
                           error) ||
            !source_deal(class->settings, &recipe, random_branch(stream, (uint64_t)first),
                         class->used, end - first, dealt + first, error)) {
            if (sheet > 1)
                g_prefix_error(error, "there are puzzles for %d sheet(s) only; for the next, ",
                               sheet - 1);
            return false;
        }
    }
    for (int i = 0; i < count; i++)
        entries[i].graded = dealt[i];
    return true;
}

static bool deal_class(ClassPuzzles *class, GError **error)
{
    Entry *last = collection_at(class->puzzles, collection_count(class->puzzles) - 1);
    if (class->demonstration && !deal_sheet(class, 0, last, 1, error))
        return false;
    for (int pupil = 0; pupil < (int)class->pupils->len; pupil++) {
        if (!deal_sheet(class, pupil + 1, class_entry(class, pupil, 0), class->each, error))
            return false;
        report_progress("Dealing sheets", pupil + 1, class->pupils->len);
    }
    return true;
}

bool class_puzzles_fill(ClassPuzzles *class, GError **error)
{
    if (!class->outside && !deal_class(class, error))
        return false;
    for (int i = 0; i < collection_count(class->puzzles); i++) {
        Entry *entry = collection_at(class->puzzles, i);
        int pupil = i / class->each;
        bool shown = pupil == (int)class->pupils->len;
        g_autofree char *number = g_strdup_printf("%d", pupil + 1);
        const char *name = shown                             ? NULL
                           : class_pupil(class, pupil)->name ? class_pupil(class, pupil)->name
                                                             : number;
        entry->labels = (Labels){.title = entry->labels.title,
                                 .author = entry->labels.author,
                                 .number = i + 1,
                                 .section = shown ? "demonstration" : NULL,
                                 .pupil = collection_keep(class->puzzles, name),
                                 .has_seed = true,
                                 .seed = class->seed};
        seen_add(class->used, seen_key(&entry->graded.puzzle, &entry->graded.solution));
    }
    return true;
}

void class_puzzles_free(ClassPuzzles *class)
{
    if (!class)
        return;
    g_array_unref(class->pupils);
    collection_free(class->puzzles);
    seen_free(class->used);
    g_free(class);
}
