/* An output folder. It changes all at once or not at all, and nothing in it is ever lost: a file
 * that no build could make again is first kept under another name. */
#pragma once

#include "base/context.h"

#define PUZZLES_FILE "puzzles.jsonl"
/* What a folder remembers from one build to the next is in this hidden folder. */
#define MEMORY ".kropki/"

/* A copy of PUZZLES_FILE as the last build wrote it, for the user may put an older one back. */
#define BUILT_FILE MEMORY "built"

typedef struct Folder Folder;

typedef enum {
    FOLDER_READ,  /* only to see what is there: it need not exist, and nothing in it is touched */
    FOLDER_WRITE, /* it is made if need be, and locked against other builds */
} FolderAccess;

/* When the file that has a name now is kept, before it is replaced or removed. Puzzles are kept
 * as puzzles-1.jsonl, and a run's other files in replaced-1/, each with the next free number. */
typedef enum {
    KEEP_IF_EDITED, /* unless it is just as a build wrote it */
    KEEP_ALWAYS,
    KEEP_NEVER, /* the caller knows that it holds nothing of worth */
} Keeping;

/* `owner` is the job. One job's folder is refused to another, whose puzzles would not match the
 * files there. With no owner, any folder will do, and no list of its files is read or written. */
Folder *folder_open(const char *path, const char *owner, FolderAccess access, Context *context);

/* Drops whatever was not committed. */
void folder_close(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_close)

const char *folder_name(const Folder *folder);
char *folder_path(const Folder *folder, const char *name);
bool folder_has(const Folder *folder, const char *name);

/* The text of a file in MEMORY, as the last build left it, or NULL. The folder need not be open. */
char *folder_recall(const char *path, const char *name);

/* The names of the files that earlier builds made from the puzzles, for the caller to free. */
GPtrArray *folder_earlier_files(const Folder *folder);

/* The rest need FOLDER_WRITE, and take effect at the commit. */
bool folder_add(Folder *folder, const char *name, GBytes *bytes, Keeping keeping, Context *context);

/* Once all is added: removes a file, unless this build has written it. One that would be kept only
 * because it was edited is left where it is. */
bool folder_remove(Folder *folder, const char *name, Keeping keeping, Context *context);

bool folder_commit(Folder *folder, Context *context);
