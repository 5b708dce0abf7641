/* A file's text, rewritten as the Markdown that cmark-gfm knows. Private to print/markdown/. */
#pragma once

#include "base/context.h"

/* Stands before a tag that starts a line, where cmark would begin a block of raw HTML and read no
 * Markdown in it. It is never printed. */
#define NOTHING "\xef\xbb\xbf"

typedef struct {
    GString *text;
    GArray *lines;       /* of int: for each of its lines, that of the file */
    GPtrArray *embedded; /* of GBytes: pictures, whose addresses have become "data:0" and so on */
} Source;

Source *source_new(const char *text, const char *path, Context *context);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* The line of the file from which one of the text came. Both count from 1. */
int source_line(const Source *source, int line);
