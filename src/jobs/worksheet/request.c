#include "jobs/worksheet/request.h"

#include "base/text.h"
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

static const Key weekly_keys[] = {KEY_VARIANT, KEY_SIZE, KEY_TECHNIQUE, KEY_SYMBOLS};

/* As many as are asked for, or else as the lists have. */
static int count_weeks(const Settings *settings, Context *context)
{
    int weeks = settings_int(settings, KEY_WEEKS);
    for (size_t i = 0; i < G_N_ELEMENTS(weekly_keys); i++) {
        const char *name = setting_table[weekly_keys[i]].name;
        int count = settings_value(settings, weekly_keys[i])->count;
        Context *here = at_key(context, settings, weekly_keys[i]);
        if (count > setting_table[KEY_WEEKS].most)
            fail_input(here, "%s is over the limit of %.0f weeks" REMEDY "split the course", name,
                       setting_table[KEY_WEEKS].most);
        else if (count > 1 && !weeks)
            weeks = count;
        else if (count > 1 && count != weeks)
            fail_input(here,
                       "%s lists %d weeks, but the course has %d" REMEDY
                       "give one for each week, or one for all",
                       name, count, weeks);
    }
    return MAX(weeks, 1);
}

static const char *item_for(const Settings *settings, Key key, int week)
{
    const Value *value = settings_value(settings, key);
    return value->count ? value->texts[MIN(week, value->count - 1)] : NULL;
}

static Week read_week(const Settings *settings, int week)
{
    const Value *sizes = settings_value(settings, KEY_SIZE);
    const char *name = item_for(settings, KEY_TECHNIQUE, week);
    int technique = name ? text_find(name, technique_names) : TECHNIQUE_COUNT;
    return (Week){.variant =
                      (Variant)text_find(item_for(settings, KEY_VARIANT, week), variant_names),
                  .size = sizes->count ? (int)sizes->meanings[MIN(week, sizes->count - 1)].number
                                       : USUAL_SIZE,
                  .has_technique = technique < TECHNIQUE_COUNT,
                  .technique = (Technique)(technique % TECHNIQUE_COUNT),
                  .symbols = item_for(settings, KEY_SYMBOLS, week)};
}

static void read_course(const Settings *settings, WorksheetRequest *request, Context *context)
{
    request->weeks = count_weeks(settings, context);
    request->course = g_new(Week, request->weeks);
    Week first = read_week(settings, 0);
    for (int i = 0; i < request->weeks; i++) {
        Week week = request->course[i] = read_week(settings, i);
        request->variant_changes |= week.variant != first.variant;
        request->size_changes |= week.size != first.size;
        request->symbols_change |= g_strcmp0(week.symbols, first.symbols) != 0;
        request->technique_changes |=
            week.has_technique != first.has_technique || week.technique != first.technique;
    }
    request->teaches =
        !request->source.from.count &&
        (request->variant_changes || request->size_changes || request->symbols_change ||
         request->technique_changes || first.has_technique);
}

static ListSetting read_list(const Settings *settings, Key key)
{
    NamedFiles items = request_files(settings, key);
    return (ListSetting){items.paths, items.count, items.origin};
}

static const Key layout_keys[] = {
    KEY_TITLE, KEY_LANGUAGE,    KEY_WORDING,      KEY_PER_PAGE,         KEY_THEME,
    KEY_FONT,  KEY_LARGE_PRINT, KEY_PENCIL_MARKS, KEY_THINNEST_LINE,    KEY_SHOW_ID,
    KEY_LOGO,  KEY_FOOTER,      KEY_TIME_LINE,    KEY_IMPOSITION,       KEY_QR_URL,
    KEY_PAPER, KEY_DUPLEX,      KEY_SHOW_LEVEL,   KEY_OUTPUT_CONDITION, KEY_NAME_FONT};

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
    return input->build && input->build->amends && !input->is_live &&
           !settings_has_directly(settings, KEY_NAMES) &&
           !settings_is_cleared(settings, KEY_NAMES) &&
           (names ? !g_file_test(names, G_FILE_TEST_EXISTS) : !input->arguments[0]);
}

WorksheetRequest *worksheet_request(const JobInput *input, Context *context)
{
    const Settings *settings = input->settings;
    NamedFiles fonts = request_files(settings, KEY_NAME_FONT);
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
        .name_fonts = {fonts.paths, fonts.count, fonts.origin},
        .imposition = (Imposition)request_choice(settings, KEY_IMPOSITION),
        .duplex = settings_yes(settings, KEY_DUPLEX),
        .slides = settings_yes(settings, KEY_SLIDES),
        .reprint = {settings_text(settings, KEY_REPRINT), settings_origin(settings, KEY_REPRINT)},
        .keeps_class = keeps_class(input),
        .gives_level = settings_has_directly(settings, KEY_LEVEL) ||
                       settings_has_directly(settings, KEY_LEVELS),
        .gives_size = settings_has_directly(settings, KEY_SIZE),
        .pupils = settings_int(settings, KEY_PUPILS),
        .gives_variant = settings_has_directly(settings, KEY_VARIANT),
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
    request->look.is_tagged = true;
    if (!settings_has(settings, KEY_OUTPUT_CONDITION)) /* only a press needs PDF/X */
        request->formats.condition = NULL;
    read_levels(settings, request);
    read_course(settings, request, context);
    return request;
}

void worksheet_request_free(WorksheetRequest *request)
{
    g_free(request->folder);
    g_free(request->levels);
    g_free(request->course);
    g_free(request);
}
