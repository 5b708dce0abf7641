/* One pupil's pages again, from the folder's records. */
#pragma once

#include "jobs/common/product.h"
#include "jobs/worksheet/request.h"

Product *reprint_make(const WorksheetRequest *request, FolderAccess access, Context *context);
