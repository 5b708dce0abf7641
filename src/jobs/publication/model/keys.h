/* The keys and recipes of each job's places. Folders hold them, so their forms must not change.
 * The caller frees every text.
 *
 *     book, dealt      SECTION/SLOT    a section is its recipe and a count among its twins
 *     book, from file  file/ID/COUNT   the count tells apart a puzzle that is there twice
 *     worksheet        SEED/WEEK/EDITION/SLOT/OWNER
 *     daily            DATE            and then the suffix of its series, if a day has several */
#pragma once

#include "jobs/publication/model/publication.h"

#include <string.h>

#define PARTS_FOLDER "parts"
#define ANSWER_PIECE "answer"
#define FILE_RECIPE "file" /* of a place that one of the user's files fills */

char *recipe_digest(const char *text);

/* From source_recipe_text() and the seed. The key has it as it is, and the place's recipe has the
 * volume too. */
char *section_digest(const char *recipe_text, int64_t seed);
char *section_recipe(const char *digest, int volume);
char *section_key(const char *digest, int twin, int slot);
/* False if it is not such a key. */
bool section_key_parse(const char *key, int *twin, int *slot);

/* Slots count from 1, and a lower `count` keeps the low ones. So they are spread over a section:
 * this says how far along it a slot stands, and the first is in the middle. */
uint32_t slot_position(int slot);

/* A place goes by the puzzle that the user's file has for it, even once that is replaced. `counts`
 * is a table of those so far, as counts_new() makes it. */
char *file_key(const Entry *entry, GHashTable *counts);

/* A sheet's puzzles cannot change once it is out, so other settings make another edition of it. */
typedef struct {
    int64_t seed;
    int week, edition, slot; /* from 1; the demonstration's week is 0 */
    const char *owner;       /* a pupil's name as first spelt, or a group's */
} SheetKey;

char *sheet_key(SheetKey parts);
/* The owner points into the key. It is NULL if this is not such a key. */
SheetKey sheet_key_parse(const char *key);
/* The owner of a sheet that is shared. Its level is LEVEL_UNGRADED if it has several. */
char *group_owner(int size, Level level);
bool owner_is_group(const char *owner);
/* The name, or for a namesake, a form of it that `counts` has not had. */
char *pupil_owner(const char *name, GHashTable *counts);

/* Four characters that follow from a sheet's puzzles, and so tie it to its key. Each `attempt`,
 * from 0, gives others. */
char *sheet_code(const Publication *publication, const Place *const *places, int count,
                 int attempt);

/* A series is one puzzle of a page, from day to day. Its suffix is "" or comes from the name that
 * it began with, and stays if it is renamed. The name may be NULL. */
char *series_suffix(const char *name);

static inline const char *suffix_of(const Place *issue)
{
    return issue->key + strlen(issue->labels.date);
}

/* It changes with all that an issue shows: its puzzle, number and settings, and the answer and
 * number of the one before, which may be NULL. */
char *issue_stamp(const Publication *publication, const Place *issue, const Place *before);

/* The name, with no ending, of a piece of an issue, as IssueFile has it. */
char *piece_name(const char *stem, const char *piece);

GHashTable *counts_new(void);
/* Counts the name once more, and returns how often that is. */
int counts_add(GHashTable *counts, const char *name);
