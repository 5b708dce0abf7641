#include "jobs/book/contents/puzzles.h"

#include "jobs/publication/corrections.h"
#include "jobs/publication/fill.h"

/* The section's name and lesson promise a kind and a level. */
static bool check_offer(const Entry *offer, const Entry *old, Context *context)
{
    if (graded_alike(&offer->graded, &old->graded))
        return true;
    g_autofree char *has = source_describe(&offer->graded), *had = source_describe(&old->graded);
    return fail_input(
        at_entry(context, offer),
        "this puzzle is %s, and puzzle %d is %s" REMEDY
        "give one of the same kind and level, or print it in a section of its own, with `from`",
        has, old->labels.number, had);
}

/* Returns the offers, which the wishes point into. */
static Collection *mark_replaced(const BookPlan *plan, const Build *build, Wishes *wishes,
                                 Context *context)
{
    const BookRequest *request = plan->request;
    g_autoptr(Places) picked = picks_find(build, &request->replace.picks, context);
    g_autoptr(Collection) offers =
        picked ? corrections_read_offers(&request->replace.with, &request->source, (int)picked->len,
                                         build->avoided, context)
               : NULL;
    g_autoptr(GPtrArray) marked =
        offers ? corrections_pick(wishes, picked, offers,
                                  at_origin(context, request->replace.picks.origin))
               : NULL;
    bool good = marked != NULL;
    for (int i = 0; marked && i < collection_count(offers); i++) {
        Entry old = place_entry(build->publication, places_at(picked, (guint)i));
        good &= check_offer(collection_at(offers, i), &old, context);
    }
    return good ? g_steal_pointer(&offers) : NULL;
}

static void tell_of_edition(const Build *build, const Wishes *wishes, Context *context)
{
    guint kept = 0;
    FOR_EACH_WISH (wish, wishes)
        kept += wish->action == ACTION_KEEP;
    if (build->original && kept == wishes->len)
        tell(context,
             "This is an edition of %s: it has that book's puzzles, with their corrections.",
             build->original);
    else if (build->original && kept)
        tell(context, "This is an edition of %s: %u of its %u puzzles are that book's.",
             build->original, kept, wishes->len);
}

static Collection *fill_places(const BookPlan *plan, Build *build, Context *context)
{
    const BookRequest *request = plan->request;
    g_autoptr(Wishes) wishes = book_wishes(plan, build);
    g_autoptr(Collection) offers = mark_replaced(plan, build, wishes, context);
    if (!offers ||
        !build_fill(build, wishes, &(Filling){&request->source, request->fresh}, context))
        return NULL;
    book_number_places(plan, build, wishes);
    tell_of_edition(build, wishes, context);
    g_autoptr(Collection) all = build_settle(build, wishes);
    bool good = true;
    for (int i = 0; i < collection_count(all); i++)
        good &= puzzle_check_printable(plan->look, collection_at(all, i), context);
    return good ? g_steal_pointer(&all) : NULL;
}

static Example deal_lesson(const BookPuzzles *puzzles, const Section *section, int volume,
                           const Seen *used)
{
    if (section->level == LEVEL_UNGRADED)
        return (Example){0};
    const Entry *hardest = collection_at(puzzles->all, section->first);
    for (int i = 1; i < section->count && hardest->graded.level != section->level; i++)
        hardest++;
    Recipe recipe = section->outside ? recipe_usual(&hardest->graded.puzzle.rules, section->level)
                                     : section->recipe;
    return example_lesson(&recipe, volume, used, &hardest->graded);
}

/* On a grid like the book's own. */
static Example deal_first_move(const BookPuzzles *puzzles, int volume, const Seen *used)
{
    const Graded *first = &collection_at(puzzles->all, 0)->graded;
    Recipe recipe = recipe_usual(&first->puzzle.rules, LEVEL_EASY);
    Example example = example_lesson(&recipe, volume, used, first);
    return graded_key(&example.graded) == graded_key(first) ? (Example){0} : example;
}

static bool deal_examples(const BookPlan *plan, BookPuzzles *puzzles, Context *context)
{
    int volume = plan->request->volume;
    g_autoptr(Seen) used = seen_copy(plan->avoided);
    for (int i = 0; i < collection_count(puzzles->all); i++) {
        seen_add(used, graded_key(&collection_at(puzzles->all, i)->graded));
        seen_add(used, example_spoiler_key(&collection_at(puzzles->all, i)->graded));
    }
    if (plan->readers != READERS_CASUAL)
        puzzles->worked = example_worked(kinds_at(plan->kinds, 0), volume, used);
    if (!plan->is_variety && plan->request->binding.cover) /* which can do without it */
        example_small(kinds_at(plan->kinds, 0), used,
                      &puzzles->samples[kinds_at(plan->kinds, 0)->variant], NULL);
    for (guint i = 0; plan->is_variety && i < plan->kinds->len; i++) {
        const Rules *rules = kinds_at(plan->kinds, i);
        Graded *sample = &puzzles->samples[rules->variant];
        if (!sample->puzzle.rules.size && !example_small(rules, used, sample, context))
            return false;
    }
    for (int i = 0; i < plan->section_count; i++) {
        if (!context_may_go_on(context))
            return false;
        puzzles->lessons[i] = deal_lesson(puzzles, &plan->sections[i], volume, used);
    }
    if (plan->readers != READERS_CASUAL)
        return true;
    if (puzzles->lessons[0].digits)
        seen_add(used, graded_key(&puzzles->lessons[0].graded));
    puzzles->worked = deal_first_move(puzzles, volume, used);
    return true;
}

BookPuzzles *book_puzzles(const BookPlan *plan, Build *build, Context *context)
{
    const BookRequest *request = plan->request;
    const Place *first = build->places->len ? places_at(build->places, 0) : NULL;
    if (first && first->standing == PLACE_IN_PRINT && first->labels.number > 1 &&
        !request->has_first_number && !request->fresh)
        warn(context,
             "the last build numbered its puzzles from %d, and this one from %d" REMEDY
             "to keep the numbers, put `first-number` in the book file",
             first->labels.number, request->first_number);
    g_autoptr(BookPuzzles) puzzles = g_new(BookPuzzles, 1);
    *puzzles = (BookPuzzles){.seed = build_choose_seed(build, &request->source, !request->fresh),
                             .lessons = g_new0(Example, plan->section_count)};
    puzzles->all = fill_places(plan, build, context);
    return puzzles->all && deal_examples(plan, puzzles, context) ? g_steal_pointer(&puzzles) : NULL;
}

void book_puzzles_free(BookPuzzles *puzzles)
{
    if (!puzzles)
        return;
    collection_free(puzzles->all);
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
