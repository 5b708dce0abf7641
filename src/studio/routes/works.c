#include "studio/routes/works.h"

#include "base/fence.h"
#include "io/settings/outline.h"
#include "io/settings/settings.h"
#include "io/store/file.h"
#include "studio/routes/files.h"
#include "studio/routes/hold.h"
#include "studio/routes/links.h"
#include "studio/routes/shelf.h"
#include "studio/routes/tree.h"
#include "studio/worker/order.h"
#include "studio/worker/stamp.h"

#include <glib/gstdio.h>
#include <string.h>

static json_t *list_dependants(const GArray *links, const char *name)
{
    json_t *all = json_array();
    for (guint i = 0; i < links->len; i++) {
        const Link *link = link_at(links, i);
        if (link_needs_work(link, name))
            json_array_append_new(
                all, json_pack("{s:o, s:s}", "name", report_text(link->work), "key", link->key));
    }
    return all;
}

static json_t *value_in(const Outline *outline, const char *key)
{
    const OutlineLine *line = outline_find(outline, 0, key);
    return report_text(line && *line->value ? line->value : NULL);
}

/* A file that cannot be decoded is listed too, so that opening it can say why. */
static json_t *summarise(const Request *request, const char *name, const GArray *links)
{
    g_autofree char *path = g_strconcat(request->folder, "/", name, WORK_SUFFIX, NULL);
    g_autoptr(GBytes) bytes = shelf_read(request, name);
    GStatBuf status;
    if (!bytes || g_stat(path, &status) != 0)
        return NULL;
    g_autofree char *text = shelf_decode(bytes, name, NULL);
    g_autoptr(Outline) outline = outline_new(text ? text : "");
    return json_pack("{s:s, s:s, s:o, s:o, s:o, s:o, s:o, s:I}", "name", name, "job",
                     settings_heading(outline->scope), "title", value_in(outline, "title"), "names",
                     value_in(outline, "names"), "volume", value_in(outline, "volume"), "editionOf",
                     value_in(outline, "edition-of"), "neededBy", list_dependants(links, name),
                     "modified", (json_int_t)status.st_mtime * 1000);
}

static int compare_newest_first(const void *one, const void *other)
{
    json_int_t a = json_integer_value(json_object_get(*(json_t *const *)one, "modified"));
    json_int_t b = json_integer_value(json_object_get(*(json_t *const *)other, "modified"));
    return (a < b) - (a > b);
}

Reply works_list(const Request *request)
{
    g_autoptr(GArray) links = links_of_all(request, NULL, NULL);
    g_autoptr(GPtrArray) names = shelf_names(request), found = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        json_t *summary = summarise(request, names->pdata[i], links);
        if (summary)
            g_ptr_array_add(found, summary);
    }
    g_ptr_array_sort(found, compare_newest_first);
    json_t *works = json_array();
    for (guint i = 0; i < found->len; i++)
        json_array_append_new(works, found->pdata[i]);
    return reply_json(works);
}

static Reply reply_work(const Request *request, const char *name)
{
    g_autoptr(GBytes) bytes = shelf_read(request, name);
    if (!bytes)
        return refuse_unknown();
    g_autofree char *text = shelf_decode(bytes, name, request->context);
    if (!text)
        return refuse_as_told(request->context);
    g_autofree char *made = g_build_filename(request->folder, "out", name, NULL);
    g_autofree char *version = version_of(bytes);
    g_autofree char *stamp = fence_check(made, request->context) ? stamp_of_folder(made) : NULL;
    json_t *work = draft_of(text);
    json_object_update_new(
        work, json_pack("{s:s, s:s, s:s?}", "name", name, "version", version, "stamp", stamp));
    return reply_json(work);
}

Reply works_open(const Request *request)
{
    return reply_work(request, request->rest);
}

/* A folder that is left from another work would give a new one its puzzles, and a link to a work
 * that is gone would lead to a stranger. */
static bool is_name_free(const Request *request, const char *name, const GArray *links)
{
    static const char *const places[][2] = {{"/", WORK_SUFFIX}, {"/out/", ""}, {"/files/", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path =
            g_strconcat(request->folder, places[i][0], name, places[i][1], NULL);
        if (g_lstat(path, &(GStatBuf){0}) == 0)
            return false;
    }
    g_autoptr(json_t) dependants = list_dependants(links, name);
    return json_array_size(dependants) == 0;
}

char *works_free_name(const Request *request, const char *stem, GHashTable *taken)
{
    g_autoptr(GArray) links = links_of_all(request, NULL, NULL);
    for (int number = 1;; number++) {
        g_autofree char *name =
            number == 1 ? g_strdup(stem) : g_strdup_printf("%s-%d", stem, number);
        if (is_name_free(request, name, links) && !(taken && g_hash_table_contains(taken, name)))
            return g_steal_pointer(&name);
    }
}

static bool write_text(const char *path, const char *text, Context *context)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return fence_check(path, context) && file_create(path, bytes, context);
}

/* The publication comes first, so that no work is ever seen without its puzzles. */
static bool write_work(const Request *request, const char *name, const char *original)
{
    Context *context = request->context;
    const char *state = request_text(request, "state");
    g_autofree char *made = g_build_filename(request->folder, "out", name, NULL);
    g_autofree char *state_path = g_build_filename(made, STATE_FILE, NULL);
    g_autofree char *file = g_strconcat(request->folder, "/", name, WORK_SUFFIX, NULL);
    if (!fence_check(made, context))
        return false;
    bool good = original ? fence_check(original, context) && tree_copy(original, made, context)
                         : !state || !*state || write_text(state_path, state, context);
    if (good && write_text(file, request_text(request, "text"), context))
        return true;
    tree_remove(made);
    return false;
}

Reply works_create(const Request *request)
{
    const char *stem = request_text(request, "name"), *text = request_text(request, "text");
    const char *from = request_text(request, "from"), *state = request_text(request, "state");
    if (!is_plain_name(stem) || !text || (from && !is_plain_name(from)))
        return refuse_malformed();
    g_autoptr(Outline) outline = outline_new(text);
    if (is_shared(request) && outline->scope == FOR_WORKSHEET && state)
        return refuse_to_store_class();
    HOLD(request->files_lock);
    g_autofree char *original = from ? g_build_filename(request->folder, "out", from, NULL) : NULL;
    Reply refusal = files_check_room(request, original ? (gsize)tree_bytes(original) : 0);
    if (refusal.status)
        return refusal;
    g_autofree char *name = works_free_name(request, stem, NULL);
    return write_work(request, name, original) ? reply_work(request, name)
                                               : refuse_as_told(request->context);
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
           ((g_mkdir_with_parents(parent, 0777) == 0 && g_rename(from, to) == 0) ||
            file_fail("move", from, request->context));
}

static bool is_used_by_others(const GArray *links, const char *name, const char *folder)
{
    for (guint i = 0; i < links->len; i++)
        if (strcmp(link_at(links, i)->work, name) != 0 && link_is_within(link_at(links, i), folder))
            return true;
    return false;
}

static Reply refuse_needed(const json_t *dependants)
{
    g_autofree char *message =
        g_strdup_printf("%s" WORK_SUFFIX " needs this one's puzzles",
                        json_string_value(json_object_get(json_array_get(dependants, 0), "name")));
    return refuse(HTTP_CONFLICT, message, "remove that first");
}

/* The list of a worksheet's class goes with it, if it was stored for it alone. */
static bool move_class_aside(const Request *request, const GArray *links, const char *name,
                             const char *place)
{
    bool good = true;
    for (guint i = 0; i < links->len; i++) {
        const Link *link = link_at(links, i);
        if (strcmp(link->work, name) == 0 && strcmp(link->key, "names") == 0 &&
            link_is_within(link, "files") && !is_used_by_others(links, name, link->path))
            good &= move_aside(request, link->path, place);
    }
    return good;
}

Reply works_remove(const Request *request)
{
    const char *name = request->rest;
    HOLD(request->files_lock);
    g_autoptr(GBytes) bytes = shelf_read(request, name);
    if (!bytes)
        return refuse_unknown();
    g_autoptr(GArray) links = links_of_all(request, NULL, NULL);
    g_autoptr(json_t) dependants = list_dependants(links, name);
    if (json_array_size(dependants) > 0)
        return refuse_needed(dependants);
    g_autofree char *place = free_place_in(request->folder, name);
    g_autofree char *made = g_build_filename("out", name, NULL);
    g_autofree char *uploads = g_build_filename("files", name, NULL);
    g_autofree char *file = g_strconcat(name, WORK_SUFFIX, NULL);
    if (!move_aside(request, made, place) || !move_aside(request, file, place) ||
        !(is_used_by_others(links, name, uploads) || move_aside(request, uploads, place)) ||
        !move_class_aside(request, links, name, place))
        return refuse_as_told(request->context);
    if (request->form != STUDIO_LOCAL) /* nobody could reach it there */
        tree_remove(place);
    return reply_json(json_object());
}

Reply works_forget_sheets(const Request *request)
{
    const char *name = request_text(request, "name");
    HOLD(request->files_lock);
    g_autofree char *text = shelf_text(request, name);
    g_autoptr(Outline) outline = outline_new(text ? text : "");
    if (request->form != STUDIO_FILE || !text || outline->scope != FOR_WORKSHEET)
        return refuse_malformed();
    g_autofree char *made = g_build_filename(request->folder, "out", name, NULL);
    tree_remove(made);
    return reply_json(json_object());
}
