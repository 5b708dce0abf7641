/* What the parts of a book share. Private to layout/book*.c and cover.c.
 *
 * Page numbers and the gutter depend on each other, so a book is run through in draft, without its
 * grids, until they settle. Each pass prints the numbers that the pass before it found. */
#pragma once

#include "engine/generate/examples.h"
#include "jobs/book/book.h"
#include "print/figures/tiles.h"
#include "print/press/printer.h"
#include "print/typeset/markdown.h"

typedef struct {
    const char *title, *detail;
    int page;
    bool nested, spaced;
} ContentsLine;

typedef struct {
    Rules rules;
    Graded example;
    Example worked;
    int page;
} Kind;

typedef struct {
    Tiles tiles, answers;
    Example lesson; /* with no moment if there is none */
    Level level;    /* its hardest */
    bool mixed;     /* of several kinds */
} SectionPlan;

typedef struct {
    int puzzle, hint, answer;
    const char *hint_text;
} PuzzlePages;

struct Book {
    Look *look;
    const Settings *settings;
    BookPuzzles *puzzles;
    const char *title, *short_title;
    GPtrArray *before, *after; /* of Prose */
    GArray *kinds;
    SectionPlan *sections;
    PuzzlePages *pages;
    bool named_techniques[TECHNIQUE_COUNT]; /* in the hints */

    Flow flow;
    bool draft;
    GArray *contents, *earlier_contents;
    int notes_pages;
};

static inline int book_puzzle_count(const Book *book)
{
    return collection_count(book->puzzles->puzzles);
}

static inline const Entry *book_entry(const Book *book, int index)
{
    return collection_at(book->puzzles->puzzles, index);
}

/* Enters the current page in the contents and the bookmarks, and makes it the running head. */
ContentsLine *book_enter(Book *book, const char *title, bool nested);
const Kind *book_kind(const Book *book, const Rules *rules);
/* Whether it may say "no guessing" as well as "one solution". */
const char *book_promise(const Book *book);

/* book_front.c */
void book_title_page(Book *book);
void book_copyright_page(Book *book);
void book_contents(Book *book);
/* book_prose.c */
bool book_read_prose(Book *book, Key key, GPtrArray *into, GError **error);
bool prose_is_dedication(const Prose *prose);
void book_prose(Book *book, const Prose *prose);
/* book_rules.c */
void book_rules(Book *book);
/* book_opener.c */
void book_opener(Book *book, int index);
/* book_sections.c */
bool book_plan_tiles(Book *book, Box frame, GError **error);
void book_section(Book *book, int index);
void book_answers(Book *book);
/* book_back.c */
void book_write_hints(Book *book);
void book_hints(Book *book);
void book_pad(Book *book);
