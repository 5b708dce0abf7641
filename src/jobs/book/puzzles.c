#include "jobs/book/puzzles.h"

typedef struct {
    const BookPlan *plan;
    const Collection *saved;
    BookPuzzles *puzzles;
    Seen *used;    /* what is avoided, and what the book has so far */
    bool *claimed; /* for each saved puzzle */
    bool *filled;  /* for each section */
} Filling;

static int64_t seed_of(const Filling *filling, const Section *section)
{
    const SourceRequest *source = &section->request->source;
    return source->has_seed ? source->seed : filling->puzzles->seed;
}

/* Later releases compare this text, so its form must never change. Givens that the user left to us
 * are "usual", so that retuning them will not deal a saved section anew. */
static char *deal_text(const Filling *filling, const Section *section)
{
    const Recipe *recipe = &section->recipe;
    const Rules *rules = &recipe->rules;
    g_autofree char *givens = g_strdup_printf("%d", recipe->givens);
    return g_strdup_printf(
        "size=%d boxes=%s dots=%s one-two=%s level=%s givens=%s symmetry=%s count=%d "
        "seed=%" G_GINT64_FORMAT,
        rules->size, rules->box_rows ? "yes" : "no", rules->all_dots ? "all" : "some",
        rules->one_two_black ? "black" : "either", level_names[recipe->level],
        section->request->source.has_givens ? givens : "usual", symmetry_names[recipe->symmetry],
        section->count, (gint64)seed_of(filling, section));
}

/* Takes the puzzles of one saved section that was dealt with these settings and is not yet taken.
 * With `by_name`, it must have this section's name too. */
static Collection *claim(Filling *filling, const Section *section, bool by_name)
{
    g_autofree char *deal = deal_text(filling, section);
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

static bool admit_saved(Filling *filling, const Section *section, const Entry *entry,
                        Context *context)
{
    const Graded *graded = &entry->graded;
    const char *fault = NULL, *remedy = NULL;
    if (!rules_equal(&graded->puzzle.rules, &section->recipe.rules) ||
        graded->level != section->recipe.level) {
        fault = "is not of its section's kind and level";
        remedy = "restore the file";
    } else if (seen_has(filling->plan->avoided, graded_key(graded))) {
        fault = "is now forbidden by `avoid`, itself or by its solution";
        remedy = "change `avoid` to keep it";
    } else if (!seen_add(filling->used, graded_key(graded))) {
        fault = "is in the book twice";
        remedy = "remove the other";
    }
    return !fault ||
           fail(at_entry(context, entry),
                "saved puzzle %d of \"%s\" %s" REMEDY "%s, or run with `fresh` to deal anew",
                entry->labels.number, section->name, fault, remedy);
}

static bool reuse_section(Filling *filling, int index, bool by_name, Context *context)
{
    const Section *section = &filling->plan->sections[index];
    g_autoptr(Collection) found = claim(filling, section, by_name);
    if (collection_count(found) == 0)
        return true;
    if (collection_count(found) < section->count)
        return fail(at_file(context, collection_at(found, 0)->file),
                    "this has only %d of the %d puzzles of \"%s\"" REMEDY
                    "restore the file, or run with `fresh` to deal anew",
                    collection_count(found), section->count, section->name);
    if (!source_prove(&section->request->source, found, context))
        return false;
    bool good = true;
    for (int i = 0; i < section->count; i++) {
        good &= admit_saved(filling, section, collection_at(found, i), context);
        collection_at(filling->puzzles->all, section->first + i)->graded =
            collection_at(found, i)->graded;
    }
    if (good)
        tell(context, "Reused the %d saved puzzles of \"%s\", proved again.", section->count,
             section->name);
    filling->filled[index] = true;
    return good;
}

/* A section gets the saved one of its own name first. What is left goes to renamed sections. */
static bool reuse_sections(Filling *filling, Context *context)
{
    for (int by_name = 1; by_name >= 0; by_name--)
        for (int i = 0; i < filling->plan->section_count; i++)
            if (!filling->filled[i] && !reuse_section(filling, i, by_name, context))
                return false;
    return true;
}

static bool deal_section(Filling *filling, int index, Context *context)
{
    const Section *section = &filling->plan->sections[index];
    g_autofree Graded *dealt = g_new(Graded, section->count);
    Random stream = random_branch((Random){(uint64_t)seed_of(filling, section)}, (uint64_t)index);
    if (!source_deal(&section->request->source, &section->recipe, stream, filling->used,
                     section->count, dealt, context))
        return false;
    for (int i = 0; i < section->count; i++)
        collection_at(filling->puzzles->all, section->first + i)->graded = dealt[i];
    if (filling->saved)
        tell(context, "Dealt \"%s\" anew: it is new, or its puzzle settings have changed.",
             section->name);
    return true;
}

static void label_section(const Filling *filling, const Section *section)
{
    Collection *all = filling->puzzles->all;
    g_autofree char *deal = section->outside ? NULL : deal_text(filling, section);
    for (int i = section->first; i < section->first + section->count; i++) {
        Labels *labels = &collection_at(all, i)->labels;
        *labels = (Labels){.title = labels->title,
                           .author = labels->author,
                           .number = filling->plan->request->first_number + i,
                           .section = collection_keep(all, section->name),
                           .has_seed = true,
                           .seed = filling->puzzles->seed,
                           .deal = collection_keep(all, deal)};
    }
}

static bool fill_sections(Filling *filling, Context *context)
{
    const BookPlan *plan = filling->plan;
    for (int i = 0; i < plan->section_count; i++) {
        const Section *section = &plan->sections[i];
        filling->filled[i] = section->outside;
        for (int j = section->first; section->outside && j < section->first + section->count; j++)
            seen_add(filling->used, graded_key(&collection_at(plan->places, j)->graded));
    }
    if (filling->saved && !reuse_sections(filling, context))
        return false;
    for (int i = 0; i < plan->section_count; i++) {
        if (!filling->filled[i] && !deal_section(filling, i, context))
            return false;
        label_section(filling, &plan->sections[i]);
    }
    return true;
}

static Example deal_lesson(const Filling *filling, const Section *section)
{
    if (section->level == LEVEL_UNGRADED)
        return (Example){0};
    const Entry *hardest = collection_at(filling->puzzles->all, section->first);
    while (hardest->graded.level != section->level)
        hardest++;
    Recipe recipe = section->outside ? recipe_usual(&hardest->graded.puzzle.rules, section->level)
                                     : section->recipe;
    return example_lesson(&recipe, filling->used, &hardest->graded);
}

static bool deal_examples(Filling *filling, Context *context)
{
    const BookPlan *plan = filling->plan;
    BookPuzzles *puzzles = filling->puzzles;
    for (int i = 0; i < collection_count(puzzles->all); i++)
        seen_add(filling->used, example_spoiler_key(&collection_at(puzzles->all, i)->graded));
    for (guint i = 0; i < plan->kinds->len; i++) {
        if (!example_small(kinds_at(plan->kinds, i), filling->used, &puzzles->examples[i].small,
                           context))
            return false;
        puzzles->examples[i].worked = example_worked(kinds_at(plan->kinds, i), filling->used);
    }
    for (int i = 0; i < plan->section_count; i++) {
        if (!context_may_go_on(context))
            return false;
        puzzles->lessons[i] = deal_lesson(filling, &plan->sections[i]);
    }
    return true;
}

/* A book with no seed of its own keeps the saved one. */
static int64_t choose_seed(const BookRequest *request, const Labels *saved)
{
    if (!request->source.has_seed && saved && saved->has_seed)
        return saved->seed;
    return source_seed(&request->source);
}

BookPuzzles *book_puzzles(const BookPlan *plan, const Collection *saved, Context *context)
{
    const BookRequest *request = plan->request;
    const Labels *first_saved = saved ? &collection_at(saved, 0)->labels : NULL;
    if (first_saved && first_saved->number > 1 && !request->has_first_number)
        warn(context,
             "the last build numbered its puzzles from %d, and this one from %d" REMEDY
             "to keep the numbers, put first-number in the book file",
             first_saved->number, request->first_number);
    g_autoptr(BookPuzzles) puzzles = g_new(BookPuzzles, 1);
    *puzzles = (BookPuzzles){.all = collection_copy(plan->places),
                             .seed = choose_seed(request, first_saved),
                             .examples = g_new0(KindExamples, plan->kinds->len),
                             .lessons = g_new0(Example, plan->section_count)};
    g_autoptr(Seen) used = seen_copy(plan->avoided);
    g_autofree bool *claimed = g_new0(bool, saved ? collection_count(saved) : 1);
    g_autofree bool *filled = g_new0(bool, plan->section_count);
    Filling filling = {plan, saved, puzzles, used, claimed, filled};
    if (!fill_sections(&filling, context) || !deal_examples(&filling, context))
        return NULL;
    return g_steal_pointer(&puzzles);
}

void book_puzzles_free(BookPuzzles *puzzles)
{
    if (!puzzles)
        return;
    collection_free(puzzles->all);
    g_free(puzzles->examples);
    g_free(puzzles->lessons);
    g_free(puzzles);
}

const char *book_promise(const Words *words, const BookPuzzles *puzzles)
{
    for (int i = 0; i < collection_count(puzzles->all); i++)
        if (collection_at(puzzles->all, i)->graded.level == LEVEL_UNGRADED)
            return words_line(words, "promise-unique");
    return words_line(words, "promise");
}
