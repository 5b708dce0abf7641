/* What a front end hands to a job. */
#pragma once

#include "io/store/folder.h"

/* How much of a run is to last. */
typedef enum {
    RUN_PREVIEW, /* nothing: the folder is only read */
    RUN_DRAFT,   /* its puzzles and settings, but no pages */
    RUN_APPROVE, /* the same, and its places count as printed */
    RUN_PRINT,   /* all of it */
} RunMode;

typedef struct {
    struct Settings *settings;
    const char *const *arguments; /* the files or links that the user named; ends in NULL */
    RunMode mode;
    /* For a front end that runs the job at every edit: each amends the last run, and waits for it.
     */
    bool is_live;
    const char *file_text; /* stands in for the settings file's; may be NULL */
    const char *state;     /* stands in for the folder: its STATE_FILE, or "". May be NULL. */
    struct Build *build;   /* job_run() sets it, for a job that makes a publication */
} JobInput;

static inline FolderAccess run_access(const JobInput *input)
{
    if (input->mode == RUN_PREVIEW || input->state)
        return FOLDER_READ;
    return input->is_live ? FOLDER_WAIT : FOLDER_WRITE;
}
