#include "studio/routes/files.h"

#include "base/fence.h"
#include "io/store/file.h"
#include "studio/routes/hold.h"
#include "studio/routes/tree.h"
#include "studio/worker/order.h"

#include <glib/gstdio.h>
#include <string.h>

enum { LONGEST_NAME = 200 }; /* bytes */

bool is_plain_name(const char *name)
{
    if (!name || !*name || *name == '.' || strlen(name) > LONGEST_NAME ||
        !g_utf8_validate(name, -1, NULL))
        return false;
    for (; *name; name++)
        if (g_ascii_iscntrl(*name) || *name == '/' || *name == '\\')
            return false;
    return true;
}

bool is_plain_path(const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    bool is_plain = *steps;
    for (char **step = steps; *step; step++)
        is_plain &= is_plain_name(*step);
    return is_plain;
}

bool is_class_list(const char *path)
{
    return g_regex_match_simple("\\.[ct]sv$", path, G_REGEX_CASELESS, 0);
}

/* The whole path of a file that the page may name, whether or not it exists. Else NULL. */
static char *files_path(const Request *request, const char *relative)
{
    g_auto(GStrv) steps = g_strsplit(relative, "/", -1);
    guint count = g_strv_length(steps);
    bool allowed = count == 1 ? g_str_has_suffix(relative, WORK_SUFFIX)
                              : count > 1 && (strcmp(steps[0], "files") == 0 ||
                                              (count > 2 && strcmp(steps[0], "out") == 0));
    allowed &= is_plain_path(relative);
    g_autofree char *path = g_build_filename(request->folder, relative, NULL);
    return allowed && fence_check(path, request->context) ? g_steal_pointer(&path) : NULL;
}

bool files_may_name(const Request *request, const char *relative)
{
    g_autofree char *path = files_path(request, relative);
    return path;
}

static GBytes *read_ordinary(const char *path, gint64 most_bytes)
{
    GStatBuf status;
    bool is_file = g_stat(path, &status) == 0 && S_ISREG(status.st_mode);
    return is_file && status.st_size <= most_bytes ? file_read(path, NULL) : NULL;
}

GBytes *files_read(const Request *request, const char *relative, gint64 most_bytes)
{
    g_autofree char *path = files_path(request, relative);
    return path ? read_ordinary(path, most_bytes) : NULL;
}

GBytes *files_read_input(const Request *request, const char *relative, gint64 most_bytes)
{
    g_autofree char *path = g_build_filename(request->folder, relative, NULL);
    return fence_check(path, request->context) ? read_ordinary(path, most_bytes) : NULL;
}

gint64 files_most_in_transit(const Request *request)
{
    return (gint64)request->limits->in_transit_megabytes * MEGABYTE;
}

Reply files_get(const Request *request)
{
    GBytes *bytes = files_read(request, request->rest, files_most_in_transit(request));
    return bytes ? reply_download(bytes) : refuse_unknown();
}

Reply files_check_room(const Request *request, gsize bytes)
{
    int most = request->limits->visitor_megabytes;
    if (!is_shared(request) ||
        tree_bytes(request->folder) + (gint64)bytes <= (gint64)most * MEGABYTE)
        return (Reply){0};
    g_autofree char *message = g_strdup_printf("your files here are over the limit of %d MB", most);
    return refuse(HTTP_INSUFFICIENT_STORAGE, message, "download some of your work, and remove it");
}

static bool is_version_wanted(const Request *request, GBytes *stored)
{
    g_autofree char *version = version_of(stored);
    return request->version && strstr(request->version, version);
}

/* With no version, there must be nothing to lose. An upload may give * for any. */
static bool may_replace(const Request *request, const char *path)
{
    if (g_strcmp0(request->version, "\"*\"") == 0)
        return g_str_has_prefix(request->rest, "files/");
    g_autoptr(GBytes) stored = files_read(request, request->rest, files_most_in_transit(request));
    if (!stored)
        return !request->version && !g_file_test(path, G_FILE_TEST_EXISTS);
    return g_bytes_equal(stored, request->body) || is_version_wanted(request, stored);
}

Reply files_put(const Request *request)
{
    g_autofree char *path = files_path(request, request->rest);
    if (!path || g_str_has_prefix(request->rest, "out/"))
        return refuse(HTTP_BAD_REQUEST, "a file cannot be saved under that name",
                      "use a shorter one, with no / or \\, that does not start with a dot");
    if (is_shared(request) && is_class_list(path))
        return refuse_to_store_class();
    HOLD(request->files_lock);
    Reply refusal = files_check_room(request, g_bytes_get_size(request->body));
    if (refusal.status)
        return refusal;
    if (!may_replace(request, path))
        return refuse_changed();
    if (!file_replace(path, request->body, request->context))
        return refuse_as_told(request->context);
    g_autofree char *version = version_of(request->body);
    return reply_json(json_pack("{s:s}", "version", version));
}

Reply files_delete(const Request *request)
{
    HOLD(request->files_lock);
    g_autofree char *path = files_path(request, request->rest);
    g_autoptr(GBytes) stored = files_read(request, request->rest, files_most_in_transit(request));
    if (!stored || !g_str_has_prefix(request->rest, "files/"))
        return refuse_unknown();
    if (!is_version_wanted(request, stored))
        return refuse_changed();
    if (g_unlink(path) == 0)
        return reply_json(json_object());
    file_fail("delete", path, request->context);
    return refuse_as_told(request->context);
}
