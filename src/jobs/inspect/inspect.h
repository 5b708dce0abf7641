/* The jobs that make or look at puzzles without laying out a publication. */
#pragma once

#include "jobs/common/input.h"
#include "jobs/common/product.h"

Product *generate_make(const JobInput *input, Context *context);
Product *check_make(const JobInput *input, Context *context);
Product *explain_make(const JobInput *input, Context *context);
Product *draw_make(const JobInput *input, Context *context);
Product *convert_make(const JobInput *input, Context *context);
