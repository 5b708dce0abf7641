/* What stands above or beside a sheet's puzzles: its title, the pupil's name, and the rules. */
#pragma once

#include "jobs/worksheet/class.h"
#include "print/typeset/flow.h"

typedef struct {
    const ClassPlan *plan;
    const Look *look;
    const Graded *examples; /* as in ClassPuzzles; NULL while only measuring */
    const char *title;
    const Handout *handout; /* NULL for no name and date */
    const Entry *puzzles;   /* whose rules it gives */
    int puzzle_count;       /* 0 for no rules */
    const char *news;       /* a heading for the rules, or NULL */
    bool has_lesson;        /* which follows it, in place of the example */
} Head;

/* With no page, it only measures. The example is left out if it would pass the box's foot. Returns
 * the height. */
double head_draw(const Head *head, Page *page, Box box);

/* For one that opens the flow's page, and has it to itself. Rules too long for that run on. */
void head_flow(const Head *head, Flow *flow);
