/* The table that helps most with a variant: Kropki's partners, XV's pairs or Killer's sums. */
#pragma once

#include "engine/puzzle/rules.h"
#include "print/typeset/flow.h"

/* For an array of Rules, all of one variant. It adds nothing if no table would help. */
void tables_flow(Flow *flow, const GArray *kinds);

/* For children, in place of Kropki's table: every pair that takes a dot, as a picture. */
void pairs_flow(Flow *flow, const GArray *kinds);

/* Advice for the largest grids will do for the others. For mixes, it covers all their clues. */
Rules advised_kind(const GArray *kinds);
/* Their names are too alike to tell them apart by. */
bool are_several_mixes(const GArray *kinds);
