#include "jobs/daily/plan/newspaper.h"

#include "base/limits.h"
#include "jobs/daily/plan/outside.h"
#include "jobs/daily/plan/series.h"
#include "jobs/publication/series.h"

void newspaper_follow_page(DailyRequests *requests, const Build *build, Context *context)
{
    const DailyRequest *first = requests->pdata[0];
    if (first->name || first->dealt_series || context_failed(context))
        return;
    g_autoptr(GPtrArray) names = outside_names(first, build, context);
    for (guint i = 0; i < names->len; i++) {
        DailyRequest *request = daily_request_renamed(first, names->pdata[i], context);
        request->puzzle_count = (int)names->len;
        g_ptr_array_add(requests, request);
    }
    if (names->len)
        g_ptr_array_remove_index(requests, 0);
}

static void note_days(Calendar *calendar, const Series *series)
{
    FOR_EACH_WISH (wish, series->wishes) {
        int day = wish_day(wish);
        g_hash_table_add(calendar->issued, (char *)wish->place.labels.date);
        calendar->first = calendar->first ? MIN(calendar->first, day) : day;
        calendar->last = MAX(calendar->last, day);
    }
    calendar->last_saved = MAX(calendar->last_saved, calendar->last);
    FOR_EACH_WISH (wish, series->removed)
        g_hash_table_add(calendar->removed, (char *)wish->place.labels.date);
}

/* A day that lost only one of its puzzles is no holiday, even while the others are drafts. */
static void note_saved_days(Calendar *calendar, const Places *places)
{
    FOR_EACH_PLACE (place, places)
        if (place->standing == PLACE_REMOVED)
            g_hash_table_add(calendar->removed, (char *)place->labels.date);
    FOR_EACH_PLACE (place, places)
        if (place->standing == PLACE_IN_PRINT && place->is_draft) {
            g_hash_table_remove(calendar->removed, place->labels.date);
            calendar->last_saved = MAX(calendar->last_saved, date_or_none(place->labels.date));
        }
}

/* Settings are for one run alone if it redraws some days in the midst of the series, if they give
 * another kind of puzzle to the days that it corrects, or if they are for some of a page's puzzles.
 */
static bool forgets_changes(const Series *series)
{
    const DailyRequest *request = series->request;
    return (request->redraw && series->end <= series->calendar->last) ||
           (request->only_corrects && request->for_new_issues->len > 0) ||
           (series->rank > 0 && *request->named && request->gives.setting);
}

static bool check_outcome(const Newspaper *newspaper, Context *context)
{
    int in_run = 0, new_issues = 0;
    bool asks_for_days = false;
    for (guint i = 0; i < newspaper->series->len; i++) {
        const Series *series = newspaper_series(newspaper, i);
        in_run += series->count;
        new_issues += collection_count(series->places) - series->made;
        asks_for_days |= !series->request->only_corrects;
    }
    if (asks_for_days && !in_run)
        return series_refuse_empty_run(newspaper_series(newspaper, 0), context);
    for (guint i = 0; !new_issues && i < newspaper->series->len; i++)
        series_warn_of_unused(newspaper_series(newspaper, i), context);
    const DailyRequest *request = newspaper->requests->pdata[0];
    return new_issues <= LIMIT_PUZZLES_PRINTED ||
           fail_input(at_origin(context, request->days_origin),
                      "these days have %d puzzles, over the limit of %d for one run" REMEDY
                      "lower `days`",
                      new_issues, LIMIT_PUZZLES_PRINTED);
}

static bool plan_all(Newspaper *newspaper, Context *context)
{
    Build *build = newspaper->build;
    note_saved_days(&newspaper->calendar, build->places);
    for (guint i = 0; i < newspaper->series->len; i++) {
        if (!corrections_change_days(newspaper_series(newspaper, i), context))
            return false;
        note_days(&newspaper->calendar, newspaper_series(newspaper, i));
    }
    for (guint i = 0; i < newspaper->series->len; i++) {
        if (!series_plan(newspaper_series(newspaper, i), context))
            return false;
        build->keeps_settings |= forgets_changes(newspaper_series(newspaper, i));
    }
    return check_outcome(newspaper, context);
}

Newspaper *newspaper_plan(DailyRequests *requests, Build *build, Context *context)
{
    g_autoptr(Newspaper) newspaper = g_new(Newspaper, 1);
    *newspaper = (Newspaper){
        build,
        requests,
        g_ptr_array_new_with_free_func((GDestroyNotify)series_free),
        {g_hash_table_new(g_str_hash, g_str_equal), g_hash_table_new(g_str_hash, g_str_equal)}};
    json_object_update_new(build->facts,
                           json_pack("{s:[], s:[], s:[]}", "removed", "missing", "skipped"));
    const DailyRequest *first = requests->pdata[0];
    if (!series_avoid(build, &first->source, context))
        return NULL;
    lineup_find_series(newspaper, context);
    return targets_share_out(newspaper, context) && plan_all(newspaper, context)
               ? g_steal_pointer(&newspaper)
               : NULL;
}

void newspaper_free(Newspaper *newspaper)
{
    g_ptr_array_unref(newspaper->series);
    g_hash_table_unref(newspaper->calendar.issued);
    g_hash_table_unref(newspaper->calendar.removed);
    g_free(newspaper);
}
