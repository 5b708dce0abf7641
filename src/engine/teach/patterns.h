/* The ladder's patterns as reasons that a person can check. */
#pragma once

#include "engine/teach/reasons.h"

/* Filling cells one after another, as a reader would on paper. */
typedef struct {
    int counts[MAX_SIZE];   /* the ways to fill the cells up to each */
    Digits needs[MAX_SIZE]; /* in each cell, what would have fitted had it still been a candidate */
    uint8_t listed[MOST_FILLINGS_TOLD][MAX_SIZE]; /* the first ways to fill them all */
} Trial;

/* `options` is what each cell of the board may be. If `first` is not 0, it stands in for those of
 * the first cell. */
Trial trial_run(const Position *board, const Digits *options, const uint8_t *cells, int count,
                Digits first);

/* Of fillings that are too many to tell. The reader must find them, so this is a last resort. */
enum { WEIGHT_UNLISTED = 1000 };

typedef void (*ReasonSink)(void *data, const Reason *reason, const Pattern *pattern);

/* Gives the sink the patterns up to a rung that show once the board's candidates are down to
 * `left`. */
void patterns_list(const Position *board, const Digits *left, int rung, ReasonSink sink,
                   void *data);
