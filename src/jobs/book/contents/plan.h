/* What a book is to hold, known before any puzzle is dealt. */
#pragma once

#include "jobs/book/contents/request.h"
#include "jobs/publication/build.h"
#include "print/markdown/markdown.h"
#include "print/typeset/decoration.h"

typedef struct {
    const SectionRequest *request;
    const char *name;
    int first, count; /* among the book's puzzles */
    bool outside;     /* its puzzles come from the user's files */
    Recipe recipe;    /* unless they do */
    Level level;      /* its hardest */
    bool mixed;       /* it has puzzles of several kinds */
} Section;

/* Whom the front matter and the lessons are written for. */
typedef enum {
    READERS_KEEN,   /* a worked example, tables, and cells named as in r3c1 */
    READERS_CASUAL, /* of plain sudoku or large print: a page or two, and cells named by letters */
    READERS_CHILDREN, /* few words, and cells named by pictures */
} Readers;

typedef struct {
    const BookRequest *request;
    Look *look;
    Decoration *decoration;
    const char *title, *short_title, *subtitle;
    const NamedPaper *paper; /* that two pages are imposed on, or NULL */
    Readers readers;
    OpenerPlace openers;
    Section *sections;
    int section_count;
    /* A place for each puzzle. One that is still to be dealt has only its rules and level. */
    Collection *places;
    GArray *kinds;   /* of Rules, in the order in which they appear */
    bool is_variety; /* they are of several variants */
    const Seen *avoided;
    GPtrArray *prose;       /* of Prose: the files of `before`, and then those of `after` */
    Prose *also_by, *blurb; /* may be NULL */
} BookPlan;

/* NULL if the context has any error, even an earlier one. The request must outlive the plan. */
BookPlan *book_plan(const BookRequest *request, Build *build, Context *context);
void book_plan_free(BookPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BookPlan, book_plan_free)
