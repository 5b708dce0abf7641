/* Finding the placement with the shortest explanation, and the fewest reasons that prove it. */
#pragma once

#include "engine/teach/reasons.h"

/* A digit that can be placed: the only one left for its cell, or in its only place in a house. */
typedef struct {
    int cell, digit, house;
    int opener; /* the reason to start from, needed or not: as a dot to a placed digit. Or -1. */
    int cost;
} Goal;

typedef struct {
    Reasons reasons;
    Goal goal;
    int reason_of[MAX_CELLS][MAX_SIZE + 1]; /* for each fact that the goal rests on */
    Digits needed[MAX_CELLS];               /* those facts */
} Argument;

typedef struct {
    const Position *board; /* its candidates are those that the houses leave */
    const Digits *known;   /* what earlier moves have left of each cell */
    int rung;              /* the highest to use; with 0, only the houses */
    int near;              /* the cell last placed, or NO_CELL */
    bool has_no_lines;     /* of dots, which do the work of a higher rung */
    const bool *wanted;    /* the cells that may be placed, or NULL for any */
} Question;

/* False if no digit follows. The argument starts zeroed, may be used again, and at the end needs
 * reasons_clear(). */
bool search_next(const Question *question, Argument *argument);

/* The candidates that must be gone for the goal, as one removal for each cell. Returns how many. */
int goal_needs(const Position *board, const Goal *goal, Removal needs[MAX_SIZE]);

/* A house in which this is the only empty cell, or NO_HOUSE. */
int house_completed_by(const Position *board, int cell);
