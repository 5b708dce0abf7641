/* Telling the solve of each puzzle in a file. One that logic does not finish is explained as far
 * as it goes, and is an error too. */
#include "jobs/inspect/inspect.h"

#include "engine/generate/examine.h"
#include "jobs/common/cautions.h"
#include "jobs/inspect/request.h"
#include "jobs/inspect/solve.h"

typedef struct {
    Collection *puzzles;
    Solutions *solutions;
    int unique; /* how many have one solution */
    Words *words;
    bool json;
    Focus focus;
} Solves;

static void solves_free(Solves *solves)
{
    collection_free(solves->puzzles);
    g_free(solves->solutions);
    words_free(solves->words);
    g_free(solves);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solves, solves_free)

static void report_unsolved(const Entry *entry, Solutions solutions, Context *context)
{
    if (solutions != SOLUTIONS_ONE)
        fail(context, "this puzzle has %s, so it has no solve" REMEDY "`kropki check` says why",
             solutions_phrase(solutions));
    else if (entry->graded.level == LEVEL_UNGRADED)
        fail(context,
             "the techniques do not finish this puzzle, so the steps go only as far as they can");
}

static Solves *get_puzzles(const ExplainRequest *request, Context *context)
{
    g_autoptr(Solves) solves = g_new0(Solves, 1);
    solves->json = request->json;
    solves->puzzles = pick_puzzles(&request->pick, context);
    if (!solves->puzzles)
        return NULL;
    solves->focus = (Focus){request->row, request->column};
    for (int i = 0; i < collection_count(solves->puzzles); i++) {
        const Entry *entry = collection_at(solves->puzzles, i);
        if (!focus_check(solves->focus, entry,
                         at_entry(at_origin(context, request->cell_origin), entry)))
            return NULL;
    }
    solves->solutions = source_examine(solves->puzzles, request->source.threads, context);
    if (!solves->solutions)
        return NULL;
    for (int i = 0; i < collection_count(solves->puzzles); i++) {
        const Entry *entry = collection_at(solves->puzzles, i);
        warn_of_unchecked_rules(entry, context);
        report_unsolved(entry, solves->solutions[i], at_entry(context, entry));
        solves->unique += solves->solutions[i] == SOLUTIONS_ONE;
    }
    return g_steal_pointer(&solves);
}

static bool write_solves(const void *source, const TextSink *sink, Context *context)
{
    const Solves *solves = source;
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < collection_count(solves->puzzles); i++) {
        const Entry *entry = collection_at(solves->puzzles, i);
        g_autoptr(Walkthrough) walk =
            solves->solutions[i] == SOLUTIONS_ONE ? focus_walk(solves->focus, entry) : NULL;
        solve_write(solves->words, entry, walk, solves->json, text);
        if (!sink_flush(sink, text, context))
            return false;
    }
    return true;
}

/* Takes the solves. */
static Product *as_text(const ExplainRequest *request, Solves *taken, Context *context)
{
    g_autoptr(Solves) solves = taken;
    solves->words = words_load(&request->look.words, context);
    bool would_be_empty = solves->unique == 0 && !solves->json;
    if (!solves->words || would_be_empty || !check_symbols(solves->words, solves->puzzles, context))
        return NULL;
    Product *product = product_new(NULL);
    product_add_stream(
        product, request->pick.output,
        (TextStream){write_solves, g_steal_pointer(&solves), (GDestroyNotify)solves_free});
    return product;
}

static Product *as_pdf(const ExplainRequest *request, const Solves *solves, Context *context)
{
    if (solves->unique < collection_count(solves->puzzles))
        return NULL;
    g_autoptr(Look) look = look_new(&request->look, request->paper.width, context);
    if (!look)
        return NULL;
    g_autoptr(Document) document =
        solve_pages(look, request->paper, solves->puzzles, solves->focus, context);
    if (!document)
        return NULL;
    Product *product = product_new(NULL);
    product_add_pages(product, request->pick.output, document, ALL_PAGES,
                      (Rendering){.format = FILE_PDF});
    return product;
}

Product *explain_make(const JobInput *input, Context *context)
{
    ExplainRequest request;
    if (!explain_request(input, &request, context))
        return NULL;
    g_autoptr(Solves) solves = get_puzzles(&request, context);
    if (!solves)
        return NULL;
    Product *product = request.pdf ? as_pdf(&request, solves, context)
                                   : as_text(&request, g_steal_pointer(&solves), context);
    if (product && request.pick.output)
        product_note(product, "Wrote %s.", request.pick.output);
    return product;
}
