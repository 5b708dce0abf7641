/* An output folder, changed all at once or not at all.
 *
 * Files are first written to a hidden folder inside it. Renaming that to UNFINISHED is the moment
 * of commitment; its files are then moved into place. A build that is killed before that moment
 * changes nothing. One killed after it leaves UNFINISHED in plain sight, and the next finishes it.
 */
#pragma once

#include "base/context.h"

typedef struct Folder Folder;

typedef enum {
    FOLDER_READ,  /* only to see what is there: it need not exist, and nothing in it is touched */
    FOLDER_WRITE, /* it is made if need be, and locked against other builds */
} FolderAccess;

/* `owner` is the job. One job's folder is refused to another, whose puzzles.jsonl would not match
 * the files there. */
Folder *folder_open(const char *path, const char *owner, FolderAccess access, Context *context);

/* Drops whatever was not committed. */
void folder_close(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_close)

const char *folder_name(const Folder *folder);
char *folder_path(const Folder *folder, const char *name);
bool folder_has(const Folder *folder, const char *name);

/* The names of the files that earlier builds wrote. The caller frees the array alone. */
GPtrArray *folder_earlier_files(const Folder *folder);

/* The rest need FOLDER_WRITE. This one writes a file to the hidden folder. */
bool folder_add(Folder *folder, const char *name, GBytes *bytes, Context *context);

/* The same for a file that later builds must never remove. */
bool folder_add_lasting(Folder *folder, const char *name, GBytes *bytes, Context *context);

/* Copies a file of the folder to the first free name of the form `before`, a number, `after`.
 * Returns that name, for the caller to free. */
char *folder_keep_copy(Folder *folder, const char *name, const char *before, const char *after,
                       Context *context);

/* Once all is added: marks a file of an earlier build as stale. It goes when this build is
 * committed, unless the build has written it again or the user has changed it. */
void folder_sweep(Folder *folder, const char *name);

bool folder_commit(Folder *folder, Context *context);
