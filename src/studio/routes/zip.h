/* Several files as one download. */
#pragma once

#include "studio/routes/request.h"

/* The request's `paths`: a visitor's files, or with `preview`, those of that preview. The folder
 * that they all share is left off their names. */
Reply zip_files(const Request *request);

/* The request's `paths`, with all that its work needs to be made again elsewhere: its file, its
 * publication, its `inputs`, and the publication of each work among those. */
Reply zip_work(const Request *request, const json_t *inputs);

/* All of the visitor's work, as the folder that the command line would have. */
Reply zip_folder(const Request *request);
