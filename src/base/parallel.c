#include "base/parallel.h"

#include <glib.h>
#include <pthread.h>

enum { BATCHES_PER_JOB = 8, STACK_BYTES = 1 << 20 };

/* Batches wait in a ring until their turn, which bounds memory however long the work is. */
typedef struct {
    const ParallelWork *work;
    GMutex lock;
    GCond advanced;
    long slots;
    char *items;
    int *made; /* for each slot: how many of its items are ready, or 0 */
    long next_to_make, next_to_take;
    long end; /* the first batch that nobody should begin */
    bool taking, stopped;
} Ring;

static void *item_at(const Ring *ring, long batch, int offset)
{
    long place = batch % ring->slots * ring->work->batch + offset;
    return ring->items + (size_t)place * ring->work->item_size;
}

/* Called with the lock held, and returns with it held. */
static void make_batch(Ring *ring, long batch)
{
    const ParallelWork *work = ring->work;
    long first = batch * work->batch;
    int made = 0;
    bool going = true;
    g_mutex_unlock(&ring->lock);
    for (; going && made < work->batch && first + made < work->count; made++)
        going = work->make(work->context, first + made, item_at(ring, batch, made));
    g_mutex_lock(&ring->lock);
    ring->made[batch % ring->slots] = going ? made : -made;
    if (!going)
        ring->end = MIN(ring->end, batch + 1);
}

/* Likewise. Whichever thread finds the next batch ready takes it, so none sits idle. */
static void take_ready_batches(Ring *ring)
{
    const ParallelWork *work = ring->work;
    ring->taking = true;
    while (!ring->stopped && ring->made[ring->next_to_take % ring->slots]) {
        long batch = ring->next_to_take;
        int made = ring->made[batch % ring->slots];
        bool going = true;
        g_mutex_unlock(&ring->lock);
        for (int i = 0; going && i < ABS(made); i++)
            going = work->take(work->context, batch * work->batch + i, item_at(ring, batch, i));
        g_mutex_lock(&ring->lock);
        ring->made[batch % ring->slots] = 0;
        ring->next_to_take++;
        ring->stopped = !going || made < 0;
        g_cond_broadcast(&ring->advanced);
    }
    ring->taking = false;
}

static void *work_until_done(void *data)
{
    Ring *ring = data;
    g_mutex_lock(&ring->lock);
    while (!ring->stopped && ring->next_to_make < ring->end) {
        if (ring->next_to_make - ring->next_to_take >= ring->slots) {
            g_cond_wait(&ring->advanced, &ring->lock);
            continue;
        }
        make_batch(ring, ring->next_to_make++);
        if (!ring->taking)
            take_ready_batches(ring);
    }
    g_mutex_unlock(&ring->lock);
    return NULL;
}

bool parallel_run(const ParallelWork *work)
{
    long batches = (work->count + work->batch - 1) / work->batch;
    long jobs = CLAMP(batches, 1, work->jobs);
    Ring ring = {.work = work, .slots = jobs * BATCHES_PER_JOB, .end = batches};
    ring.items = g_malloc_n((size_t)(ring.slots * work->batch), work->item_size);
    ring.made = g_new0(int, ring.slots);
    g_mutex_init(&ring.lock);
    g_cond_init(&ring.advanced);

    /* GThread cannot set a stack size, and the default fills a capped address space. If a
     * thread cannot be had, the others do its share. */
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    g_autofree pthread_t *threads = g_new(pthread_t, jobs);
    int started = 0;
    while (started < jobs - 1 &&
           pthread_create(&threads[started], &attributes, work_until_done, &ring) == 0)
        started++;
    work_until_done(&ring);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);

    pthread_attr_destroy(&attributes);
    g_cond_clear(&ring.advanced);
    g_mutex_clear(&ring.lock);
    g_free(ring.made);
    g_free(ring.items);
    return !ring.stopped;
}
