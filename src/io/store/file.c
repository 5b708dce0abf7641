#include "io/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ANYONE_MAY_READ_AND_WRITE = 0666 }; /* less the user's umask */
enum { PERMISSIONS = 0777 };

static bool refuse(const char *action, const char *path, const char *reason, bool full,
                   Context *context)
{
    return fail(at_file(context, path), "cannot %s: %s" REMEDY "%s", action, reason,
                full ? "free some space and run again" : "choose another place with `output`");
}

bool file_fail(const char *action, const char *path, Context *context)
{
    bool full = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
    return refuse(action, path, g_strerror(errno), full, context);
}

static bool make_parent(const char *path, Context *context)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           file_fail("make this folder", folder, context);
}

bool file_check_links(const char *path, Context *context)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autofree char *parent = g_path_get_dirname(path), *leads_to = g_file_read_link(path, NULL);
    if (leads_to)
        return fail(at_file(context, path),
                    "this is a link to %s, which is not there" REMEDY
                    "restore that, or remove the link",
                    leads_to);
    return strcmp(parent, path) == 0 || file_check_links(parent, context);
}

/* Where a path leads once its links are followed. */
static char *follow(const char *path)
{
    char *real = realpath(path, NULL), *copy = g_strdup(real ? real : path);
    free(real);
    return copy;
}

char *file_destination(const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path), *name = g_path_get_basename(path);
    if (g_file_test(path, G_FILE_TEST_EXISTS) || strcmp(parent, path) == 0)
        return follow(path);
    g_autofree char *folder = file_destination(parent);
    g_autofree char *real_folder = g_canonicalize_filename(folder, NULL);
    g_autofree char *joined = g_canonicalize_filename(name, real_folder);
    return follow(joined);
}

bool file_check_target(const char *target, Context *context)
{
    if (!file_check_links(target, context))
        return false;
    g_autofree char *real = follow(target), *parent = g_path_get_dirname(real);
    errno = g_file_test(real, G_FILE_TEST_IS_DIR) ? EISDIR : EINVAL;
    if (g_file_test(real, G_FILE_TEST_EXISTS) && !g_file_test(real, G_FILE_TEST_IS_REGULAR))
        return file_fail("write it", target, context);
    errno = ENOTDIR;
    if (g_file_test(parent, G_FILE_TEST_EXISTS) &&
        (!g_file_test(parent, G_FILE_TEST_IS_DIR) || access(parent, W_OK) != 0))
        return file_fail("write here", parent, context);
    return true;
}

void file_sync_folder(const char *path, Context *context)
{
    int folder = open(path, O_RDONLY | O_DIRECTORY);
    if (folder < 0 || fsync(folder) != 0)
        warn(at_file(context, path),
             "this folder could not be synced: %s" REMEDY "check its files if the power fails soon",
             g_strerror(errno));
    if (folder >= 0)
        close(folder);
}

/* The file gets the mode of `target`, if that exists, and errors name `target`. */
static bool set_contents(const char *path, const char *target, GBytes *bytes,
                         GFileSetContentsFlags flags, Context *context)
{
    g_autoptr(GError) error = NULL;
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    GStatBuf status;
    bool exists = g_stat(target, &status) == 0;
    int mode = exists ? (int)status.st_mode & PERMISSIONS : ANYONE_MAY_READ_AND_WRITE;
    if (!make_parent(path, context))
        return false;
    if (g_file_set_contents_full(path, data, (gssize)length, flags | G_FILE_SET_CONTENTS_DURABLE,
                                 mode, &error)) {
        if (exists)
            (void)g_chmod(path, mode); /* the umask may have taken some of it */
        return true;
    }
    /* GLib's message names its temporary file, and ends in the system's reason. It has no code of
     * its own for a quota or a limit on a file's size. */
    const char *reason = g_strrstr(error->message, ": ");
    bool full = error->code == G_FILE_ERROR_NOSPC || error->code == G_FILE_ERROR_FAILED;
    return refuse("write it", target, reason ? reason + strlen(": ") : error->message, full,
                  context);
}

bool file_stage(const char *path, const char *target, GBytes *bytes, Context *context)
{
    return set_contents(path, target, bytes, G_FILE_SET_CONTENTS_NONE, context);
}

static bool write_to_device(const char *path, GBytes *bytes, Context *context)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    FILE *device = fopen(path, "wb");
    if (!device)
        return file_fail("write it", path, context);
    bool written = fwrite(data, 1, length, device) == length;
    return (fclose(device) == 0 && written) || file_fail("write it", path, context);
}

bool file_replace(const char *path, GBytes *bytes, Context *context)
{
    /* A device or a pipe is written to, never replaced. */
    GStatBuf status;
    if (g_stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_to_device(path, bytes, context);
    g_autofree char *real = follow(path);
    return file_check_links(path, context) &&
           set_contents(real, path, bytes, G_FILE_SET_CONTENTS_CONSISTENT, context);
}

GBytes *file_read(const char *path, Context *context)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    if (file)
        return g_mapped_file_get_bytes(file);
    file_fail("read it", path, context);
    return NULL;
}

GPtrArray *file_names_in(const char *folder)
{
    g_autoptr(GDir) directory = g_dir_open(folder, 0, NULL);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
        g_ptr_array_add(names, g_strdup(name));
    return names;
}

bool file_move(const char *path, const char *target, Context *context)
{
    if (!g_file_test(target, G_FILE_TEST_IS_SYMLINK)) {
        if (g_rename(path, target) == 0)
            return true;
        if (errno != EXDEV)
            return file_fail("put it in place", target, context);
    }
    g_autoptr(GBytes) bytes = file_read(path, context);
    return bytes && file_replace(target, bytes, context) &&
           (g_unlink(path) == 0 || file_fail("remove it", path, context));
}

bool file_create(const char *path, GBytes *bytes, Context *context)
{
    if (!file_check_links(path, context) || !make_parent(path, context))
        return false;
    int claim = open(path, O_WRONLY | O_CREAT | O_EXCL, ANYONE_MAY_READ_AND_WRITE);
    if (claim < 0 && errno == EEXIST)
        return fail_input(
            context, "%s exists already, and is left as it is" REMEDY "choose another name", path);
    if (claim < 0)
        return file_fail("write it", path, context);
    close(claim);
    if (file_replace(path, bytes, context))
        return true;
    g_unlink(path);
    return false;
}

bool file_is_same(const char *one, const char *other)
{
    GStatBuf a, b;
    return g_stat(one, &a) == 0 && g_stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}
