#include "io/store/folder.h"

#include "base/text.h"
#include "io/store/commit.h"
#include "io/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { KEPT_FILES_NAMED = 3 };

struct Folder {
    char *path, *owner;
    int lock;
    GPtrArray *made; /* the folders that we made, innermost first: they go again if left empty */
    Listing *earlier, *written, *stale;
    char *replaced;          /* the folder for the files that this run keeps, once there is one */
    GPtrArray *kept;         /* their names, if the user has not been warned of them */
    GPtrArray *kept_puzzles; /* the names that earlier puzzles get */
};

const char *folder_name(const Folder *folder)
{
    return folder->path;
}

char *folder_path(const Folder *folder, const char *name)
{
    return g_build_filename(folder->path, name, NULL);
}

bool folder_has(const Folder *folder, const char *name)
{
    g_autofree char *path = folder_path(folder, name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

char *folder_recall(const char *path, const char *name)
{
    g_autofree char *unmoved = g_build_filename(path, COMMITTED, name, NULL);
    g_autofree char *moved = g_build_filename(path, name, NULL);
    char *text = NULL;
    if (!g_file_get_contents(unmoved, &text, NULL, NULL))
        g_file_get_contents(moved, &text, NULL, NULL);
    return text;
}

static bool read_manifest(Folder *folder, Context *context)
{
    g_autofree char *path = folder_path(folder, MANIFEST), *text = NULL;
    if (!folder->owner || !g_file_get_contents(path, &text, NULL, NULL))
        return true;
    char *rest = text, *owner = text_next_line(&rest);
    listing_parse(folder->earlier, rest);
    bool in_use = folder_has(folder, PUZZLES_FILE);
    FOR_EACH_FILE (node, folder->earlier)
        in_use = in_use || folder_has(folder, g_tree_node_key(node));
    if (!owner || strcmp(owner, folder->owner) == 0 || !in_use)
        return true;
    return fail_input(context,
                      "%s holds the output of `kropki %.20s`" REMEDY
                      "choose another folder with `output`",
                      folder->path, owner);
}

static bool make(Folder *folder, Context *context)
{
    char *path = g_canonicalize_filename(folder->path, NULL);
    for (; !g_file_test(path, G_FILE_TEST_EXISTS); path = g_path_get_dirname(path))
        g_ptr_array_add(folder->made, path);
    g_free(path);
    return (g_mkdir_with_parents(folder->path, 0777) == 0 &&
            (folder->lock = open(folder->path, O_RDONLY | O_DIRECTORY)) >= 0) ||
           file_fail("make this folder", folder->path, context);
}

static bool lock(Folder *folder, Context *context)
{
    int problem = flock(folder->lock, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    if (problem == EWOULDBLOCK) {
        close(folder->lock);
        folder->lock = -1;
        return fail(at_file(context, folder->path),
                    "another build is writing here" REMEDY
                    "wait for it, or choose another folder with `output`");
    }
    if (problem)
        warn(at_file(context, folder->path),
             "this folder cannot be locked: %s" REMEDY "run only one build in it at a time",
             g_strerror(problem));
    return access(folder->path, W_OK) == 0 || file_fail("write here", folder->path, context);
}

Folder *folder_open(const char *path, const char *owner, FolderAccess access, Context *context)
{
    g_autoptr(Folder) folder = g_new(Folder, 1);
    *folder = (Folder){.path = g_strdup(path),
                       .owner = g_strdup(owner),
                       .lock = -1,
                       .made = g_ptr_array_new_with_free_func(g_free),
                       .earlier = listing_new(),
                       .written = listing_new(),
                       .stale = listing_new(),
                       .kept = g_ptr_array_new_with_free_func(g_free),
                       .kept_puzzles = g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *puzzles = folder_path(folder, PUZZLES_FILE);
    if (!file_check_links(owner ? puzzles : path, context))
        return NULL;
    if (access == FOLDER_WRITE &&
        !(make(folder, context) && lock(folder, context) && commit_recover(path, context)))
        return NULL;
    return read_manifest(folder, context) ? g_steal_pointer(&folder) : NULL;
}

void folder_close(Folder *folder)
{
    if (!folder)
        return;
    if (folder->lock >= 0) {
        commit_abandon(folder->path);
        for (guint i = 0; i < folder->made->len; i++)
            (void)g_rmdir(folder->made->pdata[i]);
        close(folder->lock);
    }
    g_ptr_array_unref(folder->made);
    g_tree_unref(folder->earlier);
    g_tree_unref(folder->written);
    g_tree_unref(folder->stale);
    g_ptr_array_unref(folder->kept);
    g_free(folder->replaced);
    g_ptr_array_unref(folder->kept_puzzles);
    g_free(folder->path);
    g_free(folder->owner);
    g_free(folder);
}

GPtrArray *folder_earlier_files(const Folder *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_FILE (node, folder->earlier)
        g_ptr_array_add(names, g_strdup(g_tree_node_key(node)));
    return names;
}

/* The file gets the mode of the one called `model`. What would stop its move into place must be
 * found now, while nothing has changed. */
static bool stage(Folder *folder, const char *name, const char *model, GBytes *bytes,
                  Context *context)
{
    g_assert(folder->lock >= 0);
    g_autofree char *staged = g_build_filename(folder->path, STAGING, name, NULL);
    g_autofree char *target = folder_path(folder, name), *model_path = folder_path(folder, model);
    return context_may_go_on(context) && file_check_target(target, context) &&
           file_stage(staged, model_path, bytes, context);
}

static char *first_free_name(const Folder *folder, const char *before, const char *after)
{
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s%d%s", before, number, after);
        if (!folder_has(folder, name) &&
            !g_ptr_array_find_with_equal_func(folder->kept_puzzles, name, g_str_equal, NULL))
            return g_steal_pointer(&name);
    }
}

static bool is_edited(const Folder *folder, const char *name, GBytes *present)
{
    return !listing_has(folder->earlier, name, present);
}

/* Everything that is kept passes through here. */
static bool keep(Folder *folder, const char *name, GBytes *present, Context *context)
{
    if (strcmp(name, PUZZLES_FILE) == 0 || strcmp(name, BUILT_FILE) == 0) {
        char *copy = first_free_name(folder, "puzzles-", ".jsonl");
        g_ptr_array_add(folder->kept_puzzles, copy);
        return stage(folder, copy, PUZZLES_FILE, present, context);
    }
    if (!folder->replaced)
        folder->replaced = first_free_name(folder, "replaced-", "");
    g_autofree char *copy = g_build_filename(folder->replaced, name, NULL);
    g_autofree char *path = folder_path(folder, name);
    if (!stage(folder, copy, name, present, context))
        return false;
    if (is_edited(folder, name, present))
        warn(context, "%s is not as a build left it, so it is kept as %s", path, copy);
    else
        g_ptr_array_add(folder->kept, g_strdup(name));
    return true;
}

/* Sets `*present` to the bytes of the file that has this name now, if one has. */
static bool read_present(const Folder *folder, const char *name, GBytes **present, Context *context)
{
    g_autofree char *path = folder_path(folder, name);
    return !g_file_test(path, G_FILE_TEST_IS_REGULAR) || (*present = file_read(path, context));
}

bool folder_add(Folder *folder, const char *name, GBytes *bytes, Keeping keeping, Context *context)
{
    g_autoptr(GBytes) present = NULL;
    if (keeping != KEEP_NEVER && !read_present(folder, name, &present, context))
        return false;
    bool at_risk = present && !g_bytes_equal(present, bytes) &&
                   (keeping == KEEP_ALWAYS || is_edited(folder, name, present));
    if (at_risk && !keep(folder, name, present, context))
        return false;
    /* These two are what the other files are made from, so they never go stale. */
    if (strcmp(name, PUZZLES_FILE) != 0 && !g_str_has_prefix(name, MEMORY))
        listing_add(folder->written, name, bytes);
    return stage(folder, name, strcmp(name, BUILT_FILE) == 0 ? PUZZLES_FILE : name, bytes, context);
}

bool folder_remove(Folder *folder, const char *name, Keeping keeping, Context *context)
{
    if (g_tree_lookup(folder->written, name) || g_tree_lookup(folder->stale, name))
        return true;
    g_autofree char *path = folder_path(folder, name);
    g_autoptr(GBytes) present = NULL;
    if (!read_present(folder, name, &present, context) ||
        (present && keeping == KEEP_ALWAYS && !keep(folder, name, present, context)))
        return false;
    if (present && keeping == KEEP_IF_EDITED && is_edited(folder, name, present))
        warn(context, "%s is from an earlier build, but has been changed since, so it stays", path);
    else if (present)
        listing_add(folder->stale, name, present);
    g_tree_remove(folder->earlier, name);
    return true;
}

static bool stage_manifest(Folder *folder, Context *context)
{
    FOR_EACH_FILE (node, folder->written)
        g_tree_insert(folder->earlier, g_strdup(g_tree_node_key(node)),
                      g_strdup(g_tree_node_value(node)));
    GString *text = g_string_append_c(g_string_new(folder->owner), '\n');
    listing_write(folder->earlier, text);
    g_autoptr(GBytes) manifest = g_string_free_to_bytes(text);
    return stage(folder, MANIFEST, MANIFEST, manifest, context);
}

static void tell_of_kept(const Folder *folder, Context *context)
{
    const GPtrArray *kept = folder->kept;
    g_autofree char *puzzles = text_join(folder->kept_puzzles);
    if (folder->kept_puzzles->len > 0)
        tell(context, "Kept the earlier " PUZZLES_FILE " as %s.", puzzles);
    if (kept->len > KEPT_FILES_NAMED) {
        tell(context, "Kept %u earlier files in %s/.", kept->len, folder->replaced);
    } else if (kept->len > 0) {
        g_autofree char *names = text_join(kept);
        tell(context, "Kept the earlier %s in %s/.", names, folder->replaced);
    }
}

bool folder_commit(Folder *folder, Context *context)
{
    if ((folder->owner && !stage_manifest(folder, context)) ||
        !commit_staged(folder->path, folder->stale, context))
        return false;
    for (guint i = 0; i < folder->made->len; i++) {
        g_autofree char *parent = g_path_get_dirname(folder->made->pdata[i]);
        file_sync_folder(parent, context);
    }
    tell_of_kept(folder, context);
    return true;
}
