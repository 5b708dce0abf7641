/* Keeping a run to the files of one folder, where the host has a fence. */
#pragma once

#include "base/context.h"

/* Fails if the path leads out of the fence, by .. or by a link, unless it is one of our own fonts
 * or templates. The error is the same whether or not there is such a file. */
bool fence_check(const char *path, Context *context);

/* Whether it is one of those fonts or templates. */
bool fence_is_ours(const char *path, const Host *host);
