/* Late corrections: picking out saved puzzles, and putting others in their places. */
#pragma once

#include "base/selection.h"
#include "jobs/common/source.h"

/* The numbers and dates that one setting gives. */
typedef struct {
    Selection *selections;
    int count;
    Origin origin;
} Picks;

typedef struct {
    Picks picks;
    NamedFiles with;
} ReplaceRequest;

/* An array of int: the places in `saved`, which may be NULL, in the order of picking and each once.
 * Fails if a pick names no puzzle there. */
GArray *picks_find(const Picks *picks, const Collection *saved, Context *context);

/* The first `count` puzzles of `with`, proved. Empty if they are to be dealt instead. */
Collection *replace_offers(const ReplaceRequest *request, const SourceRequest *source, int count,
                           const Seen *avoided, Context *context);

/* Marks the puzzles that these ones once replaced, so that no deal brings them back. */
void replace_shun_earlier(const Collection *puzzles, Seen *used);

/* The ids of the puzzles that had the entry's place, oldest first. The caller frees them. */
char **replace_earlier_ids(const Entry *entry);

typedef struct {
    Collection *puzzles;
    Seen *used; /* what is avoided, and all that the book or series holds */
    const SourceRequest *source;
    int64_t seed;
} Replacing;

/* Puts a setter's puzzle in a place. */
bool replace_with(const Replacing *replacing, int index, const Entry *offer, Context *context);

/* Deals a puzzle of the same rules and level, and about the same effort, into a place. The recipe,
 * which may be NULL, is used if it gives such puzzles. */
bool replace_by_dealing(const Replacing *replacing, int index, const Recipe *recipe,
                        Context *context);
