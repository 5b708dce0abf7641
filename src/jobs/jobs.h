/* The things that a user can ask for. A front end runs one like this:
 *
 *     Settings *settings = settings_new(job->scope);      and settings_set() for each flag or field
 *     Product *product = job_run(job, input, context);    plan, get puzzles, lay out
 *     product_store(product, &sink, context);             or product_preview(), product_render()
 *
 * The context then holds the diagnostics. A product may come with errors: a check still gives its
 * report when a puzzle fails. */
#pragma once

#include "io/settings/settings.h"
#include "jobs/common/deliver.h"
#include "jobs/publication/build.h"

typedef struct {
    const char *name;
    const char *summary;
    Scope scope;
    int fewest_arguments, most_arguments;
    bool reads_settings_file; /* its argument, if it has one. Such a job makes a publication. */
    /* Once those and the remembered settings are read: does what else they need. May be NULL. */
    bool (*complete)(const JobInput *input, Context *context);
    Product *(*make)(const JobInput *input, Context *context);
} Job;

/* Ends in one with no name. */
extern const Job jobs[];

/* NULL if there is none of that name. */
const Job *job_named(const char *name);

/* Reads its settings and its folder, and makes its product. NULL if there is nothing to store. */
Product *job_run(const Job *job, JobInput input, Context *context);

/* Only reads the job's file, if it has one. False if nothing of use could be read. */
bool job_read_settings(const Job *job, const JobInput *input, Context *context);

/* What a program that has run with this context should exit with. */
int job_exit_status(const Context *context);
