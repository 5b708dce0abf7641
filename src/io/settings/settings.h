/* The settings of one run. A flag wins over a section, a section over the top of its file, and
 * that over the table's default. */
#pragma once

#include "io/settings/value.h"

typedef struct Settings Settings;
struct Settings {
    Scope scope;
    Value *values[SETTING_COUNT];
    Value *flags[SETTING_COUNT], *defaults[SETTING_COUNT]; /* these two only at the top */
    const Settings *top;
    char *name;          /* of a section, or NULL */
    char *origin;        /* where it starts, or NULL if there is no file */
    GPtrArray *sections; /* of Settings */
};

Settings *settings_new(Scope scope);
Settings *settings_add_section(Settings *top, const char *name, const char *origin);
void settings_free(Settings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_free)

/* Finds the setting that a user named, or fails with the nearest spelling. */
int settings_find_key(const Settings *settings, const char *name, bool as_flag, GError **error);
bool settings_set_flag(Settings *top, Key key, const char *text, GError **error);

/* Reads a book, worksheet or daily file, as the scope says. */
bool settings_read_file(Settings *top, const char *path, GError **error);
bool settings_parse(Settings *top, char *text, const char *path, GError **error);

/* Whether the user gave it anywhere. */
bool settings_has(const Settings *settings, Key key);

/* With no value and no default, these give NULL or 0. */
const char *settings_text(const Settings *settings, Key key);
double settings_real(const Settings *settings, Key key);
int settings_int(const Settings *settings, Key key);
int settings_int_or(const Settings *settings, Key key, int otherwise);
int settings_count(const Settings *settings, Key key);
const char *settings_item(const Settings *settings, Key key, int index);
double settings_number(const Settings *settings, Key key, int index);
bool settings_includes(const Settings *settings, Key key, int choice);
int settings_jobs(const Settings *settings);

/* Where the key was set, or else where its section or file starts. May be NULL. */
const char *settings_origin(const Settings *settings, Key key);

/* An input error that points at a key. Is false. */
#define settings_fail(settings, key, error, ...)                                                   \
    (error_set(error, ERROR_INPUT, __VA_ARGS__), fail_at(error, settings_origin(settings, key)))
