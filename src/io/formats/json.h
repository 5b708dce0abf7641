/* JSON values, as loosely as other programs write them. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Appends any value, on one line. */
void json_append(const json_t *value, GString *out);

/* Whether it is missing, null, false, or a text, list or object with nothing in it. */
bool json_is_empty(const json_t *value);

/* From 6, 6.0 or "6", as different programs write it. Negative if it is none of those. */
long long json_whole_number(const json_t *value);
