/* The files of a visitor's folder that the page may name: NAME.kropki, uploads in files/, and what
 * jobs made in out/. Hidden ones are never among them. */
#pragma once

#include "studio/routes/request.h"

/* One step of a path, which is not hidden. NULL is not. */
bool is_plain_name(const char *name);
/* One or more of those, with a / between them. */
bool is_plain_path(const char *path);

/* Or may be one, by its name. */
bool is_class_list(const char *path);

/* In bytes, the most that one reply may hold. */
gint64 files_most_in_transit(const Request *request);

bool files_may_name(const Request *request, const char *relative);

/* NULL unless it is one of those, and an ordinary file of at most that size. */
GBytes *files_read(const Request *request, const char *relative, gint64 most_bytes);

/* The same for any file of the folder, as a job may read any. It is not for a path that the page
 * gave. */
GBytes *files_read_input(const Request *request, const char *relative, gint64 most_bytes);

/* No reply if a shared studio has room for the visitor to add this much. */
Reply files_check_room(const Request *request, gsize bytes);

Reply files_get(const Request *request);
Reply files_put(const Request *request);
/* Only an upload, and only the version that the request names. */
Reply files_delete(const Request *request);
