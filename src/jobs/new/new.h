/* A file to start from: a template with a fresh seed, or the list of templates. */
#pragma once

#include "jobs/common/input.h"
#include "jobs/common/product.h"

Product *new_make(const JobInput *input, Context *context);

/* Either path may be NULL: the first is then an error, and the second is made up. */
Product *volume_make(const char *earlier, const char *path, Context *context);
