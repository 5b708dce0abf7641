#include "jobs/book/book.h"

#include "base/text.h"
#include "jobs/book/changes.h"
#include "jobs/book/pages/cover.h"
#include "jobs/book/pages/layout.h"
#include "jobs/book/plan.h"
#include "jobs/common/saved.h"
#include "print/press/cost.h"

enum { PREVIEW_RESOLUTION = 120 };

static void add_press_file(Product *product, const BookRequest *request, const char *name,
                           Document *document, double bleed_inches)
{
    const Printer *printer = request->binding.printer;
    Rendering rendering = {.format = FILE_PDF,
                           .condition = request->formats.condition,
                           .bleed = bleed_inches * INCH,
                           .crop_marks = printer->crop_marks};
    product_add_pages(product, name, document, ALL_PAGES, rendering);
    product_note(product, "Wrote %s/%s for %s, to PDF/X-1a:2001.", request->folder, name,
                 printer->name);
}

static void add_cover(Product *product, const BookPlan *plan, Document *cover)
{
    const BookRequest *request = plan->request;
    g_autoptr(Document) preview = book_cover_preview(plan, cover);
    add_press_file(product, request, "cover.pdf", cover, request->binding.printer->cover.bleed);
    product_add_pages(product, "cover-preview.png", preview, 0,
                      (Rendering){.format = FILE_PNG, .resolution = PREVIEW_RESOLUTION});
    product_note(product, "Wrote %s/cover-preview.png, with guides at the trim and folds.",
                 request->folder);
}

static void report_on_printer(const BookRequest *request, int pages, Context *context)
{
    const Printer *printer = request->binding.printer;
    cost_report(&request->binding, pages, book_price(request),
                at_origin(context, request->price_text.origin));
    if (printer->binding == BINDING_COIL && !printer->desk)
        tell(context, "Ask Lulu whether it binds %d pages with a coil: its limits are unconfirmed.",
             pages);
    if (printer->content_rule)
        tell(context, "Before you upload: %s.", printer->content_rule);
}

Product *book_make(const JobInput *input, Context *context)
{
    g_autoptr(BookRequest) request = book_request(input, context);
    g_autoptr(BookPlan) plan = book_plan(request, context);
    if (!plan)
        return NULL;

    g_autoptr(Folder) folder = folder_open(request->folder, "book", input->access, context);
    g_autoptr(Collection) saved = NULL;
    if (!folder || !saved_read(folder, &request->source, request->fresh, &saved, context))
        return NULL;
    g_autoptr(BookPuzzles) puzzles = book_puzzles(plan, request->fresh ? NULL : saved, context);
    if (!puzzles)
        return NULL;

    g_autoptr(Document) pages = book_lay_out(plan, puzzles, context);
    if (!pages)
        return NULL;
    g_autoptr(Document) cover = NULL;
    if (request->binding.cover &&
        !(cover = book_cover(plan, puzzles, document_count(pages), context)))
        return NULL;
    report_on_printer(request, document_count(pages), context);

    Product *product = product_new(g_steal_pointer(&folder));
    const Printer *printer = request->binding.printer;
    int count = collection_count(puzzles->all);
    product_add_document(product, pages, &request->formats,
                         (DocumentNames){.pdf = "book.pdf", .folder = "pages"});
    if (!printer->desk)
        add_press_file(product, request, "interior.pdf", pages, printer->interior_bleed);
    if (cover)
        add_cover(product, plan, cover);
    product_add_puzzles(product, saved, puzzles->all);
    product_note(product, "Wrote %s/" PUZZLES_FILE ": %d puzzle%s, seed %" G_GINT64_FORMAT ".",
                 request->folder, count, text_plural(count), (gint64)puzzles->seed);
    g_autoptr(Collection) built = saved_as_built(product->folder);
    product_remember_built(product, built, puzzles->all);
    if (built || saved)
        changes_of_puzzles(product, built ? built : saved, puzzles);
    changes_of_pages(product, pages, cover, built || saved);
    product_remove_stale(product, KEEP_IF_EDITED);
    return product;
}
