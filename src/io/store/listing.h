/* A list of a folder's files, each with a digest that tells whether it has changed since. As text,
 * it has a line of "digest name" for each. Private to io/store/. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Digests by name, in order of name. It owns both. */
typedef GTree Listing;

#define FOR_EACH_FILE(node, listing)                                                               \
    for (GTreeNode * (node) = g_tree_node_first(listing); (node); (node) = g_tree_node_next(node))

Listing *listing_new(void);
void listing_add(Listing *listing, const char *name, GBytes *bytes);

/* Whether the file is listed with just these bytes. */
bool listing_has(Listing *listing, const char *name, GBytes *bytes);

/* Cuts up `text` in place. A name that would lead out of the folder is left out. */
void listing_parse(Listing *listing, char *text);
void listing_write(Listing *listing, GString *out);
