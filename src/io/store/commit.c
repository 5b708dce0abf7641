#include "io/store/commit.h"

#include "io/store/file.h"

#include <glib/gstdio.h>
#include <string.h>

/* A listing of the files that are to go. It stays in UNFINISHED until all else is done. */
#define STALE ".kropki-stale"

static bool is_real_folder(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Calls `visit` on each thing in a tree, and on a folder after what it holds. */
static void walk(const char *path, void (*visit)(const char *path, Context *context),
                 Context *context)
{
    g_autoptr(GPtrArray) names = is_real_folder(path) ? file_names_in(path) : g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *inner = g_build_filename(path, names->pdata[i], NULL);
        walk(inner, visit, context);
    }
    visit(path, context);
}

static void remove_one(const char *path, Context *context G_GNUC_UNUSED)
{
    (void)g_remove(path);
}

static void sync_if_folder(const char *path, Context *context)
{
    if (is_real_folder(path))
        file_sync_folder(path, context);
}

void commit_abandon(const char *folder)
{
    g_autofree char *staging = g_build_filename(folder, STAGING, NULL);
    walk(staging, remove_one, NULL);
}

/* Leaves the folders themselves, and the list of stale files. */
static bool move_tree(const char *from, const char *to, Context *context)
{
    if (!is_real_folder(from))
        return file_move(from, to, context);
    if (g_mkdir_with_parents(to, 0777) != 0)
        return file_fail("make this folder", to, context);
    g_autoptr(GPtrArray) names = file_names_in(from);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *source = g_build_filename(from, names->pdata[i], NULL);
        g_autofree char *target = g_build_filename(to, names->pdata[i], NULL);
        if (strcmp(names->pdata[i], STALE) != 0 && !move_tree(source, target, context))
            return false;
        if (is_real_folder(source))
            (void)g_rmdir(source);
    }
    file_sync_folder(to, context);
    return true;
}

static void remove_empty_folders(const char *folder, const char *name)
{
    g_autofree char *parent = g_path_get_dirname(name),
                    *path = g_build_filename(folder, parent, NULL);
    if (!strchr(name, '/'))
        return;
    (void)g_rmdir(path);
    remove_empty_folders(folder, parent);
}

/* After a kill, the user may have changed a stale file before the build is finished. */
static void remove_stale_files(const char *folder, const char *list, Context *context)
{
    g_autofree char *text = NULL;
    g_autoptr(GTree) stale = listing_new();
    if (g_file_get_contents(list, &text, NULL, NULL))
        listing_parse(stale, text);
    FOR_EACH_NODE (node, stale) {
        const char *name = g_tree_node_key(node);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GBytes) bytes = file_read(path, NULL);
        if (bytes && listing_has(stale, name, bytes) && g_unlink(path) != 0)
            warn(at_file(context, path),
                 "this is out of date, but could not be removed" REMEDY "remove it");
        remove_empty_folders(folder, name);
    }
}

static bool finish(const char *folder, Context *context)
{
    g_autofree char *committed = g_build_filename(folder, COMMITTED, NULL);
    g_autofree char *list = g_build_filename(committed, STALE, NULL);
    if (!move_tree(committed, folder, context))
        return false;
    remove_stale_files(folder, list, context);
    (void)g_unlink(list);
    if (g_rmdir(committed) != 0)
        return file_fail("remove this folder", committed, context);
    file_sync_folder(folder, context);
    return true;
}

static bool stage_stale_list(const char *path, Listing *stale, Context *context)
{
    GString *text = g_string_new("");
    listing_write(stale, text);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    return file_stage(path, path, bytes, context);
}

bool commit_staged(const char *folder, Listing *stale, Context *context)
{
    g_autofree char *staging = g_build_filename(folder, STAGING, NULL);
    g_autofree char *committed = g_build_filename(folder, COMMITTED, NULL);
    g_autofree char *list = g_build_filename(staging, STALE, NULL);
    if (!stage_stale_list(list, stale, context))
        return false;
    walk(staging, sync_if_folder, context);
    if (g_rename(staging, committed) != 0)
        return file_fail("write here", folder, context);
    file_sync_folder(folder, context);
    return finish(folder, context);
}

bool commit_adopt(const char *folder, Context *context)
{
    g_autofree char *list = g_build_filename(folder, COMMITTED, STALE, NULL);
    g_autoptr(GTree) none = listing_new();
    return g_file_test(list, G_FILE_TEST_EXISTS) || stage_stale_list(list, none, context);
}

bool commit_recover(const char *folder, Context *context)
{
    g_autofree char *committed = g_build_filename(folder, COMMITTED, NULL);
    g_autofree char *list = g_build_filename(committed, STALE, NULL);
    commit_abandon(folder);
    if (!g_file_test(list, G_FILE_TEST_EXISTS))
        return g_rmdir(committed) == 0 || !g_file_test(committed, G_FILE_TEST_EXISTS) ||
               fail(context,
                    "%s is in the way" REMEDY "rename it, or choose another folder with `output`",
                    committed);
    warn(at_file(context, folder),
         "an earlier build was cut off while moving its files in" REMEDY "finishing that first");
    return finish(folder, context);
}
