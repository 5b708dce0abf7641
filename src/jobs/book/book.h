/* Laying out a book. */
#pragma once

#include "jobs/book/book_puzzles.h"
#include "print/typeset/look.h"

typedef struct Book Book;

/* Names the sections, reads the publisher's pages, and checks that everything can fit: all before
 * any puzzle is dealt. */
Book *book_plan(Look *look, BookPuzzles *puzzles, GError **error);

/* Once the puzzles are filled. The pages have passed the preflight. */
Document *book_compose(Book *book, GError **error);

/* The one-piece cover, at trim size, with its colour running out into the bleed. */
Document *book_cover(Book *book, int pages, GError **error);
/* The cover with its bleed, and guides at the trim and the folds. */
Page *book_cover_preview(const Book *book, const Page *cover);

void book_free(Book *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Book, book_free)
