/* `kropki new volume FILE [NEW]`: the short file of the volume after a book's. */
#pragma once

#include "jobs/common/product.h"

/* Either path may be NULL: the first is then an error, and the second is made up. */
Product *volume_make(const char *earlier, const char *path, Context *context);
