/* Reading a puzzle file, or one puzzle of it. */
#pragma once

#include "io/formats/collection.h"

typedef struct {
    const char *source; /* a path, "-" or a link */
    int number;         /* 0 for any */
    int day;            /* 0 for any */
    const char *id;     /* or a worksheet's code; NULL for any */
    const char *name;   /* of a puzzle of a newspaper's page; NULL for any */
    const char *output; /* where the job will write, or NULL */
} PickRequest;

/* All the puzzles, or all of that name, or the one of them that the number, day or id picks. It
 * fails if that fits several. They are not yet examined. */
Collection *pick_puzzles(const PickRequest *request, Context *context);

/* The names of the puzzles of a newspaper's page, each once. NULL stands for issues that have none.
 */
GPtrArray *pick_names(const Collection *puzzles);

/* The issues that have this name, which may be NULL. */
Collection *pick_by_name(const Collection *puzzles, const char *name);
