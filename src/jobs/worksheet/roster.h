/* Who gets which sheet. */
#pragma once

#include "jobs/publication/build.h"
#include "jobs/worksheet/request.h"

/* The pupils who have the same puzzles: one, unless they share a sheet. */
typedef struct {
    char *names;       /* a line each; a spare sheet has its number for a name */
    char *numbers;     /* of their sheets, with spaces between them */
    char *owner;       /* as in SheetKey */
    char *large_print; /* the numbers of those who have it, likewise; or NULL */
    Pupil first;       /* without a name */
} Set;

/* Adds the class list's pupils. `rows` may be NULL, or gets an array of Row. */
bool roster_read_list(const WorksheetRequest *request, const Words *words, GArray *pupils,
                      GArray **rows, Context *context);

/* An array of Set. `look` may be NULL after an error. Adds each pupil's name to `listed`, in the
 * list's order. */
GArray *roster_read(const WorksheetRequest *request, const Look *look, const Build *build,
                    GPtrArray *listed, Context *context);
