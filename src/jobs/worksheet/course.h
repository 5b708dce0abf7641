/* What each sheet of a course is to be, and which weeks bring something new. */
#pragma once

#include "jobs/worksheet/class.h"

/* The source of one pupil's puzzles of a level, in one week. */
SourceRequest course_source(const WorksheetRequest *request, const Pupil *pupil, int week,
                            Level level);
int course_grid_size(const WorksheetRequest *request, const Pupil *pupil, int week);

/* Once the places have their rules and levels. */
void course_list_subjects(ClassPlan *plan);

/* The place among the plan's subjects of what this week brings to a set, or -1 if it is not new. */
int course_new_subject(const ClassPlan *plan, int week, int set);

const Look *course_look(const ClassPlan *plan, int week, const Rules *rules, bool large_print);

/* "New this week: 6×6 Kropki" */
const char *lesson_heading(const ClassPlan *plan, Words *words, int index);
/* NULL unless it has a technique to introduce. */
const char *lesson_introduction(const ClassPlan *plan, Words *words, int index);

/* It gives none of the class's puzzles away, and has no digits if none could be dealt. */
Example lesson_deal(const ClassPlan *plan, int index, const Seen *used);
