/* A solver's grid, as they might type it. */
#pragma once

#include "base/context.h"
#include "engine/puzzle/puzzle.h"

/* `symbols` has what stands for each digit, and may be NULL. `source` is the grid itself, or a
 * file. */
bool attempt_read(const char *source, int size, const char *const *symbols, Grid *grid,
                  Context *context);

/* `name` is the file's, or NULL. */
bool attempt_parse(const char *text, const char *name, int size, const char *const *symbols,
                   Grid *grid, Context *context);
