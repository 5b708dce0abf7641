/* What the page asks of a job, made into what the job takes. templates/studio/types.js has its
 * form. */
#pragma once

#include "jobs/jobs.h"

#include <jansson.h>

#define WORK_SUFFIX ".kropki"

typedef struct {
    const Job *job;
    JobInput input;
    char *arguments[2];
    char *folder;      /* its publication's, or NULL if the job has none */
    const char *stamp; /* that the publication must still have, or NULL */
    const char *shown; /* the digest that its puzzles and input files must have, or NULL */
    guchar *piped_bytes;
    FILE *piped;
} Order;

/* The host's input becomes the order's. `wanted` must outlive it. NULL if the job is not worth
 * making. */
Order *order_read(json_t *wanted, RunMode mode, Host *host, Context *context);
void order_free(Order *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Order, order_free)
