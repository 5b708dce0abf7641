/* One setting's value, checked against the table. */
#pragma once

#include "base/error.h"
#include "io/settings/table.h"

typedef struct {
    char *origin;     /* "file:line", or the flag */
    GPtrArray *items; /* as text, with paths resolved; one item unless it is a list */
    GArray *numbers;  /* of double: what the items mean, as ValueType says */
} Value;

/* `text` is valid UTF-8. Paths are relative to `folder`, or left alone if that is NULL. */
Value *value_parse(Key key, const char *text, const char *folder, GError **error);
void value_free(Value *value);

/* Moves the items of `more` to the end of a list, and frees it. */
void value_extend(Value *list, Value *more);

/* 1, 0, or -1 for any other word. */
int parse_yes_no(const char *text);
