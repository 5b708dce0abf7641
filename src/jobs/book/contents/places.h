/* A book's places. A section keeps its puzzles while its recipe, its seed and the volume stay,
 * whatever becomes of its name, its count and its place in the book. */
#pragma once

#include "jobs/book/contents/outline.h"

/* Section by section, as the plan has them, but in no order within one. The build has its seed. */
Wishes *book_wishes(const BookPlan *plan, Build *build);

/* Once they have their puzzles: slots the new ones in by effort, and numbers them all. */
void book_number_places(const BookPlan *plan, const Build *build, Wishes *wishes);
