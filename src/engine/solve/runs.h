/* Runs: small groups of cells whose fillings a person can list. */
#pragma once

#include "engine/solve/position.h"

typedef struct {
    uint8_t technique; /* TECHNIQUE_RUN, TECHNIQUE_BENT_RUN or TECHNIQUE_SQUARE */
    uint8_t count;
    uint8_t cells[MAX_SIZE];
    uint16_t barren_at; /* the sum of its cells' candidates when it last had no move */
} Run;

/* 144 pairs, 126 threes, 81 groups in houses, 27 bent groups and 64 squares at the most. */
enum { MAX_RUNS = 448, MAX_LISTED_FILLINGS = 8 };

typedef struct {
    int count;
    Run items[MAX_RUNS];
} RunList;

typedef struct {
    int count;
    Digits occurring[MAX_SIZE];                    /* in each cell */
    Digits in_every;                               /* somewhere in each filling */
    uint8_t listed[MAX_LISTED_FILLINGS][MAX_SIZE]; /* the first few */
} Fillings;

void runs_find(const Position *position, RunList *runs);

/* Every way to fill these cells from their candidates, by the houses and marks among them. */
void run_fillings(const Position *position, const uint8_t *cells, int count, Fillings *fillings);
