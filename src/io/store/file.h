/* Writing one file so that it is either whole or not there. */
#pragma once

#include "base/context.h"

/* Writes under a temporary name and renames it. Makes the folder if need be. */
bool file_replace(const char *path, GBytes *bytes, Context *context);

/* The same, but fails if the file exists. */
bool file_create(const char *path, GBytes *bytes, Context *context);

/* Writes straight to a name that nobody reads yet. `shown` is the name for diagnostics. A durable
 * file is on the disk when this returns. */
bool file_stage(const char *path, const char *shown, GBytes *bytes, bool durable, Context *context);

/* Fails with the reason that errno gives, and a remedy. */
bool file_fail(const char *action, const char *path, Context *context);

/* Whether two names lead to one regular file. */
bool file_is_same(const char *one, const char *other);
