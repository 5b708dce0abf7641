/* Puzzles dealt straight into a text, however many there are. */
#include "jobs/inspect/inspect.h"

#include "jobs/inspect/request.h"

/* Grids smaller than this can run out of puzzles. Their text is held back, up to so many bytes, so
 * that a refusal comes with no output. */
enum { SMALLEST_ENDLESS_SIZE = 6, HELD_BYTES = 30 << 20 };

typedef struct {
    Batch batch; /* its `seen` holds the puzzles to avoid, and is copied for each writing */
    PuzzleFormat format;
} Order;

typedef struct {
    const Order *order;
    const TextSink *sink;
    GString *text;
} Writing;

static bool write_puzzle(void *data, const Graded *dealt, Context *context)
{
    Writing *writing = data;
    puzzle_write(writing->order->format, dealt, NULL, writing->text);
    if (dealt->puzzle.rules.size < SMALLEST_ENDLESS_SIZE && writing->text->len < HELD_BYTES)
        return true;
    return sink_flush_if_long(writing->sink, writing->text, context);
}

static bool write_puzzles(const void *source, const TextSink *sink, Context *context)
{
    const Order *order = source;
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(Seen) seen = seen_copy(order->batch.seen);
    Batch batch = order->batch;
    batch.seen = seen;
    return batch_stream(&batch, write_puzzle, &(Writing){order, sink, text}, context) &&
           sink_flush(sink, text, context);
}

static void free_order(void *order)
{
    seen_free(((Order *)order)->batch.seen);
    g_free(order);
}

Product *generate_make(const JobInput *input, Context *context)
{
    GenerateRequest request;
    g_autoptr(Seen) avoided = seen_new();
    if (!generate_request(input, &request, context) ||
        !source_avoid(&request.source, avoided, context))
        return NULL;
    int64_t seed = source_seed(&request.source);
    if (!request.source.has_seed)
        tell(context, "seed %" G_GINT64_FORMAT, (gint64)seed);
    Order *order = g_new(Order, 1);
    *order = (Order){.batch = {.recipe = request.recipe,
                               .stream = source_stream(seed, &request.recipe, ""),
                               .count = request.count,
                               .threads = request.source.threads,
                               .seen = g_steal_pointer(&avoided)},
                     .format = request.format};
    Product *product = product_new(NULL);
    product_add_stream(product, NULL, (TextStream){write_puzzles, order, free_order});
    return product;
}
