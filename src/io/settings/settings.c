#include "io/settings/settings.h"

#include "base/limits.h"
#include "base/text.h"

Settings *settings_new(Scope scope)
{
    Settings *settings = g_new0(Settings, 1);
    settings->scope = scope;
    settings->top = settings;
    settings->sections = g_ptr_array_new_with_free_func((GDestroyNotify)settings_free);
    for (Key key = 0; scope != FOR_SECTION && key < SETTING_COUNT; key++)
        if (setting_table[key].fallback)
            settings->defaults[key] = value_parse(key, setting_table[key].fallback, NULL, NULL);
    return settings;
}

Settings *settings_add_section(Settings *top, const char *name, const char *origin)
{
    Settings *section = settings_new(FOR_SECTION);
    section->top = top;
    section->name = name && *name ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC) : NULL;
    section->origin = g_strdup(origin);
    g_ptr_array_add(top->sections, section);
    return section;
}

void settings_free(Settings *settings)
{
    if (!settings)
        return;
    for (Key key = 0; key < SETTING_COUNT; key++) {
        value_free(settings->values[key]);
        value_free(settings->flags[key]);
        value_free(settings->defaults[key]);
    }
    g_ptr_array_unref(settings->sections);
    g_free(settings->name);
    g_free(settings->origin);
    g_free(settings);
}

static bool refuse_key(const Settings *settings, const char *name, bool as_flag, GError **error)
{
    const char *names[SETTING_COUNT + 1] = {NULL};
    int count = 0;
    for (Key key = 0; key < SETTING_COUNT; key++)
        if (setting_table[key].scopes & settings->scope &&
            (as_flag || !setting_table[key].flag_only))
            names[count++] = setting_table[key].name;
    const char *nearest = text_nearest(name, names), *dashes = as_flag ? "--" : "";
    g_autofree char *excerpt = text_excerpt(name);
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    if (nearest)
        return fail_input(error, "there is no %s \"%s%s\" here; did you mean %s%s?",
                          as_flag ? "flag" : "key", dashes, excerpt, dashes, nearest);
    return fail_input(error, "there is no %s \"%s%s\" here; allowed: %s", as_flag ? "flag" : "key",
                      dashes, excerpt, count ? all : "none");
}

int settings_find_key(const Settings *settings, const char *name, bool as_flag, GError **error)
{
    int key = setting_find(name);
    unsigned scopes = key < 0 ? 0 : setting_table[key].scopes;
    if (!(scopes & settings->top->scope))
        refuse_key(settings, name, as_flag, error);
    else if (!as_flag && setting_table[key].flag_only)
        error_set(error, ERROR_INPUT, "%s is about one run; give it as the flag --%s", name, name);
    else if (!(scopes & settings->scope))
        error_set(error, ERROR_INPUT, "%s is for the whole book; move it up under [book]", name);
    else
        return key;
    return -1;
}

bool settings_set_flag(Settings *top, Key key, const char *text, GError **error)
{
    const Setting *setting = &setting_table[key];
    if (!g_utf8_validate(text, -1, NULL))
        return fail_input(error, "the value of --%s is not UTF-8; check the terminal's encoding",
                          setting->name);
    if (!*text)
        return fail_input(error, "--%s needs a value", setting->name);
    Value *value = value_parse(key, text, NULL, error);
    if (!value)
        return false;
    value->origin = g_strconcat("--", setting->name, NULL);
    if (top->flags[key] && setting->list && key != KEY_LEVEL) {
        value_extend(top->flags[key], value);
    } else {
        value_free(top->flags[key]);
        top->flags[key] = value;
    }
    return true;
}

static const Value *given_value(const Settings *settings, Key key)
{
    const Settings *top = settings->top;
    return top->flags[key]         ? top->flags[key]
           : settings->values[key] ? settings->values[key]
                                   : top->values[key];
}

static const Value *value_of(const Settings *settings, Key key)
{
    const Value *given = given_value(settings, key);
    return given ? given : settings->top->defaults[key];
}

bool settings_has(const Settings *settings, Key key)
{
    return given_value(settings, key) != NULL;
}

int settings_count(const Settings *settings, Key key)
{
    return value_of(settings, key) ? (int)value_of(settings, key)->items->len : 0;
}

const char *settings_item(const Settings *settings, Key key, int index)
{
    return index < settings_count(settings, key) ? value_of(settings, key)->items->pdata[index]
                                                 : NULL;
}

const char *settings_text(const Settings *settings, Key key)
{
    return settings_item(settings, key, 0);
}

double settings_number(const Settings *settings, Key key, int index)
{
    const Value *value = value_of(settings, key);
    return value && (guint)index < value->numbers->len
               ? g_array_index(value->numbers, double, index)
               : 0;
}

double settings_real(const Settings *settings, Key key)
{
    return settings_number(settings, key, 0);
}

int settings_int(const Settings *settings, Key key)
{
    return (int)settings_real(settings, key);
}

int settings_int_or(const Settings *settings, Key key, int otherwise)
{
    return settings_has(settings, key) ? settings_int(settings, key) : otherwise;
}

bool settings_includes(const Settings *settings, Key key, int choice)
{
    for (int i = 0; i < settings_count(settings, key); i++)
        if ((int)settings_number(settings, key, i) == choice)
            return true;
    return false;
}

int settings_jobs(const Settings *settings)
{
    return settings_int_or(settings, KEY_JOBS, (int)MIN(g_get_num_processors(), LIMIT_JOBS));
}

const char *settings_origin(const Settings *settings, Key key)
{
    return settings_has(settings, key) ? given_value(settings, key)->origin : settings->origin;
}
