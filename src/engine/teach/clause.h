/* A clause is one thing that a person says on the way to a digit: about a sentence. It holds the
 * facts that the sentence states, and io/words/ finds the words. */
#pragma once

#include "engine/solve/trace.h"

typedef enum {
    /* These narrow one cell. */
    CLAUSE_RECALL,  /* as an earlier move showed */
    CLAUSE_TAKEN,   /* by digits that its houses have */
    CLAUSE_READ,    /* by the digit placed in `other`, across a mark or along a thermometer */
    CLAUSE_BETWEEN, /* it lies between two black dots on a line */
    CLAUSE_LINE,    /* it lies on a line of dots of one colour, from cells[0] to cells[1] */
    CLAUSE_CAGE,    /* by the combinations that finish its cage */
    CLAUSE_SUMMED,  /* it is the one empty cell of some innies or outies */
    CLAUSE_PLACE,   /* by its place on a thermometer */
    CLAUSE_BEYOND,  /* signs put it above or below all of `cells` */
    CLAUSE_SHAPE,   /* some digits have no partner for a mark that it touches */
    CLAUSE_CHAIN,   /* by what its empty neighbour `other` may be */
    /* These are about one digit in several cells. */
    CLAUSE_KEPT_OUT, /* each by one clue and the placed digits, which a practised solver sees */
    CLAUSE_NEVER,    /* it has no partner for a mark that they touch */
    CLAUSE_NOT_HERE, /* as earlier moves showed */
    /* These use several cells together. */
    CLAUSE_PATTERN,  /* a technique that the ladder offers, and that rests on candidates */
    CLAUSE_DEAD_END, /* a digit in cells[0] would leave nothing for the last of them */
    /* These place a digit. */
    CLAUSE_ONLY_DIGIT, /* the clauses before it have left no other */
    CLAUSE_ONLY_PLACE,
    CLAUSE_LAST_CELL,
} ClauseKind;

/* How a chain describes its two cells. */
typedef enum {
    CHAIN_LISTS,    /* "2 or 4, so 3 or 5" */
    CHAIN_DENIES,   /* "not 2, so not 1" */
    CHAIN_PARITY,   /* "even, so odd" */
    CHAIN_AT_MOST,  /* "at most 4, so at most 5" */
    CHAIN_AT_LEAST, /* and the other way up */
} ChainForm;

enum {
    MOST_FILLINGS_TOLD = 4,
    MOST_DIGITS_LISTED = 4, /* as what a cell may be; beyond that, one says what it is not */
    MOST_CLAUSE_REMOVALS = MAX_PEERS,
    NO_HOUSE = -1,
};

typedef struct {
    ClauseKind kind;
    Technique technique; /* the nearest on the ladder */
    int cell, other;     /* NO_CELL where there is none */
    Mark mark;           /* as it reads from `cell` */
    int house;

    /* What it says of `cell`: all that it may be, if `left` is not empty, and otherwise that it is
     * none of `digits`. In the other kinds, `digits` are those that the clause is about. */
    Digits digits, left;
    Digits from; /* what it says that `other` may be, or in CHAIN_DENIES, cannot be */
    ChainForm form;
    bool unspoken;     /* the next clause states it anyway, or the move before has */
    bool is_as_before; /* the move before has given its reason */
    bool was_said; /* a recall was said in just these terms; a sum was given for just these cells */
    bool leans_on_missing; /* it needs the absence of another mark from the same side */

    int cell_count;
    uint8_t cells[MAX_SIZE];
    Houses houses;
    int steps;         /* along a thermometer: from `other`, or from the bulb */
    int total;         /* of a cage, innies or outies */
    int rest, empty;   /* what a cage still needs, and from how many cells */
    bool sticks_out;   /* they are outies */
    int filling_count; /* 0 if they are too many to tell. A cage's are combinations, in no order. */
    uint8_t fillings[MOST_FILLINGS_TOLD][MAX_SIZE];

    int removal_count;
    Removal removals[MOST_CLAUSE_REMOVALS]; /* the candidates that it rules out */
    bool uses[MAX_CELLS];                   /* the cells that a reader must look at */
} Clause;

static inline bool clause_places(const Clause *clause)
{
    return clause->kind >= CLAUSE_ONLY_DIGIT;
}

static inline void clause_add_cells(Clause *clause, const uint8_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        clause->uses[clause->cells[clause->cell_count++] = cells[i]] = true;
}

/* Whether a CLAUSE_CAGE only keeps out digits that its cage has already. */
static inline bool cage_clause_needs_no_sum(const Clause *clause)
{
    return clause->mark == MARK_CAGE &&
           (!clause->total || (!clause->left && !(clause->digits & ~clause->from)));
}

static inline bool clause_recalls(const Clause *clause)
{
    return clause->kind == CLAUSE_RECALL || clause->kind == CLAUSE_NOT_HERE;
}

/* Whether one clue and the placed digits are all that a reason of this kind rests on. */
static inline bool is_read_off_a_clue(ClauseKind kind)
{
    return kind >= CLAUSE_READ && kind <= CLAUSE_SHAPE && kind != CLAUSE_LINE &&
           kind != CLAUSE_SUMMED;
}

/* Those of its houses that words name. Leftovers are told by their rows or columns alone. */
static inline Houses clause_named_houses(const Clause *clause, const Geometry *geometry)
{
    return clause->technique == TECHNIQUE_LEFTOVERS ? clause->houses & geometry_lines(geometry)
                                                    : clause->houses;
}

/* The houses that it searches for a digit's places. */
static inline Houses clause_houses(const Clause *clause)
{
    if (clause->kind == CLAUSE_ONLY_PLACE)
        return 1U << clause->house;
    return clause->kind == CLAUSE_PATTERN && techniques[clause->technique].premise == PREMISE_HIDDEN
               ? clause->houses
               : 0;
}
