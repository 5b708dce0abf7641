#include "studio/routes/import.h"

#include "base/fence.h"
#include "base/text.h"
#include "io/settings/edit.h"
#include "io/settings/outline.h"
#include "io/store/file.h"
#include "studio/routes/arrivals.h"
#include "studio/routes/files.h"
#include "studio/routes/hold.h"
#include "studio/routes/links.h"
#include "studio/routes/shelf.h"
#include "studio/routes/works.h"
#include "studio/worker/order.h"

#include <string.h>

/* Where each arrival goes, and the files that are no work's own: pictures, lists and the like. */
typedef struct {
    const Request *request;
    GTree *files;
    GArray *arrivals;
    GPtrArray *names; /* one for each arrival */
    bool *was_here;
    char *aside; /* the folder for those other files, if some here have their names; else NULL */
} Import;

static void import_clear(Import *import)
{
    g_clear_pointer(&import->files, g_tree_unref);
    g_clear_pointer(&import->arrivals, g_array_unref);
    g_clear_pointer(&import->names, g_ptr_array_unref);
    g_free(import->was_here);
    g_free(import->aside);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, import_clear)

/* The arrival whose file or folder a path is, or is in; or -1. */
static int owner_of(const Import *import, const char *path)
{
    for (guint i = 0; i < import->arrivals->len; i++) {
        const Arrival *arrival = arrival_at(import->arrivals, i);
        if (g_strcmp0(path, arrival->file) == 0 || strcmp(path, arrival->made) == 0 ||
            path_below(path, arrival->made))
            return (int)i;
    }
    return -1;
}

static char *destination_of(const Import *import, const char *path)
{
    int owner = owner_of(import, path);
    if (owner < 0)
        return g_build_filename(import->aside ? import->aside : "", path, NULL);
    const Arrival *arrival = arrival_at(import->arrivals, (guint)owner);
    const char *name = import->names->pdata[owner];
    return g_strcmp0(path, arrival->file) == 0
               ? g_strconcat(name, WORK_SUFFIX, NULL)
               : g_build_filename("out", name, path_below(path, arrival->made), NULL);
}

static bool is_here(const Request *request, const char *path, GBytes *bytes)
{
    g_autoptr(GBytes) present = files_read_input(request, path, files_most_in_transit(request));
    return present && bytes ? g_bytes_equal(present, bytes) : !present && !bytes;
}

/* Also if a file stands where it needs a folder. */
static bool is_taken(const Request *request, const char *path)
{
    g_autofree char *whole = g_build_filename(request->folder, path, NULL);
    g_autoptr(Context) quiet = context_new(request->context->host, NULL);
    return g_file_test(whole, G_FILE_TEST_EXISTS) || !fence_check(whole, quiet) ||
           !file_check_target(whole, quiet);
}

/* Whether each of the other files would find its place free, or find itself there already. */
static bool others_fit(const Import *import)
{
    const Request *request = import->request;
    bool fit = true;
    FOR_EACH_NODE (node, import->files) {
        if (owner_of(import, g_tree_node_key(node)) >= 0)
            continue;
        g_autofree char *path = destination_of(import, g_tree_node_key(node));
        /* Outside files/, a stranger's file could be one that this machine runs. */
        bool is_astray = request->form == STUDIO_LOCAL ? !path_below(path, "files")
                                                       : path_below(path, "out") != NULL;
        fit &= is_here(request, path, g_tree_node_value(node)) ||
               (!is_astray && !is_taken(request, path));
    }
    return fit;
}

static bool place_other_files(Import *import)
{
    enum { MOST_TRIES = 1000 };
    for (int number = 1; !others_fit(import); number++) {
        if (number > MOST_TRIES)
            return fail(import->request->context, "there is no place for its files in files/" REMEDY
                                                  "see that that is an ordinary folder");
        g_free(import->aside);
        import->aside = g_strdup_printf("files/opened-%d", number);
    }
    return true;
}

static bool is_same_field(const Link *one, const Link *other)
{
    return one->section == other->section && strcmp(one->key, other->key) == 0;
}

/* Its text, naming each file where that has gone. */
static char *relinked(const Import *import, const Arrival *arrival)
{
    g_autoptr(GArray) links = links_of_one(import->request, arrival->name, arrival->text);
    g_autoptr(GString) value = g_string_new("");
    char *text = g_strdup(arrival->text);
    bool has_moved = false;
    for (guint i = 0; text && i < links->len; i++) {
        const Link *link = link_at(links, i);
        bool has_come =
            g_tree_lookup(import->files, link->path) || owner_of(import, link->path) >= 0;
        g_autofree char *path = has_come ? destination_of(import, link->path) : NULL;
        bool moves = path && strcmp(path, link->path) != 0;
        const char *item = moves ? path : link->given, *quote = strchr(item, ',') ? "\"" : "";
        g_string_append_printf(value, "%s%s%s%s", value->len ? ", " : "", quote, item, quote);
        has_moved |= moves;
        if (i + 1 < links->len && is_same_field(link, link_at(links, i + 1)))
            continue;
        g_autofree char *before = text;
        text = has_moved ? edit_set(before, link->section, link->key, value->str,
                                    import->request->context)
                         : g_strdup(before);
        g_string_truncate(value, 0);
        has_moved = false;
    }
    return text;
}

static bool is_same_work(const Import *import, const Arrival *arrival)
{
    g_autofree char *text = shelf_text(import->request, arrival->name);
    g_autofree char *coming = relinked(import, arrival);
    g_autofree char *state = g_build_filename(arrival->made, STATE_FILE, NULL);
    g_autofree char *own = g_build_filename("out", arrival->name, STATE_FILE, NULL);
    return text && g_strcmp0(text, coming) == 0 &&
           is_here(import->request, own, g_tree_lookup(import->files, state));
}

static void name_works(Import *import)
{
    guint count = import->arrivals->len;
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    import->names = g_ptr_array_new_with_free_func(g_free);
    import->was_here = g_new0(bool, count);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(import->names, g_strdup(arrival_at(import->arrivals, i)->name));
    for (guint i = 0; i < count; i++)
        import->was_here[i] = is_same_work(import, arrival_at(import->arrivals, i));
    for (guint i = 0; i < count; i++) {
        if (import->was_here[i])
            continue;
        g_autofree char *had = import->names->pdata[i];
        import->names->pdata[i] = works_free_name(import->request, had, taken);
        g_hash_table_add(taken, import->names->pdata[i]);
    }
}

static bool write_new(const Request *request, const char *path, GBytes *bytes)
{
    g_autofree char *whole = g_build_filename(request->folder, path, NULL);
    return is_here(request, path, bytes) ||
           (fence_check(whole, request->context) && file_create(whole, bytes, request->context));
}

/* The settings come last, so that no work is ever seen without its puzzles. */
static bool write_all(const Import *import)
{
    bool good = true;
    FOR_EACH_NODE (node, import->files) {
        const char *path = g_tree_node_key(node);
        int owner = owner_of(import, path);
        g_autofree char *destination = destination_of(import, path);
        if (good && (owner < 0 || (!import->was_here[owner] && path_below(destination, "out"))))
            good = write_new(import->request, destination, g_tree_node_value(node));
    }
    for (guint i = 0; good && i < import->arrivals->len; i++) {
        if (import->was_here[i])
            continue;
        g_autofree char *file = g_strconcat(import->names->pdata[i], WORK_SUFFIX, NULL);
        g_autofree char *text = relinked(import, arrival_at(import->arrivals, i));
        g_autoptr(GBytes) bytes = text ? g_bytes_new(text, strlen(text)) : NULL;
        good = bytes && write_new(import->request, file, bytes);
    }
    return good;
}

static Reply check_may_take(const Import *import)
{
    gsize bytes = 0;
    bool has_class = false;
    FOR_EACH_NODE (node, import->files) {
        bytes += g_bytes_get_size(g_tree_node_value(node));
        has_class |=
            owner_of(import, g_tree_node_key(node)) < 0 && is_class_list(g_tree_node_key(node));
    }
    for (guint i = 0; i < import->arrivals->len; i++) {
        g_autoptr(Outline) outline = outline_new(arrival_at(import->arrivals, i)->text);
        has_class |= outline->scope == FOR_WORKSHEET;
    }
    if (import->arrivals->len == 0)
        return refuse(HTTP_BAD_REQUEST, "there is no book, worksheet or newspaper in it",
                      "choose one that \"Save to a file\" or \"All files\" made, or a folder that "
                      "holds a " WORK_SUFFIX " file");
    return has_class && is_shared(import->request) ? refuse_to_store_class()
                                                   : files_check_room(import->request, bytes);
}

Reply import_archive(const Request *request)
{
    g_auto(Import) import = {request, unpack_files(request)};
    if (import.files)
        import.arrivals = arrivals_find(&import.files, request->context);
    if (context_failed(request->context) || !import.files)
        return refuse_as_told(request->context);
    HOLD(request->files_lock);
    Reply refusal = check_may_take(&import);
    if (refusal.status)
        return refusal;
    if (!place_other_files(&import))
        return refuse_as_told(request->context);
    name_works(&import);
    if (!write_all(&import))
        return refuse_as_told(request->context);
    json_t *works = json_array();
    for (guint i = 0; i < import.arrivals->len; i++)
        json_array_append_new(works, json_pack("{s:s, s:s, s:b}", "name", import.names->pdata[i],
                                               "had", arrival_at(import.arrivals, i)->name,
                                               "wasHere", import.was_here[i]));
    return reply_json(works);
}
