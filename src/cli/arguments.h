/* The words of a command line. Every setting is a flag, so the table of settings is the parser. */
#pragma once

#include "jobs/jobs.h"

/* Fills in the settings from the flags, and `arguments` with the other words and then NULL. It
 * reports every wrong flag. */
bool parse_arguments(const Job *job, char **words, Settings *settings, GPtrArray *arguments,
                     Context *context);
