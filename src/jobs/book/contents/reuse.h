/* Finding each section's puzzles among the saved ones, and fitting them to its count. */
#pragma once

#include "jobs/book/contents/outline.h"

/* The seed that a section is dealt from, in a book that has this one. */
int64_t section_seed(const Section *section, int64_t book_seed);

/* For each section of the plan, a Collection of the saved puzzles that it keeps, with their saved
 * labels and not yet proved. It has no more than the section's count, and is empty if the section
 * is new or `saved` is NULL. A section from the user's files has all its puzzles, with any
 * replacements that were made. */
GPtrArray *reuse_find(const BookPlan *plan, const Collection *saved, int64_t seed,
                      Context *context);

/* Slots new puzzles, which rise in effort, among the kept ones, whose order stays. */
Collection *reuse_merge(const Collection *kept, const Graded *dealt, int count);
