/* A checker of explanations that shares nothing with the ladder. */
#pragma once

#include "support/harness.h"

/* Replays the steps of `explain --json` on a puzzle. Returns the index of the first that does not
 * follow from the position before it by the technique that it names; the number of steps if they
 * leave a cell empty; or -1 if all is well. */
int replay_steps(const Puzzle *puzzle, const json_t *steps);
