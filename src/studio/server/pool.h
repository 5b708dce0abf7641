/* The jobs that wait, run, or are kept as previews. Every function is safe on any thread. */
#pragma once

#include "studio/routes/request.h"
#include "studio/server/secret.h"

typedef struct Pool Pool;

/* Takes the workers' environment. The limits must outlive it. */
Pool *pool_new(const char *program, char **environment, const StudioLimits *limits);

/* Ends every job, and takes no more. */
void pool_close(Pool *pool);
void pool_free(Pool *pool);

/* Its run() waits for a turn, and then for the worker's answer. */
Runner pool_runner(Pool *pool);

/* A browser's tab names itself in its orders. How far the last job that it has running has come, or
 * JSON's null. */
json_t *pool_progress(Pool *pool, const char *folder, const char *tab);
/* Ends the jobs that it has waiting or running. */
void pool_cancel(Pool *pool, const char *folder, const char *tab);

/* Drops the previews that nobody has asked for lately. */
void pool_sweep(Pool *pool);
