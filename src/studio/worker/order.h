/* What the page asks of a job, made into what the job takes. templates/studio/types.js has its
 * form. */
#pragma once

#include "jobs/jobs.h"

#include <jansson.h>

typedef struct {
    const Job *job;
    JobInput input;
    Settings *settings;
    char *arguments[2];
    guchar *piped_bytes;
    FILE *piped;
} Order;

/* With FOLDER_WRITE the settings come from the stored file, as on the command line, and otherwise
 * from the order's text. The host's input becomes the order's. NULL if the job is not worth making.
 */
Order *order_read(json_t *wanted, RunMode mode, Host *host, Context *context);
void order_free(Order *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Order, order_free)
