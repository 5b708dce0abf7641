/* Planning a class's sheets. Wrong input is found here, before any puzzle is dealt. */
#pragma once

#include "jobs/worksheet/class.h"

/* The request must outlive the plan. If the build replays, its saved places are the plan's. */
ClassPlan *class_plan(const WorksheetRequest *request, Build *build, Context *context);

/* The pupils of a sheet, from its labels. The caller frees the array of Handout. */
GArray *handouts_of(const Look *look, const Labels *labels);

void class_plan_free(ClassPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassPlan, class_plan_free)
