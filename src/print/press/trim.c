#include "print/press/printer.h"

#include "base/text.h"

#include <math.h>

#define TOLERANCE 0.01 /* in inches: printers round their metric sizes */

static PaperSize in_inches(PaperSize size)
{
    return (PaperSize){size.width / INCH, size.height / INCH};
}

static bool fits_within(PaperSize inner, PaperSize outer)
{
    return inner.width < outer.width + TOLERANCE && inner.height < outer.height + TOLERANCE;
}

static double distance(PaperSize one, PaperSize other)
{
    return hypot(one.width - other.width, one.height - other.height);
}

const Trim *trim_listed(const Printer *printer, PaperSize size)
{
    PaperSize inches = in_inches(size);
    for (const Trim *trim = printer->trims; trim && trim->inches.width > 0; trim++)
        if (fits_within(inches, trim->inches) && fits_within(trim->inches, inches))
            return trim;
    return NULL;
}

static bool check_range(const Printer *printer, PaperSize size, Stock stock, Context *context)
{
    PaperSize inches = in_inches(size), least = printer->smallest_trim,
              most = printer->largest_trim[stock];
    bool large_enough = fits_within(least, inches);
    bool on_white = trim_listed(printer, size) ||
                    (large_enough && fits_within(inches, printer->largest_trim[STOCK_WHITE]));
    if (stock == STOCK_WHITE ? on_white : large_enough && fits_within(inches, most))
        return true;
    return fail_input(context,
                      "%s does not print %.4g×%.4g in%s" REMEDY
                      "use %sa trim from %g to %g in wide and %g to %g in high",
                      printer->name, inches.width, inches.height, on_white ? " on cream" : "",
                      on_white ? "`stock = white`, or " : "", least.width, most.width, least.height,
                      most.height);
}

static bool check_list(const Printer *printer, PaperSize size, Context *context)
{
    if (trim_listed(printer, size))
        return true;
    PaperSize inches = in_inches(size), nearest = printer->trims->inches;
    bool could_be_cut = false;
    int count = 0;
    for (const Trim *trim = printer->trims; trim->inches.width > 0; trim++, count++) {
        could_be_cut |= fits_within(inches, trim->inches);
        if (distance(inches, trim->inches) < distance(inches, nearest))
            nearest = trim->inches;
    }
    g_autofree char *remedy =
        text_printf("the nearest of its %d trims is %gx%gin", count, nearest.width, nearest.height);
    if (printer->trim_rule == TRIMS_LISTED || !could_be_cut)
        return fail_input(context, "%s does not print %.4g×%.4g in" REMEDY "%s", printer->name,
                          inches.width, inches.height, remedy);
    warn(context, "%s does not list %.4g×%.4g in, and may refuse or scale the book" REMEDY "%s",
         printer->name, inches.width, inches.height, remedy);
    return true;
}

bool trim_check(const Printer *printer, PaperSize size, Stock stock, Context *context)
{
    if (printer->trim_rule == TRIMS_ANY)
        return true;
    if (printer->trim_rule == TRIMS_IN_RANGE)
        return check_range(printer, size, stock, context);
    return check_list(printer, size, context);
}
