#include "jobs/daily/plan/request.h"

#include "jobs/common/request.h"
#include "jobs/publication/recall.h"
#include "jobs/publication/stored/memory.h"

/* These are about one run's days, even where a file gives them. */
static const Key calendar_keys[] = {KEY_START, KEY_DAYS, KEY_FIRST_NUMBER};

/* Dates add to what is remembered, so that one holiday brings back neither another nor Sundays.
 * Weekdays take the place of the remembered weekdays. */
static void recall_skips(Settings *settings, const Build *build)
{
    if (!settings_has_directly(settings, KEY_SKIP) || settings_is_cleared(settings, KEY_SKIP))
        return;
    g_autoptr(Settings) earlier =
        memory_settings(folder_name(build->folder), build_memory(build), FOR_DAILY, NULL);
    if (!earlier)
        return;
    const Value *recalled = settings_value(earlier, KEY_SKIP),
                *given = settings_value(settings, KEY_SKIP);
    bool has_weekdays = false;
    for (int i = 0; i < given->count; i++)
        has_weekdays |= given->meanings[i].days.weekly;
    for (int i = 0; i < recalled->count; i++)
        if (!(has_weekdays && recalled->meanings[i].days.weekly) &&
            !g_strv_contains((const char *const *)given->texts, recalled->texts[i]))
            settings_set(settings, KEY_SKIP, recalled->texts[i], NULL);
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
    recall_skips(settings, build);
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
