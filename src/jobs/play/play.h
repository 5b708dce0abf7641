/* One offline page on which to play a file of puzzles. */
#pragma once

#include "jobs/common/input.h"
#include "jobs/common/product.h"

Product *play_make(const JobInput *input, Context *context);
