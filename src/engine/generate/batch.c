#include "engine/generate/batch.h"

#include "base/parallel.h"
#include "base/report.h"
#include "engine/generate/advice.h"

/* So many repeats in a row mean that few puzzles are left, if any. */
enum { MOST_REPEATS = 2000, MOST_REPEATS_FOR_SPARES = 30 };

typedef struct {
    bool found;
    uint64_t key;
    Graded dealt;
} Deal;

typedef struct {
    const Batch *batch;
    Dealer dealer;
    long needed; /* those past this number are spares, and may be done without */
    long taken;
    bool exhausted;
    PuzzleSink sink;
    void *context;
    GError *error;
} Dealing;

static bool deal_one(const Dealing *dealing, long index, int attempt, Deal *item)
{
    Random random = random_branch(dealing->batch->stream, (uint64_t)index);
    item->found =
        deal(&dealing->dealer, random_branch(random, (uint64_t)attempt), DEAL_BUDGET, &item->dealt);
    if (item->found)
        item->key = seen_key(&item->dealt.puzzle, &item->dealt.solution);
    return item->found;
}

static bool make_one(void *context, long index, void *item)
{
    return deal_one(context, index, 0, item);
}

/* Repeats are found and dealt again here, in index order, so threads change nothing. */
static bool take_one(void *context, long index, void *data)
{
    Dealing *dealing = context;
    Deal *item = data;
    int patience = index < dealing->needed ? MOST_REPEATS : MOST_REPEATS_FOR_SPARES;
    for (int attempt = 1; item->found && !seen_add(dealing->batch->seen, item->key); attempt++) {
        dealing->exhausted = attempt > patience;
        if (dealing->exhausted)
            return false;
        deal_one(dealing, index, attempt, item);
    }
    if (!item->found || !dealing->sink(dealing->context, &item->dealt, &dealing->error))
        return false;
    report_progress("Dealing puzzles", ++dealing->taken, dealing->batch->count);
    return true;
}

static bool run(const Batch *batch, long needed, PuzzleSink sink, void *context, GError **error)
{
    Dealing dealing = {.batch = batch, .needed = needed, .sink = sink, .context = context};
    dealer_init(&dealing.dealer, &batch->recipe);
    bool quick = batch->recipe.rules.all_dots && batch->recipe.level < LEVEL_MASTER;
    parallel_run(&(ParallelWork){.count = batch->count,
                                 .jobs = batch->jobs,
                                 .batch = quick ? 32 : 1,
                                 .item_size = sizeof(Deal),
                                 .context = &dealing,
                                 .make = make_one,
                                 .take = take_one});
    if (dealing.error) {
        g_propagate_error(error, dealing.error);
        return false;
    }
    if (dealing.taken >= needed)
        return true;
    return dealing.exhausted ? advise_too_many(&batch->recipe, needed, dealing.taken, error)
                             : advise_not_found(&batch->recipe, error);
}

bool batch_stream(const Batch *batch, PuzzleSink sink, void *context, GError **error)
{
    return run(batch, batch->count, sink, context, error);
}

static bool add_to_pool(void *pool, const Graded *dealt, GError **error G_GNUC_UNUSED)
{
    g_array_append_vals(pool, dealt, 1);
    return true;
}

static int compare_effort(const void *a, const void *b)
{
    return ((const Graded *)a)->effort - ((const Graded *)b)->effort;
}

bool batch_choose(const Batch *batch, Graded *chosen, GError **error)
{
    g_autoptr(Seen) seen = seen_copy(batch->seen);
    g_autoptr(GArray) pool = g_array_new(false, false, sizeof(Graded));
    Batch plenty = *batch;
    plenty.count = batch->count * 3 / 2 + 40;
    plenty.seen = seen;
    if (!run(&plenty, batch->count, add_to_pool, pool, error))
        return false;
    g_array_sort(pool, compare_effort); /* stable, so ties stay in the order dealt */

    /* Efforts trail off further upward than downward, so more go from the top. */
    long size = pool->len, spare = size - batch->count;
    long low = MIN(size / 20, spare / 3), high = MIN(size / 10, spare - low);
    long span = size - low - high;
    for (long i = 0; i < batch->count; i++) {
        chosen[i] = g_array_index(pool, Graded, low + (2 * i + 1) * span / (2 * batch->count));
        seen_add(batch->seen, seen_key(&chosen[i].puzzle, &chosen[i].solution));
    }
    return true;
}
