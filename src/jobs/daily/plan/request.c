#include "jobs/daily/plan/request.h"

#include "io/settings/memory.h"
#include "jobs/common/request.h"

#include <string.h>

bool daily_skips(const DailyRequest *request, int day)
{
    for (int i = 0; i < request->skip_count; i++)
        if (day_range_has(&request->skips[i], day))
            return true;
    return false;
}

/* How many weekdays before this one are not skipped every week. */
static int printed_weekdays_before(const DailyRequest *request, int weekday)
{
    int count = 0;
    for (int earlier = 0; earlier < weekday; earlier++) {
        bool skipped = false;
        for (int i = 0; i < request->skip_count; i++)
            skipped |= day_range_has_weekday(&request->skips[i], earlier);
        count += !skipped;
    }
    return count;
}

static bool check_weekly_list(const Settings *settings, const DailyRequest *request, Key key,
                              Context *context)
{
    int count = settings_value(settings, key)->count;
    if (count <= 1 || count == WEEK || count == printed_weekdays_before(request, WEEK) ||
        settings_doubts(settings, KEY_SKIP))
        return true;
    return fail_input(
        at_key(context, settings, key),
        "%s has %d items" REMEDY
        "give seven, Monday to Sunday, or one for each weekday that is not skipped, or one for all",
        setting_table[key].name, count);
}

/* Which item of a list that is not empty belongs to a weekday. */
static int item_for(const DailyRequest *request, const Value *list, int weekday)
{
    return (list->count == WEEK ? weekday : printed_weekdays_before(request, weekday)) %
           list->count;
}

static void read_recipes(const Settings *settings, DailyRequest *request, Context *context)
{
    static const Level rising[WEEK] = {LEVEL_EASY, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_MEDIUM,
                                       LEVEL_HARD, LEVEL_HARD, LEVEL_EXPERT};
    Key level_key = settings_one_or_list(settings, KEY_LEVEL, KEY_LEVELS),
        size_key = settings_one_or_list(settings, KEY_SIZE, KEY_SIZES);
    const Value *levels = settings_value(settings, level_key),
                *sizes = settings_value(settings, size_key);
    check_weekly_list(settings, request, level_key, context);
    check_weekly_list(settings, request, size_key, context);
    for (int weekday = 0; weekday < WEEK; weekday++) {
        Level level = levels->count
                          ? request_level(settings, level_key, item_for(request, levels, weekday))
                          : rising[weekday];
        int size = sizes->count ? (int)sizes->meanings[item_for(request, sizes, weekday)].number
                                : MAX_SIZE;
        source_recipe(&request->source, size, level, &request->recipes[weekday], context);
    }
}

static void read_skips(const Settings *settings, DailyRequest *request)
{
    const Value *skips = settings_value(settings, KEY_SKIP);
    request->skip_count = skips->count;
    request->skips = g_new(DayRange, skips->count);
    for (int i = 0; i < skips->count; i++)
        request->skips[i] = skips->meanings[i].days;
}

/* Each issue's record holds this, to tell when a kept issue no longer matches the settings. */
static char *digest_of(const Settings *settings)
{
    static const Key keys[] = {KEY_SIZE,          KEY_SIZES,      KEY_LEVEL,       KEY_LEVELS,
                               KEY_BOXES,         KEY_DOTS,       KEY_ONE_TWO,     KEY_GIVENS,
                               KEY_TITLE,         KEY_LANGUAGE,   KEY_LARGE_PRINT, KEY_PENCIL_MARKS,
                               KEY_THINNEST_LINE, KEY_RESOLUTION, KEY_OUTLINES,    KEY_QR_URL,
                               KEY_WIDTH,         KEY_HEIGHT,     KEY_FONT,        KEY_WORDING,
                               KEY_THEME,         KEY_SHOW_ID,    KEY_LOGO,        KEY_FOOTER};
    return settings_digest(settings, keys, G_N_ELEMENTS(keys));
}

/* Dates add to what is remembered, so that one holiday brings back neither another nor Sundays.
 * Weekdays take the place of the remembered weekdays. */
static void recall_skips(Settings *settings)
{
    const Value *recalled = settings_recalled(settings, KEY_SKIP);
    if (!recalled || !settings_has_directly(settings, KEY_SKIP))
        return;
    const Value *given = settings_value(settings, KEY_SKIP);
    bool has_weekdays = false;
    for (int i = 0; i < given->count; i++)
        has_weekdays |= given->meanings[i].days.weekly;
    for (int i = 0; i < recalled->count; i++)
        if (!(has_weekdays && recalled->meanings[i].days.weekly) &&
            !g_strv_contains((const char *const *)given->texts, recalled->texts[i]))
            settings_set(settings, KEY_SKIP, recalled->texts[i], NULL);
}

/* A setting that is given now also displaces a remembered one that would defeat it. */
static void forget_displaced(Settings *settings)
{
    static const struct {
        Key given, displaced;
    } pairs[] = {{KEY_LEVEL, KEY_LEVELS},
                 {KEY_LEVELS, KEY_LEVEL},
                 {KEY_SIZE, KEY_SIZES},
                 {KEY_SIZES, KEY_SIZE}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (settings_has_directly(settings, pairs[i].given))
            settings_forget(settings, pairs[i].displaced);
    for (Key key = 0; key < SETTING_COUNT; key++)
        if (setting_table[key].needs == NEEDS_RECIPE && settings_has_directly(settings, key))
            settings_forget(settings, KEY_FROM);
    if (settings_yes(settings, KEY_FRESH))
        settings_forget(settings, KEY_SEED);
}

bool daily_recall(Settings *settings, Context *context)
{
    g_autofree char *folder = request_folder(settings, "daily", NULL);
    g_autofree char *text = folder_recall(folder, SETTINGS_FILE);
    g_autofree char *path = g_build_filename(folder, SETTINGS_FILE, NULL);
    if (text && !settings_recall(settings, text, path, context))
        return false;
    recall_skips(settings);
    forget_displaced(settings);
    return true;
}

/* NULL if the remembered lines have none for the key. */
static const char *line_for(char **lines, Key key)
{
    g_autofree char *start = g_strconcat(setting_table[key].name, " =", NULL);
    while (*lines && !g_str_has_prefix(*lines, start))
        lines++;
    return *lines;
}

static bool is_remembered(const Settings *settings, const DailyRequest *request, Key key)
{
    switch (key) {
    case KEY_START:
    case KEY_DAYS:
    case KEY_FIRST_NUMBER:
        return false;
    case KEY_FROM:
        return !request->dealt_series;
    case KEY_LEVELS:
        return settings_one_or_list(settings, KEY_LEVEL, key) == key;
    case KEY_SIZES:
        return settings_one_or_list(settings, KEY_SIZE, key) == key;
    default:
        return !setting_table[key].one_run;
    }
}

/* `earlier` is the lines that the folder remembers, or NULL. */
static void compare_with_earlier(const Settings *settings, char **earlier, DailyRequest *request)
{
    for (Key key = 0; key < SETTING_COUNT; key++) {
        g_autofree char *line =
            is_remembered(settings, request, key) ? settings_remember(settings, key) : NULL;
        if (line)
            g_string_append_printf(request->memory, "%s\n", line);
        bool changed = earlier && g_strcmp0(line, line_for(earlier, key)) != 0;
        if (changed)
            g_ptr_array_add(request->changed, (char *)setting_table[key].name);
        bool is_for_new = key == KEY_FROM || key == KEY_FIRST_NUMBER ||
                          (changed && setting_table[key].needs == NEEDS_RECIPE) ||
                          (changed && key == KEY_SEED && !request->replace.picks.count);
        Origin origin = settings_origin(settings, key);
        if (is_for_new && origin.direct)
            g_array_append_val(request->for_new_issues, origin);
    }
}

/* In a series that has been dealt so far, a `from` that is given directly is for this run alone. */
static bool is_dealt_series(const Settings *settings, char **earlier)
{
    bool starts_again = settings_yes(settings, KEY_FRESH) && !settings_has(settings, KEY_START);
    if (settings_has_directly(settings, KEY_FROM) && earlier && !starts_again)
        return !line_for(earlier, KEY_FROM);
    return !settings_has(settings, KEY_FROM);
}

static void check_tasks(const DailyRequest *request, Context *context)
{
    if (request->fresh && request->redraw)
        fail_input(context,
                   "`redraw` keeps the puzzles and `fresh` replaces them" REMEDY "give one");
    if (request->fresh && request->remove.count)
        fail_input(at_origin(context, request->remove.origin),
                   "`remove` keeps the other puzzles, and `fresh` does not" REMEDY "give one");
}

static DailyRequest *read_request(const Settings *settings, char **earlier, Context *context)
{
    DailyRequest *request = g_new(DailyRequest, 1);
    *request = (DailyRequest){.fresh = settings_yes(settings, KEY_FRESH),
                              .redraw = settings_yes(settings, KEY_REDRAW),
                              .look = request_look(settings),
                              .formats = request_formats(settings),
                              .source = request_source(settings, context),
                              .replace = request_replace(settings, context),
                              .remove = request_picks(settings, KEY_REMOVE),
                              .start = settings_meaning(settings, KEY_START).day,
                              .days = settings_int(settings, KEY_DAYS),
                              .has_days = settings_has(settings, KEY_DAYS),
                              .start_origin = settings_origin(settings, KEY_START),
                              .days_origin = settings_origin(settings, KEY_DAYS),
                              .skip_origin = settings_origin(settings, KEY_SKIP),
                              .dealt_series = is_dealt_series(settings, earlier),
                              .first_number = settings_int_or(settings, KEY_FIRST_NUMBER, 0),
                              .title = settings_text(settings, KEY_TITLE),
                              .qr_url = settings_text(settings, KEY_QR_URL),
                              .width = request_length(settings, KEY_WIDTH),
                              .height = request_length(settings, KEY_HEIGHT),
                              .pencil_marks = settings_yes(settings, KEY_PENCIL_MARKS),
                              .parts = settings_yes(settings, KEY_PARTS),
                              .digest = digest_of(settings),
                              .paper = request_paper(settings, context->host),
                              .per_page = request_per_page(settings, KEY_PER_PAGE),
                              .memory = g_string_new(""),
                              .changed = g_ptr_array_new(),
                              .for_new_issues = g_array_new(false, false, sizeof(Origin))};
    request->only_corrects = (request->replace.picks.count || request->remove.count) &&
                             !request->redraw && !request->start_origin.direct &&
                             !request->days_origin.direct;
    read_skips(settings, request);
    if (request->dealt_series)
        read_recipes(settings, request, context);
    compare_with_earlier(settings, earlier, request);
    check_tasks(request, context);
    return request;
}

DailyRequest *daily_request(const JobInput *input, Context *context)
{
    char *folder = request_folder(input->settings, "daily", input->arguments[0]);
    g_autofree char *memory = folder_recall(folder, SETTINGS_FILE);
    g_auto(GStrv) earlier = memory ? g_strsplit(memory, "\n", -1) : NULL;
    DailyRequest *request = read_request(input->settings, earlier, context);
    request->folder = folder;
    return request;
}

DailyRequest *daily_request_recalled(char *text, const char *path, Context *context)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(Settings) settings = settings_new(FOR_DAILY);
    if (!settings_recall(settings, text, path, context))
        return NULL;
    DailyRequest *request = read_request(settings, NULL, context);
    request->dealt_series = !line_for(lines, KEY_FROM);
    request->own_settings = g_steal_pointer(&settings);
    return request;
}

void daily_request_free(DailyRequest *request)
{
    g_free(request->folder);
    g_free(request->skips);
    g_free(request->replace.picks.selections);
    g_free(request->remove.selections);
    g_free(request->digest);
    g_string_free(request->memory, true);
    g_ptr_array_unref(request->changed);
    g_array_unref(request->for_new_issues);
    settings_free(request->own_settings);
    g_free(request);
}
