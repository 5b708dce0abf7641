#include "studio/server/scratch.h"

#include "io/store/file.h"
#include "studio/routes/tree.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define PREFIX "kropki-studio-"

/* It sorts after all else in the folder, so a removal that is cut short leaves it to be found. */
#define LOCK "~lock"

static void remove_if_abandoned(const char *folder)
{
    GStatBuf status;
    if (g_lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid())
        return;
    g_autofree char *path = g_build_filename(folder, LOCK, NULL);
    int lock = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW);
    if (lock < 0)
        return;
    if (flock(lock, LOCK_EX | LOCK_NB) == 0)
        tree_remove(folder);
    close(lock);
}

static void remove_abandoned(const char *parent)
{
    g_autoptr(GDir) folder = g_dir_open(parent, 0, NULL);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(parent, name, NULL);
        if (g_str_has_prefix(name, PREFIX))
            remove_if_abandoned(path);
    }
}

/* The file gets its name only once it is locked, so no other studio can find it free. */
static bool take_lock(Scratch *scratch)
{
    g_autofree char *unready = g_build_filename(scratch->path, "new", NULL);
    g_autofree char *ready = g_build_filename(scratch->path, LOCK, NULL);
    scratch->lock = open(unready, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return scratch->lock >= 0 && flock(scratch->lock, LOCK_EX) == 0 &&
           g_rename(unready, ready) == 0;
}

Scratch *scratch_new(const char *parent, Context *context)
{
    remove_abandoned(parent);
    g_autofree char *path = g_build_filename(parent, PREFIX "XXXXXX", NULL);
    if (!g_mkdtemp(path)) {
        file_fail("write in", parent, context);
        return NULL;
    }
    Scratch *scratch = g_new(Scratch, 1);
    *scratch = (Scratch){.path = g_steal_pointer(&path)};
    if (take_lock(scratch))
        return scratch;
    file_fail("lock", scratch->path, context);
    scratch_free(scratch);
    return NULL;
}

void scratch_free(Scratch *scratch)
{
    if (!scratch)
        return;
    tree_remove(scratch->path);
    if (scratch->lock >= 0)
        close(scratch->lock);
    g_free(scratch->path);
    g_free(scratch);
}
