/* What a front end hands to a job. */
#pragma once

#include "io/store/folder.h"

typedef struct {
    const struct Settings *settings;
    const char *const *arguments; /* the files or links that the user named; ends in NULL */
    /* With FOLDER_READ, the job changes nothing on the disk, and its product cannot be stored. */
    FolderAccess access;
} JobInput;
