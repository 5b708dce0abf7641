/* An output folder, changed all at once or not at all.
 *
 * Files are first written to a hidden folder inside it. Renaming that to UNFINISHED is the moment
 * of commitment; its files are then moved into place. A build that is killed before that moment
 * changes nothing. One killed after it leaves UNFINISHED in plain sight, and the next finishes it.
 */
#pragma once

#include "base/error.h"

typedef struct Folder Folder;

/* Makes the folder and locks it against other builds. `owner` is the command: one command's
 * folder is refused to another, whose puzzles.jsonl would not match the files there. */
Folder *folder_open(const char *path, const char *owner, GError **error);

/* Drops whatever was not committed. */
void folder_close(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_close)

const char *folder_name(const Folder *folder);
char *folder_path(const Folder *folder, const char *name);
bool folder_has(const Folder *folder, const char *name);

/* Takes `bytes`. They may be NULL, from a call that has set the error. */
bool folder_add(Folder *folder, const char *name, GBytes *bytes, GError **error);

/* The same for a file that later builds must never remove. */
bool folder_add_lasting(Folder *folder, const char *name, GBytes *bytes, GError **error);

/* Copies a file of the folder to the first free name of the form `before`, a number, `after`.
 * Returns that name, for the caller to free. */
char *folder_keep_copy(Folder *folder, const char *name, const char *before, const char *after,
                       GError **error);

typedef bool (*FolderSweep)(const char *name, const void *context);

/* Also removes the files of earlier builds that this one did not write, unless they have been
 * changed since: those that `is_stale` picks, or all if it is NULL. */
bool folder_commit(Folder *folder, FolderSweep is_stale, const void *context, GError **error);
