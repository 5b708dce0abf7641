#include "print/press/binding.h"

#include "print/press/printer.h"

enum { MOST_PAGES_OF_NOTES = 16 };

const Printer *binding_printer(const char *code, BindingKind kind)
{
    const Printer *printer = printer_named(kind == BINDING_SCREEN ? "none" : code, kind);
    return printer ? printer : printer_named(code, BINDING_PAPERBACK);
}

int binding_most_pages(const Binding *binding)
{
    const Trim *trim = trim_listed(binding->printer, binding->trim);
    if (trim && trim->most_pages[binding->stock])
        return trim->most_pages[binding->stock];
    return binding->printer->most_pages[binding->stock];
}

bool binding_check_length(const Binding *binding, int least_pages, Context *context)
{
    return least_pages <= binding_most_pages(binding) ||
           fail(at_origin(tagged(context, "preflight"), binding->length_origin),
                "the book would have at least %d pages, and %s takes %d pages at most" REMEDY
                "lower `count`, or raise `per-page` or `answers-per-page`",
                least_pages, binding->printer->name, binding_most_pages(binding));
}

int binding_padded_count(const Binding *binding, int pages)
{
    const Printer *printer = binding->printer;
    int multiple = printer->page_multiple ? printer->page_multiple : binding->signature;
    pages += printer->last_page_blank;
    if (pages + MOST_PAGES_OF_NOTES >= printer->fewest_pages)
        pages = MAX(pages, printer->fewest_pages);
    return (pages + multiple - 1) / multiple * multiple;
}

static bool check_cover(const Binding *binding, Context *context)
{
    const Printer *printer = binding->printer;
    if (printer->desk)
        return fail_input(context, "a cover's spine and bleed depend on the printer" REMEDY
                                   "set `printer` to kdp, ingramspark, lulu or offset");
    if (binding->kind != BINDING_COIL && printer->cover.spine_per_page[binding->stock] == 0 &&
        !binding->spine.given)
        return fail_input(
            at_origin(context, binding->spine.origin.key ? binding->spine.origin : context->origin),
            "%s sets the spine's width by the page count" REMEDY
            "get it from that printer's cover template, and give `spine`; to learn the count, "
            "leave `cover` off",
            printer->name);
    return true;
}

static bool check_room(const Binding *binding, Context *context)
{
    Sheet sheet = binding_sheet(binding, 0);
    if (sheet.width - sheet.margin - sheet.gutter >= 1.75 * INCH &&
        sheet.height - 2 * sheet.margin >= 2 * INCH)
        return true;
    Origin origin = binding->margin.given ? binding->margin.origin : binding->trim_origin;
    return fail_input(at_origin(context, origin),
                      "the margins leave no room for a page" REMEDY
                      "use a larger `trim`, or lower `margin` and `gutter`");
}

static bool refuse_kind(const Binding *binding, Context *context)
{
    if (binding->kind == BINDING_HARDCOVER)
        return fail_input(context, "a hardcover's boards and wrap are known only for KDP" REMEDY
                                   "set `printer` to kdp, or use another binding");
    return fail_input(context, "a coil's margins are known only for Lulu and a desk printer" REMEDY
                               "set `printer` to lulu or none, or use another binding");
}

bool binding_check(const Binding *binding, Context *context)
{
    if (binding->printer->binding != binding->kind)
        return refuse_kind(binding, at_origin(context, binding->kind_origin));
    bool good = !binding->cover || binding->kind == BINDING_SCREEN ||
                check_cover(binding, at_origin(context, binding->cover_origin));
    good &= check_room(binding, context);
    good &= trim_check(binding->printer, binding->trim, binding->stock,
                       at_origin(context, binding->trim_origin));
    return good;
}

/* A printer's figures are the least that it accepts. A solver needs more, to write by the fold. */
Sheet binding_sheet(const Binding *binding, int pages)
{
    const Printer *printer = binding->printer;
    Sheet sheet = {.width = binding->trim.width,
                   .height = binding->trim.height,
                   .headed = true,
                   .mirrored = binding->kind != BINDING_SCREEN};
    double usual_margin =
        fmax(CLAMP(sheet.width * 0.08, 0.35 * INCH, 0.5 * INCH), (printer->margin + 0.02) * INCH);
    sheet.margin = binding->margin.given ? binding->margin.points : usual_margin;
    if (!sheet.mirrored) {
        sheet.gutter = sheet.margin;
        return sheet;
    }
    double usual_gutter = fmax(sheet.margin, printer_gutter(printer, pages)) + 0.125 * INCH;
    sheet.gutter = binding->gutter.given ? binding->gutter.points : usual_gutter;
    return sheet;
}
