/* All that a user has made in one folder: a book, a class's sheets or a newspaper's issues.
 *
 *     place     where a puzzle stands, by the user's idea of it: a day, or a pupil's second puzzle
 *     key       a place's lasting name (keys.h)
 *     recipe    a digest of the settings that a place's puzzle is dealt from
 *     version   the places and settings as one run left them
 *
 * A puzzle that a user has seen belongs to its place, until they ask to change that place. So a
 * place is never forgotten, but only set aside. Nothing here touches a file. */
#pragma once

#include "io/formats/collection.h"
#include "io/formats/json.h"

typedef enum {
    PLACE_IN_PRINT,
    PLACE_SPARE,    /* the settings no longer ask for it; it comes back if they do */
    PLACE_REMOVED,  /* the user took it out */
    PLACE_REJECTED, /* it holds a puzzle that the user replaced, and its key is that one's id */
} Standing;

/* How a place came by its puzzle. */
typedef enum {
    CAUSE_NEW,
    CAUSE_RETURNED,
    CAUSE_OTHER_RECIPE,
    CAUSE_FRESH,
    CAUSE_FILE_CHANGED,
    CAUSE_REPLACED,
    CAUSE_SWAPPED,
    CAUSE_COUNT
} Cause;

enum { NO_PUZZLE = -1 };

/* Its key and recipe together tell it from the others of its version, and its key alone from the
 * others in print. Its strings belong to the publication. */
typedef struct {
    const char *key, *recipe;
    Standing standing;
    Cause cause;
    int puzzle;       /* among the publication's */
    int rank;         /* in its section of a book, spare ones included; or on a newspaper's page */
    bool is_chosen;   /* the user picked its puzzle */
    bool is_pinned;   /* the user added it, whatever the settings say */
    bool is_draft;    /* it has been previewed, but not printed */
    Labels labels;    /* those of the place; the puzzle has its own */
    int since, until; /* the first version that has it so, and the first after that, or 0 */
} Place;

/* An array of Place, by date or else by number. The macro takes nothing that the loop changes. */
typedef GArray Places;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Places, g_array_unref)

#define FOR_EACH_PLACE(place, places)                                                              \
    for (Place * (place) = places_at(places, 0); (place) < places_at(places, (places)->len);       \
         (place)++)

Places *places_new(void);

static inline Place *places_at(const Places *places, guint index)
{
    return places->data ? &g_array_index(places, Place, index) : NULL;
}

Places *places_in_print(const Places *places);
/* A table of those that are in print, by key. */
GHashTable *places_by_key(const Places *places);
/* A set of them all, in which to look one up by its key and recipe. */
GHashTable *places_index(const Places *places);

typedef struct {
    const char *time;
    const char *settings; /* their name, or NULL if they are not known */
    int64_t seed;
    int previous;       /* what undoing it goes back to, or 0 */
    bool is_printed;    /* its files were written, or it was approved */
    bool is_slight;     /* it moved no puzzle */
    const char *holds;  /* these two are fingerprints (records.h): of its puzzles, */
    const char *lost;   /* and of those that the next run took out; or NULL */
    GPtrArray *changes; /* sentences */
} Version;

/* A file of a newspaper's issue, and what it shows. */
typedef struct {
    const char *date;
    const char *piece; /* "" for the whole issue */
    const char *page;  /* its digest, or NULL */
    const char *stamp; /* as issue_stamp() gave it */
    const char *key;   /* of the issue's place, or of the day's block of answers */
} IssueFile;

typedef struct {
    const char *job;
    const char *id;      /* a copy and an edition share it; NULL before the first version */
    bool is_edition;     /* it takes its puzzles from another folder */
    GTree *earlier;      /* the ids of the earlier volumes */
    GTree *shunned;      /* their puzzles, as series.c writes them */
    Collection *puzzles; /* every one that it has held, with its credit and the user's keys */
    Places *places;      /* of all the versions, in no order */
    GArray *versions;    /* of Version; they count from 1 */
    json_t *settings;    /* by name, as memory.h makes them */
    GTree *uncopied;     /* by a copy's name, the path of an input that is yet to be copied */

    /* What the folder's files are. Drafts leave these alone. */
    GTree *files;        /* a Listing */
    GTree *pages;        /* a book's, as digests by name */
    GTree *issue_files;  /* IssueFile by name */
    const char *records; /* a digest of PUZZLES_FILE */
} Publication;

Publication *publication_new(const char *job);
void publication_free(Publication *publication);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Publication, publication_free)

/* A copy that lasts as long as the publication. NULL stays NULL. */
const char *publication_keep(Publication *publication, const char *text);
/* The same, but it frees the text. */
const char *publication_take(Publication *publication, char *text);

/* The number of the last version, or 0. */
static inline int publication_latest(const Publication *publication)
{
    return (int)publication->versions->len;
}

/* NULL for 0. */
static inline Version *publication_version(const Publication *publication, int number)
{
    return number ? &g_array_index(publication->versions, Version, number - 1) : NULL;
}

/* NULL if it has no version. */
static inline Version *publication_latest_version(const Publication *publication)
{
    return publication_version(publication, publication_latest(publication));
}

/* Remembered settings. NULL if there are none of this name, which may itself be NULL. */
static inline json_t *memory_named(const Publication *publication, const char *name)
{
    return json_object_get(publication->settings, name);
}

/* Those of its latest version. NULL if they are not known, or there is no publication. */
static inline json_t *publication_latest_memory(const Publication *publication)
{
    const Version *latest = publication ? publication_latest_version(publication) : NULL;
    return latest ? memory_named(publication, latest->settings) : NULL;
}

int publication_last_printed(const Publication *publication);

/* Copies of a version's places. */
Places *publication_places(const Publication *publication, int version);

static inline Places *publication_latest_places(const Publication *publication)
{
    return publication_places(publication, publication_latest(publication));
}

/* Adds the entry's puzzle and credit, and gives its index. Its stated solution and level stand in
 * if it has not been proved. */
int publication_add_puzzle(Publication *publication, const Entry *entry);

static inline Entry *place_puzzle(const Publication *publication, const Place *place)
{
    return collection_at(publication->puzzles, place->puzzle);
}

/* Its puzzle, with the labels of both. */
Entry place_entry(const Publication *publication, const Place *place);

/* The place that keeps a puzzle from coming back. It may be NO_PUZZLE, if only the id is known. */
Place place_rejecting(Publication *publication, const char *id, int puzzle);

/* The `wanted` places, and those of `others` that they do not stand in for, set aside. */
Places *places_settle(Publication *publication, const Places *wanted, const Places *others);

/* The latest places, with an earlier version's in their stead. */
Places *publication_go_back(Publication *publication, int version);

/* Makes these the latest places and settings. That is a new version, unless nothing of note has
 * changed, or it only carries on a draft's slight changes. Whether it is new is returned. A version
 * that is gone back to is always new, and has that one's `previous`. */
bool publication_commit(Publication *publication, const Places *places, Version version,
                        bool goes_back);

/* The names of the settings whose values differ between two that are remembered, in order. */
GPtrArray *publication_differences(const Publication *publication, const char *one,
                                   const char *other);
