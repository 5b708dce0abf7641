/* What has been told of one argument so far. Private to teach/. */
#pragma once

#include "engine/solve/leeway.h"
#include "engine/teach/moves.h"
#include "engine/teach/search.h"

typedef struct {
    const Argument *argument;
    const Reasons *reasons;
    const Position *board;
    const Geometry *geometry;
    Digits told[MAX_CELLS];
    bool is_hard_won[MAX_CELLS]; /* so it is worth pencilling in */
    bool *busy;                  /* for each reason: its own premises are being told */
    GArray *clauses;
    bool is_routine; /* as in Walkthrough */
} Telling;

/* What the facts are wanted for, which sets how they are said. */
typedef enum {
    FOR_CELL,     /* to know what a cell may be */
    FOR_RESTATED, /* the same, and the next clause says so again */
    FOR_DIGIT,    /* to know where a digit may go */
} Purpose;

static inline Clause clause_of(ClauseKind kind, Technique technique, int cell)
{
    Clause clause = {.kind = kind,
                     .technique = technique,
                     .cell = cell,
                     .other = NO_CELL,
                     .mark = MARK_UNKNOWN,
                     .house = NO_HOUSE};
    if (cell != NO_CELL)
        clause.uses[cell] = true;
    return clause;
}

static inline Digits options(const Telling *telling, int cell)
{
    return telling->told[cell] & telling->board->candidates[cell];
}

static inline bool is_few(Digits digits)
{
    return digits_count(digits) <= MOST_DIGITS_LISTED;
}

/* Notes that a clause takes these digits from a cell. */
static inline void rule_out(Telling *telling, Clause *clause, int cell, Digits digits)
{
    if (options(telling, cell) & digits)
        clause->removals[clause->removal_count++] =
            (Removal){(uint8_t)cell, options(telling, cell) & digits};
    telling->told[cell] &= (Digits)~digits;
    telling->is_hard_won[cell] |= clause->kind == CLAUSE_CHAIN || clause->kind >= CLAUSE_PATTERN;
    clause->uses[cell] = true;
}

/* details.c fills in what a clause's sentence states besides its conclusion, and its technique. */
void detail_plain_reason(const Telling *telling, const Reason *reason, Clause *clause);
/* A list of fillings also rules out all that is in none of them. */
void detail_pattern(Telling *telling, const Pattern *pattern, Clause *clause);

/* saying.c adds a clause. A sum that has just been given is not given again: the clause before
 * takes this one's result. */
void say_clause(const Telling *telling, const Clause *clause);
/* Adds a clause that narrows its cell as it says. */
void say_of_cell(Telling *telling, Clause *clause);
/* Names the digits that the cell's houses have, and the house if one has them all. */
void say_taken(Telling *telling, int cell, Digits digits, bool list_left);
void say_plain_reason(Telling *telling, const Reason *reason, Digits digits, Purpose purpose);
/* Says in one clause that a digit is in none of those cells whose reason is of this kind. */
void say_together(Telling *telling, const Removal *needs, int count, ClauseKind kind, Mark mark);
/* The same for all those whose reason is read off one clue. */
void say_kept_out(Telling *telling, const Removal *needs, int count);
/* Marks the placed digits that keep these out of the house's cells. */
void use_house(const Telling *telling, Clause *clause, int house, Digits digits);

/* chain_form.c chooses the shortest way to say that a chain rules out its `digits`. */
void choose_chain_form(const Telling *telling, Clause *chain, Purpose purpose);

/* What one kind of clue gives a solver to say, beyond what a boundary's partners do. */
typedef struct {
    Marks marks;
    /* For a cell of a group. The reason has its cell, mark and source. */
    void (*add_reasons)(Reasons *reasons, Reason reason, int rung);
    /* From the third rung up: what several such clues together say of a cell. */
    void (*add_counts)(Reasons *reasons, int cell, int rung);
    void (*detail)(const Reasons *reasons, const Reason *reason, Clause *clause);
    void (*detail_cluster)(const Telling *telling, const Pattern *pattern, Clause *clause);
} ClueTeaching;

extern const ClueTeaching sign_teaching, thermo_teaching, cage_teaching, calcudoku_teaching;
extern const ClueTeaching *const clue_teachings[]; /* it ends in NULL */
/* NULL if the mark has nothing more to say. */
const ClueTeaching *teaching_of(Mark mark);

/* cage_fillings.c. A reason weighs more, the more cells and ways to fill them it speaks of. */
void reasons_add_cage(Reasons *reasons, Reason reason, int empty, int ways);
void detail_fitted_cage(const Telling *telling, const Cluster *cluster, Clause *clause);

/* Appends clauses, of which the last places the digit. Narrows `known` by what a reader would
 * pencil in. */
void tell_argument(const Argument *argument, Digits *known, bool is_routine, GArray *clauses);

/* repeats.c marks what the moves have said before. */
void mark_repeats(Walkthrough *walk, bool in_sequence);
