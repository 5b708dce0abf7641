#include "studio/works.h"

#include "base/decode.h"
#include "base/fence.h"
#include "base/limits.h"
#include "io/settings/outline.h"
#include "io/settings/settings.h"
#include "io/store/file.h"
#include "studio/drafts.h"
#include "studio/files.h"
#include "studio/hold.h"
#include "studio/shelf.h"
#include "studio/tree.h"
#include "studio/worker/worker.h"

#include <glib/gstdio.h>
#include <string.h>

static void add_file(void *files, const char *name, gint64 bytes)
{
    if (*name != '.' && !strstr(name, "/."))
        json_array_append_new(
            files, json_pack("{s:o, s:I}", "name", report_text(name), "bytes", (json_int_t)bytes));
}

json_t *work_files(const Request *request, const char *name)
{
    json_t *files = json_array();
    g_autofree char *folder = g_build_filename(request->folder, "out", name, NULL);
    if (fence_check(folder, request->context))
        tree_walk(folder, add_file, files);
    return files;
}

/* A file that cannot be decoded is listed too, so that opening it can say why. */
static json_t *summarise(const Request *request, const char *file)
{
    g_autofree char *name = g_strndup(file, strlen(file) - strlen(WORK_SUFFIX));
    g_autofree char *path = g_build_filename(request->folder, file, NULL);
    g_autoptr(GBytes) bytes = shelf_read(request, name);
    GStatBuf status;
    if (!bytes || g_stat(path, &status) != 0)
        return NULL;
    g_autofree char *text = shelf_decode(bytes, file, NULL);
    g_autoptr(Outline) outline = outline_new(text ? text : "");
    const OutlineLine *title = outline_find(outline, 0, "title");
    const OutlineLine *names = outline_find(outline, 0, "names");
    return json_pack(
        "{s:s, s:s, s:o, s:o, s:I}", "name", name, "job", settings_heading(outline->scope), "title",
        report_text(title && *title->value ? title->value : NULL), "names",
        report_text(names ? names->value : NULL), "modified", (json_int_t)status.st_mtime * 1000);
}

static int compare_newest_first(const void *one, const void *other)
{
    json_int_t a = json_integer_value(json_object_get(*(json_t *const *)one, "modified"));
    json_int_t b = json_integer_value(json_object_get(*(json_t *const *)other, "modified"));
    return (a < b) - (a > b);
}

Reply works_list(const Request *request)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    g_autoptr(GDir) folder = g_dir_open(request->folder, 0, NULL);
    for (const char *file = NULL; folder && (file = g_dir_read_name(folder));) {
        json_t *summary = g_str_has_suffix(file, WORK_SUFFIX) ? summarise(request, file) : NULL;
        if (summary)
            g_ptr_array_add(found, summary);
    }
    g_ptr_array_sort(found, compare_newest_first);
    json_t *works = json_array();
    for (guint i = 0; i < found->len; i++)
        json_array_append_new(works, found->pdata[i]);
    return reply_json(works);
}

Reply works_open(const Request *request)
{
    g_autoptr(GBytes) bytes = shelf_read(request, request->rest);
    if (!bytes)
        return refuse_unknown();
    g_autofree char *text = shelf_decode(bytes, request->rest, request->context),
                    *version = version_of(bytes);
    if (!text)
        return refuse_as_told(request->context);
    json_t *work = draft_of(text);
    json_object_update_new(work, json_pack("{s:s, s:s, s:o}", "name", request->rest, "version",
                                           version, "files", work_files(request, request->rest)));
    return reply_json(work);
}

static char *free_place_in(const char *folder, const char *name)
{
    for (int number = 1;; number++) {
        g_autofree char *place = g_strdup_printf("%s/removed/%s-%d", folder, name, number);
        if (!g_file_test(place, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&place);
    }
}

/* It keeps its path below the new place, so that moving it back restores it. */
static bool move_aside(const Request *request, const char *relative, const char *place)
{
    g_autofree char *from = g_build_filename(request->folder, relative, NULL);
    g_autofree char *to = g_build_filename(place, relative, NULL), *parent = g_path_get_dirname(to);
    if (!g_file_test(from, G_FILE_TEST_EXISTS))
        return true;
    return fence_check(from, request->context) && fence_check(to, request->context) &&
           ((g_mkdir_with_parents(parent, ACCESSPERMS) == 0 && g_rename(from, to) == 0) ||
            file_fail("move", from, request->context));
}

Reply works_remove(const Request *request)
{
    HOLD(request->files_lock);
    g_autoptr(GBytes) bytes = shelf_read(request, request->rest);
    if (!bytes)
        return refuse_unknown();
    g_autofree char *place = free_place_in(request->folder, request->rest);
    g_autofree char *made = g_build_filename("out", request->rest, NULL);
    g_autofree char *file = g_strconcat(request->rest, WORK_SUFFIX, NULL);
    if (!move_aside(request, made, place) || !move_aside(request, file, place))
        return refuse_as_told(request->context);
    if (request->options->share) /* a visitor could never reach it there */
        tree_remove(place);
    return reply_json(json_object());
}
