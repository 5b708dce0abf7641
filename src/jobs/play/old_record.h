/* Pages of releases 1.0 and 1.1 hold no records, only the clues in the form that the script reads.
 * This file alone knows that form. */
#pragma once

#include "io/formats/parts/json.h"

/* The record of one of a page's puzzles, which is of this kind. NULL unless it has the puzzle's id.
 */
json_t *old_record(const json_t *puzzle, const json_t *kind);
