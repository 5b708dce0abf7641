/* Changing a folder all at once.
 *
 * Files are first written to a hidden folder inside it. Renaming that to UNFINISHED is the moment
 * of commitment; its files are then moved into place. A build that is killed before that moment
 * changes nothing. One killed after it leaves UNFINISHED in plain sight, and the next finishes it.
 */
#pragma once

#include "base/context.h"
#include "io/store/listing.h"

#define STAGING ".kropki-staging"
#define COMMITTED "UNFINISHED"

/* Moves the staged files in, and removes the `stale` ones. */
bool commit_staged(const char *folder, Listing *stale, Context *context);

/* Drops whatever is staged. */
void commit_abandon(const char *folder);

/* Has the next recovery move in what UNFINISHED holds, though no build of ours marked it. */
bool commit_adopt(const char *folder, Context *context);

/* Tidies up after a build that was killed. */
bool commit_recover(const char *folder, Context *context);
