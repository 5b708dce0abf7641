/* Where uploads go. Each field of each work has a folder, files/NAME/KEY/, in which a file replaces
 * the one of its name. So a corrected file changes that field, and nothing else. */
#pragma once

#include "studio/routes/request.h"

/* Given a work's `name` and `text`, a field's `key` and `section`, and the names of `files`, it
 * gives the `targets` to write them to, and the `paths` that the field is to name from then on.
 * These differ from the present ones if what is corrected lies elsewhere, where other works may use
 * it: it is then copied in, along with its pictures or fonts. */
Reply uploads_prepare(const Request *request);
