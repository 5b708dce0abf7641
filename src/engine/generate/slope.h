/* A run of puzzles that rises evenly from easy to expert, such as a newspaper's week.
 *
 * A Kropki's levels are far apart: with its usual givens, a hard one takes eight times the effort
 * of a medium one. More givens fill that gap, and the level is still that of the hardest step. */
#pragma once

#include "engine/generate/deal.h"

/* Whether the recipe's kind has been measured for this, and leaves its givens free. */
bool slope_suits(const Recipe *recipe);

/* Gives a recipe that suits the level and givens of a step, from 0 to `last`, which is above 0. */
void slope_apply(Recipe *recipe, int step, int last);
