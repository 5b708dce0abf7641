#include "io/settings/memory.h"

#include "base/address.h"
#include "base/keyfile.h"
#include "base/text.h"
#include "io/settings/layers.h"

#include <string.h>

static bool is_file(Key key, const char *text)
{
    return setting_table[key].type == TYPE_PATH && !value_is_bundled(key, text) &&
           !link_recognise(text);
}

/* Standard input and pipes cannot be read again. */
static bool lasts(Key key, const Value *value)
{
    for (char **text = value->texts; *text; text++)
        if (is_file(key, *text) && (strcmp(*text, "-") == 0 || g_str_has_prefix(*text, "/dev/")))
            return false;
    return true;
}

char *settings_remember(const Settings *settings, Key key)
{
    if (!settings_has(settings, key))
        return NULL;
    const Value *value = settings_value(settings, key);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (char **text = value->texts; *text && lasts(key, value); text++)
        g_ptr_array_add(items, *text);
    if (setting_table[key].type == TYPE_DAY_RANGE) /* their order means nothing */
        text_sort(items);
    GString *line = g_string_append(g_string_new(setting_table[key].name), " =");
    for (guint i = 0; i < items->len; i++) {
        const char *item = items->pdata[i];
        g_autofree char *text =
            is_file(key, item) ? g_canonicalize_filename(item, NULL) : g_strdup(item);
        g_string_append_uri_escaped(g_string_append_c(line, i ? ',' : ' '), text, "/:", true);
    }
    return g_string_free(line, false);
}

static bool recall_line(void *data, KeyLine *line, Context *context)
{
    Settings *settings = data;
    int key = line->heading ? -1 : setting_find_for(line->key, settings->scope);
    g_auto(GStrv) items = g_strsplit(line->heading ? "" : line->value, ",", -1);
    bool good =
        key >= 0 && setting_table[key].scopes & settings->scope && !setting_table[key].one_run;
    for (char **item = items; good && *item; item++) {
        char *text = g_uri_unescape_string(*item, NULL);
        good = text && (setting_table[key].type == TYPE_PATH || g_utf8_validate(text, -1, NULL));
        g_free(*item);
        *item = text ? text : g_strdup("");
    }
    if (!good)
        return fail_input(context,
                          "this line is damaged" REMEDY
                          "restore the file, or remove the line and give its setting again");
    if (!*items || settings->cleared[key])
        return true;
    Value *value = value_of_items((Key)key, items, context);
    if (!value)
        return false;
    value->origin = (Origin){
        .file = settings->recalled_path, .line = line->number, .key = setting_table[key].name};
    settings_forget(settings, (Key)key);
    settings->recalled[key] = value;
    return true;
}

bool settings_recall(Settings *settings, char *text, const char *path, Context *context)
{
    settings->recalled_path = g_strdup(path);
    return keyfile_parse(text, path, recall_line, settings, context);
}

const Value *settings_recalled(const Settings *settings, Key key)
{
    return settings->recalled[key];
}

void settings_forget(Settings *settings, Key key)
{
    g_clear_pointer(&settings->recalled[key], value_free);
}
