/* The routes that run a job. */
#pragma once

#include "studio/routes/request.h"

/* With `keep`, what it deals is kept from then on. */
Reply runs_preview(const Request *request);
/* One of a preview's files, or with `width`, a picture of one of its pages. */
Reply runs_preview_part(const Request *request);
Reply runs_drop_preview(const Request *request);
Reply runs_read_class(const Request *request);

/* A correction, an approval or a print, as `action` says. Unlike a preview, nothing overtakes it.
 * The work's file is then given the settings that the publication has. */
Reply runs_make(const Request *request);

/* A zip from which the command line makes the same elsewhere. */
Reply runs_bundle(const Request *request);
