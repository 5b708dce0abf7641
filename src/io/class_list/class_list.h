/* A class list, as a spreadsheet saves it. */
#pragma once

#include "base/context.h"
#include "engine/puzzle/level.h"

typedef struct {
    char *name;
    Level level; /* LEVEL_UNGRADED where the list gives none */
    int line;
} Pupil;

/* An array of Pupil that frees their names. */
GArray *pupils_new(void);

/* `local_levels` are the levels' names in the sheet's language, which a list may use too. If the
 * settings give a level (`has_level`), a "level" column that means something else is passed over.
 */
bool class_list_parse(const char *text, const char *name, const char *const *local_levels,
                      bool has_level, GArray *pupils, Context *context);
