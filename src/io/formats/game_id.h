/* The game IDs of Simon Tatham's Solo, Keen and Unequal, such as "3x3:2_5c3d6…". */
#pragma once

#include "base/context.h"
#include "engine/puzzle/puzzle.h"

/* Whether a line is one, or is a random seed of those games. */
bool game_id_recognise(const char *line);

bool game_id_read(const char *line, Puzzle *puzzle, Context *context);
