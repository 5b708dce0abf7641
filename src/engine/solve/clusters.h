/* A cluster is a few cells that one clue ties together, or that the rule of 45 does:
 *
 *   innies   the cells of some houses that are left once the cages wholly in them are taken away
 *   outies   the cells by which the cages that cover some houses stick out of them
 *
 * Each house adds up to 45 at size 9, so the sum of those cells is known. */
#pragma once

#include "engine/solve/trace.h"

enum { MOST_SUMMED_CELLS = 6, MOST_SUMMED_HOUSES = 4, MAX_CLUSTERS = 200 };

typedef struct {
    uint8_t mark;   /* its group's; MARK_CAGE for innies and outies */
    uint32_t total; /* 0 if there is none */
    uint8_t count;
    uint8_t cells[MAX_SIZE];
    Houses houses; /* of innies or outies */
    Digits parity; /* ODD_DIGITS or EVEN_DIGITS if its sum is known to be so, or else 0 */
} Cluster;

typedef struct {
    int count;
    Cluster items[MAX_CLUSTERS];
} Clusters;

Cluster cluster_of_group(const Groups *groups, const Group *group);
Cluster cluster_of_step(const Step *step);

/* The innies and outies of each house, and then of up to so many adjoining lines and of two
 * adjoining boxes. */
void clusters_by_sums(const Position *position, int most_houses, Clusters *clusters);

static inline bool cluster_sticks_out(const Geometry *geometry, const Cluster *cluster)
{
    return cluster->houses && !(geometry->house_set[cluster->cells[0]] & cluster->houses);
}

/* For the law of leftovers: the cells that are in these lines or in these regions, but not both. */
static inline Cells leftovers_of(const Geometry *geometry, Houses houses)
{
    Houses lines = houses & geometry_lines(geometry);
    Cells one = geometry_cells_in(geometry, lines),
          other = geometry_cells_in(geometry, houses ^ lines);
    return cells_without(cells_either(one, other), cells_both(one, other));
}

/* Returns how many of its cells are empty. `rest` gets what they must add up to. */
int cluster_rest(const Position *position, const Cluster *cluster, int *rest);

/* What it takes to use some innies or outies, by their houses and their empty cells. */
Technique technique_of_summed(const Position *position, const Cluster *cluster);

typedef struct {
    bool exists;
    Digits occurring[MAX_SIZE]; /* for each cell, the digits that some filling gives it */
    Digits in_every;            /* of a cage, the digits that every filling has */
} Fit;

/* Goes through the ways to fill a cluster. `options` has what each of its cells may
 * be, in their order. */
Fit cluster_fit(const Geometry *geometry, const Cluster *cluster, const Digits *options);
