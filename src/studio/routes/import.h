/* Opening a zip or a folder: its works join the visitor's, and nothing is overwritten. */
#pragma once

#include "studio/routes/request.h"

/* The body is the archive. The answer lists each work's `name` here, the one that it `had`, and
 * whether it `wasHere` already, just as it is. */
Reply import_archive(const Request *request);

/* The request's body, a zip or a cpio archive, as a tree from each file's path to its GBytes.
 * Hidden files are left out, apart from those of our own folders. NULL, with an error, if it is
 * damaged or too large, or holds a link or a name that leads elsewhere. */
GTree *unpack_files(const Request *request);

/* An empty tree of that kind. It takes the keys and values that it is given. */
GTree *file_tree_new(void);
