/* What a book's settings take from other books: the sample, the volumes before it, and the book
 * that it is an edition of. */
#pragma once

#include "jobs/common/input.h"

bool book_complete_settings(const JobInput *input, Context *context);
