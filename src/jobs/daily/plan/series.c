#include "jobs/daily/plan/series.h"

#include "base/limits.h"
#include "jobs/daily/plan/days.h"
#include "jobs/daily/plan/outside.h"
#include "jobs/publication/model/keys.h"

#include <string.h>

/* More days than this with no issue may well come of a mistyped date. */
enum { LONG_GAP = 14 };

/* Redrawing takes all the folder's issues. A `start` or `days` in the file is about the next run,
 * so only one that was given directly narrows that. */
static bool find_days_to_redraw(Series *series, int first, int last, Context *context)
{
    const DailyRequest *request = series->request;
    series->start = MAX(first, request->start_origin.direct ? request->start : 0);
    series->end =
        request->days_origin.direct ? MIN(series->start + request->days, last + 1) : last + 1;
    return (first && series->start <= last) ||
           fail_input(context, "there are no issues to redraw" REMEDY "check `output` and `start`");
}

static bool is_holiday(const Calendar *calendar, int day)
{
    return !calendar_has_issue(calendar, day) &&
           g_hash_table_contains(calendar->removed, date_text(day).text);
}

int series_next_day(const Series *series)
{
    int last = series->calendar->last, first_due = 0, holidays = 0;
    for (int day = last + 1; day <= last + LIMIT_DAYS; day++) {
        if (daily_skips(series->request, day))
            continue;
        first_due = first_due ? first_due : day;
        if (!is_holiday(series->calendar, day))
            return holidays > LONG_GAP ? first_due : day;
        holidays++;
    }
    return first_due ? first_due : last + LIMIT_DAYS + 1;
}

/* A run starts after the folder's last issue, or at its first if the puzzles are to be fresh. */
static int usual_start(const Series *series, int if_empty)
{
    if (!series->calendar->last)
        return if_empty;
    return series->request->fresh ? series->calendar->first : series_next_day(series);
}

/* `followed` is the series whose dates this one takes, or NULL. */
static bool find_days(Series *series, const Outside *followed, Context *context)
{
    const DailyRequest *request = series->request;
    int first = series->calendar->first, last = series->calendar->last;
    if (request->redraw)
        return find_days_to_redraw(series, first, last, context);
    if (request->only_corrects) {
        /* A front end that shows an earlier version shows the days that it had in view. */
        bool is_shown = series->build->replays && series->build->is_live && request->start;
        series->start = is_shown ? request->start : last + 1;
        series->end = series->start + (is_shown ? request->days : 0);
        return true;
    }
    int if_empty = followed ? followed->first : context->host->today;
    series->start = request->start ? request->start : usual_start(series, if_empty);
    series->end = series->start + request->days;
    if (followed && !request->has_days)
        series->end = MAX(followed->last, last) + 1;
    /* The other puzzles get no more days, so this one does not either. */
    if (request->fresh && *request->named && last)
        series->end = last + 1;
    if (request->fresh && *request->named && last && series->start > last)
        return fail_input(
            at_origin(context, request->start_origin),
            "for one puzzle, `fresh` deals again the days that are made, and they end on %s" REMEDY
            "start earlier, or leave `puzzle` out",
            date_text(last).text);
    if (followed && !outside_check_days(followed, series, context))
        return false;
    return series->end <= date_from(LAST_YEAR + 1, 1, 1) ||
           fail_input(at_origin(context, request->days_origin),
                      "these days run past the limit of the year %d" REMEDY
                      "start earlier, or lower `days`",
                      LAST_YEAR);
}

/* Fresh puzzles replace the issues from the start on. None may be left after the run, since it
 * would print the answer to a puzzle that is gone. */
static bool drop_fresh_days(Series *series, Context *context)
{
    int last = last_day(series->places);
    if (!series->request->fresh)
        return true;
    if (last >= series->end)
        return fail_input(at_origin(context, series->request->days_origin),
                          "each issue prints the answer to the one before, so `fresh` must go on "
                          "to the folder's last, %s" REMEDY
                          "set `days` to %d or more, or use another folder",
                          date_text(last).text, last - series->start + 1);
    guint count = series->wishes->len;
    while (count > 0 && wish_day(wishes_at(series->wishes, count - 1)) >= series->start)
        count--;
    g_array_set_size(series->wishes, count);
    g_array_set_size(series->places->entries, count);
    return true;
}

/* The days of a run, as it goes through them. */
typedef struct {
    Series *series;
    const Outside *followed; /* the series whose dates this one takes, or NULL */
    GHashTable *known;

    int turn, number; /* of the next new issue */
} Walk;

static const Place *known_on(const Walk *walk, int day)
{
    return g_hash_table_lookup(walk->known, date_text(day).text);
}

/* After the last issue and its holidays, a day that was removed is free to be made again, as after
 * a mistyped date; so is one of those holidays, for a run that is told to start among them. Where
 * each edit is a run, that would bring it back at once. A holiday also holds for a puzzle that has
 * joined the page since. */
static bool is_removed(const Walk *walk, int day)
{
    const Series *series = walk->series;
    const Calendar *calendar = series->calendar;
    const Place *known = known_on(walk, day);
    bool was_removed = known && known->standing != PLACE_SPARE ? known->standing == PLACE_REMOVED
                                                               : is_holiday(calendar, day);
    return was_removed && !series->request->fresh &&
           (day < calendar->last_saved || calendar_has_issue(calendar, day) ||
            series->build->is_live ||
            (series->start <= calendar->last && day < series_next_day(series)));
}

static bool has_issue(const Walk *walk, int day)
{
    const Place *known = known_on(walk, day);
    bool is_pinned =
        known && known->is_pinned && known->is_draft && known->standing != PLACE_REMOVED;
    return (is_pinned || !daily_skips(walk->series->request, day)) && !is_removed(walk, day) &&
           !walk->series->has_ended && (!walk->followed || outside_issue(walk->followed, day));
}

/* A draft whose puzzle the user chose keeps that, whatever its day is now to have. */
static void add_issue(Walk *walk, int day, Context *context)
{
    Series *series = walk->series;
    const DailyRequest *request = series->request;
    int turn = request->takes_turns ? walk->turn++ % request->recipe_count : date_weekday(day);
    Wish wish = day_wish(series, day, request->source.from.count ? NULL : &request->recipes[turn]);
    const Place *known = known_on(walk, day);
    wish.lot = turn;
    wish.is_fresh = request->fresh;
    wish.place.labels.number = walk->number++;
    if (known && known->standing == PLACE_REMOVED && request->fresh)
        warn(context,
             "the issue of %s was removed, and `fresh` forgets that" REMEDY
             "if that day is to have none, add it to `skip`",
             known->labels.date);
    if (known && known->is_draft && !request->fresh) {
        wish.place.recipe = known->is_chosen ? known->recipe : wish.place.recipe;
        wish.place.is_pinned = known->is_pinned;
        wish.place.labels.has_seed = known->labels.has_seed;
        wish.place.labels.seed = known->labels.seed;
    }
    g_array_append_val(series->wishes, wish);
}

static bool refuse_earlier_day(const Series *series, int day, Context *context)
{
    const Calendar *calendar = series->calendar;
    IsoDate first = date_text(calendar->first), last = date_text(calendar->last),
            wanted = date_text(day);
    int next = day;
    while (!calendar_has_issue(calendar, next))
        next++;
    g_autofree char *remedy =
        day < calendar->first
            ? g_strdup_printf("check the year in `start`, or give `add` %s", wanted.text)
            : g_strdup_printf("skip that day, or give `add` %s; or if the later issues are a "
                              "mistake, give `remove` %s..%s",
                              wanted.text, date_text(next).text, last.text);
    Context *gap =
        tagged(context, "gap", "first", first.text, "last", last.text, "day", wanted.text);
    return fail_input(at_origin(gap, series->request->start_origin),
                      "the folder has issues from %s to %s, and one for %s would break their "
                      "numbers and answers" REMEDY "%s",
                      first.text, last.text, wanted.text, remedy);
}

bool series_refuse_empty_run(const Series *series, Context *context)
{
    const char *date =
        json_string_value(json_array_get(json_object_get(series->build->facts, "removed"), 0));
    if (date)
        return fail_input(at_origin(context, series->request->start_origin),
                          "the issue of %s was removed" REMEDY "`add` %s brings it back", date,
                          date);
    return fail_input(at_origin(context, series->request->skip_origin),
                      "every one of these days is skipped" REMEDY "change `skip` or `days`");
}

/* The lists are in order, and the series of a page share them. */
static void note_day(const Series *series, const char *list, int day)
{
    json_t *days = json_object_get(series->build->facts, list);
    size_t place = json_array_size(days);
    while (place > 0 && date_or_none(json_string_value(json_array_get(days, place - 1))) >= day)
        place--;
    if (date_or_none(json_string_value(json_array_get(days, place))) != day)
        json_array_insert_new(days, place, json_string(date_text(day).text));
}

/* A day that was removed with `keep-numbers` still has its number, and so leaves a gap. */
static void pass_removed_day(Walk *walk, int day)
{
    const Place *known = known_on(walk, day);
    if (is_holiday(walk->series->calendar, day))
        note_day(walk->series, "removed", day);
    walk->number += day > last_day(walk->series->places) && known && known->labels.number;
}

static int first_new_number(const Series *series)
{
    if (series->wishes->len)
        return wishes_at(series->wishes, series->wishes->len - 1)->place.labels.number + 1;
    g_autoptr(Places) saved = places_in_print(series->saved);
    bool goes_on = saved->len && !places_at(saved, 0)->is_draft;
    return series->request->first_number ? series->request->first_number
           : goes_on                     ? places_at(saved, 0)->labels.number
                                         : 1;
}

/* Each issue prints the answer to the one before, so only `add` puts one in before the last. A
 * puzzle that is new to a page may join the days that the others have. */
static bool walk_day(Walk *walk, int day, Context *context)
{
    Series *series = walk->series;
    const DailyRequest *request = series->request;
    const Calendar *calendar = series->calendar;
    int next = series->first + series->count;
    if (next < series->made && entry_day(collection_at(series->places, next)) == day) {
        series->count++;
        return true;
    }
    if (is_removed(walk, day))
        pass_removed_day(walk, day);
    if (request->redraw || request->only_corrects || !has_issue(walk, day))
        return true;
    bool has_others = calendar_has_issue(calendar, day);
    if (day > last_day(series->places) && (has_others || day > calendar->last || request->fresh)) {
        add_issue(walk, day, context);
        series->count++;
    } else if (!has_others && (!series->build->is_live || day < calendar->first)) {
        return refuse_earlier_day(series, day, context);
    } else if (!has_others) {
        note_day(series, "missing", day);
    }
    return true;
}

static bool walk_calendar(Walk *walk, Context *context)
{
    Series *series = walk->series;
    while (series->first < series->made &&
           entry_day(collection_at(series->places, series->first)) < series->start)
        series->first++;
    for (int day = series->start; day < series->end; day++)
        if (!walk_day(walk, day, context))
            return false;
    return true;
}

void series_warn_of_unused(const Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    g_autoptr(GPtrArray) changed = build_changed_settings(series->build);
    bool deals =
        (request->replace.picks.count || request->add_count) && !request->replace.with.count;
    for (guint i = 0; i < request->for_new_issues->len; i++) {
        Origin origin = g_array_index(request->for_new_issues, Origin, i);
        bool is_idle =
            g_ptr_array_find_with_equal_func(changed, origin.key, g_str_equal, NULL) && !deals;
        if (is_idle || strcmp(origin.key, "from") == 0 || strcmp(origin.key, "first-number") == 0)
            warn(at_origin(context, origin),
                 "%s has no effect on issues that are made already" REMEDY
                 "give it with `replace` to deal a day again, or `with` to put in any puzzle",
                 origin.key);
    }
}

static void warn_of_first_number(const Series *series, Context *context)
{
    int asked = series->request->first_number;
    if (asked && series->made < collection_count(series->places) &&
        asked != collection_at(series->places, 0)->labels.number &&
        asked != collection_at(series->places, series->made)->labels.number)
        warn(context, "`first-number` is not used: the numbers %s",
             series->follows ? "are those of the series in `from`"
                             : "go on from the folder's last issue");
}

static void warn_of_gap(const Series *series, Context *context)
{
    int last = series->calendar->last;
    if (!last || series->made == collection_count(series->places) || series->follows)
        return;
    int first = last + 1, end = entry_day(collection_at(series->places, series->made)), missed = 0;
    for (int day = first; day < end && missed <= LONG_GAP; day++)
        missed += !daily_skips(series->request, day);
    if (missed > LONG_GAP)
        warn(at_origin(context, series->request->start_origin),
             "this leaves a gap of %d days after the folder's last issue, of %s" REMEDY
             "if the date is mistyped, run with `undo`",
             end - first, date_text(last).text);
}

/* A weekday that is dropped from now on says nothing about the issues before this run. */
static void warn_of_skipped(const Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    g_autoptr(GPtrArray) changed = build_changed_settings(series->build);
    bool is_new = request->skip_origin.direct ||
                  g_ptr_array_find_with_equal_func(changed, "skip", g_str_equal, NULL);
    for (int i = 0; i < series->made; i++) {
        const Wish *wish = wishes_at(series->wishes, (guint)i);
        bool in_run = series_has_in_run(series, i), is_skipped = false;
        int day = (in_run || is_new) && !wish->place.is_pinned && !series->build->replays
                      ? wish_day(wish)
                      : 0;
        for (const DayRange *skip = request->skips;
             day && skip < request->skips + request->skip_count; skip++)
            is_skipped |=
                day_range_has(skip, day) &&
                (in_run || (!skip->weekly && (!skip->yearly || day >= context->host->today)));
        if (!is_skipped)
            continue;
        note_day(series, "skipped", day);
        warn(tagged(context, "skipped", "day", wish->place.labels.date),
             "the issue of %s is now skipped, but was made already and stays" REMEDY
             "`remove` takes it out",
             wish->place.labels.date);
    }
}

/* Drafts follow the settings, so a run that asks for days wishes for them anew. */
static void wish_for_saved(Series *series)
{
    const DailyRequest *request = series->request;
    bool keeps_drafts = (request->only_corrects || request->redraw) && !series->has_ended;
    FOR_EACH_PLACE (place, series->saved)
        if (place->standing == PLACE_IN_PRINT && (keeps_drafts || !place->is_draft))
            g_array_append_vals(series->wishes, &(Wish){.place = *place}, 1);
}

static void list_places(Series *series)
{
    collection_free(series->places);
    series->places = wishes_entries(series->build->publication, series->wishes);
}

static bool add_days(Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    g_autoptr(Outside) outside = NULL;
    if (request->source.from.count && !request->redraw && !request->only_corrects &&
        !series->has_ended && !(outside = outside_read(request, series->places, context)))
        return false;
    series->follows = outside && outside->by_date;
    const Outside *followed = series->follows ? outside : NULL;
    if (!find_days(series, followed, context) || !drop_fresh_days(series, context))
        return false;
    series->made = (int)series->wishes->len;
    g_autoptr(GHashTable) known = days_known(series);
    FOR_EACH_WISH (wish, series->removed)
        g_hash_table_insert(known, (char *)wish->place.labels.date, &wish->place);
    Walk walk = {series, followed, known, turn_after(series), first_new_number(series)};
    return walk_calendar(&walk, context) && (!outside || outside_take(outside, series, context));
}

/* But for those that the run has made again. */
static void add_removed(Series *series)
{
    guint issues = series->wishes->len;
    FOR_EACH_WISH (wish, series->removed) {
        guint i = (guint)series->made;
        while (i < issues && wishes_at(series->wishes, i)->place.key != wish->place.key)
            i++;
        if (i == issues)
            g_array_append_vals(series->wishes, wish, 1);
    }
}

Series *series_new(const DailyRequest *request, Build *build, const char *suffix, bool has_ended)
{
    Series *series = g_new(Series, 1);
    *series = (Series){.request = request,
                       .build = build,
                       .suffix = suffix,
                       .has_ended = has_ended,
                       .saved = places_new(),
                       .to_replace = places_new(),
                       .to_remove = places_new(),
                       .to_swap = places_new(),
                       .removed = wishes_new(),
                       .wishes = wishes_new(),
                       .owned = g_ptr_array_new_with_free_func(g_free),
                       .taken = collection_new()};
    FOR_EACH_PLACE (place, build->places)
        if (place->standing != PLACE_REJECTED && strcmp(suffix_of(place), suffix) == 0)
            g_array_append_vals(series->saved, place, 1);
    wish_for_saved(series);
    return series;
}

bool series_plan(Series *series, Context *context)
{
    list_places(series);
    if (!add_days(series, context))
        return false;
    add_removed(series);
    if (!corrections_change_puzzles(series, context))
        return false;
    list_places(series);
    warn_of_first_number(series, context);
    warn_of_gap(series, context);
    warn_of_skipped(series, context);
    return true;
}

void series_free(Series *series)
{
    GArray *arrays[] = {series->saved,   series->to_replace, series->to_remove,
                        series->to_swap, series->removed,    series->wishes};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    collection_free(series->places);
    g_ptr_array_unref(series->owned);
    collection_free(series->offers);
    collection_free(series->taken);
    g_free(series);
}
