#include "jobs/publication/stored/memory.h"

#include "base/text.h"
#include "io/store/file.h"

#include <string.h>

enum { NAME_DIGITS = 8, LONGEST_COPY_NAME = 100 };

const char *memory_value(const json_t *memory, Key key)
{
    return json_string_value(
        json_object_get(json_object_get(memory, "values"), setting_table[key].name));
}

/* Puzzle files may be huge, and their puzzles are held anyway. A class list may have more in it
 * than should lie beside the sheets. */
static void add_uncopied(const Settings *settings, GTree *paths)
{
    static const Key keys[] = {KEY_FROM, KEY_AVOID, KEY_WITH, KEY_NAMES, KEY_EDITION_OF};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        for (char **path = settings_value(settings, keys[i])->texts; *path; path++)
            g_tree_insert(paths, g_canonicalize_filename(*path, NULL), paths);
}

static char *name_copy(const char *original, GBytes *bytes)
{
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
    g_autofree char *base = g_path_get_basename(original);
    g_strcanon(base, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-", '_');
    return g_strdup_printf(COPY_PREFIX "%.*s-%s", NAME_DIGITS, digest,
                           base + MAX((int)strlen(base) - LONGEST_COPY_NAME, 0));
}

json_t *memory_new(Publication *publication, const char *folder, const Settings *settings,
                   const Inputs *inputs, const bool *is_passing)
{
    json_t *memory = settings_remember(settings, folder, is_passing), *copies = json_object();
    g_autoptr(GTree) uncopied = text_tree_new(NULL);
    add_uncopied(settings, uncopied);
    for (int i = 0; i < settings_section_count(settings); i++)
        add_uncopied(settings_section(settings, i), uncopied);
    FOR_EACH_NODE (node, inputs->read) {
        const char *original = g_tree_node_key(node), *source = g_tree_node_value(node);
        bool is_copied =
            !g_tree_lookup(uncopied, original) && g_file_test(source, G_FILE_TEST_IS_REGULAR);
        g_autoptr(GBytes) bytes = is_copied ? file_read(source, NULL) : NULL;
        if (!bytes)
            continue;
        g_autofree char *name = name_copy(original, bytes), *way = path_remember(folder, original);
        g_autofree char *base = g_filename_display_basename(original);
        g_autofree char *label = g_strconcat("the file ", base, NULL);
        json_object_set_new(copies, way, json_string(name));
        json_object_set_new(json_object_get(memory, "values"), label, json_string(name));
        g_tree_insert(publication->uncopied, g_steal_pointer(&name), g_strdup(source));
    }
    json_object_set_new(memory, "copies", copies);
    return memory;
}

const char *memory_add(Publication *publication, json_t *memory)
{
    g_autofree char *text = json_dumps(memory, JSON_COMPACT | JSON_SORT_KEYS);
    const char *name = publication_take(publication, text_digest(text, NAME_DIGITS));
    json_object_set_new(publication->settings, name, memory);
    return name;
}

/* It goes into a path, so it must be one that a build could have written. */
static const char *copy_name(const json_t *value)
{
    const char *name = json_string_value(value);
    return name && g_str_has_prefix(name, COPY_PREFIX) && !strchr(name, '/') ? name : NULL;
}

void memory_lend_copies(const Publication *publication, const char *folder, const json_t *memory,
                        Inputs *inputs)
{
    const char *way = NULL;
    json_t *copy = NULL;
    json_object_foreach (json_object_get(memory, "copies"), way, copy) {
        if (!copy_name(copy))
            continue;
        const char *source = g_tree_lookup(publication->uncopied, copy_name(copy));
        g_autofree char *original = path_recall(folder, way);
        g_hash_table_insert(inputs->copies, g_canonicalize_filename(original, NULL),
                            source ? g_strdup(source)
                                   : g_build_filename(folder, copy_name(copy), NULL));
    }
}

Settings *memory_settings(const char *folder, const json_t *memory, Scope scope, Context *context)
{
    g_autoptr(Settings) settings = settings_new(scope);
    return settings_recall_file(settings, memory, folder, context) &&
                   settings_recall_flags(settings, memory, folder, NULL, context)
               ? g_steal_pointer(&settings)
               : NULL;
}

GTree *memory_copies(const Publication *publication)
{
    GTree *names = text_tree_new(NULL);
    const char *key = NULL, *way = NULL;
    json_t *memory = NULL, *copy = NULL;
    json_object_foreach (publication->settings, key, memory)
        json_object_foreach (json_object_get(memory, "copies"), way, copy)
            if (copy_name(copy))
                g_tree_insert(names, g_strdup(copy_name(copy)), names);
    return names;
}

static void carry(const Publication *publication, const char *name, json_t *kept)
{
    if (memory_named(publication, name))
        json_object_set(kept, name, memory_named(publication, name));
}

void memory_prune(Publication *publication)
{
    json_t *kept = json_object();
    for (int number = 1; number <= publication_latest(publication); number++)
        carry(publication, publication_version(publication, number)->settings, kept);
    FOR_EACH_PLACE (place, publication->places)
        carry(publication, place->labels.style, kept);
    json_decref(publication->settings);
    publication->settings = kept;
}
