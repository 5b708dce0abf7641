/* Sheets for a class, and the teacher's key. */
#pragma once

#include "jobs/common/input.h"
#include "jobs/common/product.h"

Product *worksheet_make(const JobInput *input, Context *context);
