/* Writing puzzles in another format, but never as other puzzles. */
#pragma once

#include "io/formats/write.h"

/* If the format would lose something of an examined puzzle, what is left is proved again. This
 * fails unless it has the same one solution. */
bool convert_check(PuzzleFormat format, const Graded *graded, Context *context);
