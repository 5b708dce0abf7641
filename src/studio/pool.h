/* The jobs that wait, run, or are kept as previews. Every function is safe on any thread. */
#pragma once

#include "studio/reply.h"
#include "studio/secret.h"
#include "studio/worker/limits.h"

typedef struct Pool Pool;

/* Takes the workers' environment. The limits must outlive it. */
Pool *pool_new(const char *program, char **environment, const StudioLimits *limits);

/* Ends every job, and takes no more. */
void pool_close(Pool *pool);
void pool_free(Pool *pool);

typedef struct {
    const char *folder; /* the visitor's, by which they are told apart */
    const char *action; /* worker/worker.c lists them */
    const char *slot;   /* for a preview */
    json_t *order;
} Task;

/* Waits for its turn, and then for the worker's answer. With no answer, `refusal` says why. A
 * preview that has files is kept, and its answer gains an "id". */
json_t *pool_run(Pool *pool, const Task *task, Reply *refusal);

/* Asks a preview that was kept for a page or a file. */
GBytes *pool_ask(Pool *pool, const char *folder, const char *id, const json_t *question,
                 Reply *refusal);

void pool_drop(Pool *pool, const char *folder, const char *id);

/* Drops the previews that nobody has asked for lately. */
void pool_sweep(Pool *pool);
