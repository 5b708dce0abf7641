/* Reading puzzles in any format, told apart by their content. One file may mix them. */
#pragma once

#include "io/formats/collection.h"

/* `source` is a path, "-" or a link. Having no puzzle is an error. Every faulty puzzle is reported,
 * and the others are still added. */
bool puzzles_read(const char *source, Collection *into, Context *context);

/* Cuts up `text` in place. */
bool puzzles_parse(char *text, const char *name, Collection *into, Context *context);
