#include "studio/routes/tree.h"

#include "base/text.h"
#include "io/store/file.h"

#include <glib/gstdio.h>

GPtrArray *tree_names(const char *path)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    text_sort(names);
    return names;
}

static void walk_below(const char *folder, const char *relative, TreeVisitor visit, void *data)
{
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    GStatBuf status;
    if (g_lstat(path, &status) == 0 && S_ISREG(status.st_mode))
        visit(data, relative, status.st_size);
    g_autoptr(GPtrArray) names = tree_names(path);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *below = g_build_filename(relative, names->pdata[i], NULL);
        walk_below(folder, below, visit, data);
    }
}

void tree_walk(const char *folder, TreeVisitor visit, void *data)
{
    walk_below(folder, "", visit, data);
}

static void add_bytes(void *sum, const char *name G_GNUC_UNUSED, gint64 bytes)
{
    enum { BLOCK = 4096 }; /* which even an empty file costs */
    *(gint64 *)sum += bytes + BLOCK;
}

gint64 tree_bytes(const char *folder)
{
    gint64 sum = 0;
    tree_walk(folder, add_bytes, &sum);
    return sum;
}

typedef struct {
    const char *from, *to;
    Context *context;
    bool good;
} Copying;

static void copy_file(void *data, const char *name, gint64 size G_GNUC_UNUSED)
{
    Copying *copying = data;
    g_autofree char *from = g_build_filename(copying->from, name, NULL);
    g_autofree char *to = g_build_filename(copying->to, name, NULL);
    g_autoptr(GBytes) bytes = copying->good ? file_read(from, copying->context) : NULL;
    copying->good = bytes && file_replace(to, bytes, copying->context);
}

bool tree_copy(const char *from, const char *to, Context *context)
{
    Copying copying = {from, to, context, true};
    tree_walk(from, copy_file, &copying);
    return copying.good;
}

void tree_remove(const char *path)
{
    g_autoptr(GPtrArray) names = tree_names(path);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *below = g_build_filename(path, names->pdata[i], NULL);
        tree_remove(below);
    }
    (void)g_remove(path);
}
