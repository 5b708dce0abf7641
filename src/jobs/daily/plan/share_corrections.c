/* Which puzzles of a page a correction is for. A day is removed, added or swapped whole, unless
 * `puzzle` names some. To replace one of several, it must be named. */
#include "jobs/daily/plan/newspaper.h"

#include "base/puzzle_name.h"
#include "jobs/daily/plan/days.h"
#include "jobs/publication/corrections.h"
#include "jobs/publication/model/keys.h"

/* It also goes by the names that it had. */
static bool has_name(const Series *series, const char *name)
{
    bool has = puzzle_names_equal(series->request->name, name);
    for (guint i = 0; !has && i < series->saved->len; i++)
        has = puzzle_names_equal(places_at(series->saved, i)->labels.section, name);
    return has;
}

/* NULL if there is none. A name that is in use wins over one that was. */
static const Series *series_named(const Newspaper *newspaper, const char *name)
{
    const Series *found = NULL;
    for (guint i = newspaper->series->len; i-- > 0;)
        if (has_name(newspaper_series(newspaper, i), name) &&
            !(found && puzzle_names_equal(found->request->name, name)))
            found = newspaper_series(newspaper, i);
    return found;
}

static bool refuse_name(const Newspaper *newspaper, const char *name, Context *context)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < newspaper->series->len; i++)
        puzzle_names_add(names, newspaper_series(newspaper, i)->request->name);
    g_autofree char *list = puzzle_names_text(names);
    return fail_input(context, "there is no puzzle named %s" REMEDY "%s%s", name,
                      *list ? "the page has "
                            : "leave `puzzle` out: it is for a file with [puzzle NAME] sections",
                      list);
}

static bool find_named(const Newspaper *newspaper, bool *is_selected, Context *context)
{
    const DailyRequest *request = newspaper->requests->pdata[0];
    for (const char *const *name = request->named; *name; name++) {
        const Series *series = series_named(newspaper, *name);
        if (!series)
            return refuse_name(newspaper, *name, at_origin(context, request->named_origin));
        is_selected[series->rank] = true;
    }
    for (guint i = 0; !*request->named && i < newspaper->series->len; i++)
        is_selected[i] = true;
    return true;
}

static Series *series_of(const Newspaper *newspaper, const Place *place)
{
    for (guint i = 0; i < newspaper->series->len; i++)
        if (strcmp(newspaper_series(newspaper, i)->suffix, suffix_of(place)) == 0)
            return newspaper_series(newspaper, i);
    return NULL;
}

/* Each series has its own numbers, so one number may stand on several days. */
static bool check_whole_days(const Places *picked, const Places *issues, Context *context)
{
    g_autoptr(GHashTable) keys = places_by_key(picked),
                          days = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_PLACE (place, picked)
        g_hash_table_add(days, (char *)place->labels.date);
    FOR_EACH_PLACE (place, issues)
        if (g_hash_table_contains(days, place->labels.date) &&
            !g_hash_table_contains(keys, place->key))
            return fail_input(context,
                              "the puzzles of %s have different numbers" REMEDY
                              "give dates, or name one with `puzzle`",
                              place->labels.date);
    return true;
}

static bool check_one_series(const Places *picked, Context *context)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    bool is_one = true;
    FOR_EACH_PLACE (place, picked) {
        puzzle_names_add(names, place->labels.section);
        is_one &= strcmp(suffix_of(place), suffix_of(places_at(picked, 0))) == 0;
    }
    g_autofree char *list = puzzle_names_text(names);
    return is_one ||
           fail_input(context,
                      "this fits several puzzles: %s" REMEDY "name one or more with `puzzle`",
                      list);
}

static bool share_picks(const Newspaper *newspaper, const bool *is_selected, Context *context)
{
    const DailyRequest *request = newspaper->requests->pdata[0];
    g_autoptr(Places) all = places_in_print(newspaper->build->places), issues = places_new();
    FOR_EACH_PLACE (place, all)
        if (series_of(newspaper, place) && is_selected[series_of(newspaper, place)->rank])
            g_array_append_vals(issues, place, 1);
    g_autoptr(Places) replaced = picks_find_among(issues, &request->replace.picks, context);
    g_autoptr(Places) removed =
        replaced ? picks_find_among(issues, &request->remove, context) : NULL;
    g_autoptr(Places) swapped = removed ? picks_find_among(issues, &request->swap, context) : NULL;
    if (!swapped ||
        (!*request->named &&
         !check_one_series(replaced, at_origin(context, request->replace.picks.origin))) ||
        !check_whole_days(removed, issues, at_origin(context, request->remove.origin)) ||
        !check_whole_days(swapped, issues, at_origin(context, request->swap.origin)))
        return false;
    FOR_EACH_PLACE (place, replaced)
        g_array_append_vals(series_of(newspaper, place)->to_replace, place, 1);
    FOR_EACH_PLACE (place, removed)
        g_array_append_vals(series_of(newspaper, place)->to_remove, place, 1);
    FOR_EACH_PLACE (place, swapped)
        g_array_append_vals(series_of(newspaper, place)->to_swap, place, 1);
    return true;
}

/* A day gets back the puzzles that it lost, and those that the page had at the time. */
static bool lacks_day(const Series *series, int day, int paper_first_day)
{
    g_autoptr(GHashTable) known = days_known(series);
    const Place *was = g_hash_table_lookup(known, date_text(day).text);
    if (was && was->standing != PLACE_SPARE)
        return was->standing == PLACE_REMOVED;
    const Wishes *issues = series->wishes;
    if (!issues->len)
        return !series->has_ended && !paper_first_day;
    return wish_day(wishes_at(issues, 0)) <= MAX(day, paper_first_day) &&
           (!series->has_ended || day < wish_day(wishes_at(issues, issues->len - 1)));
}

/* A day that none of them lacks is left to the first, which says so. */
static void share_added_days(const Newspaper *newspaper)
{
    const DailyRequest *first = newspaper->requests->pdata[0];
    int count = first->add_count, paper_first_day = 0;
    g_autofree int *days = g_memdup2(first->add, sizeof *days * (size_t)count);
    g_autoptr(Places) issues = places_in_print(newspaper->build->places);
    if (issues->len)
        paper_first_day = date_or_none(places_at(issues, 0)->labels.date);
    for (guint i = 0; i < newspaper->series->len; i++)
        ((DailyRequest *)newspaper->requests->pdata[i])->add_count = 0;
    for (int j = 0; j < count; j++) {
        bool is_taken = false;
        for (guint i = newspaper->series->len; i-- > 0;) {
            DailyRequest *request = newspaper->requests->pdata[i];
            if (!lacks_day(newspaper_series(newspaper, i), days[j], paper_first_day) &&
                (i > 0 || is_taken))
                continue;
            request->add[request->add_count++] = days[j];
            is_taken = true;
        }
    }
}

/* The puzzles of `with` are in order, and so can be for one series only. */
static bool share_offers(const Newspaper *newspaper, Context *context)
{
    const NamedFiles *with = NULL;
    for (guint i = 0; i < newspaper->series->len; i++) {
        DailyRequest *request = newspaper->requests->pdata[i];
        if (!newspaper_series(newspaper, i)->to_replace->len && !request->add_count)
            request->replace.with.count = 0;
        if (with && request->replace.with.count)
            return fail_input(
                at_origin(context, with->origin),
                "the page has several puzzles, and it is not known which this is for" REMEDY
                "name one with `puzzle`");
        with = request->replace.with.count ? &request->replace.with : with;
    }
    return true;
}

static void mark_shared_files(const Newspaper *newspaper)
{
    const DailyRequests *requests = newspaper->requests;
    for (guint i = 0; i < requests->len; i++)
        for (guint j = 0; j < requests->len; j++) {
            DailyRequest *request = requests->pdata[i];
            const NamedFiles *other = &newspaper_series(newspaper, j)->request->source.from;
            request->shares_from |= i != j && !newspaper_series(newspaper, j)->has_ended &&
                                    other->paths == request->source.from.paths;
        }
}

bool targets_share_out(Newspaper *newspaper, Context *context)
{
    g_autofree bool *is_selected = g_new0(bool, newspaper->series->len);
    if (!find_named(newspaper, is_selected, context) ||
        !share_picks(newspaper, is_selected, context))
        return false;
    if (!*newspaper_series(newspaper, 0)->request->named)
        share_added_days(newspaper);
    for (guint i = 0; i < newspaper->series->len; i++)
        if (!is_selected[i])
            daily_request_exempt(newspaper->requests->pdata[i]);
    mark_shared_files(newspaper);
    return share_offers(newspaper, context);
}
