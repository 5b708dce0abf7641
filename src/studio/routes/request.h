/* What a route is given, by the server or by the page that is the whole studio. */
#pragma once

#include "studio/routes/reply.h"
#include "studio/worker/limits.h"

typedef enum {
    STUDIO_LOCAL,  /* one user, whose folder is on this machine */
    STUDIO_SHARED, /* a temporary folder for each visitor */
    STUDIO_FILE,   /* one HTML file, whose folder the browser keeps */
} StudioForm;

typedef struct {
    const char *folder; /* the visitor's, by which they are told apart */
    const char *action; /* worker/errand.c lists them */
    const char *slot;   /* for a preview */
    json_t *order;
} JobOrder;

/* What runs the jobs, each apart from the rest. With no answer, `refusal` says why. */
typedef struct {
    void *self;
    /* A preview that has files is kept, and its answer gains an "id". */
    json_t *(*run)(void *self, const JobOrder *task, Reply *refusal);
    /* Asks a preview that was kept for a page or a file. */
    GBytes *(*ask)(void *self, const char *folder, const char *id, json_t *question,
                   Reply *refusal);
    void (*drop)(void *self, const char *folder, const char *id);
} Runner;

typedef struct {
    StudioForm form;
    const StudioLimits *limits;
    const Runner *runner;
    GMutex *files_lock;  /* held from looking at a file's version until it is replaced */
    const char *rest;    /* of the path, after the route's own part */
    json_t *query;       /* of the address: an object of texts */
    const char *version; /* the If-Match header, or NULL */
    GBytes *body;
    json_t *json;       /* the body of a POST */
    const char *folder; /* the visitor's; NULL for a route that needs none */
    Context *context;   /* fenced to that folder */
    void *server;       /* for the routes that are its own */
} Request;

static inline bool is_shared(const Request *request)
{
    return request->form == STUDIO_SHARED;
}

/* A text of the JSON body, or NULL. */
static inline const char *request_text(const Request *request, const char *key)
{
    return json_string_value(json_object_get(request->json, key));
}
