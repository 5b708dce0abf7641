/* One setting's value, checked against the table. */
#pragma once

#include "base/date.h"
#include "base/measure.h"
#include "base/selection.h"
#include "io/settings/table.h"

#include <stdint.h>

/* What an item means. The setting's type says which member holds it; texts have none. */
typedef union {
    uint8_t inks[4]; /* cyan, magenta, yellow and black, in per cent */
    bool yes;
    uint32_t rgb; /* as 0xRRGGBB */
    int64_t number;
    double length; /* in points */
    PaperSize paper;
    Price price;
    int day;
    struct {
        int row, column; /* from 1 */
    } cell;
    DayRange days;
    Selection selection;
} Meaning;

typedef struct {
    Origin origin;
    /* One item unless it is a list. Paths are resolved, and a choice is spelt as the table has it.
     */
    char **texts; /* ends in NULL */
    Meaning *meanings;
    int count;
} Value;

/* `text` is valid UTF-8. Paths are relative to `folder`, or left alone if that is NULL. */
Value *value_parse(Key key, const char *text, const char *folder, Context *context);
void value_free(Value *value);

/* Only a worksheet has weeks. */
bool value_suits(Key key, const Value *value, Scope scope, Context *context);

/* As value_parse(), for items that are apart already, whose paths are left alone. The list ends in
 * NULL. */
Value *value_of_items(Key key, char **items, Context *context);

/* Moves the items of `more` to the end of a list, and frees it. */
void value_extend(Value *list, Value *more);

/* Whether an item names a language or font of ours, and not a file. */
bool value_is_bundled(Key key, const char *text);
/* A blurb is a text, unless it is the name of a Markdown file. */
bool value_is_file(Key key, const char *text);
