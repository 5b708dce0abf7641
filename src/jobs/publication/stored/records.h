/* PUZZLES_FILE, which shows a publication's places to other programs, and which a user may add to,
 * or put back from a copy. */
#pragma once

#include "jobs/publication/model/publication.h"

/* The records of those that are in print. */
GBytes *records_of(const Publication *publication, const Places *places);
/* NULL if one of them cannot be read. They keep the keys that are not ours. */
Collection *records_read(GBytes *bytes, const char *path, Context *context);

/* The same for any set of records that have the same puzzles under the same numbers. */
const char *records_fingerprint(Publication *publication, const Collection *records);
const char *places_fingerprint(Publication *publication, const Places *places);

/* The job that wrote them, or NULL if they are the user's own. */
const char *records_job(const Collection *records);

/* Gives the publication's puzzles the credits and keys that they have in the records. */
void records_merge(Publication *publication, const Collection *records);

/* The places that the records stand for, with the latest places that they lack set aside. A book's
 * records do not say which volume it is, so in a new folder its recipes await
 * places_set_volume(). */
Places *records_to_places(Publication *publication, const Collection *records, Context *context);
void places_set_volume(Publication *publication, Places *places, int volume);

/* A publication as the text of STATE_FILE: one JSON object, with a line for each puzzle, place and
 * version. docs/puzzle-files.md has its form. */
enum { STATE_FORMAT = 1 };

/* `path` is for messages. The text need not end in a zero. */
Publication *state_read(GBytes *text, const char *path, Context *context);

void state_write(const Publication *publication, GString *out);
