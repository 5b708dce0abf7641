#include "studio/server/process.h"

#include "studio/routes/hold.h"
#include "studio/server/worker.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* It is reaped only when it is freed, so until then its number cannot pass to another process. */
struct Process {
    GPid pid;
    int input;
    FILE *output;
    GMutex turn;
    GMutex news_lock;
    json_t *progress;
};

Process *process_start(const char *program, const char *folder, char **environment)
{
    char *words[] = {(char *)program, WORKER_FLAG, NULL};
    GPid pid = 0;
    int input = 0, output = 0;
    if (!g_spawn_async_with_pipes(folder, words, environment,
                                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, NULL, NULL,
                                  &pid, &input, &output, NULL, NULL))
        return NULL;
    Process *process = g_new(Process, 1);
    *process = (Process){pid, input, fdopen(output, "rb")};
    g_mutex_init(&process->turn);
    g_mutex_init(&process->news_lock);
    return process;
}

static bool send_line(const Process *process, const json_t *message)
{
    g_autofree char *line = json_dumps(message, JSON_COMPACT);
    return dprintf(process->input, "%s\n", line) > 0;
}

static json_t *receive_answer(Process *process)
{
    for (;;) {
        g_autofree char *line = NULL;
        if (getline(&line, &(size_t){0}, process->output) < 0)
            return NULL;
        g_autoptr(json_t) answer = json_loads(line, 0, NULL);
        if (!json_object_get(answer, "progress"))
            return g_steal_pointer(&answer);
        HOLD(&process->news_lock);
        json_decref(process->progress);
        process->progress = json_deep_copy(json_object_get(answer, "progress"));
    }
}

json_t *process_progress(Process *process)
{
    HOLD(&process->news_lock);
    return process->progress ? json_deep_copy(process->progress) : json_null();
}

json_t *process_ask(Process *process, const json_t *message, GBytes **bytes)
{
    HOLD(&process->turn);
    g_autoptr(json_t) answer = send_line(process, message) ? receive_answer(process) : NULL;
    if (bytes && json_object_get(answer, "bytes")) {
        size_t length = (size_t)json_integer_value(json_object_get(answer, "bytes"));
        g_autofree char *data = g_try_malloc(length + 1);
        if (!data || fread(data, 1, length, process->output) != length) {
            process_kill(process);
            return NULL;
        }
        *bytes = g_bytes_new_take(g_steal_pointer(&data), length);
    }
    return g_steal_pointer(&answer);
}

bool process_timed_out(Process *process)
{
    siginfo_t end = {0};
    process_kill(process); /* it cannot change the cause of an end that has begun */
    return waitid(P_PID, (id_t)process->pid, &end, WEXITED | WNOWAIT) == 0 &&
           end.si_code == CLD_KILLED && end.si_status == SIGALRM;
}

void process_kill(Process *process)
{
    kill(process->pid, SIGKILL);
}

void process_free(Process *process)
{
    if (!process)
        return;
    process_kill(process);
    waitpid(process->pid, NULL, 0);
    close(process->input);
    (void)fclose(process->output);
    g_mutex_clear(&process->turn);
    g_mutex_clear(&process->news_lock);
    json_decref(process->progress);
    g_free(process);
}
