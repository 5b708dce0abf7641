/* One puzzle, or its answer, alone in a file of an exact width. */
#include "jobs/inspect/inspect.h"

#include "engine/generate/examine.h"
#include "engine/puzzle/identity.h"
#include "jobs/common/doubts.h"
#include "jobs/inspect/request.h"
#include "print/figures/tiles.h"

static bool get_puzzle(const DrawRequest *request, Graded *graded, Context *context)
{
    g_autoptr(Collection) puzzles = pick_puzzles(&request->pick, context);
    if (!puzzles)
        return false;
    const Entry *entry = collection_at(puzzles, 0);
    if (collection_count(puzzles) > 1)
        warn(context,
             "%s has %d puzzles, and the first is drawn" REMEDY
             "pick another with `number` or `id`",
             entry->file, collection_count(puzzles));
    warn_of_doubts(entry, context);
    *graded = entry->graded;
    Solutions solutions = examine(graded);
    if (solutions != SOLUTIONS_ONE)
        return fail(at_entry(context, entry),
                    "this puzzle has %s, so it is not drawn" REMEDY "`kropki check` says why",
                    solutions_phrase(solutions));
    if (graded->level == LEVEL_UNGRADED)
        warn(at_entry(context, entry),
             "the techniques do not finish this puzzle, so it may need guessing");
    return true;
}

static Document *lay_out(const DrawRequest *request, const Look *look, const Graded *graded,
                         Context *context)
{
    int size = graded->puzzle.rules.size;
    double width = request->width;
    double least = grid_least_side(look, size, request->pencil_marks && !request->answer);
    if (width < least) {
        fail_input(context,
                   "%.1f mm is too narrow for a %d×%d grid with type of %g pt" REMEDY
                   "give `width` %.0fmm or more",
                   floor(width / MM * 10) / 10, size, size, look->smallest_type, ceil(least / MM));
        return NULL;
    }
    warn_if_small(look, size, width, !request->answer, "raise `width`", context);
    g_autofree char *title = g_strconcat("Kropki ", puzzle_id(&graded->puzzle).text, NULL);
    Document *document = document_new(look->fonts, title, NULL);
    Tiles kind = {.answers = request->answer, .pencil_marks = request->pencil_marks};
    puzzle_draw(look, document_add(document, page_new(width, width)), graded, &kind, 0, 0, width);
    return document;
}

Product *draw_make(const JobInput *input, Context *context)
{
    DrawRequest request;
    Graded graded;
    if (!draw_request(input, &request, context) || !get_puzzle(&request, &graded, context))
        return NULL;
    g_autoptr(Look) look = look_new(&request.look, 0, context);
    if (!look)
        return NULL;
    g_autoptr(Document) document = lay_out(&request, look, &graded, context);
    if (!document)
        return NULL;
    Product *product = product_new(NULL);
    product_add_pages(product, request.pick.output, document, 0, request.rendering);
    product_note(product, "Wrote %s.", request.pick.output);
    return product;
}
