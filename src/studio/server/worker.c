#include "studio/server/worker.h"

#include "host/native.h"
#include "studio/worker/errand.h"
#include "studio/worker/limits.h"

#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

/* NULL once the server has gone. */
static json_t *receive(void)
{
    g_autofree char *line = NULL;
    return getline(&line, &(size_t){0}, stdin) > 0 ? json_loads(line, 0, NULL) : NULL;
}

/* The server alone holds the other end of standard input, so that closes however the server ends.
 * A job that outlived it would hold its folder's lock, and overwrite what was made after it. */
static void *end_with_server(void *data G_GNUC_UNUSED)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLHUP};
    while (poll(&input, 1, -1) < 1)
        continue;
    _exit(EXIT_FAILURE);
}

/* `bytes` may be NULL. */
static bool send_line(json_t *line, GBytes *bytes)
{
    gsize length = 0;
    const void *data = bytes ? g_bytes_get_data(bytes, &length) : NULL;
    if (bytes)
        json_object_set_new(line, "bytes", json_integer((json_int_t)length));
    return json_dumpf(line, stdout, JSON_COMPACT) == 0 && putchar('\n') != EOF &&
           (!length || fwrite(data, 1, length, stdout) == length) && fflush(stdout) == 0;
}

static void limit(int resource, json_int_t megabytes)
{
    rlim_t most = (rlim_t)megabytes * MEGABYTE;
    setrlimit(resource, &(struct rlimit){most, most});
}

static void limit_memory(json_int_t megabytes G_GNUC_UNUSED)
{
    limit(RLIMIT_CORE, 0);   /* a dump would put a class list on the disk */
#ifndef __SANITIZE_ADDRESS__ /* which reserves terabytes */
    limit(RLIMIT_DATA, megabytes);
#endif
}

static bool answer_question(const Errand *errand, unsigned seconds)
{
    alarm(0);
    g_autoptr(json_t) question = receive();
    alarm(seconds);
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(json_t) answer = question ? errand_ask(errand, question, &bytes) : NULL;
    return answer && send_line(answer, bytes);
}

int worker_main(const char *program)
{
    g_autoptr(json_t) message = receive();
    json_t *wanted = NULL;
    const char *action = NULL;
    int seconds = 0, megabytes = 0;
    if (json_unpack(message, "{s:s, s:i, s:i, s:o}", "action", &action, "seconds", &seconds,
                    "megabytes", &megabytes, "order", &wanted) != 0)
        return EXIT_FAILURE;
    g_thread_unref(g_thread_new("watch", end_with_server, NULL));
    limit_memory(megabytes);
    /* Nothing catches it, so it ends the process wherever that is stuck. */
    alarm((unsigned)seconds);

    g_autofree char *fence = realpath(".", NULL);
    if (!fence)
        return EXIT_FAILURE;
    g_autoptr(Host) host = host_from_environment(program);
    host->fence = fence;
    g_autoptr(Errand) errand = errand_run(action, wanted, host, stdout);
    bool stays = send_line(errand_answer(errand), NULL) && errand_stays(errand);
    while (stays)
        stays = answer_question(errand, (unsigned)seconds);
    return EXIT_SUCCESS;
}
