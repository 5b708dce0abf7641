/* A book's puzzles: kept from the last build where a section is unchanged, and else dealt or read.
 */
#pragma once

#include "jobs/common/source.h"

typedef struct {
    const Settings *settings;
    const char *name;    /* set by the layout, before the puzzles are filled */
    Recipe recipe;       /* unless it has outside puzzles */
    Collection *outside; /* from its `from` files, or NULL */
    int first, count;    /* among the book's puzzles */
} Section;

typedef struct {
    const Settings *settings;
    int section_count;
    Section *sections;
    Collection *puzzles; /* a place for each from the start, with at least its rules and level */
    Seen *avoided, *used;
    int64_t seed;
} BookPuzzles;

/* Checks what is asked for and reads outside files, but deals nothing. */
BookPuzzles *book_puzzles_order(Settings *settings, GError **error);

/* `saved` is the output folder's last puzzles.jsonl, or NULL. */
bool book_puzzles_fill(BookPuzzles *book, const Collection *saved, GError **error);

void book_puzzles_free(BookPuzzles *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BookPuzzles, book_puzzles_free)

static inline const Entry *section_entry(const BookPuzzles *book, const Section *section, int index)
{
    return collection_at(book->puzzles, section->first + index);
}
