/* Plain sudoku as apps exchange it: ipuz, which is JSON, and OpenSudoku's XML. */
#pragma once

#include "io/formats/clues.h"
#include "io/formats/collection.h"

#include <jansson.h>

bool ipuz_recognise(const json_t *root);

/* Refuses, by name, any other kind of ipuz. The entry's strings point into `root`. */
bool ipuz_read(json_t *root, Entry *entry, GridText *solution, Context *context);

bool opensudoku_recognise(const char *text);

/* Adds all the games of a whole file. */
bool opensudoku_read(const char *text, const char *name, Collection *into, Context *context);
