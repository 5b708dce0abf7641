/* What a volume takes from the book file of the one before. */
#include "io/settings/layers.h"

#include "base/limits.h"

static void take_keys(Settings *settings, Settings *followed)
{
    for (Key key = 0; key < SETTING_COUNT; key++)
        if (setting_is_inherited(key) && !settings->values[key] && !settings->blank[key])
            settings->values[key] = g_steal_pointer(&followed->values[key]);
    if (settings->sections->len > 0)
        return;
    GPtrArray *none = settings->sections;
    settings->sections = followed->sections;
    followed->sections = none;
    for (guint i = 0; i < settings->sections->len; i++)
        ((Settings *)settings->sections->pdata[i])->top = settings;
}

static bool inherit(Settings *settings, int depth, Context *context)
{
    if (!settings_has(settings, KEY_FOLLOWS))
        return true;
    Origin origin = settings_origin(settings, KEY_FOLLOWS);
    if (depth >= LIMIT_VOLUMES)
        return fail_input(at_origin(context, origin),
                          "these volumes follow each other in a ring, or are over the limit of "
                          "%d" REMEDY "take `follows` out of the first",
                          LIMIT_VOLUMES);
    Settings *followed = settings->followed = settings_new(settings->scope);
    if (!settings_read_file(followed, settings_text(settings, KEY_FOLLOWS),
                            at_origin(context, origin)) ||
        !inherit(followed, depth + 1, context))
        return false;
    take_keys(settings, followed);
    if (settings->values[KEY_VOLUME])
        return true;
    g_autofree char *next = g_strdup_printf("%d", settings_int_or(followed, KEY_VOLUME, 1) + 1);
    Value *volume = value_parse(KEY_VOLUME, next, NULL, at_origin(context, origin));
    if (volume)
        volume->origin = origin;
    settings->values[KEY_VOLUME] = volume;
    return volume != NULL;
}

bool settings_inherit(Settings *settings, Context *context)
{
    return inherit(settings, 1, context);
}
