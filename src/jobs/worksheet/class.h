/* A class and its puzzles: the values that the stages of a worksheet job pass on. */
#pragma once

#include "io/class_list/class_list.h"
#include "jobs/worksheet/request.h"

typedef struct {
    const WorksheetRequest *request;
    Look *look;
    const char *title;
    GArray *pupils; /* of Pupil; a name is NULL where the list has none */
    int each;       /* puzzles for each pupil */
    bool outside;   /* they come from the user's files */
    /* A place for each puzzle, pupil by pupil, and last that of the demonstration if there is one.
     * One that is still to be dealt has only its rules and level. */
    Collection *places;
    GArray *kinds; /* of Rules */
    Seen *avoided;
} ClassPlan;

typedef struct {
    Collection *all; /* in the order of the plan's places */
    int64_t seed;
    Graded *examples; /* a small one for each of the plan's kinds */
} ClassPuzzles;

static inline int class_size(const ClassPlan *plan)
{
    return (int)plan->pupils->len;
}

static inline const Pupil *class_pupil(const ClassPlan *plan, int index)
{
    return &g_array_index(plan->pupils, Pupil, index);
}
