/* The table of what the studio answers, in every form. templates/studio/api.js is the other side.
 */
#pragma once

#include "studio/routes/request.h"

typedef struct {
    const char *method;
    const char *path; /* a * at its end stands for any rest */
    Reply (*answer)(const Request *request);
    bool needs_folder;
} Route;

/* A table ends in a route with no method. */
extern const Route studio_routes[];

/* NULL if there is none. */
const Route *route_find(const Route *table, const char *method, const char *path,
                        const char **rest);

/* The largest body that it takes. */
int route_most_megabytes(const Route *route, const StudioLimits *limits);

/* The request's `json` is read from its body. */
Reply route_answer(const Route *route, Request request);
