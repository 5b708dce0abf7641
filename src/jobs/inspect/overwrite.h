/* A job that writes one file replaces what had that name, and has no folder in which to keep it. */
#pragma once

#include "base/context.h"

typedef struct {
    const char *setting; /* the name of the one that gives it */
    const char *path;
} InputFile;

/* Fails if `output` leads to something that the user could not make again: an input of this run, a
 * file of settings, or a file in which an output folder keeps its puzzles and its past.
 * `source` is where the puzzles come from, and `inputs` is an array of InputFile. */
bool overwrite_check(const char *output, const char *source, const GArray *inputs,
                     Context *context);
