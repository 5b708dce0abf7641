#include "jobs/daily/series.h"

#include "base/date.h"
#include "base/limits.h"
#include "base/report.h"
#include "engine/puzzle/identity.h"
#include "jobs/daily/calendar.h"

int entry_day(const Entry *entry)
{
    double day = 0;
    return entry->labels.date && parse_date(entry->labels.date, &day, NULL) ? (int)day : 0;
}

/* A new run starts after the folder's last issue, and --fresh at its first. --redraw takes them
 * all, whatever the file says of the next run, unless flags narrow it. */
static bool find_days(Series *series, const Collection *saved, GError **error)
{
    const Settings *settings = series->settings;
    int first = saved ? entry_day(collection_at(saved, 0)) : 0;
    int last = saved ? entry_day(collection_at(saved, collection_count(saved) - 1)) : 0;
    int days = settings_int(settings, KEY_DAYS);
    if (settings_int(settings, KEY_REDRAW)) {
        series->start =
            MAX(first, settings->flags[KEY_START] ? settings_int(settings, KEY_START) : 0);
        series->end = settings->flags[KEY_DAYS] ? MIN(series->start + days, last + 1) : last + 1;
        if (settings_int(settings, KEY_FRESH))
            return fail_input(error,
                              "--redraw keeps the puzzles and --fresh replaces them; give one");
        return (first && series->start <= last) ||
               fail_input(error, "there are no issues to redraw; check -o and --start");
    }
    int next = last ? last + 1 : date_today();
    for (int tries = 0; last && tries < LIMIT_DAYS && calendar_skips(settings, next); tries++)
        next++;
    series->start = settings_int_or(settings, KEY_START,
                                    first && settings_int(settings, KEY_FRESH) ? first : next);
    series->end = series->start + days;
    return true;
}

/* --fresh drops the issues from the start on. None may be left after the run, since it would print
 * the answer to a puzzle that is gone. */
static bool count_kept(const Series *series, const Collection *saved, int *count, GError **error)
{
    const Settings *settings = series->settings;
    *count = saved ? collection_count(saved) : 0;
    if (!saved || !settings_int(settings, KEY_FRESH))
        return true;
    int last = entry_day(collection_at(saved, *count - 1));
    if (last >= series->end)
        return settings_fail(
            settings, KEY_DAYS, error,
            "each issue prints the answer to the one before, so --fresh must go on to the folder's "
            "last, %s; set days to %d or more, or use another folder",
            date_text(last).text, last - series->start + 1);
    while (*count > 0 && entry_day(collection_at(saved, *count - 1)) >= series->start)
        --*count;
    return true;
}

static bool keep_saved(Series *series, const Collection *saved, GError **error)
{
    int count = 0;
    if (!count_kept(series, saved, &count, error))
        return false;
    for (int i = 0, day = 0; i < count; i++) {
        const Entry *entry = collection_at(saved, i);
        if (entry_day(entry) <= day || !entry->labels.number)
            return fail_input(error,
                              "%s:%d: this is not a numbered issue in order of date; restore "
                              "the file, or choose another folder with -o",
                              entry->file, entry->line);
        day = entry_day(entry);
        Entry *kept = collection_add(series->issues, entry);
        kept->labels.date = collection_keep(series->issues, date_text(day).text); /* names files */
    }
    series->made = collection_count(series->issues);
    g_autofree Solutions *solutions =
        source_examine(series->issues, settings_jobs(series->settings));
    for (int i = 0; i < series->made; i++) {
        const Entry *entry = collection_at(series->issues, i);
        if (solutions[i] != SOLUTIONS_ONE)
            return fail(error,
                        "%s:%d: this saved puzzle no longer has one solution; restore the file",
                        entry->file, entry->line);
        if (seen_has(series->used, seen_key(&entry->graded.puzzle, &entry->graded.solution)))
            report_warning("%s: the issue of %s, already made, is in an `avoid` file", entry->file,
                           entry->labels.date);
    }
    return true;
}

static bool add_issue(Series *series, int day, GError **error)
{
    int count = collection_count(series->issues);
    Recipe recipe;
    if (!calendar_recipe(series->settings, date_weekday(day), &recipe, error))
        return false;
    IsoDate date = date_text(day);
    int number =
        count ? collection_at(series->issues, count - 1)->labels.number + 1 : series->first_number;
    collection_add(
        series->issues,
        &(Entry){.graded = {.puzzle.rules = recipe.rules, .level = recipe.level},
                 .labels = {
                     .number = number, .date = date.text, .has_seed = true, .seed = series->seed}});
    return true;
}

/* Each issue prints the answer to the one before, so none can be put in before the last. */
static bool walk_calendar(Series *series, GError **error)
{
    const Settings *settings = series->settings;
    int last = series->made ? entry_day(collection_at(series->issues, series->made - 1)) : 0;
    bool redraw = settings_int(settings, KEY_REDRAW);
    while (series->first < series->made &&
           entry_day(collection_at(series->issues, series->first)) < series->start)
        series->first++;
    for (int day = series->start; day < series->end; day++) {
        int next = series->first + series->count;
        bool made = next < series->made && entry_day(collection_at(series->issues, next)) == day;
        if (made && calendar_skips(settings, day))
            report_warning("the issue of %s is now skipped, but was made already and stays",
                           date_text(day).text);
        if (!made && (redraw || calendar_skips(settings, day)))
            continue;
        if (!made && day < last)
            return settings_fail(
                settings, KEY_START, error,
                "the folder has issues up to %s, and one for %s would break their "
                "numbers and answers; skip that day, start later, or use another folder",
                date_text(last).text, date_text(day).text);
        if (!made && !add_issue(series, day, error))
            return false;
        series->count++;
    }
    if (last && settings_has(settings, KEY_FIRST_NUMBER) && series->first == series->made &&
        settings_int(settings, KEY_FIRST_NUMBER) !=
            collection_at(series->issues, 0)->labels.number &&
        settings_int(settings, KEY_FIRST_NUMBER) !=
            collection_at(series->issues, series->made - 1)->labels.number + 1)
        report_warning("first-number is not used: the numbers go on from the folder's last issue");
    return series->count > 0 ||
           settings_fail(settings, KEY_SKIP, error,
                         "every one of these days is skipped; change skip or days");
}

/* Takes, in order, those that the folder has not printed yet. */
static bool take_outside(Series *series, GError **error)
{
    g_autoptr(Collection) all = source_read(series->settings, error);
    g_autoptr(Collection) taken = collection_new();
    g_autoptr(Seen) printed = seen_new();
    int needed = collection_count(series->issues) - series->made;
    for (int i = 0; i < series->made; i++)
        seen_add(printed, puzzle_key(&collection_at(series->issues, i)->graded.puzzle) | 1);
    for (int i = 0; all && i < collection_count(all) && collection_count(taken) < needed; i++)
        if (seen_add(printed, puzzle_key(&collection_at(all, i)->graded.puzzle) | 1))
            collection_add(taken, collection_at(all, i));
    if (all && collection_count(taken) < needed)
        return settings_fail(series->settings, KEY_FROM, error,
                             "%d issues are to be made, but only %d of these puzzles are not yet "
                             "printed; add puzzles, or lower days",
                             needed, collection_count(taken));
    if (!all || !source_admit(series->settings, taken, series->used, error))
        return false;
    for (int i = 0; i < needed; i++) {
        Entry *issue = collection_at(series->issues, series->made + i),
              *entry = collection_at(taken, i);
        issue->graded = entry->graded;
        issue->labels.title = collection_keep(series->issues, entry->labels.title);
        issue->labels.author = collection_keep(series->issues, entry->labels.author);
    }
    return true;
}

Series *series_order(const Settings *settings, const Collection *saved, GError **error)
{
    g_autoptr(Series) series = g_new(Series, 1);
    *series = (Series){
        .settings = settings,
        .issues = collection_new(),
        .kinds = g_array_new(false, false, sizeof(Rules)),
        .used = seen_new(),
        .first_number = settings_int_or(settings, KEY_FIRST_NUMBER,
                                        saved ? MAX(collection_at(saved, 0)->labels.number, 1) : 1),
        .seed = source_seed(settings)};
    bool outside = settings_has(settings, KEY_FROM);
    if (!source_avoid(settings, series->used, error) || !find_days(series, saved, error) ||
        !keep_saved(series, saved, error) || !walk_calendar(series, error) ||
        (outside && !take_outside(series, error)))
        return NULL;
    for (int weekday = 0; !outside && weekday < WEEK; weekday++) {
        Recipe recipe;
        if (!calendar_recipe(settings, weekday, &recipe, error))
            return NULL;
        rules_add_kind(series->kinds, &recipe.rules);
    }
    for (int i = MAX(series->first - 1, 0); i < series->first + series->count; i++)
        rules_add_kind(series->kinds, &collection_at(series->issues, i)->graded.puzzle.rules);
    return g_steal_pointer(&series);
}

/* A weekday's puzzles are dealt together and shuffled, or the year would grow harder as it went. */
static bool deal_weekday(Series *series, int weekday, GError **error)
{
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    for (int i = series->made; i < collection_count(series->issues); i++)
        if (date_weekday(entry_day(collection_at(series->issues, i))) == weekday)
            g_ptr_array_add(places, collection_at(series->issues, i));
    int count = (int)places->len;
    if (count == 0)
        return true;
    Recipe recipe;
    Random stream =
        random_branch((Random){(uint64_t)series->seed}, (uint64_t)entry_day(places->pdata[0]));
    g_autofree Graded *dealt = g_new(Graded, count);
    if (!calendar_recipe(series->settings, weekday, &recipe, error) ||
        !source_deal(series->settings, &recipe, stream, series->used, count, dealt, error))
        return false;
    for (int i = 0; i < count; i++) {
        Entry *entry =
            g_ptr_array_remove_index_fast(places, (guint)random_below(&stream, count - i));
        entry->graded = dealt[i];
    }
    return true;
}

bool series_fill(Series *series, GError **error)
{
    bool outside = settings_has(series->settings, KEY_FROM);
    for (int i = 0; i < (outside ? collection_count(series->issues) : series->made); i++) {
        const Graded *graded = &collection_at(series->issues, i)->graded;
        seen_add(series->used, seen_key(&graded->puzzle, &graded->solution));
    }
    for (int weekday = 0; !outside && weekday < WEEK; weekday++)
        if (!deal_weekday(series, weekday, error))
            return false;
    return true;
}

void series_free(Series *series)
{
    if (!series)
        return;
    collection_free(series->issues);
    g_array_unref(series->kinds);
    seen_free(series->used);
    g_free(series);
}
