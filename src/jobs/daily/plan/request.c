#include "jobs/daily/plan/request.h"

#include "base/puzzle_name.h"
#include "io/settings/memory.h"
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
    request->gives.level = settings_has_directly(settings, KEY_LEVEL) ||
                           settings_has_directly(settings, KEY_LEVELS) ||
                           settings_is_cleared(settings, KEY_LEVELS);
    for (Key key = 0; key < SETTING_COUNT; key++) {
        if (!settings_has_directly(settings, key))
            continue;
        Origin origin = settings_origin(settings, key);
        bool is_recipe = setting_table[key].needs == NEEDS_RECIPE;
        request->gives.any |= is_recipe;
        request->gives.setting |=
            !setting_table[key].one_run && key != KEY_START && key != KEY_DAYS && key != KEY_FROM;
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

/* A puzzle of a page is headed by its own title or else its name, and the file's is the page's.
 * That comes last among the look's texts. */
static void read_titles(const Settings *settings, DailyRequest *request)
{
    const Settings *top = settings_top(settings);
    const Value *own = settings != top ? settings_in_file(settings, KEY_TITLE) : NULL;
    const char *page = settings_text(top, KEY_TITLE);
    request->title = own ? own->texts[0] : request->name ? request->name : page;
    if (!request->name)
        return;
    request->page_title = page;
    LookRequest *look = &request->look;
    for (int i = look->text_count; i-- > 0;)
        if (strcmp(look->texts[i].origin.key, setting_table[KEY_TITLE].name) == 0)
            look->texts[i] = look->texts[--look->text_count];
    Origin origin = own ? own->origin : settings_start(settings);
    origin.key = setting_table[KEY_TITLE].name;
    look->texts[look->text_count++] = (UserText){request->title, origin};
    if (page)
        look->texts[look->text_count++] = (UserText){page, settings_origin(top, KEY_TITLE)};
}

/* `settings` are those of the puzzle's section, if it has one. */
static DailyRequest *read_request(const Settings *settings, const char *name, bool dealt_series,
                                  Context *context)
{
    static const char *const all[] = {NULL};
    const Settings *top = settings_top(settings);
    DailyRequest *request = g_new(DailyRequest, 1);
    *request = (DailyRequest){
        .settings = settings,
        .name = g_strdup(name),
        .puzzle_count = MAX(settings_section_count(top), 1),
        .named = settings_name_a_task(top)
                     ? (const char *const *)settings_value(top, KEY_DAILY_PUZZLE)->texts
                     : all,
        .named_origin = settings_origin(top, KEY_DAILY_PUZZLE),
        .answer_block = request_length(top, KEY_ANSWER_BLOCK),
        .fresh = settings_yes(settings, KEY_FRESH),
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
        .start_origin = settings_origin(top, KEY_START),
        .days_origin = settings_origin(top, KEY_DAYS),
        .skip_origin = settings_origin(top, KEY_SKIP),
        .dealt_series = dealt_series,
        .first_number = settings_int_or(settings, KEY_FIRST_NUMBER, 0),

        .qr_url = settings_text(settings, KEY_QR_URL),
        .answer_page = settings_text(settings, KEY_ANSWER_PAGE),
        .answer = (DailyAnswer)request_choice(settings, KEY_DAILY_ANSWERS),
        .pencil_marks = settings_yes(settings, KEY_PENCIL_MARKS),
        .parts = settings_yes(settings, KEY_PARTS),
        .paper = request_paper(settings, context->host),
        .per_page = request_per_page(settings, KEY_PER_PAGE),
        .for_new_issues = g_array_new(false, false, sizeof(Origin))};
    read_titles(settings, request);
    read_flags(top, request);
    read_added_days(settings, request);
    week_read_days(settings, request);
    week_read_slots(settings, request, context);
    read_name_pattern(settings, request, context);
    if (request->dealt_series)
        week_read_recipes(settings, request, context);
    check_tasks(request, context);
    return request;
}

/* A second paper has no sections, and its puzzles have the names that they had in the first. */
static const Settings *section_named(const Settings *settings, const char *name)
{
    for (int i = 0; i < settings_section_count(settings); i++)
        if (puzzle_names_equal(settings_section_name(settings_section(settings, i)), name))
            return settings_section(settings, i);
    return settings;
}

DailyRequest *daily_request_recalled(const char *folder, const json_t *memory, const char *name,
                                     Context *context)
{
    Settings *settings = memory_settings(folder, memory, FOR_DAILY, context);
    if (!settings)
        return NULL;
    const Settings *own = section_named(settings, name);
    bool takes =
        memory_value(memory, KEY_FROM) || (own != settings && settings_has_here(own, KEY_FROM));
    DailyRequest *request = read_request(own, name, !takes, context);
    request->recalled = settings;
    return request;
}

DailyRequest *daily_request_renamed(const DailyRequest *request, const char *name, Context *context)
{
    DailyRequest *renamed = read_request(request->settings, name, request->dealt_series, context);
    renamed->folder = g_strdup(request->folder);
    renamed->only_corrects = request->only_corrects;
    return renamed;
}

static DailyRequest *request_for(const Build *build, const Settings *settings, Context *context)
{
    bool is_section = settings != settings_top(settings),
         has_own = is_section && settings_has_here(settings, KEY_FROM);
    bool deals = !settings_has(settings, KEY_FROM) || (build->is_passing[KEY_FROM] && !has_own);
    DailyRequest *request = read_request(settings, settings_section_name(settings), deals, context);
    request->folder = g_strdup(folder_name(build->folder));
    request->only_corrects =
        build->replays || (build->corrects && !request->redraw && !request->start_origin.direct &&
                           !request->days_origin.direct);
    return request;
}

DailyRequests *daily_requests(const JobInput *input, Context *context)
{
    const Settings *settings = input->settings;
    DailyRequests *requests = g_ptr_array_new_with_free_func((GDestroyNotify)daily_request_free);
    for (int i = 0; i < settings_section_count(settings); i++)
        g_ptr_array_add(requests,
                        request_for(input->build, settings_section(settings, i), context));
    if (requests->len == 0)
        g_ptr_array_add(requests, request_for(input->build, settings, context));
    return requests;
}

bool daily_names(const DailyRequest *request, const char *name)
{
    for (const char *const *each = request->named; *each; each++)
        if (puzzle_names_equal(*each, name))
            return true;
    return false;
}

void daily_request_exempt(DailyRequest *request)
{
    request->replace.picks.count = request->replace.with.count = 0;
    request->remove.count = request->swap.count = request->add_count = 0;
    request->only_corrects |= request->fresh || request->redraw;
    request->fresh = request->redraw = false;
    g_array_set_size(request->for_new_issues, 0);
    if (!request->source.from.origin.direct)
        return;
    const Value *own = settings_has_here(request->settings, KEY_FROM)
                           ? settings_in_file(request->settings, KEY_FROM)
                           : NULL;
    request->source.from =
        own ? (NamedFiles){(const char *const *)own->texts, own->count, own->origin}
            : (NamedFiles){0};
}

void daily_request_free(DailyRequest *request)
{
    settings_free(request->recalled);
    g_free(request->folder);
    g_free(request->name);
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
