/* The puzzles that must not come again: turned or mirrored, and from 6x6 up by their solution. */
#pragma once

#include "engine/puzzle/puzzle.h"

#include <glib.h>

typedef struct Seen Seen;

Seen *seen_new(void);
Seen *seen_copy(const Seen *seen);
void seen_free(Seen *seen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seen, seen_free)

/* Smaller grids are too few to be used only once, so there it is the clues that count. */
enum { SEEN_BY_SOLUTION_FROM = 6 };

uint64_t seen_key(const Puzzle *puzzle, const Grid *solution);

bool seen_has(const Seen *seen, uint64_t key);
/* False if it was there already. */
bool seen_add(Seen *seen, uint64_t key);
void seen_add_all(Seen *seen, const Seen *others);

/* For a puzzle of which only the id is still known. */
void seen_add_id(Seen *seen, const char *id);
bool seen_has_id(const Seen *seen, const Puzzle *puzzle);

/* An array of uint64_t, in no order. */
GArray *seen_keys(const Seen *seen);
