#include "io/store/folder.h"

#include "base/text.h"
#include "io/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define STAGING ".kropki-staging"
#define COMMITTED "UNFINISHED"
/* The owner's name, then "digest name" for each file that a build wrote. */
#define MANIFEST ".kropki-files"

#define FOR_EACH_FILE(node, tree)                                                                  \
    for (GTreeNode * (node) = g_tree_node_first(tree); (node); (node) = g_tree_node_next(node))

struct Folder {
    char *path, *owner;
    int lock;
    bool made;      /* by us, so it goes again if nothing is committed */
    GTree *earlier; /* digests by name, from the manifest */
    GTree *stale;   /* those of them that are to go */
    GTree *written; /* digests by name, for this build */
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

static bool is_real_folder(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) directory = is_real_folder(path) ? g_dir_open(path, 0, NULL) : NULL;
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_tree(inner);
    }
    (void)g_remove(path);
}

/* The manifest moves last: while it is there, the folder is known to be ours. */
static bool move_tree(const char *from, const char *to, Context *context)
{
    if (!is_real_folder(from))
        return g_rename(from, to) == 0 || file_fail("put it in place", to, context);
    if (g_mkdir_with_parents(to, 0777) != 0)
        return file_fail("make this folder", to, context);
    for (int manifest = 0; manifest < 2; manifest++) {
        g_autoptr(GDir) directory = g_dir_open(from, 0, NULL);
        g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
        for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
            if (manifest || strcmp(name, MANIFEST) != 0)
                g_ptr_array_add(names, g_strdup(name));
        for (guint i = 0; i < names->len; i++) {
            g_autofree char *source = g_build_filename(from, names->pdata[i], NULL);
            g_autofree char *target = g_build_filename(to, names->pdata[i], NULL);
            if (!move_tree(source, target, context))
                return false;
        }
    }
    return g_rmdir(from) == 0 || file_fail("remove this folder", from, context);
}

static bool recover(Folder *folder, Context *context)
{
    g_autofree char *staging = folder_path(folder, STAGING),
                    *committed = folder_path(folder, COMMITTED);
    remove_tree(staging);
    if (!folder_has(folder, COMMITTED "/" MANIFEST))
        return g_rmdir(committed) == 0 || !folder_has(folder, COMMITTED) ||
               fail(context,
                    "%s is in the way" REMEDY "rename it, or choose another folder with `output`",
                    committed);
    warn(at_file(context, folder->path),
         "an earlier build was cut off while moving its files in" REMEDY "finishing that first");
    return move_tree(committed, folder->path, context);
}

static bool read_manifest(Folder *folder, Context *context)
{
    g_autofree char *path = folder_path(folder, MANIFEST), *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return true;
    char *rest = text, *owner = text_next_line(&rest);
    for (char *line = NULL; (line = text_next_line(&rest));) {
        char *name = strchr(line, ' ');
        if (name && name[1] != '/' && !strstr(name, ".."))
            g_tree_insert(folder->earlier, g_strdup(name + 1),
                          g_strndup(line, (gsize)(name - line)));
    }
    bool in_use = folder_has(folder, "puzzles.jsonl");
    FOR_EACH_FILE (node, folder->earlier)
        in_use = in_use || folder_has(folder, g_tree_node_key(node));
    if (!owner || strcmp(owner, folder->owner) == 0 || !in_use)
        return true;
    return fail_input(context,
                      "%s holds the output of `kropki %.20s`" REMEDY
                      "choose another folder with `output`",
                      folder->path, owner);
}

static bool lock(Folder *folder, Context *context)
{
    folder->made = !g_file_test(folder->path, G_FILE_TEST_EXISTS);
    if (g_mkdir_with_parents(folder->path, 0777) != 0 ||
        (folder->lock = open(folder->path, O_RDONLY | O_DIRECTORY)) < 0)
        return file_fail("make this folder", folder->path, context);
    if (flock(folder->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(folder->lock);
        folder->lock = -1;
        return fail(at_file(context, folder->path),
                    "another build is writing here" REMEDY
                    "wait for it, or choose another folder with `output`");
    }
    return access(folder->path, W_OK) == 0 || file_fail("write here", folder->path, context);
}

static int compare_names(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

Folder *folder_open(const char *path, const char *owner, FolderAccess access, Context *context)
{
    g_autoptr(Folder) folder = g_new(Folder, 1);
    *folder = (Folder){.path = g_strdup(path),
                       .owner = g_strdup(owner),
                       .lock = -1,
                       .earlier = g_tree_new_full(compare_names, NULL, g_free, g_free),
                       .stale = g_tree_new_full(compare_names, NULL, NULL, NULL),
                       .written = g_tree_new_full(compare_names, NULL, g_free, g_free)};
    if (access == FOLDER_WRITE && !(lock(folder, context) && recover(folder, context)))
        return NULL;
    return read_manifest(folder, context) ? g_steal_pointer(&folder) : NULL;
}

void folder_close(Folder *folder)
{
    if (!folder)
        return;
    if (folder->lock >= 0) {
        g_autofree char *staging = folder_path(folder, STAGING);
        remove_tree(staging);
        if (folder->made)
            g_rmdir(folder->path);
        close(folder->lock);
    }
    g_tree_unref(folder->stale);
    g_tree_unref(folder->earlier);
    g_tree_unref(folder->written);
    g_free(folder->path);
    g_free(folder->owner);
    g_free(folder);
}

/* What would stop the move into place must be found now, while nothing has changed. */
static bool check_target(const char *target, Context *context)
{
    g_autofree char *parent = g_path_get_dirname(target);
    errno = EISDIR;
    if (is_real_folder(target))
        return file_fail("write it", target, context);
    errno = ENOTDIR;
    if (g_file_test(parent, G_FILE_TEST_EXISTS) &&
        (!g_file_test(parent, G_FILE_TEST_IS_DIR) || access(parent, W_OK) != 0))
        return file_fail("write here", parent, context);
    return true;
}

bool folder_add_lasting(Folder *folder, const char *name, GBytes *bytes, Context *context)
{
    g_assert(folder->lock >= 0);
    g_autofree char *staged = g_build_filename(folder->path, STAGING, name, NULL);
    g_autofree char *target = folder_path(folder, name);

    /* Only puzzles cannot be made again after a power cut, so only they wait for the disk. */
    return context_may_go_on(context) && check_target(target, context) &&
           file_stage(staged, target, bytes, g_str_has_suffix(name, ".jsonl"), context);
}

static GBytes *read_present(const Folder *folder, const char *name, Context *context)
{
    g_autofree char *path = folder_path(folder, name);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    if (file)
        return g_mapped_file_get_bytes(file);
    file_fail("read it", path, context);
    return NULL;
}

char *folder_keep_copy(Folder *folder, const char *name, const char *before, const char *after,
                       Context *context)
{
    g_autofree char *kept = NULL;
    for (int number = 1; !kept || folder_has(folder, kept); number++) {
        g_free(kept);
        kept = g_strdup_printf("%s%d%s", before, number, after);
    }
    g_autoptr(GBytes) bytes = read_present(folder, name, context);
    return bytes && folder_add_lasting(folder, kept, bytes, context) ? g_steal_pointer(&kept)
                                                                     : NULL;
}

/* A file that has one of our names, but that no build here wrote, is the user's. */
static bool keep_strangers_file(Folder *folder, const char *name, GBytes *bytes, Context *context)
{
    g_autofree char *path = folder_path(folder, name);
    if (g_tree_lookup(folder->earlier, name) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    g_autoptr(GBytes) old = read_present(folder, name, context);
    if (!old || g_bytes_equal(old, bytes))
        return old != NULL;
    g_autofree char *inside = g_strconcat("/", name, NULL);
    g_autofree char *kept = folder_keep_copy(folder, name, "replaced-", inside, context);
    if (kept)
        warn(context, "%s is not from a build in this folder, so it is kept as %s", path, kept);
    return kept != NULL;
}

bool folder_add(Folder *folder, const char *name, GBytes *bytes, Context *context)
{
    if (!keep_strangers_file(folder, name, bytes, context))
        return false;
    g_tree_insert(folder->written, g_strdup(name),
                  g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes));
    return folder_add_lasting(folder, name, bytes, context);
}

GPtrArray *folder_earlier_files(const Folder *folder)
{
    GPtrArray *names = g_ptr_array_new();
    FOR_EACH_FILE (node, folder->earlier)
        g_ptr_array_add(names, g_tree_node_key(node));
    return names;
}

void folder_sweep(Folder *folder, const char *name)
{
    GTreeNode *node = g_tree_lookup_node(folder->earlier, name);
    if (node && !g_tree_lookup(folder->written, name))
        g_tree_insert(folder->stale, g_tree_node_key(node), g_tree_node_value(node));
}

static void list_file(GTreeNode *node, GString *manifest)
{
    g_string_append_printf(manifest, "%s %s\n", (char *)g_tree_node_value(node),
                           (char *)g_tree_node_key(node));
}

static GBytes *make_manifest(const Folder *folder, bool with_stale)
{
    GString *manifest = g_string_append_c(g_string_new(folder->owner), '\n');
    FOR_EACH_FILE (node, folder->earlier) {
        const char *name = g_tree_node_key(node);
        if (!g_tree_lookup(folder->written, name) && !g_tree_lookup(folder->stale, name))
            list_file(node, manifest);
    }
    FOR_EACH_FILE (node, folder->written)
        list_file(node, manifest);
    FOR_EACH_FILE (node, folder->stale)
        if (with_stale)
            list_file(node, manifest);
    return g_string_free_to_bytes(manifest);
}

static void remove_if_unchanged(const Folder *folder, const char *name, const char *digest,
                                Context *context)
{
    g_autofree char *path = folder_path(folder, name), *parent = g_path_get_dirname(path);
    g_autoptr(GBytes) bytes =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? read_present(folder, name, NULL) : NULL;
    if (!bytes)
        return;
    g_autofree char *now = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
    if (strcmp(now, digest) != 0)
        warn(context, "%s is from an earlier build, but has been changed since, so it stays", path);
    else if (g_unlink(path) == 0 && strchr(name, '/'))
        g_rmdir(parent);
}

static void remove_stale_files(const Folder *folder, Context *context)
{
    FOR_EACH_FILE (node, folder->stale)
        remove_if_unchanged(folder, g_tree_node_key(node), g_tree_node_value(node), context);
    g_autofree char *path = folder_path(folder, MANIFEST);
    g_autoptr(GBytes) manifest = make_manifest(folder, false);
    file_replace(path, manifest, NULL); /* if this fails, the longer list does no harm */
}

bool folder_commit(Folder *folder, Context *context)
{
    /* Stale files stay listed until they are gone. Otherwise a build that is cut off would leave
     * them behind for good, looking like the user's own. */
    g_autoptr(GBytes) manifest = make_manifest(folder, true);
    if (!folder_add_lasting(folder, MANIFEST, manifest, context))
        return false;
    g_autofree char *staging = folder_path(folder, STAGING),
                    *committed = folder_path(folder, COMMITTED);
    if (g_rename(staging, committed) != 0)
        return file_fail("write here", folder->path, context);
    folder->made = false;
    if (!move_tree(committed, folder->path, context))
        return false;
    if (g_tree_nnodes(folder->stale) > 0)
        remove_stale_files(folder, context);
    return true;
}
