/* Many different puzzles of one recipe, dealt on several threads. */
#pragma once

#include "base/context.h"
#include "engine/generate/deal.h"
#include "engine/generate/seen.h"

typedef struct {
    Recipe recipe;
    Random stream; /* each deal branches from this by its index and attempt */
    long count;
    int threads;
    Seen *seen; /* not to be repeated; gains what is handed out */
} Batch;

/* Gets the puzzles in order, on the caller's thread. Failing stops the batch. */
typedef bool (*PuzzleSink)(void *data, const Graded *dealt, Context *context);

/* A request that cannot be met fails with what would work instead. */
bool batch_stream(const Batch *batch, PuzzleSink sink, void *data, Context *context);

/* Deals more than are needed, drops the very easiest and hardest, and fills `chosen` with an even
 * spread of the rest, from the gentlest to the hardest. Each has a way in and lasts past it
 * (teach/moves.h), and neighbours differ in their figures and givens where they can. */
bool batch_choose(const Batch *batch, Graded *chosen, Context *context);

/* For a batch of one: deals many, and chooses the one that is nearest to this effort. */
bool batch_match(const Batch *batch, int effort, Graded *chosen, Context *context);
