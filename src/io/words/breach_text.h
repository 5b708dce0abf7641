/* What a solver is told of a clue that their grid breaks. */
#pragma once

#include "engine/puzzle/breaches.h"
#include "io/words/words.h"

/* As `check --json` has it, such as "white" or "no-black". */
const char *breach_code(Words *words, const Breach *breach);

const char *breach_text(Words *words, const Puzzle *puzzle, const Grid *grid, const Breach *breach);
