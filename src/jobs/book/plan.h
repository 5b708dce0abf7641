/* The first stage: reading the files that a book names, and checking all that can be checked
 * before any puzzle is dealt. */
#pragma once

#include "jobs/book/contents/outline.h"

/* NULL if the context has any error, even an earlier one. The request must outlive the plan. */
BookPlan *book_plan(const BookRequest *request, Build *build, Context *context);
void book_plan_free(BookPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BookPlan, book_plan_free)
