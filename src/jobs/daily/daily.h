/* A newspaper's puzzle: one dated file for each issue. */
#pragma once

#include "jobs/common/input.h"
#include "jobs/common/product.h"

Product *daily_make(const JobInput *input, Context *context);
