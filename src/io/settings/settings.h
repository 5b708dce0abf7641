/* The settings of one run, as the user gave them. A front end fills them in, and a job reads them
 * once into a struct of its own.
 *
 * A setting given directly, such as a flag, wins over an earlier run's flag that is recalled, and
 * that over a section. A section wins over the top of its file, that over the file that it follows,
 * and that over the table's default. */
#pragma once

#include "io/settings/value.h"

typedef struct Settings Settings;

Settings *settings_new(Scope scope);
void settings_free(Settings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_free)

/* Gives a setting directly. A list that is given again grows; any other value is replaced. */
bool settings_set(Settings *settings, Key key, const char *text, Context *context);

/* Takes a setting away, wherever it was given, so that its default holds. */
void settings_unset(Settings *settings, Key key);

/* Reads a book, worksheet or daily file, as the scope says, and reports every wrong line. The right
 * ones are kept, so that a job can look for further errors. So false means only that nothing of
 * use could be read; context_failed() tells whether all was well. */
bool settings_read_file(Settings *settings, const char *path, Context *context);
/* The same for a file of ours that stands in for the user's. Its keys are never warned of. */
bool settings_read_bundled(Settings *settings, const char *path, Context *context);
/* The same for a file's text, which it cuts up in place. */
bool settings_parse(Settings *settings, char *text, const char *path, Context *context);

/* Once the file and flags are known: takes what they leave open from the file in `follows`. */
bool settings_inherit(Settings *settings, Context *context);

/* What heads a file of this scope, which is also the name of its job. */
const char *settings_heading(Scope scope);
/* The other way round; 0 for any other name. */
Scope settings_scope(const char *heading);

int settings_section_count(const Settings *settings);
const Settings *settings_section(const Settings *settings, int index);
/* What a section is part of; or else the settings themselves. */
const Settings *settings_top(const Settings *settings);
/* NULL if the section has none. */
const char *settings_section_name(const Settings *section);
/* Where the section or the file starts. */
Origin settings_start(const Settings *settings);

/* Whether the user gave it anywhere. */
bool settings_has(const Settings *settings, Key key);
/* Whether it was given directly. */
bool settings_has_directly(const Settings *settings, Key key);
/* Whether it stands under this very heading of the file. */
bool settings_has_here(const Settings *settings, Key key);
/* Whether a wrong line was meant to set it, so that its value is not what the user wants. */
bool settings_refused(const Settings *settings, Key key);

/* `levels` wins over `level`, unless that was given directly, or only that is in the section; and
 * likewise for other pairs. */
Key settings_one_or_list(const Settings *settings, Key one, Key list);

/* Where the key was set, or else where its section or file starts. */
Origin settings_origin(const Settings *settings, Key key);

/* The value or the default. With neither, it has no items. */
const Value *settings_value(const Settings *settings, Key key);

/* These give its first item, or else NULL, false or 0. */
const char *settings_text(const Settings *settings, Key key);
Meaning settings_meaning(const Settings *settings, Key key);
bool settings_yes(const Settings *settings, Key key);
bool settings_is(const Settings *settings, Key key, const char *choice);
int settings_int(const Settings *settings, Key key);
int settings_int_or(const Settings *settings, Key key, int otherwise);

/* Whether a newspaper's run is asked for something that `puzzle` can narrow. */
bool settings_name_a_task(const Settings *settings);

/* Warns of each setting of the user's that the others leave without effect. */
void settings_warn_of_unused(const Settings *settings, Context *context);
