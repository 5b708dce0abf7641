/* The caller's thread hands batches to a pool and takes their results in order. Only a few batches
 * are out at a time, which bounds memory however long the work is. */
#include "base/parallel.h"

#include <glib.h>

/* A thread's stack takes 8 MB of address space, which may be capped. So where there are few cores,
 * there are no more threads than this, whatever is asked for. */
enum { THREADS_ON_ANY_MACHINE = 16, BATCHES_OUT_PER_THREAD = 8 };

typedef struct {
    long first; /* the index of its first result */
    char *results;
    int made;
    bool last;  /* `make` returned false, so no batch after it is wanted */
    bool ready; /* guarded by the lock */
} Batch;

typedef struct {
    const ParallelWork *work;
    GThreadPool *pool; /* NULL if the caller's thread does it all */
    GMutex lock;
    GCond finished;
    int abandoned; /* atomic */
} Crew;

static void make_batch(void *batch_data, void *crew_data)
{
    Batch *batch = batch_data;
    Crew *crew = crew_data;
    const ParallelWork *work = crew->work;
    long count = MIN(work->batch_size, work->count - batch->first);
    for (; batch->made < count && !batch->last && !g_atomic_int_get(&crew->abandoned);
         batch->made++)
        batch->last = !work->make(work->data, batch->first + batch->made,
                                  batch->results + (size_t)batch->made * work->result_size);
    g_mutex_lock(&crew->lock);
    batch->ready = true;
    g_mutex_unlock(&crew->lock);
    g_cond_signal(&crew->finished);
}

static void wait_for(Crew *crew, const Batch *batch)
{
    g_mutex_lock(&crew->lock);
    while (!batch->ready)
        g_cond_wait(&crew->finished, &crew->lock);
    g_mutex_unlock(&crew->lock);
}

static bool take_batch(Crew *crew, Batch *batch)
{
    const ParallelWork *work = crew->work;
    if (crew->pool)
        wait_for(crew, batch);
    else
        make_batch(batch, crew);
    for (int i = 0; i < batch->made; i++)
        if (!work->take(work->data, batch->first + i,
                        batch->results + (size_t)i * work->result_size))
            return false;
    return !batch->last;
}

/* NULL if one thread is enough, or no other can be had. */
static GThreadPool *start_pool(Crew *crew, int threads)
{
    if (threads < 2)
        return NULL;
    GThreadPool *pool = g_thread_pool_new(make_batch, crew, threads, true, NULL);
    if (g_thread_pool_get_num_threads(pool) > 0)
        return pool;
    g_thread_pool_free(pool, true, true);
    return NULL;
}

bool parallel_run(const ParallelWork *work)
{
    long batches = (work->count + work->batch_size - 1) / work->batch_size;
    int most_threads = MAX((int)g_get_num_processors(), THREADS_ON_ANY_MACHINE);
    int threads = (int)CLAMP(batches, 1, MIN(work->threads, most_threads));
    long window = (long)threads * BATCHES_OUT_PER_THREAD;
    size_t batch_bytes = (size_t)work->batch_size * work->result_size;
    g_autofree Batch *slots = g_new0(Batch, window);
    g_autofree char *results = g_malloc_n((size_t)window, batch_bytes);
    Crew crew = {.work = work};
    g_mutex_init(&crew.lock);
    g_cond_init(&crew.finished);
    crew.pool = start_pool(&crew, threads);

    bool going = true;
    for (long taken = 0, sent = 0; going && taken < batches; taken++) {
        for (; sent < MIN(taken + window, batches); sent++) {
            Batch *batch = &slots[sent % window];
            *batch = (Batch){.first = sent * work->batch_size,
                             .results = results + (size_t)(sent % window) * batch_bytes};
            if (crew.pool)
                g_thread_pool_push(crew.pool, batch, NULL);
        }
        going = take_batch(&crew, &slots[taken % window]);
    }

    g_atomic_int_set(&crew.abandoned, true);
    if (crew.pool)
        g_thread_pool_free(crew.pool, true, true);
    g_cond_clear(&crew.finished);
    g_mutex_clear(&crew.lock);
    return going;
}
