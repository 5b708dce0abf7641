#include "jobs/daily/series.h"

#include "base/limits.h"
#include "engine/puzzle/identity.h"

static int last_day(const Collection *issues)
{
    int count = issues ? collection_count(issues) : 0;
    return count ? entry_day(collection_at(issues, count - 1)) : 0;
}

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

/* A run starts after the folder's last issue, or at its first if the puzzles are to be fresh. */
static int usual_start(const DailyRequest *request, int first, int last, int today)
{
    if (first && request->fresh)
        return first;
    if (!last)
        return today;
    int day = last + 1;
    while (day <= last + LIMIT_DAYS && daily_skips(request, day))
        day++;
    return day;
}

static bool find_days(Series *series, const Collection *saved, Context *context)
{
    const DailyRequest *request = series->request;
    int first = saved ? entry_day(collection_at(saved, 0)) : 0, last = last_day(saved);
    if (request->redraw)
        return find_days_to_redraw(series, first, last, context);
    series->start =
        request->start ? request->start : usual_start(request, first, last, context->host->today);
    series->end = series->start + request->days;
    return series->end <= date_from(LAST_YEAR + 1, 1, 1) ||
           fail_input(at_origin(context, request->days_origin),
                      "these days run past the limit of the year %d" REMEDY
                      "start earlier, or lower days",
                      LAST_YEAR);
}

/* Fresh puzzles replace the issues from the start on. None may be left after the run, since it
 * would print the answer to a puzzle that is gone. */
static bool count_kept(const Series *series, const Collection *saved, int *count, Context *context)
{
    *count = saved ? collection_count(saved) : 0;
    if (!saved || !series->request->fresh)
        return true;
    int last = last_day(saved);
    if (last >= series->end)
        return fail_input(at_origin(context, series->request->days_origin),
                          "each issue prints the answer to the one before, so `fresh` must go on "
                          "to the folder's last, %s" REMEDY
                          "set days to %d or more, or use another folder",
                          date_text(last).text, last - series->start + 1);
    while (*count > 0 && entry_day(collection_at(saved, *count - 1)) >= series->start)
        --*count;
    return true;
}

static bool prove_kept(Series *series, Context *context)
{
    g_autofree Solutions *solutions =
        source_examine(series->places, series->request->source.threads, context);
    bool good = solutions != NULL;
    for (int i = 0; solutions && i < series->made; i++) {
        const Entry *entry = collection_at(series->places, i);
        if (solutions[i] != SOLUTIONS_ONE)
            good = fail(at_entry(context, entry),
                        "this saved puzzle no longer has one solution" REMEDY "restore the file");
        else if (seen_has(series->avoided, graded_key(&entry->graded)))
            warn(at_file(context, entry->file),
                 "the issue of %s, already made, is in an `avoid` file", entry->labels.date);
    }
    return good;
}

static bool keep_saved(Series *series, const Collection *saved, Context *context)
{
    if (!count_kept(series, saved, &series->made, context))
        return false;
    for (int i = 0, day = 0; i < series->made; i++) {
        const Entry *entry = collection_at(saved, i);
        if (entry_day(entry) <= day || !entry->labels.number)
            return fail_input(at_entry(context, entry),
                              "this is not a numbered issue in order of date" REMEDY
                              "restore the file, or choose another folder with `output`");
        day = entry_day(entry);
        /* The date names the issue's files, so it is written anew in its one safe form. */
        collection_add(series->places, entry)->labels.date =
            collection_keep(series->places, date_text(day).text);
    }
    return prove_kept(series, context);
}

static void add_issue(Series *series, int day, int first_number)
{
    int count = collection_count(series->places);
    const Recipe *recipe = &series->request->recipes[date_weekday(day)];
    IsoDate date = date_text(day);
    int number = count ? collection_at(series->places, count - 1)->labels.number + 1 : first_number;
    collection_add(series->places,
                   &(Entry){.graded = {.puzzle.rules = recipe->rules, .level = recipe->level},
                            .labels = {.number = number, .date = date.text}});
}

/* Each issue prints the answer to the one before, so none can be put in before the last. */
static bool walk_calendar(Series *series, int first_number, Context *context)
{
    const DailyRequest *request = series->request;
    int last = last_day(series->places);
    while (series->first < series->made &&
           entry_day(collection_at(series->places, series->first)) < series->start)
        series->first++;
    for (int day = series->start; day < series->end; day++) {
        int next = series->first + series->count;
        bool made = next < series->made && entry_day(collection_at(series->places, next)) == day;
        if (made && daily_skips(request, day))
            warn(context, "the issue of %s is now skipped, but was made already and stays",
                 date_text(day).text);
        if (!made && (request->redraw || daily_skips(request, day)))
            continue;
        if (!made && day < last)
            return fail_input(at_origin(context, request->start_origin),
                              "the folder has issues up to %s, and one for %s would break their "
                              "numbers and answers" REMEDY
                              "skip that day, start later, or use another folder",
                              date_text(last).text, date_text(day).text);
        if (!made)
            add_issue(series, day, first_number);
        series->count++;
    }
    return series->count > 0 ||
           fail_input(at_origin(context, request->skip_origin),
                      "every one of these days is skipped" REMEDY "change skip or days");
}

static void warn_of_unused_first_number(const Series *series, Context *context)
{
    int asked = series->request->first_number;
    if (!asked || series->made == 0 || series->first < series->made)
        return;
    int first = collection_at(series->places, 0)->labels.number,
        next = collection_at(series->places, series->made - 1)->labels.number + 1;
    if (asked != first && asked != next)
        warn(context, "first-number is not used: the numbers go on from the folder's last issue");
}

/* Takes, in order, those that the folder has not printed yet. */
static bool take_outside(Series *series, Context *context)
{
    const SourceRequest *source = &series->request->source;
    g_autoptr(Collection) all = source_read(&source->from, context);
    if (!all)
        return false;
    g_autoptr(Collection) taken = collection_new();
    g_autoptr(Seen) printed = seen_new();
    int needed = collection_count(series->places) - series->made;
    for (int i = 0; i < series->made; i++)
        seen_add(printed, puzzle_key(&collection_at(series->places, i)->graded.puzzle));
    for (int i = 0; i < collection_count(all) && collection_count(taken) < needed; i++)
        if (seen_add(printed, puzzle_key(&collection_at(all, i)->graded.puzzle)))
            collection_add(taken, collection_at(all, i));
    if (collection_count(taken) < needed)
        return fail_input(
            at_origin(context, source->from.origin),
            "%d issues are to be made, but only %d of these puzzles are not yet printed" REMEDY
            "add puzzles, or lower days",
            needed, collection_count(taken));
    if (!source_admit(source, taken, series->avoided, context))
        return false;
    for (int i = 0; i < needed; i++) {
        Entry *issue = collection_at(series->places, series->made + i);
        const Entry *entry = collection_at(taken, i);
        issue->graded = entry->graded;
        issue->labels.title = collection_keep(series->places, entry->labels.title);
        issue->labels.author = collection_keep(series->places, entry->labels.author);
    }
    return true;
}

static void find_kinds(Series *series)
{
    for (int weekday = 0; !series->request->source.from.count && weekday < WEEK; weekday++)
        kinds_add(series->kinds, &series->request->recipes[weekday].rules);
    for (int i = MAX(series->first - 1, 0); i < series->first + series->count; i++)
        kinds_add(series->kinds, &collection_at(series->places, i)->graded.puzzle.rules);
}

Series *series_plan(const DailyRequest *request, const Collection *saved, Context *context)
{
    g_autoptr(Series) series = g_new(Series, 1);
    *series = (Series){.request = request,
                       .places = collection_new(),
                       .kinds = kinds_new(),
                       .avoided = seen_new()};
    int usual_number = saved ? MAX(collection_at(saved, 0)->labels.number, 1) : 1;
    int first_number = request->first_number ? request->first_number : usual_number;
    if (!source_avoid(&request->source, series->avoided, context) ||
        !find_days(series, saved, context) || !keep_saved(series, saved, context) ||
        !walk_calendar(series, first_number, context))
        return NULL;
    warn_of_unused_first_number(series, context);
    if (request->source.from.count && !take_outside(series, context))
        return NULL;
    find_kinds(series);
    return g_steal_pointer(&series);
}

void series_free(Series *series)
{
    if (!series)
        return;
    collection_free(series->places);
    g_array_unref(series->kinds);
    seen_free(series->avoided);
    g_free(series);
}
