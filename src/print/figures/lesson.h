/* Diagrams with their sentences, in the flow of a page. */
#pragma once

#include "print/figures/diagram.h"
#include "print/typeset/flow.h"

/* A diagram with its sentences beside it, or under it if there is no room. It shrinks if that keeps
 * it on this page. */
void lesson_flow(Flow *flow, const Moves *moves);

/* The puzzle as it starts, with these paragraphs. */
void puzzle_flow(Flow *flow, const Puzzle *puzzle, const char *const *texts, int count);

/* A solve in numbered moves, with a diagram for every few. */
void solve_flow(Flow *flow, const Puzzle *puzzle, const Walkthrough *walk);
/* What the marks in those diagrams mean. */
const char *solve_key(const Flow *flow, const Puzzle *puzzle);

/* The solved grid, for a solve that stops short of it. */
void answer_flow(Flow *flow, const Graded *graded);
