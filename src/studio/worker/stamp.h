/* Digests by which a tab finds out that another has changed what it shows. A version's number would
 * not do, since drafts merge and an undo frees a number for another change. */
#pragma once

#include "jobs/common/deliver.h"

#include <jansson.h>

/* Of the publication that is stored in this folder, which need not exist. The caller frees it. */
char *stamp_of_folder(const char *folder);

/* Of what a product shows, apart from its settings: its puzzles, and the user's files in it. */
char *stamp_of_product(const Product *product, const json_t *publication);
