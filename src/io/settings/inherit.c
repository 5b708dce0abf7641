/* What a book takes from the file of the volume before, or of the book that it is an edition of. */
#include "io/settings/layers.h"

#include "base/limits.h"

static bool is_for_edition(Key key)
{
    return setting_is_inherited(key) || key == KEY_FOLLOWS || key == KEY_VOLUME ||
           key == KEY_FIRST_NUMBER || key == KEY_YEAR;
}

static void take_keys(Settings *settings, Settings *other, bool (*is_taken)(Key key))
{
    for (Key key = 0; key < SETTING_COUNT; key++)
        if (is_taken(key) && !settings->values[key] && !settings->blank[key])
            settings->values[key] = g_steal_pointer(&other->values[key]);
    if (settings->sections->len > 0)
        return;
    GPtrArray *none = settings->sections;
    settings->sections = other->sections;
    other->sections = none;
    for (guint i = 0; i < settings->sections->len; i++)
        ((Settings *)settings->sections->pdata[i])->top = settings;
}

static bool inherit(Settings *settings, int depth, Context *context);

/* Reads the file that the key names into `other`, with all that that one inherits. */
static bool read_other(const Settings *settings, Key key, Settings **other, int depth,
                       Context *context)
{
    Context *here = at_origin(context, settings_origin(settings, key));
    if (depth >= LIMIT_VOLUMES)
        return fail_input(here,
                          "these books name each other in a ring, or are over the limit of "
                          "%d" REMEDY "take `%s` out of the first",
                          LIMIT_VOLUMES, setting_table[key].name);
    *other = settings_new(settings->scope);
    return settings_read_file(*other, settings_text(settings, key), here) &&
           inherit(*other, depth + 1, context);
}

static bool number_volume(Settings *settings, Context *context)
{
    Origin origin = settings_origin(settings, KEY_FOLLOWS);
    g_autofree char *next =
        g_strdup_printf("%d", settings_int_or(settings->followed, KEY_VOLUME, 1) + 1);
    Value *volume = value_parse(KEY_VOLUME, next, NULL, at_origin(context, origin));
    if (volume)
        volume->origin = origin;
    settings->values[KEY_VOLUME] = volume;
    return volume != NULL;
}

static bool inherit(Settings *settings, int depth, Context *context)
{
    if (settings_has(settings, KEY_EDITION_OF)) {
        if (!read_other(settings, KEY_EDITION_OF, &settings->original, depth, context))
            return false;
        bool has_own_series = settings_has(settings, KEY_FOLLOWS);
        take_keys(settings, settings->original, is_for_edition);
        if (!has_own_series) {
            settings->followed = g_steal_pointer(&settings->original->followed);
            return true;
        }
    }
    if (!settings_has(settings, KEY_FOLLOWS))
        return true;
    if (!read_other(settings, KEY_FOLLOWS, &settings->followed, depth, context))
        return false;
    take_keys(settings, settings->followed, setting_is_inherited);
    return settings->values[KEY_VOLUME] || number_volume(settings, context);
}

bool settings_inherit(Settings *settings, Context *context)
{
    return inherit(settings, 1, context);
}
