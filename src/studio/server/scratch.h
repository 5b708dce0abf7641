/* A studio's temporary folder, for its visitors' folders and its workers' files. */
#pragma once

#include "base/context.h"

typedef struct {
    char *path;
    int lock; /* the system lets go of it however the studio ends */
} Scratch;

/* Makes one in `parent`, and removes any there whose studio was killed. */
Scratch *scratch_new(const char *parent, Context *context);

/* Removes it, with all that it holds. */
void scratch_free(Scratch *scratch);
