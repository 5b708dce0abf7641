/* The puzzle files that a book names. However many sections name one, it is read once. */
#pragma once

#include "jobs/book/contents/outline.h"

/* Fills the plan's `avoided`. What any section avoids, the whole book does. */
void outside_read_avoided(BookPlan *plan, Context *context);

/* The `from` files, and how far the sections have come in each. */
typedef struct Supplies Supplies;

Supplies *supplies_new(void);
void supplies_free(Supplies *supplies);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Supplies, supplies_free)

/* The section's puzzles, not yet examined. Sections that name the same files take theirs one after
 * another. */
Collection *supplies_take(Supplies *supplies, const SectionRequest *request, Context *context);

void supplies_warn_of_rest(const Supplies *supplies, Context *context);

/* Refuses a puzzle that two sections would print. */
void outside_check_repeats(const BookPlan *plan, Context *context);
