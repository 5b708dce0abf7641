/* A class and its puzzles: the values that the stages of a worksheet job pass on.
 *
 * A set is the puzzles of one sheet in one week. Several pupils may share it. A record's `pupil`
 * holds their names, a line each, and its `section` the week, so the records alone can make the
 * sheets again. */
#pragma once

#include "engine/teach/lessons.h"
#include "jobs/worksheet/looks.h"
#include "jobs/worksheet/roster.h"

/* One pupil's paper. */
typedef struct {
    char *label;      /* as the records have it: the name, or else the number */
    const char *name; /* NULL for a blank line */
    bool is_spare;    /* it is for no pupil in particular */
    bool large_print; /* whatever the class has */
    int number;       /* of the sheet */
    int set;          /* within each week */
} Handout;

/* What a week may bring that is new. */
typedef struct {
    Rules rules;
    const char *symbols; /* as the setting has them */
    bool has_technique;
    Technique technique;
    int first_week;
} Subject;

typedef struct {
    const WorksheetRequest *request;
    ClassLooks *looks;
    const Look *look; /* the class's, in its first week */
    const char *title;
    GArray *handouts; /* of Handout, in the order of their sets */
    int weeks, sets;  /* so many sets in each week */
    int each;         /* puzzles in a set */
    bool outside;     /* they are not dealt */
    /* A place for each puzzle: week by week, set by set, and last that of the demonstration if
     * there is one. One that is still to be dealt has only its rules, level and its labels.
     */
    Collection *places;
    GArray *recipes;   /* a Recipe for each place, unless they are saved or outside ones */
    GArray *kinds;     /* of Rules */
    GArray *subjects;  /* of Subject, in the order in which they come */
    GPtrArray *listed; /* the names, in the class list's order, if that was read */
    GArray *roster;    /* of Set; NULL if the places are saved ones */
    Seen *in_file;     /* the clues of all the puzzles that `from` has */
} ClassPlan;

typedef struct {
    Collection *all;     /* in the order of the plan's places */
    Collection *earlier; /* as class_earlier_sheets() gives them */
    int64_t seed;
    Graded *examples; /* a small one for each of the plan's kinds */
    Example *lessons; /* one for each of its subjects; it has no digits if none is needed */
} ClassPuzzles;

static inline int class_size(const ClassPlan *plan)
{
    return (int)plan->handouts->len;
}

static inline const Handout *class_handout(const ClassPlan *plan, int index)
{
    return &g_array_index(plan->handouts, Handout, index);
}

static inline const char *class_owner(const ClassPlan *plan, int set)
{
    return g_array_index(plan->roster, Set, set).owner;
}

/* The first of its puzzles, among the plan's places or the puzzles that fill them. */
static inline Entry *class_set(const ClassPlan *plan, const Collection *puzzles, int week, int set)
{
    return collection_at(puzzles, (week * plan->sets + set) * plan->each);
}

/* NULL if there is none. */
static inline Entry *class_demonstration(const ClassPlan *plan, const Collection *puzzles)
{
    int index = plan->weeks * plan->sets * plan->each;
    return index < collection_count(puzzles) ? collection_at(puzzles, index) : NULL;
}

static inline const Subject *class_subject(const ClassPlan *plan, int index)
{
    return &g_array_index(plan->subjects, Subject, index);
}

/* The week of a place. The demonstration goes with the first. */
static inline int class_week_of(const ClassPlan *plan, int place)
{
    return place / plan->each / plan->sets % plan->weeks;
}
