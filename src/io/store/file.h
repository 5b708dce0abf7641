/* Writing one file so that it is either whole or not there. */
#pragma once

#include "base/error.h"

/* Writes under a temporary name and renames it. Makes the folder if need be. */
bool file_replace(const char *path, GBytes *bytes, GError **error);

/* Fails if the file exists. */
bool file_create(const char *path, GBytes *bytes, GError **error);

/* Writes straight to a name that nobody reads yet. `shown` is the name for messages. */
bool file_write_new(const char *path, const char *shown, GBytes *bytes, bool sync, GError **error);

/* Sets the error from errno, with a remedy. Is false. */
bool file_fail(const char *action, const char *path, GError **error);

/* From hold to release, Ctrl-C and its kin are only noted, so that there is time to tidy up.
 * Releasing then lets the signal do what it would have done. */
void interrupts_hold(void);
bool interrupts_pending(void);
void interrupts_release(void);
