#include "jobs/daily/plan/request.h"

#include "jobs/common/request.h"
#include "jobs/publication/recall.h"
#include "jobs/publication/stored/memory.h"

/* These are about one run's days, even where a file gives them. */
static const Key calendar_keys[] = {KEY_START, KEY_DAYS, KEY_FIRST_NUMBER};

static bool lists(const Value *value, const char *text)
{
    return value && value->count && g_strv_contains((const char *const *)value->texts, text);
}

/* Dates add up, so that one holiday brings back neither another nor Sundays. Weekdays that are
 * given take the place of the others. */
static void add_skips(Settings *settings, const Value *more)
{
    const Value *given = settings_value(settings, KEY_SKIP);
    bool has_weekdays = false;
    for (int i = 0; i < given->count; i++)
        has_weekdays |= given->meanings[i].days.weekly;
    for (int i = 0; more && i < more->count; i++)
        if (!(has_weekdays && more->meanings[i].days.weekly) && !lists(given, more->texts[i]))
            settings_set(settings, KEY_SKIP, more->texts[i], NULL);
}

/* A file replaces the remembered settings, but knows nothing of holidays that flags have given. */
static void keep_holidays(Settings *settings, const Settings *earlier)
{
    const Value *recalled = settings_value(earlier, KEY_SKIP);
    for (int i = 0; i < recalled->count; i++) {
        const char *text = recalled->texts[i];
        bool is_flagged = settings_has_directly(settings, KEY_SKIP) &&
                          lists(settings_value(settings, KEY_SKIP), text);
        if (!recalled->meanings[i].days.weekly && !is_flagged &&
            !lists(settings_in_file(earlier, KEY_SKIP), text))
            settings_set(settings, KEY_SKIP, text, NULL);
    }
}

static void gather_skips(const JobInput *input)
{
    Settings *settings = input->settings;
    const Build *build = input->build;
    if (settings_is_cleared(settings, KEY_SKIP))
        return;
    g_autoptr(Settings) earlier =
        build_memory(build)
            ? memory_settings(folder_name(build->folder), build_memory(build), FOR_DAILY, NULL)
            : NULL;
    bool starts_from_file = names_file(input) && !build->corrects;
    if (earlier && starts_from_file)
        keep_holidays(settings, earlier);
    if (!settings_has_directly(settings, KEY_SKIP))
        return;
    if (earlier && !starts_from_file)
        add_skips(settings, settings_value(earlier, KEY_SKIP));
    if (names_file(input))
        add_skips(settings, settings_in_file(settings, KEY_SKIP));
}

static void forget(Settings *settings, Key key)
{
    if (settings_has(settings, key) && !settings_has_directly(settings, key))
        settings_unset(settings, key);
}

static bool gives_recipe(const Settings *settings)
{
    for (Key key = 0; key < SETTING_COUNT; key++)
        if (setting_table[key].needs == NEEDS_RECIPE && settings_has_directly(settings, key))
            return true;
    return false;
}

/* A setting that is given now also displaces a remembered one that would defeat it. */
static void carry_on(Settings *settings, const Build *build)
{
    for (size_t i = 0; i < G_N_ELEMENTS(calendar_keys) && !build->is_live; i++)
        forget(settings, calendar_keys[i]);
    if (!memory_value(build_memory(build), KEY_FROM) || gives_recipe(settings))
        forget(settings, KEY_FROM);
    if (settings_yes(settings, KEY_FRESH))
        forget(settings, KEY_SEED);
}

bool daily_complete_settings(const JobInput *input, Context *context G_GNUC_UNUSED)
{
    Build *build = input->build;
    Settings *settings = input->settings;
    const json_t *memory = build_memory(build);
    gather_skips(input);
    if (memory && !names_file(input))
        carry_on(settings, build);
    if (build->corrects && gives_recipe(settings) && !settings_has_directly(settings, KEY_START) &&
        !settings_has_directly(settings, KEY_DAYS))
        forget(settings, KEY_FROM);
    for (size_t i = 0; i < G_N_ELEMENTS(calendar_keys); i++)
        build->is_passing[calendar_keys[i]] = true;
    /* In a series that has been dealt so far, a `from` flag is for this run alone. */
    bool starts_again = settings_yes(settings, KEY_FRESH) && !settings_has(settings, KEY_START);
    bool is_for_some = settings_has(settings, KEY_DAILY_PUZZLE) && settings_section_count(settings);
    build->is_passing[KEY_FROM] =
        settings_has_directly(settings, KEY_FROM) &&
        (is_for_some || (memory && !starts_again && !memory_value(memory, KEY_FROM)));
    return true;
}
