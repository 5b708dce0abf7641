/* Opening a zip or a folder: its works join the visitor's, and nothing is overwritten. */
#pragma once

#include "studio/routes/request.h"

/* The body is the archive. The answer lists each work's `name` here, the one that it `had`, and
 * whether it `wasHere` already, just as it is. */
Reply import_archive(const Request *request);
