#include "base/inputs.h"

#include "base/fence.h"
#include "base/text.h"

#include <string.h>

Inputs *inputs_new(void)
{
    Inputs *inputs = g_new(Inputs, 1);
    *inputs = (Inputs){.copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       .read = text_tree_new(g_free)};
    return inputs;
}

void inputs_free(Inputs *inputs)
{
    if (!inputs)
        return;
    g_hash_table_unref(inputs->copies);
    g_tree_unref(inputs->read);
    g_free(inputs);
}

Context *inputs_enter(Context *inner, const Context *outer, Inputs *inputs)
{
    *inner = *outer;
    inner->inputs = inputs;
    return inner;
}

const char *input_stand_in(const char *path, const Context *context)
{
    if (!context || !context->inputs)
        return path;
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    const char *copy = g_hash_table_lookup(context->inputs->copies, whole);
    bool stands_in = copy && g_file_test(copy, G_FILE_TEST_IS_REGULAR) &&
                     (context->inputs->copies_first || !g_file_test(path, G_FILE_TEST_EXISTS));
    return stands_in ? copy : path;
}

const char *input_locate(const char *path, Context *context)
{
    const char *located = input_stand_in(path, context);
    if (!fence_check(located, context))
        return NULL;
    if (context && context->inputs && !fence_is_ours(path, context->host))
        g_tree_insert(context->inputs->read, g_canonicalize_filename(path, NULL),
                      g_strdup(located));
    return located;
}

GPtrArray *inputs_in_folder(const char *folder, const Context *context)
{
    g_autoptr(GTree) names = text_tree_new(NULL);
    g_autoptr(GDir) directory = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
        g_tree_insert(names, g_strdup(name), NULL);
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autoptr(GList) copied =
        context && context->inputs ? g_hash_table_get_keys(context->inputs->copies) : NULL;
    for (const GList *each = copied; each; each = each->next) {
        g_autofree char *parent = g_path_get_dirname(each->data);
        if (strcmp(parent, whole) == 0)
            g_tree_insert(names, g_path_get_basename(each->data), NULL);
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_NODE (node, names)
        g_ptr_array_add(paths, g_build_filename(folder, g_tree_node_key(node), NULL));
    return paths;
}

char *path_from(const char *folder, const char *path)
{
    g_autofree char *base = g_canonicalize_filename(folder, NULL),
                    *whole = g_canonicalize_filename(path, NULL);
    g_auto(GStrv) up = g_strsplit(base + 1, "/", -1);
    g_auto(GStrv) down = g_strsplit(whole + 1, "/", -1);
    int shared = 0;
    while (up[shared] && down[shared] && down[shared + 1] && strcmp(up[shared], down[shared]) == 0)
        shared++;
    GString *way = g_string_new("");
    for (int i = shared; up[i]; i++)
        g_string_append(way, "../");
    g_autofree char *rest = g_strjoinv("/", down + shared);
    return g_string_free(g_string_append(way, rest), false);
}

char *path_via(const char *folder, const char *way)
{
    g_autofree char *path = g_build_filename(folder, way, NULL);
    return path_from(".", path);
}
