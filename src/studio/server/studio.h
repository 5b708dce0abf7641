/* The studio's server. */
#pragma once

#include "base/context.h"
#include "studio/worker/limits.h"

typedef struct {
    /* Where work is saved. If it is shared: where visitors' folders go, or NULL for a temporary
     * one. */
    const char *folder;
    const char *share; /* NULL for this machine alone */
    int port;          /* below 0 if none was given */
    const char *worker_program;
    StudioLimits limits;
    void (*quit)(void *data); /* called on any thread, when the user asks to */
    void *data;
} StudioOptions;

typedef struct Studio Studio;

/* It answers on threads of its own. The process must ignore SIGPIPE, and the context's host and
 * the options' texts must outlive the studio. */
Studio *studio_start(const StudioOptions *options, Context *context);

/* With the token. The caller frees it. */
char *studio_link(const Studio *studio);

/* Lets go of idle previews and visitors. To be called every so often. */
void studio_sweep(Studio *studio);

/* Ends the jobs that run, and removes the visitors' folders. */
void studio_stop(Studio *studio);
