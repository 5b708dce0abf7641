/* Reading puzzles in any format, told apart by their content. One file may mix them. */
#pragma once

#include "io/formats/collection.h"

/* `source` is a path, "-" or a link. Having no puzzle is an error. */
bool puzzles_read(const char *source, Collection *into, GError **error);

/* Cuts up `text` in place. */
bool puzzles_parse(char *text, const char *name, Collection *into, GError **error);
