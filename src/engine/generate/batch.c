#include "engine/generate/batch.h"

#include "base/parallel.h"
#include "engine/generate/deal.h"
#include "engine/teach/moves.h"

#include <stdlib.h>
#include <string.h>

/* So many repeats in a row mean that few puzzles are left, if any. Where deals are slow, it is
 * enough that the same few have each come back many times. */
enum { MOST_REPEATS = 2000, MOST_REPEATS_FOR_SPARES = 30, RETURNS_OF_EACH = 12 };

/* Spares may take as much work as the puzzles that are needed, and this much more. */
enum { SPARES_BUDGET = DEAL_BUDGET / 8 };

enum { MATCH_POOL = 200 };

/* What it costs to see whether a puzzle has a way in, and how many may fail that in a row. */
enum { WAY_IN_WORK_PER_CELL = 500, MOST_WITH_NO_WAY_IN = 100 };

/* So many puzzles may share a page, and a choice may stray so far from its rank to differ from
 * them. */
enum { NEIGHBOURS = 5, MOST_RANKS_STRAYED = 6 };

typedef struct {
    DealOutcome outcome;
    uint64_t key;
    long work;
    Graded dealt;
} Deal;

typedef struct {
    const Batch *batch;
    Dealer dealer;
    long needed; /* those past this number are spares, and may be done without */
    long taken;
    int64_t spares_budget;
    bool for_print;
    bool exhausted; /* only repeats are left */
    bool failed;    /* with an error in the context */
    PuzzleSink sink;
    void *sink_data;
    Context *context;
} Dealing;

static bool deal_one(const Dealing *dealing, long index, int attempt, Deal *one)
{
    Random random =
        random_branch(random_branch(dealing->batch->stream, (uint64_t)index), (uint64_t)attempt);
    Dealer dealer = dealing->dealer;
    dealer.is_running_out = attempt > MOST_REPEATS_FOR_SPARES / 2;
    one->work = 0;
    for (int tries = 0; tries < MOST_WITH_NO_WAY_IN;
         random = random_branch(random, (uint64_t)++tries)) {
        long budget = DEAL_BUDGET;
        one->outcome = deal(&dealer, random, &budget, &one->dealt);
        one->work += DEAL_BUDGET - budget;
        if (one->outcome != DEAL_FOUND)
            return false;
        one->key = seen_key(&one->dealt.puzzle, &one->dealt.solution);
        if (!dealing->for_print || !may_lack_way_in(&one->dealt))
            return true;
        if (!lasts_past_opening(&one->dealt))
            continue;
        one->work += (long)WAY_IN_WORK_PER_CELL * rules_cells(&one->dealt.puzzle.rules);
        if (has_way_in(&one->dealt))
            return true;
    }
    one->outcome = DEAL_NOT_FOUND;
    return false;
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

static bool is_repeat(const Dealing *dealing, const Deal *one)
{
    Seen *seen = dealing->batch->seen;
    return one->outcome == DEAL_FOUND &&
           (seen_has_id(seen, &one->dealt.puzzle) || !seen_add(seen, one->key));
}

/* Deals in the place of a repeat until it has a new puzzle. False if it gives up. */
static bool deal_again(Dealing *dealing, long index, Deal *one)
{
    bool spare = index >= dealing->needed;
    g_autoptr(Seen) returned = seen_new();
    int64_t work = one->work, different = 0;
    int attempt = 1;
    do {
        different += seen_add(returned, one->key);
        if (spare)
            dealing->exhausted = attempt > MOST_REPEATS_FOR_SPARES || work > dealing->spares_budget;
        else
            dealing->exhausted = attempt > MOST_REPEATS ||
                                 (work > DEAL_BUDGET && attempt > RETURNS_OF_EACH * different);
        dealing->failed = !context_may_go_on(dealing->context);
        if (dealing->exhausted || dealing->failed)
            return false;
        deal_one(dealing, index, attempt++, one);
        work += one->work;
    } while (is_repeat(dealing, one));
    one->work = work;
    return true;
}

/* Repeats are found and dealt again here, in index order, so threads change nothing. */
static bool take_one(void *data, long index, void *result)
{
    Dealing *dealing = data;
    Deal *one = result;
    if ((is_repeat(dealing, one) && !deal_again(dealing, index, one)) ||
        one->outcome == DEAL_NOT_FOUND)
        return false;
    dealing->spares_budget += index < dealing->needed ? one->work : -one->work;
    dealing->failed = !hand_over(dealing, one);
    return !dealing->failed && dealing->spares_budget > 0;
}

static bool run(const Batch *batch, long needed, PuzzleSink sink, void *data, Context *context)
{
    Dealing dealing = {.batch = batch,
                       .needed = needed,
                       .spares_budget = SPARES_BUDGET,
                       .for_print = needed < batch->count,
                       .sink = sink,
                       .sink_data = data,
                       .context = context};
    dealer_init(&dealing.dealer, &batch->recipe);
    bool quick = batch->recipe.rules.negative &&
                 batch->recipe.level < (dealing.for_print ? LEVEL_EXPERT : LEVEL_MASTER);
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

/* The batch's puzzles and as many spares as can be had, up to `size` in all. Its Seen stays as it
 * is. NULL on failure. */
static GArray *deal_pool(const Batch *batch, long size, Context *context)
{
    g_autoptr(Seen) seen = seen_copy(batch->seen);
    g_autoptr(GArray) pool = g_array_new(false, false, sizeof(Graded));
    Batch plenty = *batch;
    plenty.count = size;
    plenty.seen = seen;
    return run(&plenty, batch->count, add_to_pool, pool, context) ? g_steal_pointer(&pool) : NULL;
}

static int compare_effort(const void *a, const void *b)
{
    return ((const Graded *)a)->effort - ((const Graded *)b)->effort;
}

/* Whether they have as many cages or thermometers of each length, as a figure that comes again has.
 */
static bool have_like_figures(const Groups *one, const Groups *other)
{
    int surplus[MAX_SIZE + 1] = {0};
    FOR_EACH_GROUP (group, one)
        surplus[group->count]++;
    FOR_EACH_GROUP (group, other)
        surplus[group->count]--;
    return one->count && memcmp(surplus, (int[MAX_SIZE + 1]){0}, sizeof surplus) == 0;
}

/* How much two puzzles look alike: by their figures, by givens in the same cells, and more if they
 * are the same. */
static int likeness(const Puzzle *one, const Puzzle *other)
{
    int givens = 0, same_cell = 0, same_digit = 0;
    for (int cell = 0; cell < rules_cells(&one->rules); cell++) {
        int digit = one->givens.digits[cell];
        givens += digit != 0;
        same_cell += digit && other->givens.digits[cell];
        same_digit += digit && digit == other->givens.digits[cell];
    }
    int figures = have_like_figures(&one->groups, &other->groups) +
                  (one->rules.boxes == BOXES_JIGSAW &&
                   memcmp(one->regions, other->regions, sizeof one->regions) == 0);
    return figures +
           (givens ? (same_cell == givens) + (2 * same_digit >= givens) + 8 * (same_digit == givens)
                   : 0);
}

/* The rank from `lowest` to `highest` that is nearest to `wanted` and least like the last chosen.
 */
static long choose_rank(const GArray *pool, long wanted, long lowest, long highest,
                        const Graded *chosen, long count)
{
    wanted = CLAMP(wanted, lowest, highest);
    long best = wanted, least = G_MAXLONG;
    for (long rank = MAX(lowest, wanted - MOST_RANKS_STRAYED);
         rank <= MIN(highest, wanted + MOST_RANKS_STRAYED); rank++) {
        long penalty = labs(rank - wanted);
        for (long back = 1; back <= MIN(count, NEIGHBOURS); back++)
            penalty +=
                2L * MOST_RANKS_STRAYED * (back == 1 ? NEIGHBOURS : 1L) *
                likeness(&g_array_index(pool, Graded, rank).puzzle, &chosen[count - back].puzzle);
        best = penalty < least ? rank : best;
        least = MIN(least, penalty);
    }
    return best;
}

bool batch_choose(const Batch *batch, Graded *chosen, Context *context)
{
    g_autoptr(GArray) pool = deal_pool(batch, batch->count * 3 / 2 + 40, context);
    if (!pool)
        return false;
    g_array_sort(pool, compare_effort); /* stable, so ties stay in the order dealt */

    /* A few puzzles are far harder than the rest, but none is far easier, so twice as many are
     * dropped from the top as from the bottom. */
    long size = pool->len, spare = size - batch->count;
    long low = MIN(size / 20, spare / 3), high = MIN(size / 10, spare - low);
    long span = size - low - high;
    for (long i = 0, rank = -1; i < batch->count; i++) {
        rank = choose_rank(pool,
                           low + (long)((2 * i + 1) * (int64_t)span / (2 * (int64_t)batch->count)),
                           rank + 1, size - (batch->count - i), chosen, i);
        chosen[i] = g_array_index(pool, Graded, rank);
        seen_add(batch->seen, seen_key(&chosen[i].puzzle, &chosen[i].solution));
    }
    return true;
}

bool batch_match(const Batch *batch, int effort, Graded *chosen, Context *context)
{
    g_autoptr(GArray) pool = deal_pool(batch, MATCH_POOL, context);
    if (!pool)
        return false;
    *chosen = g_array_index(pool, Graded, 0);
    for (guint i = 1; i < pool->len; i++)
        if (abs(g_array_index(pool, Graded, i).effort - effort) < abs(chosen->effort - effort))
            *chosen = g_array_index(pool, Graded, i);
    seen_add(batch->seen, seen_key(&chosen->puzzle, &chosen->solution));
    return true;
}
