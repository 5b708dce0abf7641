/* A library to preload. At the program's change to the disk number $FAULT_AT, it is killed if
 * $FAULT is "kill", or else finds the disk full from then on. */
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int g_unlink(const char *path);
int g_rmdir(const char *path);

static bool is_full(void)
{
    static long changes;
    const char *at = getenv("FAULT_AT"), *fault = getenv("FAULT");
    if (!at || !fault || ++changes < strtol(at, NULL, 10))
        return false;
    if (strcmp(fault, "kill") == 0)
        (void)raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

int fsync(int fd)
{
    return is_full() ? -1 : REAL(fsync)(fd);
}

int rename(const char *old, const char *new)
{
    return is_full() ? -1 : REAL(rename)(old, new);
}

int mkdir(const char *path, mode_t mode)
{
    return is_full() ? -1 : REAL(mkdir)(path, mode);
}

/* These two need no room. */
int g_unlink(const char *path)
{
    (void)is_full();
    return unlink(path);
}

int g_rmdir(const char *path)
{
    (void)is_full();
    return rmdir(path);
}
