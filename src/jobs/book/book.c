#include "jobs/book/book.h"

#include "base/text.h"
#include "jobs/book/changes.h"
#include "jobs/book/contents/plan.h"
#include "jobs/book/cover/cover.h"
#include "jobs/book/pages/parts.h"
#include "print/press/binding.h"
#include "print/press/preflight.h"

enum { PREVIEW_RESOLUTION = 120, SHOP_PICTURE_SIDE = 2560 };
enum { MOST_PAGES_IN_ONE_FOLD = 40 }; /* a thicker booklet will not lie shut */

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

/* 0 if all the pages are folded together. */
static int signature_of(const BookRequest *request, int pages)
{
    int most = request->has_signature ? request->binding.signature : MOST_PAGES_IN_ONE_FOLD;
    return pages > most ? request->binding.signature : 0;
}

static Document *impose(const BookPlan *plan, const Document *pages)
{
    const BookRequest *request = plan->request;
    g_autoptr(Document) sheets = document_like(pages);
    if (request->imposition == IMPOSITION_BOOKLET)
        impose_booklet(sheets, pages, signature_of(request, document_count(pages)));
    else
        impose_in_pairs(sheets, pages, request->look.thinnest_line);
    Document *printed = document_like(pages);
    impose_on_paper(printed, sheets, plan->paper, request->look.thinnest_line);
    return printed;
}

static void tell_how_to_print(const BookPlan *plan, int pages, Context *context)
{
    const BookRequest *request = plan->request;
    PaperSize trim = request->binding.trim;
    int signature = signature_of(request, pages);
    tell(context, "book.pdf is for %s paper, at actual size%s.", plan->paper->name,
         paper_is_larger(plan->paper, imposition_sheet(request->imposition, trim))
             ? ", with marks to cut it by"
             : "");
    if (request->imposition == IMPOSITION_BOOKLET && signature)
        tell(
            context,
            "Print on both sides, turning on the short edge. Fold it %d sheet%s at a time, into %d "
            "signatures, and bind those in order.",
            signature / 4, text_plural(signature / 4), (pages + signature - 1) / signature);
    else if (request->imposition == IMPOSITION_BOOKLET)
        tell(context, BOOKLET_ADVICE);
}

/* On a screen the cover is part of book.pdf. Single pages keep the names of their numbers. */
static void add_pages(Product *product, const BookPlan *plan, Document *pages, const Cover *cover)
{
    const BookRequest *request = plan->request;
    FormatRequest formats = request->formats;
    if (cover && request->binding.kind == BINDING_SCREEN && formats.wanted[FILE_PDF]) {
        g_autoptr(Document) whole = cover_before_pages(cover, pages);
        product_add_pages(product, "book.pdf", whole, ALL_PAGES, (Rendering){.format = FILE_PDF});
        product_note(product, "Wrote %s/book.pdf: the cover and %d pages.", request->folder,
                     document_count(pages));
        formats.wanted[FILE_PDF] = false;
    }
    g_autoptr(Document) sheets = request->imposition ? impose(plan, pages) : document_ref(pages);
    product_add_document(product, sheets, &formats,
                         (DocumentNames){.pdf = "book.pdf", .folder = "pages"});
}

static void add_cover(Product *product, const BookRequest *request, const Cover *cover)
{
    if (cover->sheet) {
        add_press_file(product, request, "cover.pdf", cover->sheet,
                       request->binding.printer->cover.bleed);
        product_add_pages(product, "cover-preview.png", cover->preview, 0,
                          (Rendering){.format = FILE_PNG, .resolution = PREVIEW_RESOLUTION});
        product_note(product, "Wrote %s/cover-preview.png, with guides at the trim and folds.",
                     request->folder);
    }
    product_add_pages(product, "cover-template.pdf", cover->template, 0,
                      (Rendering){.format = FILE_PDF});
    product_note(product, "Wrote %s/cover-template.pdf, to design a cover of your own on.",
                 request->folder);
    PaperSize trim = request->binding.trim;
    int resolution = (int)ceil(SHOP_PICTURE_SIDE * INCH / fmax(trim.width, trim.height));
    product_add_pages(product, "cover-front.jpg", cover->front, 0,
                      (Rendering){.format = FILE_JPEG, .resolution = resolution});
    product_note(product, "Wrote %s/cover-front.jpg, for a shop's page.", request->folder);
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
    g_autoptr(Picture) art = cover_art_read(request, context);
    g_autoptr(BookPlan) plan = book_plan(request, input->build, context);
    if (!plan || !book_check_fit(plan, context))
        return NULL;

    g_autoptr(BookPuzzles) puzzles = book_puzzles(plan, input->build, context);
    if (!puzzles)
        return NULL;

    g_autoptr(Document) pages = book_lay_out(plan, puzzles, context);
    if (!pages)
        return NULL;
    g_autoptr(Cover) cover = NULL;
    if (request->binding.cover &&
        !(cover = cover_make(plan, puzzles, art, document_count(pages), context)))
        return NULL;
    const Page *sheet = cover && cover->sheet ? document_page(cover->sheet, 0) : NULL;
    if (!preflight_book(plan->look, &request->binding, pages, sheet, tagged(context, "preflight")))
        return NULL;
    report_on_printer(request, document_count(pages), context);
    if (request->imposition)
        tell_how_to_print(plan, document_count(pages), context);

    Product *product = product_new(input->build->folder);
    const Printer *printer = request->binding.printer;
    int count = collection_count(puzzles->all);
    add_pages(product, plan, pages, cover);
    if (!printer->desk)
        add_press_file(product, request, "interior.pdf", pages, printer->interior_bleed);
    if (cover)
        add_cover(product, request, cover);
    product_note(product, "Wrote %s/" PUZZLES_FILE ": %d puzzle%s, seed %" G_GINT64_FORMAT ".",
                 request->folder, count, text_plural(count), (gint64)puzzles->seed);
    const Document *outside = !cover ? NULL : cover->sheet ? cover->sheet : cover->front;
    changes_of_pages(product, input->build, pages, outside, context);
    product_remove_stale(product, KEEP_IF_EDITED);
    return product;
}
