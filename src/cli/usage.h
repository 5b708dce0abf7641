/* How each job is called on the command line. */
#pragma once

#include "jobs/jobs.h"

typedef struct {
    const char *job;
    const char *arguments;
    const char *examples[5]; /* ends in NULL */
} Usage;

const Usage *usage_of(const Job *job);
