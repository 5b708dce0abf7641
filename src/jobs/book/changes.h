/* Telling the publisher what a rebuild has changed, so that only that need be read again. */
#pragma once

#include "jobs/publication/build.h"

/* Remembers the pages for next time, and for a rebuild, names those that differ. `cover` may be
 * NULL. */
void changes_of_pages(Product *product, Build *build, const Document *pages, const Document *cover,
                      Context *context);
