/* Settings that an output folder remembers from one run to the next.
 *
 * They are lines of `key = item,item`. Paths are absolute, and each item is escaped as in a web
 * address, so that any text comes back as it was. */
#pragma once

#include "io/settings/settings.h"

/* The key's line, for the caller to free, or NULL if the user did not give it. For a pipe, it has
 * no items. */
char *settings_remember(const Settings *settings, Key key);

/* Puts the lines of `text`, which it cuts up in place, under the settings that were given. */
bool settings_recall(Settings *settings, char *text, const char *path, Context *context);

/* The key's recalled value, even if another wins over it, or NULL. */
const Value *settings_recalled(const Settings *settings, Key key);
void settings_forget(Settings *settings, Key key);
