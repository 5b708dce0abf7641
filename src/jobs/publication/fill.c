#include "jobs/publication/fill.h"

#include "engine/puzzle/identity.h"
#include "jobs/publication/series.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Build *build;
    Publication *publication;
    const Filling *filling;
    Wishes *wishes;
    Seen *in_print;  /* the puzzles that have their places by now */
    Seen *forbidden; /* those, and the avoided and rejected ones */
    Seen *ever; /* those, and all that the publication has held; NULL if it has held no others */
    GHashTable *ran_out; /* the recipes that have no new puzzle left */
} Work;

static Graded *graded_of(const Work *work, const Wish *wish)
{
    return &place_puzzle(work->publication, &wish->place)->graded;
}

/* False if it has a place already. */
static bool use(const Work *work, const Graded *graded)
{
    seen_add(work->forbidden, graded_key(graded));
    if (work->ever)
        seen_add(work->ever, graded_key(graded));
    return seen_add(work->in_print, graded_key(graded));
}

static Seen *find_forbidden(const Build *build)
{
    Seen *forbidden = seen_copy(build->avoided);
    seen_add_all(forbidden, build->barred);
    FOR_EACH_PLACE (place, build->places)
        if (place->standing == PLACE_REJECTED && place->puzzle == NO_PUZZLE)
            seen_add_id(forbidden, place->key);
        else if (place->standing == PLACE_REJECTED)
            seen_add(forbidden, graded_key(&place_puzzle(build->publication, place)->graded));
    return forbidden;
}

static Seen *find_ever(const Work *work)
{
    Seen *ever = seen_copy(work->forbidden);
    bool has_more = false;
    for (int i = 0; i < collection_count(work->publication->puzzles); i++)
        has_more |=
            seen_add(ever, graded_key(&collection_at(work->publication->puzzles, i)->graded));
    if (!has_more || work->filling->is_fresh)
        g_clear_pointer(&ever, seen_free);
    return ever;
}

/* The job has proved what comes straight from the user's files. */
static bool needs_proof(const Wish *wish)
{
    return wish->place.puzzle != NO_PUZZLE && wish->action != ACTION_REMOVE &&
           (!wish->given || wish->place.is_chosen);
}

static bool prove_saved(const Work *work, Context *context)
{
    g_autoptr(Collection) saved = collection_new();
    FOR_EACH_WISH (wish, work->wishes)
        if (needs_proof(wish))
            collection_add(saved, place_puzzle(work->publication, &wish->place));
    SourceRequest source = {.threads = work->filling->source->threads, .allow_ungraded = true};
    bool good = source_prove(&source, saved, context);
    int next = 0;
    FOR_EACH_WISH (wish, work->wishes) {
        if (!good || wish->place.puzzle == NO_PUZZLE || wish->action == ACTION_REMOVE)
            continue;
        Graded *graded = graded_of(work, wish);
        if (needs_proof(wish))
            *graded = collection_at(saved, next++)->graded;
        else if (wish->place.cause != CAUSE_FILE_CHANGED || wish->action == ACTION_KEEP)
            *graded = wish->given->graded;
        const Recipe *recipe =
            wish->action == ACTION_KEEP && !wish->place.is_chosen && !wish->is_unlike ? wish->recipe
                                                                                      : NULL;
        if (recipe && !recipe_deals(recipe, graded))
            good = fail(at_entry(context, place_puzzle(work->publication, &wish->place)),
                        "saved puzzle %d is not of its place's kind and level" REMEDY
                        "restore the file, or run with `fresh` to deal anew",
                        wish->place.labels.number);
    }
    return good;
}

/* The number that a correction knows a place by, which is that of the last run. */
static int saved_number(GHashTable *saved, const Wish *wish)
{
    const Place *was = g_hash_table_lookup(saved, wish->place.key);
    return (was ? was : &wish->place)->labels.number;
}

static bool is_kept_before(const Work *work, const Wish *wish)
{
    const Graded *graded = graded_of(work, wish);
    for (const Wish *other = wishes_at(work->wishes, 0); other < wish; other++)
        if (other->action == ACTION_KEEP &&
            graded_key(graded_of(work, other)) == graded_key(graded) &&
            puzzle_key(&graded_of(work, other)->puzzle) == puzzle_key(&graded->puzzle))
            return true;
    return false;
}

/* A puzzle that is out already cannot be called back, so only a book is stopped by one. Nor is it
 * by two puzzles of one solution, which earlier releases allowed. */
static bool admit_kept(const Work *work, Context *context)
{
    g_autoptr(GHashTable) saved = places_by_key(work->build->places);
    g_autoptr(GString) clashes = g_string_new("");
    g_autofree char *records = folder_path(work->build->folder, PUZZLES_FILE);
    FOR_EACH_WISH (wish, work->wishes) {
        if (wish->action != ACTION_KEEP)
            continue;
        const Graded *graded = graded_of(work, wish);
        bool is_avoided = seen_has(work->build->avoided, graded_key(graded));
        if (use(work, graded) && !is_avoided)
            continue;
        bool is_barred = is_avoided || is_kept_before(work, wish);
        const char *why =
            is_avoided ? "is in an earlier volume or an `avoid` file" : "is printed twice";
        int number = saved_number(saved, wish);
        if (work->filling->may_keep_avoided || !is_barred) {
            warn(context,
                 "saved puzzle %d, or its solution, %s" REMEDY "`replace` gives it another", number,
                 why);
            continue;
        }
        fail(at_file(context, records), "saved puzzle %d, or its solution, %s", number, why);
        g_string_append_printf(clashes, ",%d", number);
    }
    if (clashes->len == 0)
        return true;
    FOR_EACH_WISH (wish, work->wishes)
        if (wish->is_picked)
            g_string_append_printf(clashes, ",%d", saved_number(saved, wish));
    return fail(context,
                "the book cannot keep all its saved puzzles" REMEDY
                "run with `replace` %s to change no others, or with `fresh` to deal all anew",
                clashes->str + 1);
}

/* The index of a puzzle that this run takes from another place, if the entry is that very one. */
static int find_moving(const Work *work, const Entry *entry)
{
    FOR_EACH_WISH (other, work->wishes) {
        if (other->action != ACTION_REPLACE)
            continue;
        const Entry *held = collection_at(work->publication->puzzles, other->old_puzzle);
        if (is_same_entry(held, entry))
            return other->old_puzzle;
    }
    return NO_PUZZLE;
}

/* Where the puzzle that the entry repeats is from, or else where it stands. */
static char *find_twin(const Work *work, const Wish *wish, const Entry *entry)
{
    FOR_EACH_WISH (other, work->wishes) {
        if (other == wish || other->place.puzzle == NO_PUZZLE ||
            graded_key(graded_of(work, other)) != graded_key(&entry->graded))
            continue;
        return other->given ? g_strdup_printf("%s:%d", other->given->file, other->given->line)
                            : g_strdup_printf("number %d", other->place.labels.number);
    }
    return g_strdup("one that is given before it");
}

static bool take_from_user(const Work *work, Wish *wish, const Entry *entry, Context *context)
{
    Context *here = at_entry(context, entry);
    if (!use(work, &entry->graded)) {
        g_autofree char *twin = find_twin(work, wish, entry);
        return fail(here,
                    "this puzzle, or its solution, is printed in another place already (%s), "
                    "perhaps turned or mirrored" REMEDY "give a different one",
                    twin);
    }
    int moving = wish->is_picked ? find_moving(work, entry) : NO_PUZZLE;
    if (moving == NO_PUZZLE && seen_has(work->build->barred, graded_key(&entry->graded)))
        return fail(here, "this puzzle, or its solution, belongs to another volume" REMEDY
                          "give a different one");
    wish->place.puzzle =
        moving != NO_PUZZLE ? moving : publication_add_puzzle(work->publication, entry);
    if (moving != NO_PUZZLE && moving != wish->old_puzzle)
        wish->place.cause = CAUSE_SWAPPED;
    return true;
}

static bool take_all_from_user(const Work *work, Context *context)
{
    bool good = true;
    FOR_EACH_WISH (wish, work->wishes) {
        const Entry *entry = wish_own_puzzle(work->publication, wish);
        if (entry && (wish->action == ACTION_DEAL || wish->action == ACTION_REPLACE))
            good &= take_from_user(work, wish, entry, context);
    }
    return good;
}

static Batch batch_for(const Work *work, const Wish *wish, const Recipe *recipe, int count)
{
    g_autofree char *place = g_strjoin(" ", wish->place.key, wish->place.recipe, NULL);
    return (Batch){.recipe = *recipe,
                   .stream =
                       source_stream(wish->source && wish->source->has_seed ? wish->source->seed
                                                                            : work->build->seed,
                                     recipe, place),
                   .count = count,
                   .threads = work->filling->source->threads,
                   .seen = work->forbidden};
}

static int compare_efforts(const void *one, const void *other)
{
    const Graded *a = one, *b = other;
    uint64_t first = graded_key(a), second = graded_key(b);
    return a->effort != b->effort ? a->effort - b->effort : (first > second) - (first < second);
}

/* As many of the batch as are new to the publication. */
static int deal_new(const Work *work, Batch batch, Graded *dealt, Context *context)
{
    int count = (int)batch.count, done = 0;
    Random stream = batch.stream;
    batch.seen = work->ever;
    if (batch_choose(&batch, dealt, tentative(context)))
        return count;
    for (batch.count = 1; count > 1 && done < count; done++) {
        batch.stream = random_branch(stream, (uint64_t)done);
        if (!batch_choose(&batch, dealt + done, tentative(context)))
            break;
    }
    qsort(dealt, (size_t)done, sizeof *dealt, compare_efforts);
    return done;
}

/* In rising order. */
static bool deal_batch(const Work *work, Batch batch, const char *recipe, Graded *dealt,
                       Context *context)
{
    int count = (int)batch.count;
    bool tries_new = work->ever && !g_hash_table_contains(work->ran_out, recipe);
    int done = tries_new ? deal_new(work, batch, dealt, context) : 0;
    for (int i = 0; i < done; i++)
        use(work, &dealt[i]);
    batch.count -= done;
    if (done < count && !batch_choose(&batch, dealt + done, context))
        return false;
    for (int i = done; i < count; i++)
        use(work, &dealt[i]);
    if (tries_new && done < count) {
        g_autofree char *kind = source_describe(dealt);
        warn(context,
             "this folder has had every %s puzzle that can be found, so some come again" REMEDY
             "for new ones, change the size or level",
             kind);
        g_hash_table_add(work->ran_out, (char *)recipe);
        qsort(dealt, (size_t)count, sizeof *dealt, compare_efforts);
    }
    return context_may_go_on(context);
}

static int compare_orders(const void *one, const void *other)
{
    const Wish *a = *(Wish *const *)one, *b = *(Wish *const *)other;
    return (a->order > b->order) - (a->order < b->order);
}

static bool deal_lot(const Work *work, GPtrArray *lot, Context *context)
{
    const Wish *first = lot->pdata[0];
    g_autofree Graded *dealt = g_new(Graded, lot->len);
    if (!deal_batch(
            work, batch_for(work, first, first->recipe, (int)lot->len), first->place.recipe, dealt,
            at_origin(context, (first->source ? first->source : work->filling->source)->origin)))
        return false;
    g_ptr_array_sort(lot, compare_orders);
    for (guint i = 0; i < lot->len; i++)
        ((Wish *)lot->pdata[i])->place.puzzle =
            publication_add_puzzle(work->publication, &(Entry){.graded = dealt[i]});
    return true;
}

static int compare_lots(const void *one, const void *other)
{
    return (*(Wish *const *)one)->lot - (*(Wish *const *)other)->lot;
}

static bool deal_lots(const Work *work, Context *context)
{
    g_autoptr(GPtrArray) empty = g_ptr_array_new();
    FOR_EACH_WISH (wish, work->wishes)
        if (wish->action == ACTION_DEAL && wish->place.puzzle == NO_PUZZLE)
            g_ptr_array_add(empty, wish);
    g_ptr_array_sort(empty, compare_lots); /* it is stable */
    for (guint next = 0; next < empty->len;) {
        g_autoptr(GPtrArray) lot = g_ptr_array_new();
        do
            g_ptr_array_add(lot, empty->pdata[next++]);
        while (next < empty->len && compare_lots(&empty->pdata[next], lot->pdata) == 0);
        if (!deal_lot(work, lot, context))
            return false;
    }
    return true;
}

/* Of the same rules and level, and about the same effort, unless the wish asks for another kind. */
static bool deal_replacement(const Work *work, Wish *wish, Context *context)
{
    const Graded old = *graded_of(work, wish);
    const Recipe *asked = wish->recipe;
    bool is_like = !asked || !wish->is_unlike || recipe_deals(asked, &old);
    if (is_like && (old.level == LEVEL_UNGRADED || old.puzzle.rules.variant == VARIANT_MIXED))
        return fail_input(
            context,
            "puzzle %d %s, so none like it can be dealt" REMEDY "give one of your own with `with`",
            wish->place.labels.number,
            old.level == LEVEL_UNGRADED ? "has no level" : "mixes the clues of several variants");
    bool fits = asked && (!is_like || recipe_deals(asked, &old));
    Recipe recipe = fits ? *asked : recipe_usual(&old.puzzle.rules, old.level);
    if (!source_draw(&work->build->stencil, &recipe, context))
        return false;
    Batch batch = batch_for(work, wish, &recipe, 1);
    batch.stream = random_branch(batch.stream, puzzle_key(&old.puzzle));
    Entry dealt = {0};
    bool found = false;
    for (int last = !work->ever; !found && last < 2; last++) {
        batch.seen = last ? work->forbidden : work->ever;
        Context *here = last ? context : tentative(context);
        found = is_like ? batch_match(&batch, old.effort, &dealt.graded, here)
                        : batch_choose(&batch, &dealt.graded, here);
    }
    if (!found && work->build->stencil.is_given)
        fail_input(at_origin(context, work->build->stencil.origin),
                   "puzzle %d cannot have this pattern and keep its kind and level" REMEDY
                   "name an easier puzzle",
                   wish->place.labels.number);
    if (!found)
        return false;
    use(work, &dealt.graded);
    wish->place.puzzle = publication_add_puzzle(work->publication, &dealt);
    return true;
}

/* Small grids have too few solutions for each to come only once, but two that are on a page
 * together must differ. */
static bool repeats_on_its_page(const Work *work, const Wish *wish)
{
    const Graded *graded = graded_of(work, wish);
    int size = graded->puzzle.rules.size;
    if (size >= SEEN_BY_SOLUTION_FROM || !wish->place.labels.date || !wish->place.labels.section)
        return false;
    FOR_EACH_WISH (other, work->wishes)
        if (other != wish && other->place.labels.date == wish->place.labels.date &&
            other->action != ACTION_REMOVE && graded_of(work, other)->puzzle.rules.size == size &&
            memcmp(&graded_of(work, other)->solution, &graded->solution,
                   (size_t)size * (size_t)size) == 0)
            return true;
    return false;
}

static bool redeal_page_repeats(const Work *work, Context *context)
{
    FOR_EACH_WISH (wish, work->wishes) {
        bool was_dealt = (wish->is_picked || wish->action == ACTION_DEAL) &&
                         !wish_own_puzzle(work->publication, wish);
        while (was_dealt && repeats_on_its_page(work, wish))
            if (!deal_replacement(work, wish, context))
                return false;
    }
    return true;
}

/* Unless it has only moved, or is only credited anew, the puzzle that went never comes back. */
static void reject_old_puzzle(const Work *work, Wish *wish)
{
    Publication *publication = work->publication;
    PuzzleId id = puzzle_id(&collection_at(publication->puzzles, wish->old_puzzle)->graded.puzzle);
    FOR_EACH_WISH (other, work->wishes)
        if (other->is_picked &&
            strcmp(puzzle_id(&graded_of(work, other)->puzzle).text, id.text) == 0)
            return;
    const char *earlier = wish->place.labels.replaces;
    wish->place.labels.replaces = publication_take(
        publication, earlier ? g_strjoin(" ", earlier, id.text, NULL) : g_strdup(id.text));
    Place rejected = place_rejecting(publication, id.text, wish->old_puzzle);
    g_array_append_val(work->build->places, rejected);
}

static bool replace_picked(const Work *work, Context *context)
{
    FOR_EACH_WISH (wish, work->wishes)
        if (wish->action == ACTION_REPLACE)
            seen_add(
                work->forbidden,
                graded_key(&collection_at(work->publication->puzzles, wish->old_puzzle)->graded));
    FOR_EACH_WISH (wish, work->wishes)
        if (wish->is_picked && !wish_own_puzzle(work->publication, wish) &&
            wish->action == ACTION_REPLACE && !deal_replacement(work, wish, context))
            return false;
    FOR_EACH_WISH (wish, work->wishes) {
        wish->place.is_chosen |= wish->is_picked;
        if (wish->is_picked && wish->action == ACTION_REPLACE)
            reject_old_puzzle(work, wish);
    }
    return true;
}

/* Going back gives the very puzzles of that version, or nothing. */
static bool check_restored(const Build *build, const Wishes *wishes, Context *context)
{
    g_autoptr(Places) saved = places_in_print(build->places);
    guint kept = 0;
    FOR_EACH_WISH (wish, wishes)
        kept += wish->action == ACTION_KEEP;
    if (!build->replays || (kept == saved->len && kept == wishes->len))
        return true;
    if (!build_memory(build))
        return fail_input(context,
                          "an earlier release made version %d, and did not keep its settings" REMEDY
                          "give its file and flags too",
                          build->start);
    return settings_scope(build->publication->job) != FOR_BOOK || kept == wishes->len ||
           fail_input(context,
                      "the settings that version %d kept do not give its puzzles" REMEDY
                      "give its file and flags again, in place of going back",
                      build->start);
}

bool build_fill(Build *build, Wishes *wishes, const Filling *filling, Context *context)
{
    series_bar_others(build, wishes, context);
    if (filling->is_fresh && filling->source->has_seed && build->start)
        tell(tagged(context, "change"),
             "The same seed deals the same puzzles, even with `fresh`; change it for others.");
    g_autoptr(Seen) in_print = seen_new(), forbidden = find_forbidden(build);
    g_autoptr(GHashTable) ran_out = g_hash_table_new(g_str_hash, g_str_equal);
    Work work = {build, build->publication, filling, wishes, in_print, forbidden, NULL, ran_out};
    reconcile(build->publication, build->places, forbidden, wishes);
    if (!check_restored(build, wishes, context) || !prove_saved(&work, context) ||
        !admit_kept(&work, context) || !take_all_from_user(&work, context))
        return false;
    g_autoptr(Seen) ever = find_ever(&work);
    work.ever = ever;
    return replace_picked(&work, context) && deal_lots(&work, context) &&
           redeal_page_repeats(&work, context);
}
