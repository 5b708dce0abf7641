/* A folder and all that is in it. No link is followed. */
#pragma once

#include "base/context.h"

/* What is directly in it, in order, for the caller to free. Empty unless the path is a folder. */
GPtrArray *tree_names(const char *path);

/* Gets each file's path from the folder, in order of name. */
typedef void (*TreeVisitor)(void *data, const char *name, gint64 bytes);
void tree_walk(const char *folder, TreeVisitor visit, void *data);

gint64 tree_bytes(const char *folder);

/* One that does not exist is copied as nothing. */
bool tree_copy(const char *from, const char *to, Context *context);
void tree_remove(const char *path);
