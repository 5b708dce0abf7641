/* --help, the manual page and bash's completion, from the tables of jobs and settings. */
#pragma once

#include "jobs/jobs.h"

#define KROPKI_VERSION "1.2.0"

/* With no job, the overview. */
void write_help(const Job *job, GString *out);
void write_manual(GString *out);
void write_completion(GString *out);
