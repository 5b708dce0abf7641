#include "engine/generate/batch.h"

#include "base/parallel.h"
#include "engine/generate/advice.h"

/* So many repeats in a row mean that few puzzles are left, if any. */
enum { MOST_REPEATS = 2000, MOST_REPEATS_FOR_SPARES = 30 };

typedef struct {
    DealOutcome outcome;
    uint64_t key;
    Graded dealt;
} Deal;

typedef struct {
    const Batch *batch;
    Dealer dealer;
    long needed; /* those past this number are spares, and may be done without */
    long taken;
    bool exhausted; /* only repeats are left */
    bool failed;    /* with an error in the context */
    PuzzleSink sink;
    void *sink_data;
    Context *context;
} Dealing;

static bool deal_one(const Dealing *dealing, long index, int attempt, Deal *one)
{
    Random random = random_branch(dealing->batch->stream, (uint64_t)index);
    one->outcome =
        deal(&dealing->dealer, random_branch(random, (uint64_t)attempt), DEAL_BUDGET, &one->dealt);
    if (one->outcome != DEAL_FOUND)
        return false;
    one->key = seen_key(&one->dealt.puzzle, &one->dealt.solution);
    return true;
}

static bool make_one(void *dealing, long index, void *one)
{
    return deal_one(dealing, index, 0, one);
}

static bool hand_over(Dealing *dealing, const Deal *one)
{
    Context *context = dealing->context;
    if (one->outcome == DEAL_DISPUTED)
        return fail(context, "kropki's two solvers disagree about a puzzle" REMEDY
                             "please report these settings and the seed");
    return dealing->sink(dealing->sink_data, &one->dealt, context) &&
           context_progress(context, "Dealing puzzles", ++dealing->taken, dealing->batch->count);
}

/* Repeats are found and dealt again here, in index order, so threads change nothing. */
static bool take_one(void *data, long index, void *result)
{
    Dealing *dealing = data;
    Deal *one = result;
    int patience = index < dealing->needed ? MOST_REPEATS : MOST_REPEATS_FOR_SPARES;
    for (int attempt = 1; one->outcome == DEAL_FOUND && !seen_add(dealing->batch->seen, one->key);
         attempt++) {
        dealing->exhausted = attempt > patience;
        dealing->failed = !context_may_go_on(dealing->context);
        if (dealing->exhausted || dealing->failed)
            return false;
        deal_one(dealing, index, attempt, one);
    }
    if (one->outcome == DEAL_NOT_FOUND)
        return false;
    dealing->failed = !hand_over(dealing, one);
    return !dealing->failed;
}

static bool run(const Batch *batch, long needed, PuzzleSink sink, void *data, Context *context)
{
    Dealing dealing = {
        .batch = batch, .needed = needed, .sink = sink, .sink_data = data, .context = context};
    dealer_init(&dealing.dealer, &batch->recipe);
    bool quick = batch->recipe.rules.all_dots && batch->recipe.level < LEVEL_MASTER;
    parallel_run(&(ParallelWork){.count = batch->count,
                                 .threads = batch->threads,
                                 .batch_size = quick ? 32 : 1,
                                 .result_size = sizeof(Deal),
                                 .data = &dealing,
                                 .make = make_one,
                                 .take = take_one});
    if (dealing.failed)
        return false;
    if (dealing.taken >= needed)
        return true;
    return dealing.exhausted ? advise_too_many(&batch->recipe, needed, dealing.taken, context)
                             : advise_not_found(&batch->recipe, context);
}

bool batch_stream(const Batch *batch, PuzzleSink sink, void *data, Context *context)
{
    return run(batch, batch->count, sink, data, context);
}

static bool add_to_pool(void *pool, const Graded *dealt, Context *context G_GNUC_UNUSED)
{
    g_array_append_vals(pool, dealt, 1);
    return true;
}

static int compare_effort(const void *a, const void *b)
{
    return ((const Graded *)a)->effort - ((const Graded *)b)->effort;
}

bool batch_choose(const Batch *batch, Graded *chosen, Context *context)
{
    g_autoptr(Seen) seen = seen_copy(batch->seen);
    g_autoptr(GArray) pool = g_array_new(false, false, sizeof(Graded));
    Batch plenty = *batch;
    plenty.count = batch->count * 3 / 2 + 40;
    plenty.seen = seen;
    if (!run(&plenty, batch->count, add_to_pool, pool, context))
        return false;
    g_array_sort(pool, compare_effort); /* stable, so ties stay in the order dealt */

    /* A few puzzles are far harder than the rest, but none is far easier, so twice as many are
     * dropped from the top as from the bottom. */
    long size = pool->len, spare = size - batch->count;
    long low = MIN(size / 20, spare / 3), high = MIN(size / 10, spare - low);
    long span = size - low - high;
    for (long i = 0; i < batch->count; i++) {
        chosen[i] = g_array_index(pool, Graded, low + (2 * i + 1) * span / (2 * batch->count));
        seen_add(batch->seen, seen_key(&chosen[i].puzzle, &chosen[i].solution));
    }
    return true;
}
