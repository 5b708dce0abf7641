#include "jobs/daily/request.h"

#include "jobs/common/request.h"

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

/* `levels` wins over `level`, unless that was given directly; and likewise for sizes. */
static Key key_in_force(const Settings *settings, Key list, Key one)
{
    return settings_has(settings, list) && !settings_has_directly(settings, one) ? list : one;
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
    Key level_key = key_in_force(settings, KEY_LEVELS, KEY_LEVEL),
        size_key = key_in_force(settings, KEY_SIZES, KEY_SIZE);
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
static char *style_of(const Settings *settings)
{
    static const Key keys[] = {KEY_SIZE,          KEY_SIZES,      KEY_LEVEL,       KEY_LEVELS,
                               KEY_BOXES,         KEY_DOTS,       KEY_ONE_TWO,     KEY_GIVENS,
                               KEY_TITLE,         KEY_LANGUAGE,   KEY_LARGE_PRINT, KEY_PENCIL_MARKS,
                               KEY_THINNEST_LINE, KEY_RESOLUTION, KEY_OUTLINES,    KEY_QR_URL,
                               KEY_WIDTH,         KEY_HEIGHT,     KEY_FONT,        KEY_WORDING};
    return settings_digest(settings, keys, G_N_ELEMENTS(keys));
}

DailyRequest *daily_request(const JobInput *input, Context *context)
{
    const Settings *settings = input->settings;
    DailyRequest *request = g_new(DailyRequest, 1);
    *request = (DailyRequest){.folder = request_folder(settings, "daily", input->arguments[0]),
                              .fresh = settings_yes(settings, KEY_FRESH),
                              .redraw = settings_yes(settings, KEY_REDRAW),
                              .look = request_look(settings),
                              .formats = request_formats(settings),
                              .source = request_source(settings, context),
                              .start = settings_meaning(settings, KEY_START).day,
                              .days = settings_int(settings, KEY_DAYS),
                              .start_origin = settings_origin(settings, KEY_START),
                              .days_origin = settings_origin(settings, KEY_DAYS),
                              .skip_origin = settings_origin(settings, KEY_SKIP),
                              .first_number = settings_int_or(settings, KEY_FIRST_NUMBER, 0),
                              .title = settings_text(settings, KEY_TITLE),
                              .qr_url = settings_text(settings, KEY_QR_URL),
                              .width = request_length(settings, KEY_WIDTH),
                              .height = request_length(settings, KEY_HEIGHT),
                              .pencil_marks = settings_yes(settings, KEY_PENCIL_MARKS),
                              .parts = settings_yes(settings, KEY_PARTS),
                              .style = style_of(settings),
                              .paper = request_paper(settings, context->host),
                              .per_page = request_per_page(settings, KEY_PER_PAGE)};
    read_skips(settings, request);
    if (!request->source.from.count)
        read_recipes(settings, request, context);
    if (request->fresh && request->redraw)
        fail_input(context,
                   "`redraw` keeps the puzzles and `fresh` replaces them" REMEDY "give one");
    return request;
}

void daily_request_free(DailyRequest *request)
{
    g_free(request->folder);
    g_free(request->skips);
    g_free(request->style);
    g_free(request);
}
