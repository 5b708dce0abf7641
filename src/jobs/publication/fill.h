/* Giving each place that a job wants its puzzle. */
#pragma once

#include "jobs/publication/build.h"

typedef struct {
    const SourceRequest *source;
    bool is_fresh;         /* deal as though the folder were empty, but for what it has rejected */
    bool may_keep_avoided; /* a saved puzzle that is avoided is out already, so it only warns */
} Filling;

/* Reconciles the wishes, proves again what is kept, and deals or takes the rest. What is dealt is
 * new to the publication, while there are such puzzles. */
bool build_fill(Build *build, Wishes *wishes, const Filling *filling, Context *context);
