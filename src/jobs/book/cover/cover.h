/* A book's cover, in one of the designs, round true puzzles of the book. */
#pragma once

#include "jobs/book/contents/puzzles.h"
#include "print/press/jacket.h"

/* It is read before any work, so that a bad file is refused early. NULL if there is none. */
Picture *cover_art_read(const BookRequest *request, Context *context);

/* Each is one page. A book for a screen has no sheet or preview. */
typedef struct {
    Document *front;   /* at the size of the book's pages */
    Document *sheet;   /* back, spine and front, whose colours run out into the bleed */
    Document *preview; /* the sheet with its bleed, and guides at the trim and the folds */
    Document *template;
} Cover;

/* For a book of so many pages. It has passed the preflight, but for its pictures. */
Cover *cover_make(const BookPlan *plan, const BookPuzzles *puzzles, Picture *picture, int pages,
                  Context *context);
void cover_free(Cover *cover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cover, cover_free)

/* The front and then the pages, whose links still lead where they did. */
Document *cover_before_pages(const Cover *cover, const Document *pages);

/* The sheet with its bleed, and guides that stand out from its colour. */
Document *guides_preview(const Document *sheet, const Jacket *jacket, Ink colour);

/* An empty sheet for a designer, with its sizes and its safe areas. */
Document *guides_template(const Look *look, const Binding *binding, const Jacket *jacket,
                          const char *title, int pages);
