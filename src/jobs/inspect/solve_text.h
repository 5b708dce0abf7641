/* A solve as numbered sentences, or as a line of JSON. */
#pragma once

#include "io/formats/collection.h"
#include "io/words/words.h"

/* A puzzle that is not `unique` has no steps: as text, it adds nothing. */
void solve_write(Words *words, const Entry *entry, bool unique, bool as_json, GString *out);
