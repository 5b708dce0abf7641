/* Folders that have no STATE_FILE: those of releases 1.0 and 1.1, and those that have lost it. No
 * other file knows their forms.
 *
 * A folder is converted in memory. Its old files go in the commit that writes the new one, so a
 * kill or a full disk leaves either the old folder or the new. */
#pragma once

#include "io/settings/settings.h"
#include "io/store/folder.h"
#include "jobs/publication/model/publication.h"

/* Before a folder is opened for writing: lets a cut-off build of release 1.0 be finished. */
bool migration_prepare(const char *path, Context *context);

typedef struct {
    GPtrArray *old_files; /* names to remove once the state is written */
    bool is_orphan;       /* it has records and pages, but nothing that says how they were made */
} Migration;

/* What the folder holds. Its job is `job` unless the folder shows that it is another's. Records
 * that cannot be taken over are left for the caller to find. */
Publication *migration_read(const Folder *folder, const char *job, Migration *migration,
                            Context *context);

/* Release 1.0 kept only a digest of an issue's settings. If that is the digest of these ones, which
 * the publication has under `name`, they become that issue's. */
void migration_know_style(Publication *publication, const Settings *settings, const char *name);
