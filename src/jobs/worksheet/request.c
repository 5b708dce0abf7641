#include "jobs/worksheet/request.h"

#include "io/settings/memory.h"
#include "jobs/common/request.h"
#include "jobs/publication/build.h"

enum { USUAL_SIZE = 6 };

static void read_levels(const Settings *settings, WorksheetRequest *request)
{
    Key key = settings_one_or_list(settings, KEY_LEVEL, KEY_LEVELS);
    request->has_levels = settings_has(settings, key);
    request->level_count = MAX(settings_value(settings, key)->count, 1);
    request->levels = g_new(Level, request->level_count);
    for (int i = 0; i < request->level_count; i++)
        request->levels[i] = request->has_levels ? request_level(settings, key, i) : LEVEL_EASY;
}

static ListSetting read_list(const Settings *settings, Key key)
{
    NamedFiles items = request_files(settings, key);
    return (ListSetting){items.paths, items.count, items.origin};
}

static const Key layout_keys[] = {
    KEY_TITLE, KEY_LANGUAGE,    KEY_WORDING,      KEY_PER_PAGE,        KEY_THEME,
    KEY_FONT,  KEY_LARGE_PRINT, KEY_PENCIL_MARKS, KEY_THINNEST_LINE,   KEY_SHOW_ID,
    KEY_LOGO,  KEY_FOOTER,      KEY_TIME_LINE,    KEY_IMPOSITION,      KEY_QR_URL,
    KEY_PAPER, KEY_DUPLEX,      KEY_SHOW_LEVEL,   KEY_OUTPUT_CONDITION};

/* A reprint takes its pupils and puzzles from the folder. */
static void warn_beside_reprint(const Settings *settings, Context *context)
{
    for (Key key = 0; key < SETTING_COUNT; key++) {
        bool is_used = setting_table[key].one_run;
        for (size_t i = 0; i < G_N_ELEMENTS(layout_keys); i++)
            is_used |= key == layout_keys[i];
        if (!is_used && settings_has_directly(settings, key))
            warn(at_key(context, settings, key), "%s has no effect beside `reprint`",
                 setting_table[key].name);
    }
}

/* No list was given in this run, nor taken away, and the last run's cannot be read. */
static bool keeps_class(const JobInput *input)
{
    const Settings *settings = input->settings;
    const char *names = settings_text(settings, KEY_NAMES);
    return input->build && input->build->amends && !input->amends &&
           !settings_has_directly(settings, KEY_NAMES) &&
           !settings_is_cleared(settings, KEY_NAMES) &&
           (names ? !g_file_test(names, G_FILE_TEST_EXISTS) : !input->arguments[0]);
}

WorksheetRequest *worksheet_request(const JobInput *input, Context *context)
{
    const Settings *settings = input->settings;
    WorksheetRequest *request = g_new(WorksheetRequest, 1);
    *request = (WorksheetRequest){
        .folder = request_folder(settings, "worksheet", input->arguments[0]),
        .look = request_solid_look(settings),
        .formats = request_formats(settings),
        .paper = request_paper(settings, context->host),
        .source = request_source(settings, context),
        .names = settings_text(settings, KEY_NAMES),
        .list = {read_list(settings, KEY_NAME_COLUMN), read_list(settings, KEY_LEVEL_COLUMN),
                 read_list(settings, KEY_GROUPS)},
        .same_sheet = settings_yes(settings, KEY_SAME_SHEET),
        .weeks = settings_int_or(settings, KEY_WEEKS, 1),
        .imposition = (Imposition)request_choice(settings, KEY_IMPOSITION),
        .duplex = settings_yes(settings, KEY_DUPLEX),
        .slides = settings_yes(settings, KEY_SLIDES),
        .reprint = {settings_text(settings, KEY_REPRINT), settings_origin(settings, KEY_REPRINT)},
        .keeps_class = keeps_class(input),
        .gives_level = settings_has_directly(settings, KEY_LEVEL) ||
                       settings_has_directly(settings, KEY_LEVELS),
        .gives_size = settings_has_directly(settings, KEY_SIZE),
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
    request->same_sheet &= request->names || request->keeps_class || request->pupils > 1;
    if (request->reprint.text)
        warn_beside_reprint(settings, context);
    read_levels(settings, request);
    return request;
}

void worksheet_request_free(WorksheetRequest *request)
{
    g_free(request->folder);
    g_free(request->levels);
    g_free(request);
}
