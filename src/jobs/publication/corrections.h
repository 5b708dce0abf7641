/* Late corrections: picking out places by their numbers or dates, and what is to go in them. */
#pragma once

#include "jobs/publication/build.h"

/* The places in print, in the order of picking and each once. Fails if a pick names none. */
Places *picks_find(const Build *build, const Picks *picks, Context *context);
/* The same among just these, which are in print. */
Places *picks_find_among(const Places *saved, const Picks *picks, Context *context);

/* The first `count` puzzles of `with`, proved. Empty if they are to be dealt instead. */
Collection *corrections_read_offers(const NamedFiles *with, const SourceRequest *source, int count,
                                    const Seen *avoided, Context *context);

/* The wishes for those places, each marked to have another puzzle: the next of the offers, if there
 * are any. Fails if a place is no longer wanted. */
GPtrArray *corrections_pick(const Wishes *wishes, const Places *picked, const Collection *offers,
                            Context *context);
