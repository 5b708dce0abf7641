/* What a book is to hold, known before any puzzle is dealt. plan.h makes it. */
#pragma once

#include "jobs/book/contents/request.h"
#include "jobs/publication/build.h"
#include "print/markdown/markdown.h"

typedef struct {
    const SectionRequest *request;
    const char *name;
    int first, count; /* among the book's puzzles */
    bool outside;     /* its puzzles come from the user's files */
    Recipe recipe;    /* unless they do */
    Level level;      /* its hardest */
    bool mixed;       /* it has puzzles of several kinds */
} Section;

typedef struct {
    const BookRequest *request;
    Look *look;
    const char *title, *short_title;
    Section *sections;
    int section_count;
    /* A place for each puzzle. One that is still to be dealt has only its rules and level. */
    Collection *places;
    GArray *kinds;   /* of Rules, in the order in which they appear */
    bool is_variety; /* they are of several variants */
    const Seen *avoided;
    GPtrArray *prose; /* of Prose: the files of `before`, and then those of `after` */
    Prose *also_by;   /* may be NULL */
} BookPlan;
