/* Writing one file so that it is either whole or not there, even after a power cut.
 *
 * A symbolic link is written through, and a file that is replaced keeps its mode. */
#pragma once

#include "base/context.h"

/* Writes under a temporary name and renames it. Makes the folder if need be. */
bool file_replace(const char *path, GBytes *bytes, Context *context);

/* The same, but fails if the file exists. */
bool file_create(const char *path, GBytes *bytes, Context *context);

/* Writes straight to a name that nobody reads yet, for a file that is to stand in for `target`. */
bool file_stage(const char *path, const char *target, GBytes *bytes, Context *context);

/* Puts a staged file in the place of its target, which may be on another disk. */
bool file_move(const char *path, const char *target, Context *context);

/* Finds out beforehand whether a file could be put there. */
bool file_check_target(const char *target, Context *context);

/* Fails if the path, or a folder on the way to it, is a link that leads nowhere. */
bool file_check_links(const char *path, Context *context);

GBytes *file_read(const char *path, Context *context);
GPtrArray *file_names_in(const char *folder);

/* Waits until a folder's list of names is on the disk. */
void file_sync_folder(const char *path, Context *context);

/* Fails with the reason that errno gives, and a remedy. */
bool file_fail(const char *action, const char *path, Context *context);

/* The real path of what a write would reach, once the missing folders on the way were made. */
char *file_destination(const char *path);

/* Whether two names lead to one regular file. */
bool file_is_same(const char *one, const char *other);
