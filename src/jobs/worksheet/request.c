#include "jobs/worksheet/request.h"

#include "jobs/common/request.h"

enum { USUAL_SIZE = 6 };

/* `levels` wins over `level`, unless that was given directly. */
static void read_levels(const Settings *settings, WorksheetRequest *request)
{
    bool plural = settings_has(settings, KEY_LEVELS) && !settings_has_directly(settings, KEY_LEVEL);
    Key key = plural ? KEY_LEVELS : KEY_LEVEL;
    request->has_levels = settings_has(settings, key);
    request->level_count = MAX(settings_value(settings, key)->count, 1);
    request->levels = g_new(Level, request->level_count);
    for (int i = 0; i < request->level_count; i++)
        request->levels[i] = request->has_levels ? request_level(settings, key, i) : LEVEL_EASY;
}

WorksheetRequest *worksheet_request(const JobInput *input, Context *context)
{
    const Settings *settings = input->settings;
    WorksheetRequest *request = g_new(WorksheetRequest, 1);
    *request =
        (WorksheetRequest){.folder = request_folder(settings, "worksheet", input->arguments[0]),
                           .look = request_look(settings),
                           .formats = request_formats(settings),
                           .paper = request_paper(settings, context->host),
                           .source = request_source(settings, context),
                           .names = settings_text(settings, KEY_NAMES),
                           .pupils = settings_int(settings, KEY_PUPILS),
                           .size = settings_int_or(settings, KEY_SIZE, USUAL_SIZE),
                           .count = settings_int(settings, KEY_COUNT),
                           .names_origin = settings_origin(settings, KEY_NAMES),
                           .pupils_origin = settings_origin(settings, KEY_PUPILS),
                           .count_origin = settings_origin(settings, KEY_COUNT),
                           .title = settings_text(settings, KEY_TITLE),
                           .qr_url = settings_text(settings, KEY_QR_URL),
                           .per_page = request_per_page(settings, KEY_PER_PAGE),
                           .pencil_marks = settings_yes(settings, KEY_PENCIL_MARKS),
                           .show_level = settings_yes(settings, KEY_SHOW_LEVEL),
                           .time_line = settings_yes(settings, KEY_TIME_LINE),
                           .demonstration = settings_yes(settings, KEY_DEMONSTRATION)};
    read_levels(settings, request);
    return request;
}

void worksheet_request_free(WorksheetRequest *request)
{
    g_free(request->folder);
    g_free(request->levels);
    g_free(request);
}
