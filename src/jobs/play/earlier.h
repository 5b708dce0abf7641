/* The page that is about to be replaced. Printed codes lead to its puzzles, so those that the new
 * page would lack are read back from it, and carried over. */
#pragma once

#include "io/formats/collection.h"
#include "io/formats/json.h"

typedef struct {
    Collection *carried; /* examined */
    json_t *captions;    /* as PlayContents has them */
    int displaced;       /* of those, how many were listed until now, and have no correction */
    int withheld;       /* the issues of another series that are dropped, as their day is to come */
    bool is_unreadable; /* some puzzle of it could not be read back */
    /* The page without the issues that are to come, if it holds something that the new one will
     * not: an edit, or a puzzle that is unreadable. Otherwise NULL. */
    GBytes *to_keep;
} EarlierPage;

/* `coming` is the new page's whole file, with its issues after `until`, which are never carried
 * over. There need be no page at the path, but it fails on one that is not ours. */
EarlierPage *earlier_page_read(const char *path, const Collection *coming, int until, int threads,
                               Context *context);
void earlier_page_free(EarlierPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EarlierPage, earlier_page_free)

/* The record of one of a page's puzzles, which is of this kind. NULL unless it has the puzzle's id.
 */
json_t *old_record(const json_t *puzzle, const json_t *kind);
