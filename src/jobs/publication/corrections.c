#include "jobs/publication/corrections.h"

#include "base/date.h"

#include <string.h>

static int place_in(Selection selection, const Place *place)
{
    return selection.dated ? date_or_none(place->labels.date) : place->labels.number;
}

static bool refuse_selection(Selection selection, const Places *saved, Context *context)
{
    Selection all = {place_in(selection, places_at(saved, 0)),
                     place_in(selection, places_at(saved, saved->len - 1)), selection.dated};
    if (!all.first)
        return fail_input(context,
                          "the folder's puzzles have no dates" REMEDY "give their numbers");
    g_autofree char *text = selection_text(selection), *range = selection_text(all);
    if (selection.dated)
        return fail_input(context, "there is no issue of %s" REMEDY "the folder has %s", text,
                          range);
    return fail_input(context,
                      "%s is not among the saved puzzles' numbers" REMEDY "the folder has %s", text,
                      range);
}

/* A range of dates may start or end on a day with no issue. A range of numbers may not. */
static bool find_selection(Selection selection, const Places *saved, bool *is_picked,
                           Places *picked, Context *context)
{
    bool any = false, has_first = false, has_last = false;
    for (guint i = 0; i < saved->len; i++) {
        int place = place_in(selection, places_at(saved, i));
        if (!place || place < selection.first || place > selection.last)
            continue;
        any = true;
        has_first |= place == selection.first;
        has_last |= place == selection.last;
        if (!is_picked[i])
            g_array_append_vals(picked, places_at(saved, i), 1);
        is_picked[i] = true;
    }
    return (selection.dated ? any : has_first && has_last) ||
           refuse_selection(selection, saved, context);
}

Places *picks_find(const Build *build, const Picks *picks, Context *context)
{
    g_autoptr(Places) saved = places_in_print(build->places);
    return picks_find_among(saved, picks, context);
}

Places *picks_find_among(const Places *saved, const Picks *picks, Context *context)
{
    Context *here = at_origin(context, picks->origin);
    if (picks->count && saved->len == 0) {
        fail_input(here, "the output folder has no puzzles yet" REMEDY
                         "name the folder of the earlier run with `output`");
        return NULL;
    }
    g_autoptr(Places) picked = places_new();
    g_autofree bool *is_picked = g_new0(bool, saved->len + 1);
    bool good = true;
    for (int i = 0; i < picks->count; i++)
        good &= find_selection(picks->selections[i], saved, is_picked, picked, here);
    return good ? g_steal_pointer(&picked) : NULL;
}

Collection *corrections_read_offers(const NamedFiles *with, const SourceRequest *source, int count,
                                    const Seen *avoided, Context *context)
{
    g_autoptr(Collection) all = source_read(with, context);
    if (!all || !with->count)
        return g_steal_pointer(&all);
    Context *here = at_origin(context, with->origin);
    int have = collection_count(all);
    if (have < count) {
        fail_input(here,
                   "%d puzzles are to be replaced, and this gives only %d" REMEDY
                   "add puzzles, or replace fewer",
                   count, have);
        return NULL;
    }
    if (have > count)
        warn(here, "this gives %d puzzles for %d place%s, so the last %d %s not used", have, count,
             text_plural(count), have - count, have - count == 1 ? "is" : "are");
    g_array_set_size(all->entries, (guint)count);
    return source_admit(source, all, avoided, context) ? g_steal_pointer(&all) : NULL;
}

GPtrArray *corrections_pick(const Wishes *wishes, const Places *picked, const Collection *offers,
                            Context *context)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_WISH (wish, wishes)
        g_hash_table_insert(by_key, (char *)wish->place.key, wish);
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    FOR_EACH_PLACE (place, picked) {
        Wish *wish = g_hash_table_lookup(by_key, place->key);
        if (wish && (wish->is_picked || wish->place.standing == PLACE_REMOVED)) {
            fail_input(context,
                       "puzzle %d is named in two corrections" REMEDY "name it in one list",
                       place->labels.number);
            return NULL;
        }
        if (!wish || strcmp(wish->place.recipe, place->recipe) != 0) {
            fail_input(
                context,
                "the settings have changed, and no longer ask for the saved puzzle %d" REMEDY
                "give the last build's file and flags; or build first, and name the new numbers",
                place->labels.number);
            return NULL;
        }
        wish->is_picked = true;
        wish->offer =
            offers && collection_count(offers) ? collection_at(offers, (int)found->len) : NULL;
        g_ptr_array_add(found, wish);
    }
    return g_steal_pointer(&found);
}
