/* A publication among others: the volumes before and after it, and the book that it is an edition
 * of. */
#pragma once

#include "jobs/publication/build.h"

/* The publication that a book file has made: in its usual folder, or beside `near`. NULL, with no
 * error, if there is none. `seeker` is the one that asks, and `folder` gets where it is. These
 * three may be NULL. */
Publication *series_find_book(const char *file, const char *near, const Publication *seeker,
                              char **folder, Context *context);

/* Takes another publication as an earlier volume. Its puzzles, the ones that it rejected and all
 * that it shuns itself are never dealt here, even once it is gone. */
void series_add_earlier(Build *build, const Publication *earlier);
/* The same, and its puzzles may not even be kept here. */
void series_follow(Build *build, const Publication *earlier);

/* Adds the puzzles of the `avoid` files, and takes each publication that they are the records of as
 * an earlier volume. */
bool series_avoid(Build *build, const SourceRequest *source, Context *context);

/* Once those are known: fills the build's `barred`, with the later volumes beside its folder too.
 * Warns if the wishes' numbers run into theirs. */
void series_bar_others(Build *build, const Wishes *wishes, Context *context);

/* Gives the build the original's puzzles: all of them if it has none yet, and otherwise those that
 * have been corrected there, unless it has a correction of its own. */
void series_take_edition(Build *build, const Publication *original);
