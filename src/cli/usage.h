/* How each command is called on the command line. */
#pragma once

#include "jobs/jobs.h"

/* One that is no setting. */
typedef struct {
    const char *name, *value, *help;
} Flag;

typedef struct {
    const char *job;
    const char *arguments;
    const char *examples[6];   /* ends in NULL */
    const char *most_used[13]; /* names of settings, which the help puts first; ends in NULL */
    Flag flags[4];             /* ends in one with no name */
} Usage;

/* The commands are the jobs, and then the studio, which has only a name and a summary. */
#define FOR_EACH_COMMAND(job) for (const Job *(job) = jobs; (job); (job) = next_command(job))
const Job *next_command(const Job *job);

const Usage *usage_of(const Job *job);

/* What a setting means to this one command. */
const char *usage_of_setting(const Job *job, const Setting *setting);

/* --help, the manual page and bash's completion, from the tables of jobs and settings. */
#define KROPKI_VERSION "1.2.0"

/* With no job, the overview. */
void write_help(const Job *job, GString *out);
void write_manual(GString *out);
void write_completion(GString *out);

/* Fills in the settings from the flags, and `arguments` with the other words and then NULL. It
 * reports every wrong flag. */
bool parse_arguments(const Job *job, char **words, Settings *settings, GPtrArray *arguments,
                     Context *context);
