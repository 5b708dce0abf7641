/* Proving and grading a puzzle that came from elsewhere. */
#pragma once

#include "engine/prove/prove.h"
#include "engine/solve/grade.h"

/* Fills in all that follows from graded->puzzle. Unless it has one solution, it is left ungraded
 * with an empty solution. */
Solutions examine(Graded *graded);

/* Sets rung, level and effort after ladder_solve(). However the puzzle is turned, the level is the
 * same. */
void examine_solved(Graded *graded, const Trace *trace);

/* "no solution", and so on. */
const char *solutions_phrase(Solutions solutions);
