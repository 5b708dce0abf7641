#include "io/settings/layers.h"

#include "base/text.h"

#include <string.h>

Settings *settings_new(Scope scope)
{
    Settings *settings = g_new0(Settings, 1);
    settings->scope = scope;
    settings->top = settings;
    settings->sections = g_ptr_array_new_with_free_func((GDestroyNotify)settings_free);
    for (Key key = 0; !(scope & FOR_ANY_SECTION) && key < SETTING_COUNT; key++)
        if (setting_table[key].fallback)
            settings->defaults[key] = value_parse(key, setting_table[key].fallback, NULL, NULL);
    return settings;
}

Settings *settings_new_section(const Settings *top, const char *name, int line)
{
    Settings *section = settings_new(section_scope(top->scope));
    section->top = top;
    section->name = *name ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC) : NULL;
    section->start =
        (Origin){.file = top->path, .line = line, .section = settings_section_count(top) + 1};
    return section;
}

void settings_free(Settings *settings)
{
    if (!settings)
        return;
    for (Key key = 0; key < SETTING_COUNT; key++) {
        value_free(settings->values[key]);
        value_free(settings->direct[key]);
        value_free(settings->defaults[key]);
    }
    g_ptr_array_unref(settings->sections);
    g_free(settings->name);
    g_free(settings->path);
    g_free(settings->text);
    settings_free(settings->followed);
    settings_free(settings->original);
    g_free(settings->recalled_path);
    g_free(settings);
}

bool settings_set(Settings *settings, Key key, const char *text, Context *context)
{
    const Setting *setting = &setting_table[key];
    Context *about_key = at_origin(context, (Origin){.key = setting->name});
    if (!g_utf8_validate(text, -1, NULL))
        return fail_input(about_key,
                          "the value of %s is not UTF-8" REMEDY "check the terminal's encoding",
                          setting->name);
    Value *value = value_parse(key, text, NULL, about_key);
    if (value && !value_suits(key, value, settings->scope, about_key))
        g_clear_pointer(&value, value_free);
    if (!value)
        return false;
    value->origin = (Origin){.key = setting->name, .direct = true};

    Value *earlier = settings->direct[key];
    if (earlier && setting_takes_many(setting)) {
        value_extend(earlier, value);
        return true;
    }
    if (earlier &&
        !g_strv_equal((const char *const *)earlier->texts, (const char *const *)value->texts))
        warn(at_origin(context, value->origin),
             "%s is given more than once, and only the last counts", setting->name);
    value_free(earlier);
    settings->direct[key] = value;
    return true;
}

void settings_unset(Settings *settings, Key key)
{
    g_clear_pointer(&settings->direct[key], value_free);
    settings->cleared[key] = true;
}

int settings_section_count(const Settings *settings)
{
    return (int)settings->sections->len;
}

const Settings *settings_section(const Settings *settings, int index)
{
    return settings->sections->pdata[index];
}

const Settings *settings_top(const Settings *settings)
{
    return settings->top;
}

const char *settings_section_name(const Settings *section)
{
    return section->name;
}

Origin settings_start(const Settings *settings)
{
    return settings->start;
}

static const Value *given_value(const Settings *settings, Key key)
{
    const Settings *top = settings->top;
    if (top->direct[key] || top->cleared[key])
        return top->direct[key];
    return settings->values[key] ? settings->values[key] : top->values[key];
}

bool settings_has(const Settings *settings, Key key)
{
    return given_value(settings, key) != NULL;
}

bool settings_has_directly(const Settings *settings, Key key)
{
    return settings->top->direct[key] && settings->top->direct[key]->origin.direct;
}

bool settings_has_here(const Settings *settings, Key key)
{
    return settings->values[key] && !settings->top->cleared[key];
}

bool settings_refused(const Settings *settings, Key key)
{
    if (settings->top->direct[key])
        return false;
    return settings->was_refused[key] ||
           (!settings->values[key] && settings->top->was_refused[key]);
}

Key settings_one_or_list(const Settings *settings, Key one, Key list)
{
    const Settings *top = settings->top;
    bool one_is_nearer = settings != top && settings_has_here(settings, one) &&
                         !settings_has_here(settings, list) && !top->direct[list];
    return settings_has(settings, list) && !top->direct[one] && !one_is_nearer ? list : one;
}

Origin settings_origin(const Settings *settings, Key key)
{
    if (settings_has(settings, key))
        return given_value(settings, key)->origin;
    Origin origin = settings->start;
    origin.key = setting_table[key].name;
    return origin;
}

const Value *settings_value(const Settings *settings, Key key)
{
    static char *const no_texts[] = {NULL};
    static const Value nothing = {.texts = (char **)no_texts};
    if (settings_has(settings, key))
        return given_value(settings, key);
    if (settings->defaults[key])
        return settings->defaults[key];
    return settings->top->defaults[key] ? settings->top->defaults[key] : &nothing;
}

const char *settings_text(const Settings *settings, Key key)
{
    return settings_value(settings, key)->texts[0];
}

Meaning settings_meaning(const Settings *settings, Key key)
{
    static const Meaning nothing;
    const Value *value = settings_value(settings, key);
    return value->count ? value->meanings[0] : nothing;
}

bool settings_yes(const Settings *settings, Key key)
{
    return settings_meaning(settings, key).yes;
}

bool settings_is(const Settings *settings, Key key, const char *choice)
{
    return g_strcmp0(settings_text(settings, key), choice) == 0;
}

int settings_int(const Settings *settings, Key key)
{
    return (int)settings_meaning(settings, key).number;
}

int settings_int_or(const Settings *settings, Key key, int otherwise)
{
    return settings_has(settings, key) ? settings_int(settings, key) : otherwise;
}
