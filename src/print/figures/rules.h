/* Pictures of the rules: strips of cells, and a small example. */
#pragma once

#include "engine/solve/grade.h"
#include "io/words/rules_text.h"
#include "print/grid/strip.h"
#include "print/typeset/flow.h"

/* Six cells that show a variant's clues, as an ornament. NULL if it has no clues. */
const char *strip_showpiece(Variant variant);
/* Four cells that keep these rules. NULL if there are none, as for a mix. */
const char *strip_sample(const Rules *rules);

/* The rules one under another, each with its picture, in a box of this width. With no page, only
 * measures. Returns the height. */
double rules_draw(const Look *look, Page *page, const Rules *rules, const Points *points, Box box);
/* One of them, in the flow. */
void rule_flow(Flow *flow, const Rules *rules, RulePoint point, const char *text);

/* A small puzzle beside its answer, with captions. Each grid is `side` wide. */
Box example_size(const Look *look, double side);
void example_draw(const Look *look, Page *page, const Graded *example, double x, double y,
                  double side);
