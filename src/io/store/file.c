#include "io/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static struct sigaction earlier_actions[G_N_ELEMENTS(interrupts)];
static volatile sig_atomic_t pending;
static bool held;

static void note_interrupt(int signal)
{
    pending = signal;
}

void interrupts_hold(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    for (size_t i = 0; !held && i < G_N_ELEMENTS(interrupts); i++) {
        sigaction(interrupts[i], NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(interrupts[i], &action, NULL);
    }
    held = true;
}

bool interrupts_pending(void)
{
    return pending != 0;
}

void interrupts_release(void)
{
    for (size_t i = 0; held && i < G_N_ELEMENTS(interrupts); i++)
        sigaction(interrupts[i], &earlier_actions[i], NULL);
    held = false;
    if (pending)
        (void)raise(pending);
}

bool file_fail(const char *action, const char *path, GError **error)
{
    bool full = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
    return fail(error, "%s: cannot %s: %s; %s", path, action, g_strerror(errno),
                full ? "free some space and run again" : "choose another place with -o");
}

static bool write_and_close(int descriptor, const char *shown, GBytes *bytes, bool sync,
                            GError **error)
{
    gsize left = 0;
    const char *data = g_bytes_get_data(bytes, &left);
    bool good = descriptor >= 0;
    while (good && left > 0) {
        ssize_t written = write(descriptor, data, left);
        good = written > 0;
        data += good ? written : 0;
        left -= good ? (gsize)written : 0;
    }
    if (!good || (sync && fsync(descriptor) != 0 && errno != EINVAL))
        good = file_fail("write it", shown, error);
    if (descriptor >= 0 && close(descriptor) != 0 && good)
        good = file_fail("write it", shown, error);
    return good;
}

static bool make_parent(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0777) == 0 || file_fail("make this folder", folder, error);
}

bool file_write_new(const char *path, const char *shown, GBytes *bytes, bool sync, GError **error)
{
    return make_parent(path, error) &&
           write_and_close(open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666), shown, bytes, sync,
                           error);
}

static bool write_beside(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *temporary = g_strconcat(path, ".XXXXXX", NULL);
    interrupts_hold();
    int descriptor = g_mkstemp_full(temporary, O_WRONLY, 0666);
    bool good = write_and_close(descriptor, path, bytes, true, error) &&
                (g_rename(temporary, path) == 0 || file_fail("write it", path, error));
    if (!good && descriptor >= 0)
        g_unlink(temporary);
    interrupts_release();
    return good;
}

bool file_replace(const char *path, GBytes *bytes, GError **error)
{
    /* A device or a pipe is written to, never replaced. */
    GStatBuf status;
    if (g_stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_and_close(open(path, O_WRONLY), path, bytes, false, error);
    return make_parent(path, error) && write_beside(path, bytes, error);
}

bool file_create(const char *path, GBytes *bytes, GError **error)
{
    if (!make_parent(path, error))
        return false;
    int claim = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (claim < 0 && errno == EEXIST)
        return fail_input(error, "%s exists already, and is left as it is; choose another name",
                          path);
    if (claim < 0)
        return file_fail("write it", path, error);
    close(claim);
    if (write_beside(path, bytes, error))
        return true;
    g_unlink(path);
    return false;
}
