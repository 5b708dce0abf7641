#include "jobs/daily/calendar.h"

#include "base/date.h"

bool calendar_skips(const Settings *settings, int day)
{
    for (int i = 0; i < settings_count(settings, KEY_SKIP); i++) {
        int from = (int)settings_number(settings, KEY_SKIP, 2 * i);
        int to = (int)settings_number(settings, KEY_SKIP, 2 * i + 1);
        if (from < 0 ? (date_weekday(day) + from + 1 + WEEK) % WEEK <= (from - to + WEEK) % WEEK
                     : day >= from && day <= to)
            return true;
    }
    return false;
}

/* A weekday's place among those that are not always skipped. The days 1 to 7 are a week that no
 * date in `skip` can reach. */
static int printed_weekdays_before(const Settings *settings, int weekday)
{
    int count = 0;
    for (int day = 1; day <= WEEK; day++)
        count += date_weekday(day) < weekday && !calendar_skips(settings, day);
    return count;
}

/* A weekday's value of `list`, or of `one`, which wins if it is a flag. */
static bool by_weekday(const Settings *settings, Key list, Key one, int weekday, int *value,
                       GError **error)
{
    Key key = settings_has(settings, list) && !settings->flags[one] ? list : one;
    int count = settings_count(settings, key);
    if (count > 1 && count == printed_weekdays_before(settings, WEEK))
        weekday = printed_weekdays_before(settings, weekday);
    else if (count > 1 && count != WEEK)
        return settings_fail(settings, key, error,
                             "%s has %d items; give seven, Monday to Sunday, or one for each "
                             "weekday that is not skipped, or one for all",
                             setting_table[key].name, count);
    if (count > 0)
        *value = (int)settings_number(settings, key, weekday % count);
    return true;
}

bool calendar_recipe(const Settings *settings, int weekday, Recipe *recipe, GError **error)
{
    static const Level rising[WEEK] = {LEVEL_EASY, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_MEDIUM,
                                       LEVEL_HARD, LEVEL_HARD, LEVEL_EXPERT};
    g_assert(weekday >= 0 && weekday < WEEK);
    int level = (int)rising[weekday], size = MAX_SIZE;
    return by_weekday(settings, KEY_LEVELS, KEY_LEVEL, weekday, &level, error) &&
           by_weekday(settings, KEY_SIZES, KEY_SIZE, weekday, &size, error) &&
           source_recipe(settings, size, (Level)level, recipe, error);
}
