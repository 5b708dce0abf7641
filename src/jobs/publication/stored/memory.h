/* The settings that a publication remembers. Each set is as io/settings/memory.h has it, with
 * `copies`: by the path of each file that the pages were made from, the name of the folder's copy.
 */
#pragma once

#include "base/inputs.h"
#include "io/settings/memory.h"
#include "jobs/publication/model/publication.h"

#define COPY_PREFIX "input-"

/* What the key came to in them, or NULL for its default. */
const char *memory_value(const json_t *memory, Key key);

/* The settings, and the inputs that have been read with them. Only a publication's `uncopied` is
 * changed. `is_passing` is as for settings_remember(). */
json_t *memory_new(Publication *publication, const char *folder, const Settings *settings,
                   const Inputs *inputs, const bool *is_passing);

/* Takes the memory, and returns its name. */
const char *memory_add(Publication *publication, json_t *memory);

/* Has its copies stand in for the originals. */
void memory_lend_copies(const Publication *publication, const char *folder, const json_t *memory,
                        Inputs *inputs);

/* Settings of their own, from its file and flags. */
Settings *memory_settings(const char *folder, const json_t *memory, Scope scope, Context *context);

/* The names of the copies that the remembered settings need. */
GTree *memory_copies(const Publication *publication);

/* Drops the settings that no version or place has. */
void memory_prune(Publication *publication);
