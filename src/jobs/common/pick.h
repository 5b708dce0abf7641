/* Reading a puzzle file, or one puzzle of it. */
#pragma once

#include "io/formats/collection.h"

typedef struct {
    const char *source; /* a path, "-" or a link */
    int number;         /* 0 for any */
    int day;            /* 0 for any */
    const char *id;     /* NULL for any */
    const char *output; /* where the job will write, or NULL */
} PickRequest;

/* All the puzzles, or the one that the number, day or id picks. They are not yet examined. */
Collection *pick_puzzles(const PickRequest *request, Context *context);
