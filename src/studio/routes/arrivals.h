/* The works among some files from elsewhere. Each is a NAME.kropki at the top, or an output folder
 * that remembers the settings that made it. */
#pragma once

#include "studio/routes/request.h"

typedef struct {
    char *name;
    char *file; /* its path among the files, or NULL if its text is a remembered one */
    char *text;
    char *made; /* the path of its output folder, which may hold no file */
} Arrival;

/* An array of Arrival. `*files` loses the folders that are wrapped round the works, and gains the
 * pictures and pages that only an output folder has copies of. */
GArray *arrivals_find(GTree **files, Context *context);

static inline Arrival *arrival_at(const GArray *arrivals, guint index)
{
    return &g_array_index(arrivals, Arrival, index);
}

/* What follows the folder in a path, or NULL if the path is not in it. */
const char *path_below(const char *path, const char *folder);
