/* A run is a small group of cells whose fillings a person can list, where a filling is one way to
 * give each of its cells a digit. There are three kinds:
 *
 *   run        cells that marks join within one house, or three in a line with a clue between two
 *   bent run   a whole group of up to six cells that marks join, which no one house contains
 *   square     any 2x2 block
 */
#pragma once

#include "engine/solve/position.h"

typedef struct {
    uint8_t technique; /* TECHNIQUE_RUN, TECHNIQUE_BENT_RUN or TECHNIQUE_SQUARE */
    uint8_t count;
    uint8_t cells[MAX_SIZE];
    /* The sum of its cells' candidate masks when it was last found barren, that is, with nothing to
     * remove. It stays barren until that sum changes. 0 at first. */
    uint16_t idle_at;
} Run;

/* A 9x9 has at most 144 pairs, 126 threes in a line, 81 other groups within a house, 27 bent runs
 * and 64 squares. */
enum { MAX_RUNS = 448 };

/* As many as a person might write in a margin. */
enum { MAX_LISTED_FILLINGS = 8 };

typedef struct {
    int count;
    Run items[MAX_RUNS];
} RunList;

void runs_find(const Position *position, RunList *runs);
