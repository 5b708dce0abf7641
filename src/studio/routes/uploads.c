#include "studio/routes/works.h"

#include "base/fence.h"
#include "io/store/file.h"
#include "studio/routes/files.h"
#include "studio/routes/hold.h"
#include "studio/routes/links.h"
#include "studio/routes/tree.h"

#include <string.h>

typedef struct {
    const char *work, *key;
    int section;
} Field;

static bool is_of_field(const Link *link, const Field *field)
{
    return strcmp(link->work, field->work) == 0 && strcmp(link->key, field->key) == 0 &&
           link->section == field->section;
}

/* A copy of a work, or a section that has moved, may be using the first choice. */
static char *folder_for(const Field *field, const GArray *links)
{
    for (int number = 1;; number++) {
        g_autofree char *folder =
            number == 1 ? g_strdup_printf("files/%s/%s", field->work, field->key)
                        : g_strdup_printf("files/%s/%s-%d", field->work, field->key, number);
        bool is_taken = false;
        for (guint i = 0; i < links->len; i++)
            is_taken |=
                link_is_within(link_at(links, i), folder) && !is_of_field(link_at(links, i), field);
        if (!is_taken)
            return g_steal_pointer(&folder);
    }
}

/* Markdown names its pictures, and a theme its fonts. */
static bool mentions(GBytes *file, const char *name)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(file, &length);
    g_autofree char *escaped = g_uri_escape_string(name, "/", false);
    g_autofree char *spaced = g_uri_escape_string(name, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH, true);
    return length && (g_strstr_len(text, (gssize)length, name) ||
                      g_strstr_len(text, (gssize)length, escaped) ||
                      g_strstr_len(text, (gssize)length, spaced));
}

static bool is_corrected(const char *name, GBytes *file, const json_t *uploads)
{
    for (size_t i = 0; i < json_array_size(uploads); i++) {
        const char *upload = json_string_value(json_array_get(uploads, i));
        if (strcmp(upload, name) == 0 || mentions(file, upload))
            return true;
    }
    return false;
}

static bool write_copy(const Request *request, GBytes *bytes, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(request->folder, folder, name, NULL);
    return fence_check(path, request->context) && file_replace(path, bytes, request->context);
}

/* Copies what `file` mentions of from/below/ into to/below/. */
static bool copy_mentioned(const Request *request, GBytes *file, const char *from, const char *to,
                           const char *below)
{
    g_autofree char *path = g_build_filename(request->folder, from, below, NULL);
    g_autoptr(GPtrArray) names = tree_names(path);
    bool good = true;
    for (guint i = 0; good && i < names->len; i++) {
        g_autofree char *name = g_build_filename(below, names->pdata[i], NULL);
        if (!is_plain_name(names->pdata[i]) || !mentions(file, name))
            continue;
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autoptr(GBytes) bytes = files_read_input(request, source, files_most_in_transit(request));
        good = bytes ? write_copy(request, bytes, to, name)
                     : copy_mentioned(request, file, from, to, name);
    }
    return good;
}

/* What the field is to name in the link's place. NULL if a copy cannot be made. */
static char *path_after(const Request *request, const Link *link, const char *folder,
                        const json_t *uploads)
{
    g_autofree char *name = g_path_get_basename(link->path), *from = g_path_get_dirname(link->path);
    g_autoptr(GBytes) file = files_read_input(request, link->path, files_most_in_transit(request));
    if (!file || link_is_within(link, folder) || !is_corrected(name, file, uploads))
        return g_strdup(link->given);
    bool copied =
        write_copy(request, file, folder, name) && copy_mentioned(request, file, from, folder, "");
    return copied ? g_build_filename(folder, name, NULL) : NULL;
}

typedef struct {
    const char *name;
    char *found;
} Search;

static void note_namesake(void *data, const char *path, gint64 bytes G_GNUC_UNUSED)
{
    Search *search = data;
    g_autofree char *name = g_path_get_basename(path);
    if (!search->found && strcmp(name, search->name) == 0)
        search->found = g_strdup(path);
}

/* A picture that was copied in may lie in a folder of its own. */
static json_t *target_of(const Request *request, const char *folder, const char *name)
{
    g_autofree char *whole = g_build_filename(request->folder, folder, NULL);
    Search search = {name};
    if (fence_check(whole, request->context))
        tree_walk(whole, note_namesake, &search);
    g_autofree char *found = search.found;
    g_autofree char *target = g_build_filename(folder, found ? found : name, NULL);
    return report_text(target);
}

static bool are_plain_names(const json_t *names)
{
    bool good = json_array_size(names) > 0;
    for (size_t i = 0; i < json_array_size(names); i++)
        good &= is_plain_name(json_string_value(json_array_get(names, i)));
    return good;
}

Reply uploads_prepare(const Request *request)
{
    Field field = {0};
    const char *text = NULL;
    json_t *uploads = NULL;
    if (json_unpack(request->json, "{s:s, s:s, s:s, s?i, s:o}", "name", &field.work, "text", &text,
                    "key", &field.key, "section", &field.section, "files", &uploads) != 0 ||
        !is_plain_name(field.work) || !is_plain_name(field.key) || !are_plain_names(uploads))
        return refuse_malformed();
    HOLD(request->files_lock);
    Reply refusal = files_check_room(request, 0);
    if (refusal.status)
        return refusal;
    g_autoptr(GArray) links = links_of_all(request, field.work, text);
    g_autofree char *folder = folder_for(&field, links);
    g_autoptr(json_t) paths = json_array();
    for (guint i = 0; i < links->len; i++) {
        const Link *link = link_at(links, i);
        if (!is_of_field(link, &field))
            continue;
        g_autofree char *path = path_after(request, link, folder, uploads);
        if (!path)
            return refuse_as_told(request->context);
        json_array_append_new(paths, report_text(path));
    }
    json_t *targets = json_array();
    for (size_t i = 0; i < json_array_size(uploads); i++)
        json_array_append_new(
            targets, target_of(request, folder, json_string_value(json_array_get(uploads, i))));
    return reply_json(json_pack("{s:O, s:o}", "paths", paths, "targets", targets));
}
