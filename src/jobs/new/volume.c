#include "jobs/new/new.h"

#include "io/settings/edit.h"
#include "jobs/common/request.h"
#include "jobs/publication/series.h"
#include "jobs/publication/stored/memory.h"

#include <stdlib.h>
#include <string.h>

/* "volume-1.kropki" is followed by "volume-2.kropki", and "dots.kropki" by "dots-2.kropki". */
static char *name_after(const char *earlier, int volume)
{
    g_autofree char *stem = g_strdup(earlier);
    char *dot = strrchr(stem, '.');
    if (dot && !strchr(dot, '/'))
        *dot = '\0';
    char *digits = stem + strlen(stem);
    while (digits > stem && g_ascii_isdigit(digits[-1]))
        digits--;
    bool is_numbered = *digits && strtol(digits, NULL, 10) == volume - 1;
    int width = is_numbered ? (int)strlen(digits) : 0;
    if (is_numbered)
        *digits = '\0';
    return g_strdup_printf("%s%s%0*d.kropki", stem, is_numbered ? "" : "-", width, volume);
}

/* As a file at `path` would give it. */
static char *value_for(const Value *value, Key key, const char *path)
{
    g_autofree char *home = g_path_get_dirname(path);
    GString *text = g_string_new("");
    for (char **item = value->texts; *item; item++) {
        g_autofree char *way = value_is_file(key, *item) ? path_from(home, *item) : NULL;
        const char *quote = way && setting_table[key].list && strchr(way, ',') ? "\"" : "";
        g_string_append_printf(text, "%s%s%s%s%s", text->len ? ", " : "", quote,
                               way && value_is_bundled(key, way) ? "./" : "", way ? way : *item,
                               quote);
    }
    return g_string_free(text, false);
}

/* The earlier volume's flags are part of its look, so they become keys. Takes the text. */
static char *add_flags(char *text, const Settings *earlier, const json_t *memory, const char *path,
                       Context *context)
{
    for (Key key = 0; text && key < SETTING_COUNT; key++) {
        const Setting *setting = &setting_table[key];
        if (!(setting->scopes & FOR_BOOK) || !setting_is_inherited(key) ||
            !json_object_get(json_object_get(memory, "flags"), setting->name))
            continue;
        bool is_overruled = false;
        for (int i = 0; i < settings_section_count(earlier); i++)
            is_overruled |= settings_has_here(settings_section(earlier, i), key);
        if (is_overruled) {
            warn(context,
                 "the earlier volume was built with --%s, over its sections' own" REMEDY
                 "give this volume that flag too",
                 setting->name);
            continue;
        }
        g_autofree char *before = text,
                        *value = settings_has(earlier, key)
                                     ? value_for(settings_value(earlier, key), key, path)
                                     : NULL;
        text = edit_set(before, 0, setting->name, value, context);
    }
    return text;
}

Product *volume_make(const char *earlier, const char *path, Context *context)
{
    if (!earlier) {
        fail_input(context, "name the book file of the volume before" REMEDY
                            "usage: kropki new volume FILE [NEW]");
        return NULL;
    }
    g_autoptr(Settings) settings = settings_new(FOR_BOOK);
    g_autofree char *folder = NULL;
    if (!settings_read_file(settings, earlier, context) || context_failed(context))
        return NULL;
    g_autofree char *near = usual_folder("book", earlier);
    g_autoptr(Publication) book = series_find_book(earlier, near, NULL, &folder, context);
    const json_t *memory = publication_latest_memory(book);
    if ((memory && !settings_recall_flags(settings, memory, folder, NULL, context)) ||
        !settings_inherit(settings, context) || context_failed(context))
        return NULL;

    int volume = settings_int_or(settings, KEY_VOLUME, 1) + 1;
    g_autofree char *usual = name_after(earlier, volume);
    path = path ? path : usual;
    g_autofree char *home = g_path_get_dirname(path), *way = path_from(home, earlier);
    g_autofree char *bare = g_strdup_printf(
        "# Volume %d. It has the look and the sections of the volume before, goes on with its "
        "numbers,\n"
        "# and repeats no earlier volume's puzzles. Any key or [section] given here wins.\n"
        "[book]\nfollows =\nvolume = %d\n# Each volume needs an ISBN of its own.\nisbn =\n",
        volume, volume);
    char *text =
        add_flags(edit_set(bare, 0, "follows", way, context), settings, memory, path, context);
    if (!text)
        return NULL;
    Product *product = product_new(NULL);
    product_add_bytes(product, path, g_bytes_new_take(text, strlen(text)))->must_be_new = true;
    product_note(product, "Wrote %s. Edit it, then run: kropki book %s", path, path);
    return product;
}
