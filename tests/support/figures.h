/* What follows from signs, thermometers, cages and chains of either-or, stated afresh for both
 * checkers of explanations. */
#pragma once

#include "support/board.h"

/* The set of houses in "row 3" or "in boxes 1 and 2" or "the region at r1c4". */
unsigned houses_named(const Board *board, const char *text);
bool in_region(const Board *board, int cell, unsigned houses);

/* -1 if the cell is not in the group. */
int place_in(const Board *board, const Group *group, int cell);
/* The board with a thermometer or a Calcudoku's cage in hand, or the empty cells of a cage and what
 * they must make. */
Board holding(const Board *board, const Group *group);
/* The digits that one group leaves a cell, from its shape and its placed digits alone. */
unsigned group_leaves(const Board *board, const Group *group, int cell);

/* How far up a thermometer `to` is from `from`; 0 unless both are on it. */
int thermo_steps(const Board *board, const Group *group, int from, int to);
/* The digits that can lie so many steps up, or down, from one of these. */
unsigned thermo_reach(unsigned digits, int steps);
/* The digits that have room for the cells before and after this one. */
unsigned thermo_leaves(const Board *board, const Group *thermo, int cell);
/* The digits that the first cell in hand can be, if signs of this sort lead from it to all the
 * others and those must differ. Otherwise every digit. */
unsigned signs_allow(const Board *board, int sign);

/* Whether a set is `count` digits, none of them used, that make `total`. 0 stands for any total. */
bool is_combination(unsigned set, int count, int total, unsigned used);
/* The digits that are in some such set. */
unsigned sums_allow(const Board *board, int count, int total, unsigned used);
/* What the cells in hand add up to by the rule of 45: they are all that whole cages leave of these
 * houses, or all that sticks out of the cages that cover them. -1 if they are not. */
int total_left(const Board *board, unsigned houses, bool sticks_out);

/* Whether a house must have `pointed` in a cell in hand, and each would keep the digit from `cell`.
 */
bool points_across(const Board *board, int house, int pointed, int cell, int digit);
/* Whether the cell sees the first and the last in hand. */
bool sees_ends(const Board *board, int cell);
/* Whether, of four cells in hand, the first two are one house's only places for the digit, the last
 * two are another's, and the middle two see each other. */
bool two_links_hold(const Board *board, int house, int other, int digit);
/* Whether the last cell in hand is the digit unless the first is. `forced` gets what each is then.
 */
bool xy_chain_holds(const Board *board, int digit, int *forced);

/* Whether regions that nearly fill these lines leave over just the cells in hand on one side, and
 * `others` on the other. With `others` NULL, any will do that has `cell` among them. */
bool are_leftovers(const Board *board, unsigned lines, const bool *others, int cell);

/* calcudoku.c */

/* The same board, on which an empty cell may be anything. */
Board by_placed_alone(const Board *board);
unsigned target_leaves(const Board *board, const Group *cage, int cell);

/* What all of a house makes by a sum or a product, but for the empty cells in hand, going by its
 * placed digits and whole cages. With `by_parity`, just 0 or 1. -1 if that is not settled. */
long known_in(const Board *board, int house, Mark operation, bool by_parity);
long whole_house(const Board *board, Mark operation);

/* Whether a step of a Calcudoku's technique, with its cells in hand, rules out the digit. */
bool target_removes(const Board *board, const char *name, unsigned houses, int cell, int digit);

/* The board in hand bound to the parity that a house leaves it. False if that is not settled. */
bool bind_parity(Board *board, int house);
