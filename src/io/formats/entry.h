/* One puzzle, with what a file or a layout says about it. */
#pragma once

#include "base/context.h"
#include "engine/solve/grade.h"

#define DEMONSTRATION "demonstration" /* the section of the puzzle that a class solves together */

/* NULL or 0 where there is none. The strings belong to the collection. */
typedef struct {
    const char *title, *author;
    const char *ruleset; /* the setter's own words about the rules, which nothing here can read */
    int number;
    const char *section, *pupil, *date;
    const char *series; /* the title that an issue was printed under */
    bool has_seed;
    int64_t seed;         /* the whole book's, class's or run's */
    const char *deal;     /* the puzzle settings that it was dealt from, to know it on a rebuild */
    const char *style;    /* the name of the settings that an issue was drawn with */
    const char *replaces; /* the ids of the puzzles that had its place, with spaces between them */
    const char *code;     /* of a worksheet's sheet */
    const char *sheet;    /* its number for each pupil, with spaces between them */
    const char *large_print; /* those of the numbers whose pupils have it */
    const char *extra;       /* the keys that a user added, as the members of a JSON object */
} Labels;

/* The rules that a file did not state. */
typedef enum { ASSUMED_BOXES = 1 << 0, ASSUMED_DOTS = 1 << 1, ASSUMED_ONE_TWO = 1 << 2 } Assumed;

typedef struct {
    Graded graded; /* only its puzzle is set until it is examined */
    Labels labels;
    const char *stated_solution, *stated_level; /* as the file had them: never trusted */
    int stated_effort;
    const char *file;
    int line;
    unsigned assumed;
} Entry;

/* A context that points at the line from which an entry was read. */
#define at_entry(context, entry) at_line(context, (entry)->file, (entry)->line)
