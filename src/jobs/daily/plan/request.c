#include "jobs/daily/plan/request.h"

#include "jobs/common/request.h"
#include "jobs/publication/build.h"
#include "jobs/publication/stored/memory.h"

#include <string.h>

/* An ending that was typed with the name is dropped, as each format adds its own. */
static void read_name_pattern(const Settings *settings, DailyRequest *request, Context *context)
{
    char *pattern = request->name_pattern = g_strdup(settings_text(settings, KEY_FILE_NAME));
    request->name_origin = settings_origin(settings, KEY_FILE_NAME);
    int format = file_format_of(pattern);
    if (format < 0)
        return;
    *strrchr(pattern, '.') = '\0';
    if (!request->formats.wanted[format] && !settings_refused(settings, KEY_FORMATS))
        fail_input(at_origin(context, request->name_origin),
                   "`file-name` ends in .%s, which is not among the formats" REMEDY
                   "leave the ending out, or add it to `formats`",
                   file_format_names[format]);
}

static void check_tasks(const DailyRequest *request, Context *context)
{
    if (request->fresh && request->redraw)
        fail_input(context,
                   "`redraw` keeps the puzzles and `fresh` replaces them" REMEDY "give one");
    if (request->fresh && (request->remove.count || request->swap.count || request->add_count))
        fail_input(context,
                   "a correction keeps the other puzzles, and `fresh` does not" REMEDY "give one");
}

static void read_flags(const Settings *settings, DailyRequest *request)
{
    request->gives.variant = settings_has_directly(settings, KEY_DAILY_VARIANT);
    request->gives.size =
        settings_has_directly(settings, KEY_SIZE) || settings_has_directly(settings, KEY_SIZES);
    request->gives.level =
        settings_has_directly(settings, KEY_LEVEL) || settings_has_directly(settings, KEY_LEVELS);
    for (Key key = 0; key < SETTING_COUNT; key++) {
        if (!settings_has_directly(settings, key))
            continue;
        Origin origin = settings_origin(settings, key);
        bool is_recipe = setting_table[key].needs == NEEDS_RECIPE;
        request->gives.any |= is_recipe;
        if (is_recipe || key == KEY_FROM || key == KEY_FIRST_NUMBER || key == KEY_SEED)
            g_array_append_val(request->for_new_issues, origin);
    }
}

static void read_added_days(const Settings *settings, DailyRequest *request)
{
    const Value *days = settings_value(settings, KEY_ADD);
    request->add = g_new(int, days->count);
    request->add_count = days->count;
    request->add_origin = settings_origin(settings, KEY_ADD);
    for (int i = 0; i < days->count; i++)
        request->add[i] = days->meanings[i].day;
}

static DailyRequest *read_request(const Settings *settings, bool dealt_series, Context *context)
{
    DailyRequest *request = g_new(DailyRequest, 1);
    *request = (DailyRequest){.fresh = settings_yes(settings, KEY_FRESH),
                              .redraw = settings_yes(settings, KEY_REDRAW),
                              .look = request_solid_look(settings),
                              .formats = request_formats(settings),
                              .source = request_source(settings, context),
                              .replace = request_replace(settings, context),
                              .remove = request_picks(settings, KEY_REMOVE),
                              .swap = request_picks(settings, KEY_SWAP),
                              .keeps_numbers = settings_yes(settings, KEY_KEEP_NUMBERS),
                              .start = settings_meaning(settings, KEY_START).day,
                              .days = settings_int(settings, KEY_DAYS),
                              .has_days = settings_has(settings, KEY_DAYS),
                              .start_origin = settings_origin(settings, KEY_START),
                              .days_origin = settings_origin(settings, KEY_DAYS),
                              .skip_origin = settings_origin(settings, KEY_SKIP),
                              .dealt_series = dealt_series,
                              .first_number = settings_int_or(settings, KEY_FIRST_NUMBER, 0),
                              .title = settings_text(settings, KEY_TITLE),
                              .qr_url = settings_text(settings, KEY_QR_URL),
                              .answer_page = settings_text(settings, KEY_ANSWER_PAGE),
                              .answer = (DailyAnswer)request_choice(settings, KEY_DAILY_ANSWERS),
                              .answer_origin = settings_origin(settings, KEY_DAILY_ANSWERS),
                              .pencil_marks = settings_yes(settings, KEY_PENCIL_MARKS),
                              .parts = settings_yes(settings, KEY_PARTS),
                              .paper = request_paper(settings, context->host),
                              .per_page = request_per_page(settings, KEY_PER_PAGE),
                              .for_new_issues = g_array_new(false, false, sizeof(Origin))};
    read_flags(settings, request);
    read_added_days(settings, request);
    week_read_days(settings, request);
    week_read_slots(settings, request, context);
    read_name_pattern(settings, request, context);
    if (request->dealt_series)
        week_read_recipes(settings, request, context);
    check_tasks(request, context);
    return request;
}

DailyRequest *daily_request_recalled(const char *folder, const json_t *memory, Context *context)
{
    Settings *settings = memory_settings(folder, memory, FOR_DAILY, context);
    if (!settings)
        return NULL;
    DailyRequest *request = read_request(settings, !memory_value(memory, KEY_FROM), context);
    request->recalled = settings;
    return request;
}

DailyRequest *daily_request(const JobInput *input, Context *context)
{
    const Build *build = input->build;
    const Settings *settings = input->settings;
    DailyRequest *request = read_request(
        settings, !settings_has(settings, KEY_FROM) || build->is_passing[KEY_FROM], context);
    request->folder = g_strdup(folder_name(build->folder));
    request->only_corrects =
        build->replays || (build->corrects && !request->redraw && !request->start_origin.direct &&
                           !request->days_origin.direct);
    return request;
}

void daily_request_free(DailyRequest *request)
{
    settings_free(request->recalled);
    g_free(request->folder);
    g_free(request->skips);
    g_free(request->recipes);
    g_free(request->name_pattern);
    g_free(request->replace.picks.selections);
    g_free(request->remove.selections);
    g_free(request->swap.selections);
    g_free(request->add);
    g_array_unref(request->for_new_issues);
    g_free(request);
}
