#include "print/press/binding.h"

enum { MOST_PAGES_OF_NOTES = 8 };
#define TRIM_TOLERANCE 0.005 /* in inches */

static PaperSize trim_in_inches(const Binding *binding)
{
    return (PaperSize){binding->trim.width / INCH, binding->trim.height / INCH};
}

static bool fits_within(PaperSize inner, PaperSize outer)
{
    return inner.width < outer.width + TRIM_TOLERANCE &&
           inner.height < outer.height + TRIM_TOLERANCE;
}

double binding_spine(const Binding *binding, int pages)
{
    const Printer *printer = binding->printer;
    if (binding->spine.given)
        return binding->spine.points;
    return (pages * printer->spine_per_page[binding->stock] + printer->spine_extra) * INCH;
}

int binding_most_pages(const Binding *binding)
{
    const Printer *printer = binding->printer;
    PaperSize trim = trim_in_inches(binding);
    for (size_t i = 0; i < G_N_ELEMENTS(printer->large_trims); i++) {
        const LargeTrim *large = &printer->large_trims[i];
        if (fits_within(trim, large->inches) && fits_within(large->inches, trim))
            return large->most_pages[binding->stock];
    }
    return printer->most_pages[binding->stock];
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
                                   "set printer to kdp, ingramspark, lulu or offset");
    if (printer->spine_per_page[binding->stock] == 0 && !binding->spine.given)
        return fail_input(
            context,
            "%s gives the spine's width for your page count" REMEDY
            "build without a cover to learn the count, then set spine, as in spine = 0.45in",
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
    return fail_input(at_origin(context, origin), "the margins leave no room for a page" REMEDY
                                                  "use a larger trim, or lower margin and gutter");
}

static bool check_trim(const Binding *binding, Context *context)
{
    const Printer *printer = binding->printer;
    PaperSize trim = trim_in_inches(binding), least = printer->smallest_trim,
              most = printer->largest_trim;
    if (most.width == 0 || (fits_within(least, trim) && fits_within(trim, most)))
        return true;
    return fail_input(context,
                      "%s does not print %.4g×%.4g in" REMEDY
                      "use a trim from %g to %g in wide and %g to %g in high",
                      printer->name, trim.width, trim.height, least.width, most.width, least.height,
                      most.height);
}

bool binding_check(const Binding *binding, Context *context)
{
    bool good = !binding->cover || check_cover(binding, at_origin(context, binding->cover_origin));
    good &= check_room(binding, context);
    good &= check_trim(binding, at_origin(context, binding->trim_origin));
    return good;
}

/* A printer's figures are the least that it accepts. A solver needs more, to write by the fold. */
Sheet binding_sheet(const Binding *binding, int pages)
{
    const Printer *printer = binding->printer;
    Sheet sheet = {.width = binding->trim.width,
                   .height = binding->trim.height,
                   .headed = true,
                   .mirrored = true};
    double usual_margin =
        fmax(CLAMP(sheet.width * 0.08, 0.35 * INCH, 0.7 * INCH), (printer->margin + 0.02) * INCH);
    sheet.margin = binding->margin.given ? binding->margin.points : usual_margin;
    double usual_gutter = fmax(sheet.margin, printer_gutter(printer, pages)) + 0.125 * INCH;
    sheet.gutter = binding->gutter.given ? binding->gutter.points : usual_gutter;
    return sheet;
}
