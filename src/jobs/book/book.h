/* A book: its pages, press files and cover. */
#pragma once

#include "jobs/common/input.h"
#include "jobs/common/product.h"

Product *book_make(const JobInput *input, Context *context);
