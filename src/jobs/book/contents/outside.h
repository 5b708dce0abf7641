/* The puzzle files that a book names. However many sections name one, it is read once. */
#pragma once

#include "jobs/book/contents/plan.h"

/* Fills the build's `avoided`. What any section avoids, the whole book does. */
void outside_read_avoided(const BookRequest *request, Build *build, Context *context);

/* The `from` files, and how far the sections have come in each. */
typedef struct Supplies Supplies;

/* With a build, no file is read, and the sections take the puzzles that they have there. */
Supplies *supplies_new(const Build *build);
void supplies_free(Supplies *supplies);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Supplies, supplies_free)

/* The section's puzzles, not yet examined. Sections that name the same files take theirs one after
 * another. */
Collection *supplies_take(Supplies *supplies, const SectionRequest *request, Context *context);

void supplies_warn_of_rest(const Supplies *supplies, Context *context);
