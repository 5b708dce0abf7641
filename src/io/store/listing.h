/* A list of a folder's files, each with a digest that tells whether it has changed since. As text,
 * it has a line of "digest name" for each. */
#pragma once

#include "base/text.h"

/* Digests by name, in order of name. It owns both. */
typedef GTree Listing;

Listing *listing_new(void);
void listing_add(Listing *listing, const char *name, GBytes *bytes);

/* Whether the file is listed with just these bytes. */
bool listing_has(Listing *listing, const char *name, GBytes *bytes);

/* False for a name that would lead out of the folder. */
bool listing_may_name(const char *name);

/* Cuts up `text` in place, and leaves such names out. */
void listing_parse(Listing *listing, char *text);
void listing_write(Listing *listing, GString *out);
