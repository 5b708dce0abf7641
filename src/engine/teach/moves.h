/* A solve as a person would tell it.
 *
 * A step of the ladder is one rule applied once. A move is one thought: a few clauses, which a
 * reader can check from the grid and from the moves before it. Everything that people read is made
 * of moves. They are found by a search of their own, for the placement with the shortest
 * explanation, and have no bearing on a puzzle's level. */
#pragma once

#include "engine/solve/grade.h"
#include "engine/teach/clause.h"

#include <glib.h>

typedef enum {
    MOVE_REASONED, /* each clause is said */
    /* These only list their digits, after one reason for all. */
    MOVE_CLUES,   /* each is the one that fits one clue and the placed digits */
    MOVE_ROUTINE, /* each is a single, once every clue has been read by itself */
    MOVE_SINGLES, /* each follows from the rows, columns and boxes alone */
} MoveKind;

typedef struct {
    MoveKind kind;
    int first, count; /* among the clauses */
    bool ends_solve;  /* it and all after it are singles */
} Move;

typedef struct {
    Position start;
    GArray *clauses, *moves;
    bool finished; /* the grid was filled, or as much of it as was asked for */
    /* From this digit on, what one clue rules out is only stated: a hard puzzle's solver has seen
     * the reasons by then. G_MAXINT for never. */
    int first_routine;
    Geometry *own_geometry; /* a jigsaw's, or NULL */
} Walkthrough;

typedef struct {
    const Grid *start; /* the digits placed already; NULL for the givens */
    int most_digits;   /* 0 for all */
    int rung;          /* the highest to use; 0 for what suits the puzzle's level */
    bool is_strict;    /* it uses the puzzle's own rung, and no short cut past a technique of it */
    bool in_full;      /* every digit gets its own reason, and none is only listed */
} WalkOptions;

Walkthrough *walkthrough_new(const Graded *graded, WalkOptions options);
/* Only as much as it takes to place one cell, which must be empty. */
Walkthrough *walkthrough_to_cell(const Graded *graded, int cell);
void walkthrough_free(Walkthrough *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walkthrough, walkthrough_free)

static inline int walk_count(const Walkthrough *walk)
{
    return (int)walk->moves->len;
}

static inline const Move *walk_move(const Walkthrough *walk, int index)
{
    return &g_array_index(walk->moves, Move, index);
}

static inline const Clause *walk_clause(const Walkthrough *walk, int index)
{
    return &g_array_index(walk->clauses, Clause, index);
}

/* About how many English words a move takes. */
int walk_length(const Walkthrough *walk, int index);

/* Plays a move on a position, such as a copy of `start` that has had those before it. */
void walk_apply(const Walkthrough *walk, int index, Position *position);

/* No puzzle dealt for print takes more moves than this from one digit to the next. */
enum { MOST_MOVES_TO_A_DIGIT = 10 };
bool has_way_in(const Graded *graded);

/* A digit that needs no chain or pattern never takes that many. */
static inline bool may_lack_way_in(const Graded *graded)
{
    return graded->rung > PLAIN_RUNG;
}

/* From expert up: whether it still needs a chain or a pattern once a third of its empty cells are
 * filled. True of the easier levels, and of a 4×4 or 5×5, of which too few would be left. */
bool lasts_past_opening(const Graded *graded);
