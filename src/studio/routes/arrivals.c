#include "studio/routes/arrivals.h"

#include "base/inputs.h"
#include "base/text.h"
#include "io/settings/edit.h"
#include "io/settings/outline.h"
#include "jobs/publication/stored/memory.h"
#include "jobs/publication/stored/records.h"
#include "studio/routes/files.h"
#include "studio/routes/import.h"
#include "studio/routes/shelf.h"
#include "studio/worker/order.h"

#include <string.h>

/* The files lie in no real folder. A remembered path may lead some way out of them, so they are
 * taken to lie this deep. */
#define NOWHERE "/n/o/w/h/e/r/e"

const char *path_below(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static void clear_arrival(void *data)
{
    Arrival *arrival = data;
    g_free(arrival->name);
    g_free(arrival->file);
    g_free(arrival->text);
    g_free(arrival->made);
}

/* The folder that every file is in, unless it is itself a work's. */
static char *wrapping_of(GTree *files)
{
    GTreeNode *first = g_tree_node_first(files);
    const char *path = first ? g_tree_node_key(first) : "";
    g_autofree char *folder = g_strndup(path, strcspn(path, "/"));
    bool wraps = first && strcmp(folder, "out") != 0;
    FOR_EACH_NODE (node, files) {
        const char *below = path_below(g_tree_node_key(node), folder);
        wraps &= below && strcmp(below, STATE_FILE) != 0;
    }
    return wraps ? g_steal_pointer(&folder) : NULL;
}

/* The files of a bare output folder are put where such a folder usually is. */
static void unwrap(GTree **files)
{
    for (;;) {
        g_autofree char *folder = wrapping_of(*files);
        bool is_bare = g_tree_lookup(*files, STATE_FILE);
        if (!folder && !is_bare)
            return;
        g_autoptr(GTree) wrapped = *files;
        *files = file_tree_new();
        FOR_EACH_NODE (node, wrapped) {
            const char *path = g_tree_node_key(node);
            g_tree_insert(*files,
                          is_bare ? g_strconcat("out/opened/", path, NULL)
                                  : g_strdup(path_below(path, folder)),
                          g_bytes_ref(g_tree_node_value(node)));
        }
    }
}

static bool holds_folder(GTree *files, const char *folder)
{
    g_autofree char *start = g_strconcat(folder, "/", NULL);
    GTreeNode *node = g_tree_lower_bound(files, start);
    return node && g_str_has_prefix(g_tree_node_key(node), start);
}

static void add_settings_files(GArray *arrivals, GTree *files, Context *context)
{
    FOR_EACH_NODE (node, files) {
        const char *path = g_tree_node_key(node);
        if (!is_plain_name(path) || !g_str_has_suffix(path, WORK_SUFFIX))
            continue;
        char *name = g_strndup(path, strlen(path) - strlen(WORK_SUFFIX));
        Arrival arrival = {name, g_strdup(path),
                           shelf_decode(g_tree_node_value(node), path, context),
                           g_build_filename("out", name, NULL)};
        g_array_append_val(arrivals, arrival);
    }
}

static char *whole_path(const char *made, const char *way)
{
    g_autofree char *folder = g_build_filename(NOWHERE, made, NULL);
    g_autofree char *plain = g_uri_unescape_string(way, NULL);
    return g_canonicalize_filename(plain ? plain : way, folder);
}

/* A file that its settings name, as a path from the folder `home` of those settings. One from
 * outside that folder keeps only its name. */
static char *input_path(const char *made, const char *way, const char *home)
{
    g_autofree char *whole = whole_path(made, way), *name = g_path_get_basename(whole);
    return g_strdup(path_below(whole, home) ? path_below(whole, home) : name);
}

static void restore_inputs(GTree *files, const char *made, const json_t *memory, const char *home)
{
    const char *way = NULL;
    json_t *copy = NULL;
    json_object_foreach (json_object_get(memory, "copies"), way, copy) {
        g_autofree char *source = g_strconcat(made, "/", json_string_value(copy), NULL);
        g_autofree char *path = input_path(made, way, home);
        GBytes *bytes = g_tree_lookup(files, source);
        if (bytes && !g_tree_lookup(files, path) && is_plain_path(path))
            g_tree_insert(files, g_steal_pointer(&path), g_bytes_ref(bytes));
    }
}

static char *flag_value(Key key, const json_t *items, const char *made, const char *home)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < json_array_size(items); i++) {
        const char *item = json_string_value(json_array_get(items, i));
        if (item)
            g_ptr_array_add(texts, value_is_file(key, item) ? input_path(made, item, home)
                                                            : g_strdup(item));
    }
    g_ptr_array_add(texts, NULL);
    return texts->len > 1 ? g_strjoinv(", ", (char **)texts->pdata) : NULL;
}

/* A flag holds for every section too, whatever that says. */
static char *with_flag(const char *text, const char *name, const char *value, Context *context)
{
    g_autoptr(Outline) outline = outline_new(text);
    char *edited = edit_set(text, 0, name, value, context);
    FOR_EACH_LINE (line, outline)
        if (edited && line->section && g_strcmp0(line->key, name) == 0) {
            g_autofree char *before = edited;
            edited = edit_set(before, line->section, name, NULL, context);
        }
    return edited;
}

/* Its settings file, with its flags written into it. */
static char *remembered_text(const Publication *publication, const char *made, const char *home,
                             Context *context)
{
    const json_t *memory = publication_latest_memory(publication);
    const char *file = json_string_value(json_object_get(memory, "text")), *name = NULL;
    char *text = file ? g_strdup(file) : g_strdup_printf("[%s]\n", publication->job);
    json_t *items = NULL;
    json_object_foreach (json_object_get(memory, "flags"), name, items) {
        int key = setting_find_for(name, settings_scope(publication->job));
        if (key < 0 || !text)
            continue;
        g_autofree char *before = text, *value = flag_value((Key)key, items, made, home);
        text = with_flag(before, name, value, context);
    }
    return text;
}

/* The work whose file made the folder takes it, if that has no other. */
static Arrival *claim(GArray *arrivals, GTree *files, const char *made, const char *made_from)
{
    for (guint i = 0; i < arrivals->len; i++)
        if (strcmp(arrival_at(arrivals, i)->made, made) == 0)
            return arrival_at(arrivals, i);
    for (guint i = 0; i < arrivals->len; i++) {
        Arrival *arrival = arrival_at(arrivals, i);
        if (arrival->file && g_strcmp0(arrival->file, path_below(made_from, NOWHERE)) == 0 &&
            !holds_folder(files, arrival->made)) {
            g_free(arrival->made);
            arrival->made = g_strdup(made);
            return arrival;
        }
    }
    return NULL;
}

static void add_output_folder(GArray *arrivals, GTree *files, const char *state, Context *context)
{
    g_autofree char *made = g_path_get_dirname(state);
    g_autoptr(Publication) publication = state_read(g_tree_lookup(files, state), state, context);
    const json_t *memory = publication_latest_memory(publication);
    if (!memory)
        return;
    const char *way = json_string_value(json_object_get(memory, "file"));
    /* With no file, it was made from where out/ is. */
    g_autofree char *made_from = whole_path(made, way ? way : "../../-");
    g_autofree char *home = g_path_get_dirname(made_from);
    restore_inputs(files, made, memory, home);
    Arrival *owner = claim(arrivals, files, made, made_from);
    /* A book keeps its last flags, so its fields should show them. */
    if (owner && settings_scope(publication->job) == FOR_BOOK &&
        g_strcmp0(owner->text, json_string_value(json_object_get(memory, "text"))) == 0) {
        g_free(owner->text);
        owner->text = remembered_text(publication, made, home, context);
    }
    if (owner)
        return;
    g_autofree char *name = g_path_get_basename(made);
    if (!is_plain_name(name))
        return;
    Arrival arrival = {g_steal_pointer(&name), NULL,
                       remembered_text(publication, made, home, context), g_steal_pointer(&made)};
    g_array_append_val(arrivals, arrival);
}

/* Not one that was put aside. */
static bool is_live_state(const char *path)
{
    return g_str_has_suffix(path, "/" STATE_FILE) &&
           !g_regex_match_simple("^removed/|/(replaced-\\d+|UNFINISHED|\\.[^/]*)/", path, 0, 0);
}

GArray *arrivals_find(GTree **files, Context *context)
{
    GArray *arrivals = g_array_new(false, false, sizeof(Arrival));
    g_array_set_clear_func(arrivals, clear_arrival);
    unwrap(files);
    add_settings_files(arrivals, *files, context);
    g_autoptr(GPtrArray) states = g_ptr_array_new();
    FOR_EACH_NODE (node, *files)
        if (is_live_state(g_tree_node_key(node)))
            g_ptr_array_add(states, g_tree_node_key(node));
    for (guint i = 0; i < states->len; i++)
        add_output_folder(arrivals, *files, states->pdata[i], context);
    return arrivals;
}
