#include "jobs/publication/model/reconcile.h"

#include "engine/puzzle/houses.h"
#include <string.h>

const Entry *wish_own_puzzle(const Publication *publication, const Wish *wish)
{
    if (!wish->is_picked)
        return wish->given;
    return wish->swaps_with ? collection_at(publication->puzzles, wish->swaps_with - 1)
                            : wish->offer;
}

Collection *wishes_entries(const Publication *publication, const Wishes *wishes)
{
    Collection *entries = collection_new();
    FOR_EACH_WISH (wish, wishes) {
        if (wish->place.standing == PLACE_REMOVED)
            continue;
        const Entry *own = wish_own_puzzle(publication, wish);
        Entry entry = {.labels = wish->place.labels};
        if (wish->place.puzzle != NO_PUZZLE)
            entry = place_entry(publication, &wish->place);
        else if (wish->recipe)
            entry.graded = (Graded){.puzzle = puzzle_blank(&wish->recipe->rules),
                                    .level = wish->recipe->level};
        collection_add(entries, &entry);
        if (own || wish->given)
            collection_set_puzzle(entries, collection_count(entries) - 1, own ? own : wish->given);
    }
    return entries;
}

bool is_same_entry(const Entry *held, const Entry *given)
{
    return puzzle_equal(&held->graded.puzzle, &given->graded.puzzle) &&
           g_strcmp0(held->labels.title, given->labels.title) == 0 &&
           g_strcmp0(held->labels.author, given->labels.author) == 0 &&
           g_strcmp0(held->labels.ruleset, given->labels.ruleset) == 0;
}

static void decide(Wish *wish, Action action, Cause cause)
{
    wish->action = action;
    wish->place.cause = cause;
    wish->old_puzzle = wish->place.puzzle;
}

/* A puzzle that the user chose stays, even if the file that fills its place has another. */
static void keep(const Publication *publication, Wish *wish, const Place *was, Cause cause)
{
    Place *place = &wish->place;
    place->puzzle = was->puzzle;
    place->is_chosen = was->is_chosen;
    place->is_draft = was->is_draft;
    place->labels.replaces = was->labels.replaces;
    if (wish->is_picked)
        decide(wish, ACTION_REPLACE, CAUSE_REPLACED);
    else if (wish->given && !was->is_chosen &&
             !is_same_entry(place_puzzle(publication, was), wish->given))
        decide(wish, ACTION_REPLACE, CAUSE_FILE_CHANGED);
    else
        decide(wish, ACTION_KEEP, cause);
}

static void deal_anew(Wish *wish, const Place *was)
{
    Place *place = &wish->place;
    place->puzzle = NO_PUZZLE;
    place->is_chosen = false;
    place->is_draft = true;
    place->labels.replaces = NULL;
    decide(wish, ACTION_DEAL, !was ? CAUSE_NEW : wish->is_fresh ? CAUSE_FRESH : CAUSE_OTHER_RECIPE);
}

void reconcile(const Publication *publication, const Places *saved, const Seen *forbidden,
               Wishes *wishes)
{
    g_autoptr(GHashTable) in_print = places_by_key(saved), known = places_index(saved);
    g_autoptr(Seen) taken = seen_copy(forbidden);
    FOR_EACH_WISH (wish, wishes) {
        const Place *was = g_hash_table_lookup(in_print, wish->place.key);
        if (wish->place.standing == PLACE_REMOVED)
            decide(wish, ACTION_REMOVE, wish->place.cause);
        else if (was && (!wish->is_fresh || (wish->given && !was->is_chosen)) &&
                 strcmp(was->recipe, wish->place.recipe) == 0)
            keep(publication, wish, was, was->cause);
        else
            deal_anew(wish, was);
        if (wish->action == ACTION_KEEP || wish->action == ACTION_REPLACE)
            seen_add(taken, graded_key(&place_puzzle(publication, was)->graded));
    }
    /* Only now is it known which puzzles stay. */
    FOR_EACH_WISH (wish, wishes) {
        const Place *spare = g_hash_table_lookup(known, &wish->place);
        if (wish->action == ACTION_DEAL && !wish->is_fresh && spare && spare->puzzle != NO_PUZZLE &&
            seen_add(taken, graded_key(&place_puzzle(publication, spare)->graded)))
            keep(publication, wish, spare, CAUSE_RETURNED);
    }
}
