#include "io/settings/memory.h"

#include "base/address.h"
#include "base/inputs.h"
#include "base/text.h"
#include "io/settings/layers.h"
#include "io/store/folder.h"

#include <string.h>

enum { SECTIONS_DIGITS = 8 };

char *path_remember(const char *folder, const char *path)
{
    g_autofree char *way = path_from(folder, path);
    return g_uri_escape_string(way, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH " ", true);
}

char *path_recall(const char *folder, const char *text)
{
    g_autofree char *way = g_uri_unescape_string(text, NULL);
    g_autofree char *path = path_via(folder, way ? way : text);
    /* With neither a dot nor a slash, it would pass for the name of something bundled. */
    return g_strconcat(strpbrk(path, "./") ? "" : "./", path, NULL);
}

static bool is_file(Key key, const char *text)
{
    return value_is_file(key, text) && !link_recognise(text);
}

bool path_is_pipe(const char *path)
{
    return strcmp(path, "-") == 0 || g_str_has_prefix(path, "/dev/");
}

/* A pipe cannot be read again. A book has no need to, since it keeps the puzzles of `from`. */
static bool lasts(const Settings *settings, Key key, const Value *value)
{
    for (char **text = value->texts; *text; text++)
        if (is_file(key, *text) && path_is_pipe(*text))
            return key == KEY_FROM && settings->scope == FOR_BOOK;
    return true;
}

static json_t *remember_items(Key key, const Value *value, const char *folder)
{
    json_t *items = json_array();
    for (int i = 0; value && i < value->count; i++) {
        const char *item = value->texts[i];
        /* The slash marks it as a file, whatever its name. */
        g_autofree char *way = is_file(key, item) ? path_remember(folder, item) : NULL;
        json_array_append_new(items, way ? json_sprintf("%s%s", strchr(way, '/') ? "" : "./", way)
                                         : json_string(item));
    }
    return items;
}

/* An item goes by what it means, so that 8.5cm is 85mm, and a file is the same from any folder. */
static char *compared_item(Key key, const char *text, Meaning meaning)
{
    if (value_is_file(key, text))
        return g_filename_display_basename(text);
    switch (setting_table[key].type) {
    case TYPE_YES_NO:
        return g_strdup(meaning.yes ? "yes" : "no");
    case TYPE_NUMBER:
    case TYPE_SIZE:
        return g_strdup_printf("%" G_GINT64_FORMAT, (gint64)meaning.number);
    case TYPE_LENGTH:
        return text_printf("%.2fpt", meaning.length);
    case TYPE_PAPER:
        return text_printf("%.2fx%.2fpt", meaning.paper.width, meaning.paper.height);
    default:
        return g_strdup(text);
    }
}

static char *compared(Key key, const Value *value)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; value && i < value->count; i++)
        g_ptr_array_add(items, compared_item(key, value->texts[i], value->meanings[i]));
    if (setting_table[key].type == TYPE_DAY_RANGE) /* their order means nothing */
        text_sort(items);
    g_ptr_array_add(items, NULL);
    return g_strjoinv(", ", (char **)items->pdata);
}

/* NULL if it comes to the default. */
static char *unusual(const Settings *settings, Key key)
{
    g_autofree char *text = compared(key, settings_value(settings, key)),
                    *usual = compared(key, settings->defaults[key]);
    return strcmp(text, usual) == 0 ? NULL : g_steal_pointer(&text);
}

bool settings_come_to(const Settings *settings, Key key, const json_t *values)
{
    g_autofree char *text = unusual(settings, key);
    return g_strcmp0(text, json_string_value(json_object_get(values, setting_table[key].name))) ==
           0;
}

static char *digest_sections(const Settings *settings)
{
    g_autoptr(GString) lines = g_string_new("");
    for (int i = 0; i < settings_section_count(settings); i++) {
        const Settings *section = settings_section(settings, i);
        g_string_append_printf(lines, "[%s]\n", section->name ? section->name : "");
        for (Key key = 0; key < SETTING_COUNT; key++) {
            g_autofree char *text =
                section->values[key] ? compared(key, section->values[key]) : NULL;
            if (text)
                g_string_append_printf(lines, "%s=%s\n", setting_table[key].name, text);
        }
    }
    return lines->len ? text_digest(lines->str, SECTIONS_DIGITS) : NULL;
}

/* Each key stands apart, so that a change to one puzzle is none to the others. */
static void remember_puzzles(const Settings *settings, json_t *values)
{
    g_autoptr(GString) names = g_string_new("");
    for (int i = 0; i < settings_section_count(settings); i++) {
        const Settings *section = settings_section(settings, i);
        const char *name = section->name ? section->name : "";
        g_string_append_printf(names, "%s%s", i ? ", " : "", name);
        for (Key key = 0; key < SETTING_COUNT; key++) {
            if (!section->values[key])
                continue;
            g_autofree char *label = g_strconcat(setting_table[key].name, OF_PUZZLE, name, NULL),
                            *text = compared(key, section->values[key]);
            json_object_set_new(values, label, json_string(text));
        }
    }
    if (names->len)
        json_object_set_new(values, THE_PUZZLES, json_string(names->str));
}

json_t *settings_remember(const Settings *settings, const char *folder, const bool *is_passing)
{
    json_t *flags = json_object(), *values = json_object();
    for (Key key = 0; key < SETTING_COUNT; key++) {
        const Setting *setting = &setting_table[key];
        const Value *flag = settings->direct[key];
        if (!(setting->scopes & settings->scope) || setting->one_run ||
            (is_passing && is_passing[key]))
            continue;
        if (flag ? lasts(settings, key, flag) : settings->cleared[key])
            json_object_set_new(flags, setting->name, remember_items(key, flag, folder));
        g_autofree char *text = unusual(settings, key);
        if (text)
            json_object_set_new(values, setting->name, json_string(text));
    }
    if (settings->scope == FOR_DAILY)
        remember_puzzles(settings, values);
    g_autofree char *sections = settings->scope == FOR_DAILY ? NULL : digest_sections(settings);
    if (sections)
        json_object_set_new(values, "the sections", json_string(sections));
    g_autofree char *file = settings_path(settings) ? path_remember(folder, settings->path) : NULL;
    return json_pack("{s:s*, s:s*, s:o, s:o}", "file", file, "text", settings->text, "flags", flags,
                     "values", values);
}

/* The path of our own sample would be this machine's. */
const char *settings_path(const Settings *settings)
{
    return settings->is_sample ? NULL : settings->path;
}

static bool parse_remembered(Settings *settings, const json_t *memory, const char *folder,
                             Context *context)
{
    const char *file = json_string_value(json_object_get(memory, "file"));
    g_autofree char *text = g_strdup(json_string_value(json_object_get(memory, "text")));
    g_autofree char *path =
        file ? path_recall(folder, file) : g_build_filename(folder, STATE_FILE, NULL);
    g_autoptr(Context) quiet = context ? NULL : context_new(NULL, NULL);
    settings->is_sample = !file;
    return !text || settings_parse(settings, text, path, context ? context : quiet);
}

bool settings_recall_file(Settings *settings, const json_t *memory, const char *folder,
                          Context *context)
{
    settings->is_recalled = true;
    return parse_remembered(settings, memory, folder, context);
}

static bool recall_flag(Settings *settings, Key key, const json_t *items, const char *folder,
                        Context *context)
{
    Origin origin = {.file = settings->recalled_path, .key = setting_table[key].name};
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < json_array_size(items); i++) {
        const char *item = json_string_value(json_array_get(items, i));
        if (item)
            g_ptr_array_add(texts, is_file(key, item) ? path_recall(folder, item) : g_strdup(item));
    }
    settings->cleared[key] = texts->len == 0;
    if (settings->cleared[key])
        return true;
    g_ptr_array_add(texts, NULL);
    settings->direct[key] = value_of_items(key, (char **)texts->pdata, at_origin(context, origin));
    if (settings->direct[key])
        settings->direct[key]->origin = origin;
    return settings->direct[key] != NULL;
}

/* `earlier` holds the remembered file. */
static bool is_overruled(const Settings *settings, const Settings *earlier, Key key)
{
    for (const KeyPair *pair = key_pairs; pair < key_pairs + KEY_PAIR_COUNT; pair++)
        if ((key == pair->one && settings_has_directly(settings, pair->list)) ||
            (key == pair->list && settings_has_directly(settings, pair->one)))
            return true;
    g_autofree char *now = compared(key, settings->values[key]),
                    *then = compared(key, earlier->values[key]);
    return settings->direct[key] || settings->cleared[key] || (*now && strcmp(now, then) != 0);
}

bool settings_recall_flags(Settings *settings, const json_t *memory, const char *folder,
                           bool (*is_wanted)(Key key), Context *context)
{
    g_autoptr(Settings) earlier = settings_new(settings->scope);
    parse_remembered(earlier, memory, folder, NULL);
    if (!settings->recalled_path)
        settings->recalled_path = g_build_filename(folder, STATE_FILE, NULL);
    bool good = true;
    for (Key key = 0; key < SETTING_COUNT; key++) {
        const Setting *setting = &setting_table[key];
        const json_t *items = json_object_get(json_object_get(memory, "flags"), setting->name);
        if (items && setting->scopes & settings->scope && !setting->one_run &&
            (!is_wanted || is_wanted(key)) && !is_overruled(settings, earlier, key))
            good &= recall_flag(settings, key, items, folder, context);
    }
    return good;
}

const Value *settings_in_file(const Settings *settings, Key key)
{
    return settings->values[key];
}

void settings_drop_flag(Settings *settings, Key key)
{
    g_clear_pointer(&settings->direct[key], value_free);
    settings->cleared[key] = false;
}

bool settings_is_cleared(const Settings *settings, Key key)
{
    return settings->cleared[key];
}

const Settings *settings_followed(const Settings *settings)
{
    return settings->followed;
}
