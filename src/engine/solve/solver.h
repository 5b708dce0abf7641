/* The ladder's working state, shared by the files that hold the techniques. Private to solve/. */
#pragma once

#include "engine/solve/clusters.h"
#include "engine/solve/ladder.h"
#include "engine/solve/leeway.h"
#include "engine/solve/runs.h"

/* The patterns of one house, by how many digits they have. */
enum { LOCKED_DIGIT = 1, PAIR, TRIPLE, QUAD };

enum { MAX_OFFER_REMOVALS = MAX_PEERS, MAX_CROSSINGS = MAX_CELLS * SIDE_COUNT };

/* A step that could be taken. All techniques but singles and crossings offer every step that they
 * find, and the solver takes the cheapest. */
typedef struct {
    Step step;
    Removal removals[MAX_OFFER_REMOVALS];
    int length; /* how long a run is to work through; added to the cost when offers are compared */
} Offer;

/* A boundary taken in one direction: what `from` may be limits its neighbour `to`, which lies on
 * that `side` of it. Every read and every chain uses one crossing. */
typedef struct {
    uint8_t from, to, mark, side;
} Crossing;

typedef struct {
    int count;
    Crossing items[MAX_CROSSINGS];
} Crossings;

typedef struct Solver Solver;

/* The techniques that one kind of clue, or of house, adds to the ladder. */
typedef struct {
    Marks marks; /* it is for puzzles with any of these; 0 for all */
    void (*offer[TOP_RUNG + 1])(Solver *solver); /* by rung */
    /* The rest are for a clue over a group of cells. This offers what follows from it alone. */
    void (*offer_shape)(Solver *solver, const Group *group);
    /* What it leaves for one of its cells, going by the placed digits. */
    Digits (*leeway)(const Position *position, const Group *group, int place);
    Fit (*fit)(const Geometry *geometry, const Cluster *cluster, const Digits *options);
} TechniqueSet;

extern const TechniqueSet run_techniques, house_techniques, link_techniques, sign_techniques,
    thermo_techniques, cage_techniques, calcudoku_techniques, odd_house_techniques;
extern const TechniqueSet *const technique_sets[]; /* it ends in NULL */
const TechniqueSet *techniques_of_group(Mark mark);

struct Solver {
    Position *position;
    Trace *trace;
    Houses unscanned; /* the houses that have changed since the last look for singles */

    /* Rungs 2 to 4 keep lists of the crossings that may still remove something. */
    uint8_t placed_order[MAX_CELLS]; /* the placed cells, oldest first */
    int placed_count;
    int placed_listed;         /* how many of them have had their crossings added to `reads` */
    Crossings reads[2];        /* from placed cells: across dots, and across blanks */
    Crossings chains;          /* from empty cells */
    Houses unchained;          /* the houses that have changed since `chains` was last added to */
    Digits chained[MAX_CELLS]; /* each empty cell's candidates at that time */
    uint8_t listed[MAX_CELLS]; /* a bit for each side that is in `chains` already, or is no clue */

    /* The houses that may have a pattern of each size. One that has none has none until it
     * changes. */
    Houses dirty_houses[QUAD + 1];

    const TechniqueSet *set; /* that is making offers */
    int rung;                /* that they are for */
    bool rushes;             /* every offer is taken as it comes: see ladder_rush() */
    Technique banned;        /* that it must do without, or TECHNIQUE_COUNT */
    int work;                /* for Trace.work, besides its steps */
    Offer best;              /* the cheapest so far, if offer_count is not 0 */
    int offer_count;         /* since an offer was last taken */
    PatternSink sink;        /* if not NULL, it gets every offer, and none is kept */
    void *sink_data;
    RunList runs; /* empty until rung 6 is first reached */

    /* What is worked out once for signs and groups. It is set only in a puzzle that has them. */
    Digits sign_fits[MAX_CELLS][2]; /* 0 until it is known */
    Cells unread[MAX_GROUPS]; /* a cage's cells that were empty when it last had no rest to offer */
    Clusters summed;          /* found when they are first needed */
    int most_summed_houses;   /* that it has been found for */
    uint16_t groups_without_progress[2][MAX_GROUPS], sums_without_progress[MAX_CLUSTERS];
};

/* Appends a step with no removals, for the caller to complete. */
static inline Step *solver_begin_step(Solver *solver, Technique technique, int open_moves)
{
    Trace *trace = solver->trace;
    Step *step = &trace->steps[trace->step_count++];
    *step = (Step){.technique = (uint8_t)technique,
                   .open_moves = (uint16_t)open_moves,
                   .first_removal = (uint16_t)trace->removal_count};
    return step;
}

/* Removes candidates as part of `step`, which must be the newest. The cell must have them all. */
static inline void solver_remove(Solver *solver, Step *step, int cell, Digits digits)
{
    Trace *trace = solver->trace;
    trace->removals[trace->removal_count++] = (Removal){(uint8_t)cell, digits};
    step->removal_count++;
    solver->position->candidates[cell] ^= digits;
    solver->unscanned |= solver->position->geometry->house_set[cell];
}

/* offer.c: building an offer changes nothing in the position. */
void offer_begin(Offer *offer, Technique technique, Digits digits, Houses houses);
void offer_begin_cluster(Offer *offer, Technique technique, const Cluster *cluster);
void offer_add_cell(Offer *offer, int cell);
bool offer_has_cell(const Offer *offer, int cell);
/* Adds the removal of those of `digits` that the cell still has, if any. */
void offer_add_removal(Offer *offer, const Position *position, int cell, Digits digits);
/* The same for every cell of these houses that is not one of the offer's own. */
void offer_clear_houses(Offer *offer, const Position *position, Houses houses, Digits digits);
/* Counts the offer, and keeps it if it is cheaper than all before it. One that removes nothing is
 * ignored. */
void solver_offer(Solver *solver, const Offer *offer);
/* Takes the cheapest offer as the next step, and forgets the rest. False if there were none. */
bool solver_take_best(Solver *solver);

/* singles.c, rung 1 */
void take_shapes(Solver *solver);
bool take_singles(Solver *solver);
/* crossings.c, rungs 2 to 4 */
bool take_mark_read(Solver *solver);
bool take_blank_read(Solver *solver);
bool take_mark_chain(Solver *solver);
/* wings.c, rung 6 */
void offer_wings(Solver *solver);

/* group_offers.c */
typedef void (*ClusterOffer)(Solver *solver, Technique technique, const Cluster *cluster);
void offer_after_placements(Solver *solver, Marks marks, void (*offer)(Solver *, const Group *));
void offer_in_groups(Solver *solver, Marks marks, ClusterOffer offer, Technique technique);
/* `idle_at` is kept for cells_are_idle(). */
void offer_cluster(Solver *solver, ClusterOffer offer, Technique technique, const Cluster *cluster,
                   uint16_t *idle_at);
bool cells_are_idle(const Position *position, const uint8_t *cells, int count, int idle_at);
Fit fit_candidates(Solver *solver, const Cluster *cluster);
/* Offers the removal of each candidate that is in no filling. */
void offer_fit(Solver *solver, Technique technique, const Cluster *cluster);

/* cage_fit.c */
Fit fit_sum(const Geometry *geometry, const Cluster *cluster, const Digits *options);

/* calcudoku_lines.c */
void offer_in_lines(Solver *solver, Technique technique);
