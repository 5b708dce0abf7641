/* Many different puzzles of one recipe, dealt on several threads. */
#pragma once

#include "base/error.h"
#include "engine/generate/deal.h"
#include "engine/generate/seen.h"

typedef struct {
    Recipe recipe;
    Random stream; /* each deal branches from this by its index and attempt */
    long count;
    int jobs;
    Seen *seen; /* not to be repeated; gains what is handed out */
} Batch;

/* Gets the puzzles in order, on one thread at a time. Returns false, with the error set, to stop.
 */
typedef bool (*PuzzleSink)(void *context, const Graded *dealt, GError **error);

/* A request that cannot be met fails with what would work instead. */
bool batch_stream(const Batch *batch, PuzzleSink sink, void *context, GError **error);

/* Deals more than are needed, drops the freaks at both ends, and fills `chosen` with an even
 * spread of the rest, from the gentlest to the hardest. */
bool batch_choose(const Batch *batch, Graded *chosen, GError **error);
