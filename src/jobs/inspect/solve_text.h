/* A solve as numbered sentences, or as a line of JSON. */
#pragma once

#include "jobs/inspect/solve.h"

/* `walk` is NULL for a puzzle that does not have one solution. */
void solve_write(Words *words, const Entry *entry, const Walkthrough *walk, bool as_json,
                 GString *out);
