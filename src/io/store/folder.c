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
    char *path;
    int lock;
    GPtrArray *made; /* the folders that we made, innermost first: they go again if left empty */
    Listing *listing, *stale;
    GHashTable *written; /* the names of this build's files */
    char *replaced;      /* the folder for the files that this run keeps, once there is one */
    GPtrArray *kept;     /* their names, if the user has not been warned of them */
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

GBytes *folder_read(const Folder *folder, const char *name)
{
    g_autofree char *unmoved = g_build_filename(folder->path, COMMITTED, name, NULL);
    g_autofree char *moved = folder_path(folder, name);
    GBytes *bytes = file_read(unmoved, NULL);
    return bytes || !g_file_test(moved, G_FILE_TEST_IS_REGULAR) ? bytes : file_read(moved, NULL);
}

char *folder_read_text(const Folder *folder, const char *name)
{
    g_autoptr(GBytes) bytes = folder_read(folder, name);
    gsize length = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &length) : NULL;
    return bytes ? g_strndup(length ? data : "", length) : NULL;
}

GPtrArray *folder_list(const Folder *folder, const char *inner)
{
    g_autofree char *path = folder_path(folder, inner);
    GPtrArray *names = file_names_in(path);
    text_sort(names);
    return names;
}

char *folder_free_name(const Folder *folder, const char *before, const char *after)
{
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s%d%s", before, number, after);
        if (!folder_has(folder, name))
            return g_steal_pointer(&name);
    }
}

Listing *folder_listing(const Folder *folder)
{
    return folder->listing;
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

static bool lock(Folder *folder, bool waits, Context *context)
{
    int problem = flock(folder->lock, LOCK_EX | (waits ? 0 : LOCK_NB)) == 0 ? 0 : errno;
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

Folder *folder_open(const char *path, FolderAccess access, Context *context)
{
    g_autoptr(Folder) folder = g_rc_box_new(Folder);
    *folder = (Folder){.path = g_strdup(path),
                       .lock = -1,
                       .made = g_ptr_array_new_with_free_func(g_free),
                       .listing = listing_new(),
                       .stale = listing_new(),
                       .written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       .kept = g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *puzzles = folder_path(folder, PUZZLES_FILE),
                    *state = folder_path(folder, STATE_FILE);
    if (!file_check_links(puzzles, context) || !file_check_links(state, context))
        return NULL;
    bool is_open = access == FOLDER_READ ||
                   (make(folder, context) && lock(folder, access == FOLDER_WAIT, context) &&
                    commit_recover(path, context));
    return is_open ? g_steal_pointer(&folder) : NULL;
}

Folder *folder_ref(Folder *folder)
{
    return g_rc_box_acquire(folder);
}

/* Drops whatever was not committed. */
static void unlock(Folder *folder)
{
    if (folder->lock < 0)
        return;
    commit_abandon(folder->path);
    for (guint i = 0; i < folder->made->len; i++)
        (void)g_rmdir(folder->made->pdata[i]);
    close(folder->lock);
    folder->lock = -1;
}

static void clear_folder(void *data)
{
    Folder *folder = data;
    unlock(folder);
    g_ptr_array_unref(folder->made);
    g_tree_unref(folder->listing);
    g_tree_unref(folder->stale);
    g_hash_table_unref(folder->written);
    g_ptr_array_unref(folder->kept);
    g_free(folder->replaced);
    g_free(folder->path);
}

void folder_unref(Folder *folder)
{
    if (folder)
        g_rc_box_release_full(folder, clear_folder);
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

static bool is_edited(const Folder *folder, const char *name, GBytes *present)
{
    return !listing_has(folder->listing, name, present);
}

/* Everything that is kept passes through here. */
static bool keep(Folder *folder, const char *name, GBytes *present, Context *context)
{
    if (!folder->replaced)
        folder->replaced = folder_free_name(folder, "replaced-", "");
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
    if (keeping != KEEP_NEVER)
        listing_add(folder->listing, name, bytes);
    g_hash_table_add(folder->written, g_strdup(name));
    /* The state holds all that the records do, so it starts out as private as they are. */
    bool is_new_state = keeping == KEEP_NEVER && !folder_has(folder, name);
    return stage(folder, name, is_new_state ? PUZZLES_FILE : name, bytes, context);
}

bool folder_remove(Folder *folder, const char *name, Keeping keeping, Context *context)
{
    if (g_hash_table_contains(folder->written, name) || g_tree_lookup(folder->stale, name))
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
    g_tree_remove(folder->listing, name);
    return true;
}

static void tell_of_kept(const Folder *folder, Context *context)
{
    const GPtrArray *kept = folder->kept;
    if (kept->len > KEPT_FILES_NAMED) {
        tell(context, "Kept %u earlier files in %s/.", kept->len, folder->replaced);
    } else if (kept->len > 0) {
        g_autofree char *names = text_join(kept);
        tell(context, "Kept the earlier %s in %s/.", names, folder->replaced);
    }
}

bool folder_commit(Folder *folder, Context *context)
{
    if (!commit_staged(folder->path, folder->stale, context))
        return false;
    for (guint i = 0; i < folder->made->len; i++) {
        g_autofree char *parent = g_path_get_dirname(folder->made->pdata[i]);
        file_sync_folder(parent, context);
    }
    tell_of_kept(folder, tagged(context, "change"));
    unlock(folder);
    return true;
}
