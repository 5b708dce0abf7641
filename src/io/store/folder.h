/* An output folder, and a publication's one way to the disk. It changes all at once or not at all,
 * and nothing in it is ever lost: a file that no build could make again is first kept under another
 * name. */
#pragma once

#include "base/context.h"
#include "io/store/listing.h"

#define PUZZLES_FILE "puzzles.jsonl"
#define STATE_FILE "publication.json"

typedef struct Folder Folder;

typedef enum {
    FOLDER_READ,  /* only to see what is there: it need not exist, and nothing in it is touched */
    FOLDER_WRITE, /* it is made if need be, and locked against other builds */
    FOLDER_WAIT,  /* the same, once another build has let go of it */
} FolderAccess;

/* When the file that has a name now is kept, before it is replaced or removed. A run keeps files
 * in replaced-1/, or the next free number. */
typedef enum {
    KEEP_IF_EDITED, /* unless it is just as a build wrote it */
    KEEP_ALWAYS,
    KEEP_NEVER, /* the caller knows that it holds nothing of worth */
} Keeping;

Folder *folder_open(const char *path, FolderAccess access, Context *context);
Folder *folder_ref(Folder *folder);
void folder_unref(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_unref)

const char *folder_name(const Folder *folder);
char *folder_path(const Folder *folder, const char *name);
bool folder_has(const Folder *folder, const char *name);

/* The bytes of a file as the last build left it, even if that was cut off; or NULL. */
GBytes *folder_read(const Folder *folder, const char *name);
/* The same as a string, for the caller to free. */
char *folder_read_text(const Folder *folder, const char *name);
/* The names in the folder, or in one inside it, in order. */
GPtrArray *folder_list(const Folder *folder, const char *inner);
/* A name such as puzzles-1.jsonl, with the first number that is free. */
char *folder_free_name(const Folder *folder, const char *before, const char *after);

/* The files that builds wrote. It starts empty, for the caller to fill, and then follows what is
 * added and removed. A file that is KEEP_NEVER is not listed. */
Listing *folder_listing(const Folder *folder);

/* The rest need the lock, and take effect at the commit. */
bool folder_add(Folder *folder, const char *name, GBytes *bytes, Keeping keeping, Context *context);

/* Once all is added: removes a file, unless this build has written it. One that would be kept only
 * because it was edited is left where it is. */
bool folder_remove(Folder *folder, const char *name, Keeping keeping, Context *context);

/* It also lets go of the lock. */
bool folder_commit(Folder *folder, Context *context);
