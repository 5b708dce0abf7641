/* The drawing that `pattern` names: the cells in which a puzzle's givens stand. */
#pragma once

#include "base/context.h"
#include "engine/puzzle/cells.h"

typedef struct {
    Cells of_size[MAX_SIZE + 1]; /* none where it has no drawing of that size */
    bool is_given;
    Origin origin;
} Stencil;

/* `text` is a bundled name, a number, rows of x and o joined by hyphens, or the path of a file.
 * NULL or "none" is no drawing. */
bool stencil_read(const char *text, Origin origin, Stencil *stencil, Context *context);

/* A file's text, which it cuts up in place: a square of # and . for each size, with an empty line
 * between them. */
bool stencil_parse(char *text, const char *name, Stencil *stencil, Context *context);

bool stencil_cells(const Stencil *stencil, int size, Cells *cells, Context *context);

/* numerals.c: up to three digits, as large as they can be. None if they do not fit. */
Cells numerals_draw(const char *digits, int size);
