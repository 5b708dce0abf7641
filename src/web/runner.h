/* Running a job in a Web Worker of its own. The page sends each request to one worker, the clerk,
 * which runs no job: it says which other worker the request needs, and the page sends it there. */
#pragma once

#include "studio/routes/request.h"
#include "studio/worker/errand.h"

typedef struct {
    Host *host;
    const char *id; /* of this worker, and so of its preview; NULL for the clerk */
    Errand **kept;
    /* What the clerk found: {"run": slot or ""}, {"ask": id} or {"drop": id}; else NULL. */
    json_t *needs;
} WebRunner;

Runner web_runner(WebRunner *self);
