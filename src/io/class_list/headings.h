/* The words by which class lists name their columns, and what is not a pupil. Private to
 * io/class_list/. */
#pragma once

#include <stdbool.h>

typedef enum {
    COLUMN_FIRST,
    COLUMN_NAME,
    COLUMN_LAST,
    COLUMN_SECOND_LAST,
    COLUMN_PREFERRED, /* a first name that wins where it is filled in */
    COLUMN_PREFERRED_LAST,
    COLUMN_LEVEL,
    COLUMN_SIZE,
    COLUMN_VARIANT,
    COLUMN_LARGE_PRINT,
    COLUMN_ROLE,
    COLUMN_KINDS
} ColumnKind;

/* What a header's cell calls its column, or COLUMN_KINDS. */
ColumnKind heading_kind(const char *cell);

/* Whether two texts are the same but for case, accents, spaces and punctuation. */
bool same_words(const char *one, const char *other);

/* Such as "Set". Only `groups` can say what its words mean. */
bool is_group_heading(const char *cell);
/* Such as "Notes". What stands under it is never taken for names. */
bool is_notes_heading(const char *cell);
/* Such as "Girls". */
bool is_subheading(const char *name);
bool is_staff_role(const char *role);
/* Such as a gradebook's "Points Possible". */
bool is_gradebook_row(const char *name);
