/* A source as cmark-gfm's tree. Private to print/markdown/. */
#pragma once

#include "print/markdown/source.h"

#include <cmark-gfm.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_node, cmark_node_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_iter, cmark_iter_free)

/* Warns of any text that cmark leaves out of it. */
cmark_node *tree_parse(const Source *source, const char *path, Context *context);

/* The nodes of cmark's extensions are known only by name. */
static inline bool node_is(cmark_node *node, const char *type)
{
    return strcmp(cmark_node_get_type_string(node), type) == 0;
}
