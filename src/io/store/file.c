#include "io/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

enum { ANYONE_MAY_READ_AND_WRITE = 0666 }; /* less the user's umask */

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

static bool set_contents(const char *path, const char *shown, GBytes *bytes,
                         GFileSetContentsFlags flags, Context *context)
{
    g_autoptr(GError) error = NULL;
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    if (!make_parent(path, context))
        return false;
    if (g_file_set_contents_full(path, data, (gssize)length, flags, ANYONE_MAY_READ_AND_WRITE,
                                 &error))
        return true;
    /* GLib's message names its temporary file, and ends in the system's reason. It has no code of
     * its own for a quota or a limit on a file's size. */
    const char *reason = g_strrstr(error->message, ": ");
    bool full = error->code == G_FILE_ERROR_NOSPC || error->code == G_FILE_ERROR_FAILED;
    return refuse("write it", shown, reason ? reason + strlen(": ") : error->message, full,
                  context);
}

bool file_stage(const char *path, const char *shown, GBytes *bytes, bool durable, Context *context)
{
    return set_contents(path, shown, bytes,
                        durable ? G_FILE_SET_CONTENTS_DURABLE : G_FILE_SET_CONTENTS_NONE, context);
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
    return set_contents(path, path, bytes,
                        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, context);
}

bool file_create(const char *path, GBytes *bytes, Context *context)
{
    if (!make_parent(path, context))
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
