/* Filling a book's places with puzzles, so that fixing a typo never changes one. */
#include "jobs/book/book_puzzles.h"

#include "base/report.h"

typedef struct {
    BookPuzzles *book;
    const Collection *saved;
    bool *claimed; /* for each saved puzzle */
    bool *filled;  /* for each section */
} Filling;

static int64_t seed_of(const BookPuzzles *book, const Section *section)
{
    return settings_has(section->settings, KEY_SEED) ? source_seed(section->settings) : book->seed;
}

/* Later releases compare this text, so its form must never change. Givens that the user left to us
 * are "usual", so that retuning them will not deal a saved section anew. */
static char *deal_text(const BookPuzzles *book, const Section *section)
{
    const Recipe *recipe = &section->recipe;
    const Rules *rules = &recipe->rules;
    g_autofree char *givens = g_strdup_printf("%d", recipe->givens);
    return g_strdup_printf(
        "size=%d boxes=%s dots=%s one-two=%s level=%s givens=%s symmetry=%s count=%d "
        "seed=%" G_GINT64_FORMAT,
        rules->size, rules->box_rows ? "yes" : "no", rules->all_dots ? "all" : "some",
        rules->one_two_black ? "black" : "either", level_names[recipe->level],
        settings_has(section->settings, KEY_GIVENS) ? givens : "usual",
        symmetry_names[recipe->symmetry], section->count, (gint64)seed_of(book, section));
}

/* The unclaimed puzzles of one saved section with these settings: of this name, or of any. */
static Collection *claim(Filling *filling, const Section *section, bool by_name)
{
    g_autofree char *deal = deal_text(filling->book, section);
    Collection *found = collection_new();
    const char *name = by_name ? section->name : NULL;
    for (int i = 0;
         i < collection_count(filling->saved) && collection_count(found) < section->count; i++) {
        const Entry *entry = collection_at(filling->saved, i);
        if (filling->claimed[i] || g_strcmp0(entry->labels.deal, deal) != 0 ||
            (name && g_strcmp0(entry->labels.section, name) != 0))
            continue;
        name = entry->labels.section;
        filling->claimed[i] = true;
        collection_add(found, entry);
    }
    return found;
}

static bool check_saved(const BookPuzzles *book, const Section *section, const Entry *entry,
                        GError **error)
{
    const Graded *graded = &entry->graded;
    uint64_t key = seen_key(&graded->puzzle, &graded->solution);
    const char *fault = NULL;
    if (!rules_equal(&graded->puzzle.rules, &section->recipe.rules) ||
        graded->level != section->recipe.level)
        fault = "is not of its section's kind and level; restore the file";
    else if (seen_has(book->avoided, key))
        fault = "is now forbidden by `avoid`, itself or by its solution; change `avoid` to keep it";
    else if (!seen_add(book->used, key))
        fault = "is in the book twice; remove the other";
    return !fault ||
           fail(error, "%s:%d: saved puzzle %d of \"%s\" %s, or run with --fresh to deal anew",
                entry->file, entry->line, entry->labels.number, section->name, fault);
}

static bool reuse(Filling *filling, int index, bool by_name, GError **error)
{
    BookPuzzles *book = filling->book;
    const Section *section = &book->sections[index];
    g_autoptr(Collection) found = claim(filling, section, by_name);
    if (collection_count(found) == 0)
        return true;
    if (collection_count(found) < section->count)
        return fail(error,
                    "%s has only %d of the %d puzzles of \"%s\"; restore the file, or run "
                    "with --fresh to deal anew",
                    collection_at(found, 0)->file, collection_count(found), section->count,
                    section->name);
    if (!source_prove(section->settings, found, error))
        return false;
    for (int i = 0; i < section->count; i++) {
        if (!check_saved(book, section, collection_at(found, i), error))
            return false;
        collection_at(book->puzzles, section->first + i)->graded = collection_at(found, i)->graded;
    }
    report_note("Reused the %d saved puzzles of \"%s\", proved again.", section->count,
                section->name);
    return filling->filled[index] = true;
}

static bool deal_section(BookPuzzles *book, int index, GError **error)
{
    const Section *section = &book->sections[index];
    g_autofree Graded *dealt = g_new(Graded, section->count);
    Random stream = random_branch((Random){(uint64_t)seed_of(book, section)}, (uint64_t)index);
    if (!source_deal(section->settings, &section->recipe, stream, book->used, section->count, dealt,
                     error))
        return false;
    for (int i = 0; i < section->count; i++)
        collection_at(book->puzzles, section->first + i)->graded = dealt[i];
    return true;
}

static void label_section(BookPuzzles *book, const Section *section)
{
    g_autofree char *deal = section->outside ? NULL : deal_text(book, section);
    for (int i = section->first; i < section->first + section->count; i++) {
        Labels *labels = &collection_at(book->puzzles, i)->labels;
        *labels = (Labels){.title = labels->title,
                           .author = labels->author,
                           .number = settings_int(book->settings, KEY_FIRST_NUMBER) + i,
                           .section = collection_keep(book->puzzles, section->name),
                           .has_seed = true,
                           .seed = book->seed,
                           .deal = collection_keep(book->puzzles, deal)};
    }
}

static void choose_seed(BookPuzzles *book, const Collection *saved)
{
    const Labels *first = saved ? &collection_at(saved, 0)->labels : NULL;
    bool kept = !settings_has(book->settings, KEY_SEED) && first && first->has_seed;
    book->seed = kept ? first->seed : source_seed(book->settings);
}

bool book_puzzles_fill(BookPuzzles *book, const Collection *saved, GError **error)
{
    g_autofree bool *claimed = g_new0(bool, saved ? collection_count(saved) : 1);
    g_autofree bool *filled = g_new0(bool, book->section_count);
    Filling filling = {.book = book, .saved = saved, .claimed = claimed, .filled = filled};
    choose_seed(book, saved);
    int first = settings_int(book->settings, KEY_FIRST_NUMBER);
    if (saved && collection_at(saved, 0)->labels.number > 1 &&
        !settings_has(book->settings, KEY_FIRST_NUMBER))
        report_warning("the last build numbered its puzzles from %d, and this one from %d; to keep "
                       "the numbers, put first-number in the book file",
                       collection_at(saved, 0)->labels.number, first);
    book->used = seen_copy(book->avoided);
    for (int i = 0; i < book->section_count; i++) {
        const Section *section = &book->sections[i];
        filled[i] = section->outside != NULL;
        for (int j = 0; section->outside && j < section->count; j++) {
            const Graded *graded = &section_entry(book, section, j)->graded;
            seen_add(book->used, seen_key(&graded->puzzle, &graded->solution));
        }
    }
    for (int by_name = 1; saved && by_name >= 0; by_name--)
        for (int i = 0; i < book->section_count; i++)
            if (!filled[i] && !reuse(&filling, i, by_name, error))
                return false;
    for (int i = 0; i < book->section_count; i++) {
        if (!filled[i] && !deal_section(book, i, error))
            return false;
        if (!filled[i] && saved)
            report_note("Dealt \"%s\" anew: it is new, or its puzzle settings have changed.",
                        book->sections[i].name);
        label_section(book, &book->sections[i]);
    }
    return true;
}
