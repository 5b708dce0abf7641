#include "studio/routes/links.h"

#include "base/text.h"
#include "io/settings/outline.h"
#include "io/settings/value.h"
#include "studio/routes/shelf.h"
#include "studio/worker/order.h"

#include <string.h>

static void clear_link(void *data)
{
    Link *link = data;
    g_free(link->work);
    g_free(link->given);
    g_free(link->path);
}

char *link_path_of(const char *given, const char *folder)
{
    g_autofree char *whole =
        g_canonicalize_filename(g_str_has_prefix(given, "~/") ? given + 2 : given, folder);
    size_t length = strlen(folder);
    bool is_inside = strncmp(whole, folder, length) == 0 && whole[length] == '/';
    return g_strdup(is_inside ? whole + length + 1 : whole);
}

static void add_links(GArray *links, const char *work, const char *text, const char *folder)
{
    g_autoptr(Outline) outline = outline_new(text);
    FOR_EACH_LINE (line, outline) {
        int key = line->key ? setting_find_for(line->key, outline->scope) : -1;
        if (key < 0 ||
            (setting_table[key].type != TYPE_PATH && !value_is_file((Key)key, line->value)))
            continue;
        g_auto(GStrv) items =
            setting_table[key].list
                ? g_regex_split_simple("\"[^\"]*\"(*SKIP)(*FAIL)|,", line->value, 0, 0)
                : g_strdupv((char *[]){line->value, NULL});
        for (char **item = items; *item; item++) {
            const char *given = text_unquote(text_trim(*item));
            if (!*given)
                continue;
            Link link = {g_strdup(work), line->section, setting_table[key].name, g_strdup(given),
                         link_path_of(given, folder)};
            g_array_append_val(links, link);
        }
    }
}

GArray *links_of_one(const Request *request, const char *name, const char *text)
{
    GArray *links = g_array_new(false, false, sizeof(Link));
    g_array_set_clear_func(links, clear_link);
    if (name)
        add_links(links, name, text, request->folder);
    return links;
}

GArray *links_of_all(const Request *request, const char *name, const char *text)
{
    GArray *links = links_of_one(request, name, text);
    g_autoptr(GPtrArray) names = shelf_names(request);
    for (guint i = 0; i < names->len; i++) {
        const char *other = names->pdata[i];
        g_autofree char *stored = g_strcmp0(other, name) ? shelf_text(request, other) : NULL;
        if (stored)
            add_links(links, other, stored, request->folder);
    }
    return links;
}

bool link_is_within(const Link *link, const char *path)
{
    size_t length = strlen(path);
    return strncmp(link->path, path, length) == 0 &&
           (!link->path[length] || link->path[length] == '/');
}

bool link_needs_work(const Link *link, const char *name)
{
    g_autofree char *file = g_strconcat(name, WORK_SUFFIX, NULL);
    g_autofree char *made = g_build_filename("out", name, NULL);
    return strcmp(link->work, name) != 0 &&
           (link_is_within(link, file) || link_is_within(link, made));
}
