/* What a check finds, as data. */
#pragma once

#include "engine/puzzle/identity.h"
#include "jobs/common/source.h"
#include "jobs/inspect/finding.h"

typedef struct {
    PuzzleId id;
    bool passes, duplicate;
    Solutions solutions;
    uint64_t solution_key; /* 0 unless a shared solution would make it a repeat */
    GPtrArray *problems;   /* Reasons; NULL if there are none */
} Verdict;

typedef struct {
    Collection *puzzles; /* examined */
    Verdict *each;
    int failures;
} Verdicts;

/* Takes the puzzles. NULL if the run is cancelled. */
Verdicts *verdicts_new(Collection *puzzles, const SourceRequest *source, Context *context);
void verdicts_free(Verdicts *verdicts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdicts, verdicts_free)
