#include "studio/routes/zip.h"

#include "jobs/daily/files.h"
#include "studio/routes/files.h"
#include "studio/routes/hold.h"
#include "studio/routes/links.h"
#include "studio/routes/tree.h"
#include "studio/worker/order.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>
#include <sys/stat.h>

static la_ssize_t gather(struct archive *zip G_GNUC_UNUSED, void *all, const void *data,
                         size_t length)
{
    g_byte_array_append(all, data, (guint)length);
    return (la_ssize_t)length;
}

static bool add_to_zip(struct archive *zip, const char *name, GBytes *bytes)
{
    gsize length = 0;
    const void *data = g_bytes_get_data(bytes, &length);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname_utf8(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);
    archive_entry_set_mtime(entry, g_get_real_time() / G_USEC_PER_SEC, 0);
    archive_entry_set_size(entry, (la_int64_t)length);
    bool added = archive_write_header(zip, entry) == ARCHIVE_OK &&
                 archive_write_data(zip, data, length) == (la_ssize_t)length;
    archive_entry_free(entry);
    return added;
}

/* The length of the folder that every path starts with. */
static size_t shared_folder(const json_t *paths)
{
    const char *first = json_string_value(json_array_get(paths, 0));
    size_t shared = 0;
    for (const char *slash = first; (slash = strchr(slash, '/')); slash++) {
        size_t length = (size_t)(slash - first) + 1;
        for (size_t i = 1; i < json_array_size(paths); i++)
            if (strncmp(first, json_string_value(json_array_get(paths, i)), length) != 0)
                return shared;
        shared = length;
    }
    return shared;
}

/* A newspaper's index lists all its issues. In a zip, it keeps its heading, and those that are
 * there.
 */
static GBytes *index_of_zipped(GBytes *index, const char *path, const json_t *paths)
{
    size_t folder = strlen(path) - strlen(INDEX_FILE);
    g_autofree char *text = g_strndup(g_bytes_get_data(index, NULL), g_bytes_get_size(index));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *kept = g_string_new("");
    for (char **line = lines; *line; line++) {
        bool is_kept = line == lines;
        for (size_t i = 0; !is_kept && i < json_array_size(paths); i++) {
            const char *other = json_string_value(json_array_get(paths, i));
            const char *found = strncmp(other, path, folder) ? NULL : strstr(*line, other + folder);
            is_kept = found && found > *line && strchr(",\"", found[-1]);
        }
        if (is_kept)
            g_string_append_printf(kept, "%s\n", *line);
    }
    return g_string_free_to_bytes(kept);
}

typedef GBytes *(*Reader)(const Request *request, const char *path, gint64 most_bytes);

/* `shared` bytes are left off the start of each name. */
static Reply zip_all(const Request *request, const json_t *paths, size_t shared, Reader read)
{
    g_autoptr(GByteArray) all = g_byte_array_new();
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_options(zip, "hdrcharset=UTF-8");
    archive_write_set_bytes_per_block(zip, 0);
    archive_write_open(zip, all, NULL, gather, NULL);
    gint64 room = files_most_in_transit(request);
    bool good = true;
    for (size_t i = 0; good && i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        g_autoptr(GBytes) bytes = read(request, path, room);
        bool is_index = bytes && read == files_read && g_str_has_suffix(path, "/" INDEX_FILE);
        g_autoptr(GBytes) index = is_index ? index_of_zipped(bytes, path, paths) : NULL;
        good = bytes && add_to_zip(zip, path + shared, index ? index : bytes);
        room -= bytes ? (gint64)g_bytes_get_size(bytes) : 0;
    }
    good &= archive_write_free(zip) == ARCHIVE_OK;
    if (!good)
        return refuse(HTTP_NOT_FOUND, "one of the files is missing, or they are too large together",
                      "make them again, or download fewer at a time");
    return reply_download(g_byte_array_free_to_bytes(g_steal_pointer(&all)));
}

static GBytes *read_previewed(const Request *request, const char *name, gint64 most_bytes)
{
    g_autoptr(json_t) question = json_pack("{s:s}", "file", name);
    Reply refusal = {0};
    g_autoptr(GBytes) bytes =
        request->runner->ask(request->runner->self, request->folder,
                             request_text(request, "preview"), question, &refusal);
    g_clear_pointer(&refusal.body, g_bytes_unref);
    return bytes && (gint64)g_bytes_get_size(bytes) <= most_bytes ? g_steal_pointer(&bytes) : NULL;
}

static bool are_texts(const json_t *list)
{
    bool good = json_array_size(list) > 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        good &= json_is_string(json_array_get(list, i));
    return good;
}

Reply zip_files(const Request *request)
{
    const json_t *paths = json_object_get(request->json, "paths");
    if (!are_texts(paths))
        return refuse_malformed();
    return zip_all(request, paths, shared_folder(paths),
                   request_text(request, "preview") ? read_previewed : files_read);
}

static void add_once(json_t *paths, const char *path)
{
    for (size_t i = 0; i < json_array_size(paths); i++)
        if (strcmp(json_string_value(json_array_get(paths, i)), path) == 0)
            return;
    json_array_append_new(paths, report_text(path));
}

static bool is_read_again(const char *name)
{
    return strcmp(name, STATE_FILE) == 0 || strcmp(name, PUZZLES_FILE) == 0 ||
           g_str_has_prefix(name, "input-");
}

/* A work's file brings what its folder remembers. The program's own files are left out. */
static void add_input(json_t *paths, const char *given, const char *folder)
{
    g_autofree char *path = link_path_of(given, folder);
    if (g_path_is_absolute(path))
        return;
    add_once(paths, path);
    if (!g_str_has_suffix(path, WORK_SUFFIX))
        return;
    g_autofree char *name = g_strndup(path, strlen(path) - strlen(WORK_SUFFIX));
    g_autofree char *made = g_build_filename(folder, "out", name, NULL);
    g_autoptr(GPtrArray) files = tree_names(made);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *file = g_build_filename("out", name, files->pdata[i], NULL);
        if (is_read_again(files->pdata[i]))
            add_once(paths, file);
    }
}

Reply zip_work(const Request *request, const json_t *inputs)
{
    const json_t *named = json_object_get(request->json, "paths");
    if (!are_texts(named))
        return refuse_malformed();
    g_autoptr(json_t) paths = json_array();
    g_autofree char *file = g_strconcat(request_text(request, "name"), WORK_SUFFIX, NULL);
    add_input(paths, file, request->folder);
    for (size_t i = 0; i < json_array_size(inputs); i++)
        add_input(paths, json_string_value(json_array_get(inputs, i)), request->folder);
    for (size_t i = 0; i < json_array_size(named); i++) {
        const char *path = json_string_value(json_array_get(named, i));
        if (!files_may_name(request, path))
            return refuse_unknown();
        add_once(paths, path);
    }
    return zip_all(request, paths, 0, files_read_input);
}

static void add_path(void *paths, const char *name, gint64 bytes G_GNUC_UNUSED)
{
    json_array_append_new(paths, report_text(name));
}

Reply zip_folder(const Request *request)
{
    /* That folder may be anywhere, and hold anything. */
    if (request->form == STUDIO_LOCAL)
        return refuse(HTTP_FORBIDDEN, "this studio's work is in an ordinary folder", "copy that");
    g_autoptr(json_t) paths = json_array();
    HOLD(request->files_lock);
    tree_walk(request->folder, add_path, paths);
    return zip_all(request, paths, 0, files_read_input);
}
