/* A trace is the record of a solve, step by step. Levels are made of it. What people read
 * is made of moves instead: see teach/moves.h. */
#pragma once

#include "engine/solve/position.h"
#include "engine/solve/technique.h"

/* Every step places a cell or removes a candidate, which bounds both lists. */
enum { MAX_REMOVALS = MAX_CELLS * MAX_SIZE, MAX_STEPS = MAX_REMOVALS + MAX_CELLS };

static_assert(MAX_STEPS < INT16_MAX, "a step's place, and a removal's, take two bytes");

/* Candidates that a step takes from one cell. */
typedef struct {
    uint8_t cell;
    Digits digits;
} Removal;

/* One use of a technique, which either places a digit or removes candidates. technique.h says what
 * singles, shapes, reads and chains are. */
typedef struct {
    uint8_t technique;
    uint8_t cell_count;
    /* The cells that it reasons from. A single places cells[0]. A read or a chain looks from
     * cells[0] to cells[1]. A shape has its own cell first, and a wing its pivot. */
    uint8_t cells[MAX_SIZE];
    uint8_t mark; /* that a shape, read or chain crosses, from cells[0] to cells[1] */
    uint8_t removal_count;
    uint16_t first_removal; /* an index into Trace.removals */
    /* The digit that a single places, those that a shape keeps, what cells[0] may be in a read or a
     * chain, or those that make a pattern. */
    Digits digits;
    uint16_t open_moves; /* how many steps of this rung could have been taken */
    uint32_t total;      /* that its cells make, if they do */
    Houses houses;       /* where the pattern lies */
} Step;

typedef struct {
    bool finished; /* the grid was filled */
    int rung;      /* the highest that a step used */
    int work;      /* a rough count of operations: unlike time, the same on any machine */
    Geometry room; /* for a jigsaw's geometry */
    Position last; /* where the ladder ended */
    int step_count, removal_count;
    Step steps[MAX_STEPS];
    Removal removals[MAX_REMOVALS];
} Trace;

static inline bool step_places(const Step *step)
{
    return techniques[step->technique].form == FORM_SINGLE;
}

/* Whether the step is a shape, a read or a chain. Such a step has one removal and is still valid
 * later in the solve, so an explanation can put it off until it is needed. */
static inline bool step_can_wait(const Step *step)
{
    return techniques[step->technique].form >= FORM_SHAPE;
}

/* Rewrites a step for this position, and says whether it still does anything. It removes only what
 * is there. A read or a chain looks from what its first cell may now be, and removes all that this
 * rules out. */
bool trace_restate(Trace *trace, Step *step, const Position *position);

/* Plays one step of the trace on a position. */
void trace_apply(const Trace *trace, const Step *step, Position *position);

/* Keeps only the steps that a placement depends on, and gives each placement the reason that
 * needs the fewest of them. Every step still follows from the position before it. */
void trace_trim(Trace *trace, const Puzzle *puzzle);

/* Finds when each step is due. One that cannot wait (see step_can_wait) is due at its own index.
 * One that can is due with the earliest step that depends on it, or at INT16_MAX if none does. */
void trace_find_due(const Trace *trace, const Puzzle *puzzle, int16_t due[MAX_STEPS]);

/* Moves the shapes, reads and chains of a trimmed trace to just before the step that first needs
 * each. Every step still follows from its position. */
void trace_order(Trace *trace, const Puzzle *puzzle);

/* The effort of a puzzle, from the finished trace that ladder_solve() made of it. The puzzle must
 * have a solution. The score is positive if a cell is empty, and the same on every machine. */
int effort_of(const Trace *trace, const Puzzle *puzzle);
