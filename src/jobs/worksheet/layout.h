/* Where things go on the pages that some pupils have in one week. */
#pragma once

#include "jobs/worksheet/head.h"
#include "print/figures/pictures.h"
#include "print/figures/tiles.h"
#include "print/typeset/flow.h"

/* Of the page: the most that an example may add to a head above the puzzles, and a head's width
 * beside them. */
#define TALLEST_HEAD 0.42
#define HEAD_BESIDE 0.36

typedef struct {
    /* What is asked for. Pupils for whom these are the same share a layout. */
    const ClassPlan *plan;
    const ClassPuzzles *puzzles; /* NULL while only measuring */
    const Look *look;
    Imposition imposition;
    int week;
    int new_subject; /* as course_new_subject() gives it */

    /* What is planned. */
    bool opens_apart;   /* the rules and any lesson have a page of their own */
    double lesson_side; /* 0 unless there is one above the puzzles */
    Sheet sheet;
    Box head, room; /* on every page: a sheet's margins do not change sides */
    Box pieces;     /* under the room; it has no height unless there are pieces to cut out */
    Tiles tiles;
} SheetLayout;

/* Only what is asked for. */
SheetLayout layout_wanted(const ClassPlan *plan, const ClassPuzzles *puzzles,
                          const Handout *handout, int week);
bool layout_is_for(const SheetLayout *layout, const Handout *handout);
/* Fails if the grids cannot fit. */
bool layout_plan(SheetLayout *layout, Context *context);

/* Adds the pupil's pages for the week. */
void layout_draw(const SheetLayout *layout, const Handout *handout, Flow *flow);

/* NULL unless it is a course. */
const char *week_name(const ClassPlan *plan, int week);
