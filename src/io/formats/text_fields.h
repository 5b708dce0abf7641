/* The lines above a text grid, such as "boxes: 2x3" and "cage: r1c1 r1c2 = 9". */
#pragma once

#include "io/formats/clues.h"

typedef enum {
    FIELD_TITLE,
    FIELD_AUTHOR,
    FIELD_RULESET,
    FIELD_ID,
    FIELD_LEVEL,
    FIELD_SOLUTION,
    FIELD_SIZE,
    FIELD_BOXES,
    FIELD_REGIONS,
    FIELD_DIAGONALS,
    FIELD_VARIANT,
    FIELD_DOTS,
    FIELD_NEGATIVE,
    FIELD_ONE_TWO,
    FIELD_THERMO, /* this and the next may be repeated */
    FIELD_CAGE,
    FIELD_COUNT,
} Field;

typedef struct {
    Field field;
    int line;
    const char *value;
} FieldLine;

/* Whether a line is a field, or was meant for one, as "knights: yes" is. */
bool field_recognise(const char *text);

/* Adds to an array of FieldLine, cutting up `text` in place. */
bool fields_add(GArray *fields, char *text, int line, Context *context);

/* NULL if there is none. */
const FieldLine *fields_find(const GArray *fields, Field field);

/* Completes an entry whose size, givens and marks are read, and whose boxes are too unless
 * ASSUMED_BOXES is set. `usual` is its label if the fields give none. */
bool fields_apply(const GArray *fields, Variant usual, Entry *entry, Context *context);
