/* The settings of a run as JSON, for a publication to remember.
 *
 *     file, text   the settings file, if there was one
 *     flags        the items of each flag; none for a key that was taken away
 *     values       what each key came to, if not its default, in a form that can be compared
 *
 * Paths lead from the publication's folder. */
#pragma once

#include "io/settings/settings.h"

#include <jansson.h>

/* Among a newspaper's values: the names of its puzzles, and each one's keys, as "width of Killer".
 */
#define THE_PUZZLES "the puzzles"
#define OF_PUZZLE " of "

/* Leaves out the keys for one run, and those for which `is_passing`, which may be NULL, is true. */
json_t *settings_remember(const Settings *settings, const char *folder, const bool *is_passing);

/* Takes the remembered file in place of one that the user names. */
bool settings_recall_file(Settings *settings, const json_t *memory, const char *folder,
                          Context *context);

/* Puts the remembered flags under this run's, and over the file, unless that has since been given
 * another value for the key. `is_wanted` may be NULL, for all. */
bool settings_recall_flags(Settings *settings, const json_t *memory, const char *folder,
                           bool (*is_wanted)(Key key), Context *context);

/* The value that the key's flag hides, or NULL. */
const Value *settings_in_file(const Settings *settings, Key key);
/* Whether the key has the value that it has among these remembered `values`. */
bool settings_come_to(const Settings *settings, Key key, const json_t *values);

/* Takes this run's flag away, and leaves what is under it. */
void settings_drop_flag(Settings *settings, Key key);
/* Whether a flag has taken the key away, even if another then gave it anew. */
bool settings_is_cleared(const Settings *settings, Key key);

/* The path of the settings file, or NULL; and the settings of the file that it follows, or NULL. */
const char *settings_path(const Settings *settings);
const Settings *settings_followed(const Settings *settings);

/* A path may hold any bytes, and JSON may not. The caller frees these. */
char *path_remember(const char *folder, const char *path);
char *path_recall(const char *folder, const char *text);

/* Standard input counts as one. */
bool path_is_pipe(const char *path);
