/* Marking a solver's grid, for `check --attempt`. */
#pragma once

#include "engine/puzzle/breaches.h"
#include "jobs/inspect/request.h"

typedef enum {
    ATTEMPT_ANSWER,
    ATTEMPT_WRONG,
    ATTEMPT_UNFINISHED,
    ATTEMPT_ASTRAY, /* it breaks nothing, but leads to no solution */
    ATTEMPT_SECOND, /* it is a solution, but not the only one, nor the setter's */
} AttemptVerdict;

typedef struct {
    const Entry *entry;
    Grid grid;
    AttemptVerdict verdict;
    GArray *breaches;     /* of Breach */
    GPtrArray *sentences; /* the verdict, one for each breach, and any more; the words own them */
    bool doubted[MAX_CELLS]; /* the cells that a sentence after the breaches speaks of */
} Attempt;

Product *attempt_make(const CheckRequest *request, Context *context);

/* One page, with the grid over the sentences, to send back to the solver. */
Document *attempt_page(const Look *look, const Attempt *attempt);
