/* Holding the places that a job wants against those that the publication has. */
#pragma once

#include "jobs/common/source.h"
#include "jobs/publication/model/publication.h"

typedef enum { ACTION_KEEP, ACTION_DEAL, ACTION_REPLACE, ACTION_REMOVE } Action;

/* A place that a job wants. */
typedef struct {
    /* The job gives its key, recipe, rank and labels. With the standing PLACE_REMOVED, it is wanted
     * out. The rest is filled in, and the cause is the reason for the action. */
    Place place;
    const Recipe *recipe; /* how it is dealt; NULL if it is not, or only like the one before */
    const Entry *given;   /* its puzzle, proved, if that is from one of the user's files */
    const SourceRequest
        *source;    /* a section's own, for its seed and its place in the file; or NULL */
    int lot;        /* a lot's new puzzles are dealt together, */
    uint32_t order; /* and get harder in this order */
    bool is_fresh;  /* whatever it holds is to go */

    /* A correction. With no offer, the puzzle is dealt: like the old one, unless `is_unlike`. */
    bool is_picked, is_unlike;
    const Entry *offer;
    int swaps_with; /* or else it takes this puzzle of another place's, counting from 1 */

    Action action;
    int old_puzzle; /* the one that is to be replaced */
} Wish;

/* An array of Wish. */
typedef GArray Wishes;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Wishes, g_array_unref)

#define FOR_EACH_WISH(wish, wishes)                                                                \
    for (Wish * (wish) = wishes_at(wishes, 0); (wish) < wishes_at(wishes, (wishes)->len); (wish)++)

static inline Wishes *wishes_new(void)
{
    return g_array_new(false, false, sizeof(Wish));
}

static inline Wish *wishes_at(const Wishes *wishes, guint index)
{
    return wishes->data ? &g_array_index(wishes, Wish, index) : NULL;
}

/* The puzzle that the user has chosen for it, or NULL if it is to be dealt. */
const Entry *wish_own_puzzle(const Publication *publication, const Wish *wish);

/* The puzzle and labels of each that is not wanted out. One that is still to be dealt has only its
 * rules and level. */
Collection *wishes_entries(const Publication *publication, const Wishes *wishes);

/* Whether they have the same puzzle and credit. */
bool is_same_entry(const Entry *held, const Entry *given);

/* Gives each wish its action and cause, and the puzzle that it keeps. A place in print that none
 * names is to be set aside. A spare one comes back with its puzzle, unless that is `forbidden`, or
 * stands elsewhere by now. */
void reconcile(const Publication *publication, const Places *saved, const Seen *forbidden,
               Wishes *wishes);
