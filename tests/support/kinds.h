/* Every set of rules, and random puzzles under them. */
#pragma once

#include "engine/puzzle/random.h"
#include "engine/solve/grade.h"

enum { KIND_COUNT = 48 };

/* All sizes, boxes (3x2 and 4x2 too), and both values of each option. */
Rules kind_at(int index);

/* A random grid's dots, with about this share of its digits given. It may have several solutions.
 */
Graded random_puzzle(const Rules *rules, Random *random, int percent_given);

/* A random grid with any of the clues at once, and no givens: some negative rules, thermometers
 * that branch and share cells, and cages that may overlap, leave gaps or have no sum. */
Graded random_mix_of_clues(const Rules *layout, Random *random);
/* Gives random cells until logic finishes the puzzle. */
void give_until_solved(Graded *graded, Random *random);
/* Writes so many seeded mixes, of every size, which logic finishes. */
void write_mixes(const char *path, int count);
