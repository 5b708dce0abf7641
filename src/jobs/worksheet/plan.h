/* The first stage: reading the class list, and checking all that can be checked before any puzzle
 * is dealt. */
#pragma once

#include "jobs/worksheet/class.h"

/* NULL if the context has any error, even an earlier one. The request must outlive the plan. */
ClassPlan *class_plan(const WorksheetRequest *request, Context *context);
void class_plan_free(ClassPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassPlan, class_plan_free)
