/* index.csv: a line for each issue, with its files. */
#pragma once

#include "jobs/common/digests.h"
#include "jobs/daily/names.h"

/* Once the issues' files are in the product, and their pages in `digests`. */
void index_add(Product *product, const Series *series, const Issues *issues, const Names *names,
               Digests *digests);
