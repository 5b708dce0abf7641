/* What a cover says about its book, in the book's language. */
#pragma once

#include "jobs/book/contents/puzzles.h"

/* A phrase, cut round the part that is to be seen from afar. The other two may be NULL. */
typedef struct {
    const char *before, *key, *after;
} Phrase;

/* The texts last as long as the book's words. */
typedef struct {
    Phrase title;           /* round the puzzle's name, or else whole */
    Phrase count;           /* "200 puzzles" */
    const char *count_line; /* the same, whole */
    Phrase volume;          /* "Volume 2"; its key is NULL outside a series */
    Phrase badge;           /* the user's; its key may be NULL */
    const char *levels;     /* "5 levels: Easy → Master" */
    const char *features;   /* "Large print · With answers", or NULL */
    const char *boast;      /* the first of those that the title does not say, or NULL */
    bool boasts_large_print;
    const char *blurb; /* for a book that has none of the user's */
    int at_level[LEVEL_COUNT + 1];
    const Graded *showpiece; /* for the front */
    const Graded *taster;    /* for the back: one of the first */
} Facts;

Facts facts_of(const BookPlan *plan, const BookPuzzles *book);

/* Two texts with a dot between them. Either may be NULL. */
const char *facts_join(Words *words, const char *first, const char *second);

/* What parts two facts on one line. */
#define FACTS_APART "  ·  "
