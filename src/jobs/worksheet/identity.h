/* Knowing the pupils of a run again when it is amended, however their names are now spelt. */
#pragma once

#include "io/class_list/class_list.h"
#include "jobs/publication/build.h"

typedef struct {
    int number;        /* of the sheet that was printed for them, or 0 */
    const char *owner; /* of their own sheets, or NULL */
} Identity;

/* One for each pupil, whose name is NULL for a spare sheet. A newcomer to sheets that have been
 * printed gets a number that none has had. The caller frees the array. */
Identity *identify_pupils(const Build *build, const GArray *pupils);

/* A set of the owners of all the run's sheets. */
GHashTable *known_owners(const Build *build);

/* Adds the pupils that the run has in print, each with the level, size and variant of their sheets.
 */
void add_saved_pupils(const Build *build, GArray *pupils);

/* `numbers` is a label with spaces between them, or NULL. */
bool lists_sheet(const char *numbers, int number);
