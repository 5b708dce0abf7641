/* index.csv: a line for each issue, with its files. */
#pragma once

#include "jobs/daily/files.h"

/* Each file is named in the `usual` format, or failing that in one that it has. */
void index_add(Product *product, const Issues *issues, const Files *files, FileFormat usual);
