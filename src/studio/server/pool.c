#include "studio/server/pool.h"

#include "studio/routes/hold.h"
#include "studio/server/process.h"

#include <string.h>

typedef enum { RUN_WAITING, RUN_RUNNING, RUN_KEPT, RUN_ENDED } RunState;

/* The pool holds a reference until the run ends, and so does each request that is using it. */
typedef struct {
    Secret id;
    char *folder, *slot, *tab;
    RunState state;
    bool is_cancelled;
    Process *process;
    gint64 used;
} Run;

struct Pool {
    char *program, **environment;
    const StudioLimits *limits;
    GMutex lock; /* over the list, and each run's state and time */
    GCond changed;
    GPtrArray *runs; /* in the order in which they came */
    bool closed;
};

static void clear_run(void *data)
{
    Run *run = data;
    process_free(run->process);
    g_free(run->folder);
    g_free(run->slot);
    g_free(run->tab);
}

static void run_unref(void *run)
{
    g_atomic_rc_box_release_full(run, clear_run);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_unref)

Pool *pool_new(const char *program, char **environment, const StudioLimits *limits)
{
    Pool *pool = g_new(Pool, 1);
    *pool = (Pool){g_strdup(program), environment, limits,
                   .runs = g_ptr_array_new_with_free_func(run_unref)};
    g_mutex_init(&pool->lock);
    g_cond_init(&pool->changed);
    return pool;
}

static Run *run_at(const Pool *pool, guint index)
{
    return pool->runs->pdata[index];
}

static void end_run(Pool *pool, Run *run)
{
    if (run->process)
        process_kill(run->process);
    run->state = RUN_ENDED;
    g_ptr_array_remove(pool->runs, run);
    g_cond_broadcast(&pool->changed);
}

void pool_close(Pool *pool)
{
    HOLD(&pool->lock);
    pool->closed = true;
    while (pool->runs->len > 0)
        end_run(pool, run_at(pool, 0));
}

void pool_free(Pool *pool)
{
    g_ptr_array_unref(pool->runs);
    g_mutex_clear(&pool->lock);
    g_cond_clear(&pool->changed);
    g_strfreev(pool->environment);
    g_free(pool->program);
    g_free(pool);
}

/* `folder` is NULL for anyone's. */
static bool run_is(const Run *run, RunState state, const char *folder)
{
    return run->state == state && (!folder || strcmp(run->folder, folder) == 0);
}

static int count_runs(const Pool *pool, RunState state, const char *folder)
{
    int count = 0;
    for (guint i = 0; i < pool->runs->len; i++)
        count += run_is(run_at(pool, i), state, folder);
    return count;
}

static void end_slot(Pool *pool, RunState state, const Run *newer)
{
    for (guint i = pool->runs->len; newer->slot && i-- > 0;)
        if (run_is(run_at(pool, i), state, newer->folder) &&
            g_strcmp0(run_at(pool, i)->slot, newer->slot) == 0)
            end_run(pool, run_at(pool, i));
}

/* The first that waits, passing over visitors who have their share already. */
static const Run *next_to_run(const Pool *pool)
{
    if (count_runs(pool, RUN_RUNNING, NULL) >= pool->limits->running)
        return NULL;
    for (guint i = 0; i < pool->runs->len; i++) {
        const Run *run = run_at(pool, i);
        if (run->state == RUN_WAITING &&
            count_runs(pool, RUN_RUNNING, run->folder) < pool->limits->visitor_running)
            return run;
    }
    return NULL;
}

/* `run` may be NULL. */
static Reply refuse_ended(const Run *run)
{
    if (run && run->is_cancelled)
        return refuse(HTTP_CANCELLED, "the job was cancelled", NULL);
    return refuse(HTTP_GONE, "this preview has lapsed", "ask for it again");
}

static bool start_in_turn(Pool *pool, Run *run, Reply *refusal)
{
    HOLD(&pool->lock);
    end_slot(pool, RUN_WAITING, run);
    end_slot(pool, RUN_RUNNING, run);
    if (pool->closed || count_runs(pool, RUN_WAITING, NULL) >= pool->limits->waiting ||
        count_runs(pool, RUN_WAITING, run->folder) >= pool->limits->visitor_waiting) {
        *refusal = refuse_busy();
        return false;
    }
    g_ptr_array_add(pool->runs, g_atomic_rc_box_acquire(run));
    while (run->state == RUN_WAITING && next_to_run(pool) != run)
        g_cond_wait(&pool->changed, &pool->lock);
    if (run->state == RUN_ENDED) {
        *refusal = refuse_ended(run);
        return false;
    }
    run->state = RUN_RUNNING;
    g_cond_broadcast(&pool->changed);
    run->process = process_start(pool->program, run->folder, pool->environment);
    if (!run->process) {
        end_run(pool, run);
        *refusal =
            refuse(HTTP_INTERNAL_SERVER_ERROR, "the job cannot be started",
                   "see that the studio's folder is still there, and start the studio again");
    }
    return !refusal->status;
}

/* Why the process gave no answer. */
static Reply refuse_silence(const Pool *pool, Run *run)
{
    if (run->state == RUN_ENDED)
        return refuse_ended(run);
    g_autofree char *message =
        process_timed_out(run->process)
            ? g_strdup_printf("the job was stopped at its limit of %d seconds",
                              pool->limits->job_seconds)
            : g_strdup_printf("the job failed, perhaps for needing over %d MB of memory",
                              pool->limits->job_megabytes);
    return refuse(HTTP_INTERNAL_SERVER_ERROR, message,
                  "ask for less at a time, or use the command line, which has no such limit");
}

static void keep_at_most(Pool *pool, int most, const char *folder)
{
    while (count_runs(pool, RUN_KEPT, folder) > most) {
        Run *oldest = NULL;
        for (guint i = 0; i < pool->runs->len; i++)
            if (run_is(run_at(pool, i), RUN_KEPT, folder) &&
                (!oldest || run_at(pool, i)->used < oldest->used))
                oldest = run_at(pool, i);
        if (oldest)
            end_run(pool, oldest);
    }
}

static void keep_run(Pool *pool, Run *run)
{
    end_slot(pool, RUN_KEPT, run);
    run->state = RUN_KEPT;
    run->used = g_get_monotonic_time();
    keep_at_most(pool, pool->limits->visitor_previews, run->folder);
    keep_at_most(pool, pool->limits->previews, NULL);
    g_cond_broadcast(&pool->changed);
}

static json_t *run_task(void *self, const JobOrder *task, Reply *refusal)
{
    Pool *pool = self;
    g_autoptr(Run) run = g_atomic_rc_box_new(Run);
    *run = (Run){secret_new(), g_strdup(task->folder), g_strdup(task->slot),
                 g_strdup(json_string_value(json_object_get(task->order, "tab"))), RUN_WAITING};
    if (!start_in_turn(pool, run, refusal))
        return NULL;
    g_autoptr(json_t) message = json_pack("{s:s, s:i, s:i, s:O}", "action", task->action, "seconds",
                                          pool->limits->job_seconds, "megabytes",
                                          pool->limits->job_megabytes, "order", task->order);
    g_autoptr(json_t) answer = process_ask(run->process, message, NULL);

    HOLD(&pool->lock);
    if (!answer || run->state == RUN_ENDED)
        *refusal = refuse_silence(pool, run);
    bool kept = !refusal->status && task->slot && json_array_size(json_object_get(answer, "files"));
    if (kept)
        keep_run(pool, run);
    else
        end_run(pool, run);
    if (task->slot)
        json_object_set_new(answer, "id", kept ? json_string(run->id.text) : json_null());
    return refusal->status ? NULL : g_steal_pointer(&answer);
}

/* The caller holds the lock. */
static Run *find_kept(const Pool *pool, const char *folder, const char *id)
{
    for (guint i = 0; i < pool->runs->len; i++)
        if (run_is(run_at(pool, i), RUN_KEPT, folder) && strcmp(run_at(pool, i)->id.text, id) == 0)
            return run_at(pool, i);
    return NULL;
}

static Run *use_kept(Pool *pool, const char *folder, const char *id)
{
    HOLD(&pool->lock);
    Run *run = find_kept(pool, folder, id);
    if (run)
        run->used = g_get_monotonic_time();
    return run ? g_atomic_rc_box_acquire(run) : NULL;
}

static GBytes *ask_kept(void *self, const char *folder, const char *id, json_t *question,
                        Reply *refusal)
{
    Pool *pool = self;
    g_autoptr(Run) run = use_kept(pool, folder, id);
    GBytes *bytes = NULL;
    g_autoptr(json_t) answer = run ? process_ask(run->process, question, &bytes) : NULL;
    if (!run) {
        *refusal = refuse_ended(run);
    } else if (!answer) {
        HOLD(&pool->lock);
        *refusal = refuse_silence(pool, run);
        end_run(pool, run);
    } else if (!bytes) {
        *refusal = refuse_as_answered(answer);
    }
    return bytes;
}

static void drop_kept(void *self, const char *folder, const char *id)
{
    Pool *pool = self;
    HOLD(&pool->lock);
    Run *run = find_kept(pool, folder, id);
    if (run)
        end_run(pool, run);
}

Runner pool_runner(Pool *pool)
{
    return (Runner){pool, run_task, ask_kept, drop_kept};
}

static bool is_under_way(const Run *run, const char *folder, const char *tab)
{
    return (run_is(run, RUN_RUNNING, folder) || run_is(run, RUN_WAITING, folder)) &&
           g_strcmp0(run->tab, tab) == 0;
}

json_t *pool_progress(Pool *pool, const char *folder, const char *tab)
{
    HOLD(&pool->lock);
    for (guint i = pool->runs->len; i-- > 0;)
        if (is_under_way(run_at(pool, i), folder, tab) && run_at(pool, i)->process)
            return process_progress(run_at(pool, i)->process);
    return json_null();
}

void pool_cancel(Pool *pool, const char *folder, const char *tab)
{
    HOLD(&pool->lock);
    for (guint i = pool->runs->len; i-- > 0;)
        if (is_under_way(run_at(pool, i), folder, tab)) {
            run_at(pool, i)->is_cancelled = true;
            end_run(pool, run_at(pool, i));
        }
}

void pool_sweep(Pool *pool)
{
    HOLD(&pool->lock);
    gint64 since = g_get_monotonic_time() - pool->limits->preview_idle_seconds * G_TIME_SPAN_SECOND;
    for (guint i = pool->runs->len; i-- > 0;)
        if (run_at(pool, i)->state == RUN_KEPT && run_at(pool, i)->used < since)
            end_run(pool, run_at(pool, i));
}
