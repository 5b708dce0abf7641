#include "print/press/binding.h"

#include "base/text.h"

#include <string.h>

#define RATES_DATE "October 2026"

/* Money is in cents, or pence. A pair is for a regular trim and then a large one. */
typedef struct {
    const char *currency;
    struct {
        int thin[2]; /* the whole cost of a thin book */
        int fixed;   /* of a thicker one, before its pages */
    } paperback, hardcover;
    int hundred_pages[2];
    int full_royalty_from;
} Rates;

/* For black ink, by second-hand accounts. */
static const Rates markets[] = {
    {"USD", {{230, 284}, 100}, {{680, 749}, 565}, {120, 170}, 999},
    {"GBP", {{193, 215}, 85}, {{523, 545}, 415}, {100, 120}, 799},
    {"EUR", {{205, 248}, 75}, {{595, 635}, 465}, {120, 160}, 999},
};
enum { THIN_PAPERBACK_PAGES = 110, THIN_HARDCOVER_PAGES = 108 };
enum { FULL_ROYALTY_PERCENT = 60, LOW_ROYALTY_PERCENT = 50 };
static const PaperSize largest_regular_trim = {6.125 * INCH, 9.005 * INCH};

static int rounded_hundredth(int amount)
{
    return (amount + 50) / 100;
}

static int printing_cost(const Rates *rates, const Binding *binding, int pages)
{
    bool large = binding->trim.width > largest_regular_trim.width ||
                 binding->trim.height > largest_regular_trim.height;
    int for_pages = rounded_hundredth(pages * rates->hundred_pages[large]);
    if (binding->kind == BINDING_HARDCOVER)
        return pages <= THIN_HARDCOVER_PAGES ? rates->hardcover.thin[large]
                                             : rates->hardcover.fixed + for_pages;
    return pages <= THIN_PAPERBACK_PAGES ? rates->paperback.thin[large]
                                         : rates->paperback.fixed + for_pages;
}

static int royalty_percent(const Rates *rates, int price)
{
    return price >= rates->full_royalty_from ? FULL_ROYALTY_PERCENT : LOW_ROYALTY_PERCENT;
}

static int royalty(const Rates *rates, int price, int cost)
{
    return rounded_hundredth(price * royalty_percent(rates, price)) - cost;
}

static void report_royalty(const Rates *rates, int price, int cost, Context *context)
{
    g_autofree char *earned =
        text_printf("%.2f %s", royalty(rates, price, cost) / 100.0, rates->currency);
    int least = price;
    while (royalty(rates, least, cost) <= 0)
        least++;
    if (least > price)
        warn(context,
             "a price of %.2f %s would earn nothing: KDP pays %d%% of it, less %.2f for "
             "printing" REMEDY "raise `price` to %.2f %s or more",
             price / 100.0, rates->currency, royalty_percent(rates, price), cost / 100.0,
             least / 100.0, rates->currency);
    else
        tell(tagged(context, "cost", "royalty", earned),
             "  Royalty: %s a copy, which is %d%% of %.2f less that cost.", earned,
             royalty_percent(rates, price), price / 100.0);
}

void cost_report(const Binding *binding, int pages, const Price *price, Context *context)
{
    if (strcmp(binding->printer->code, "kdp") != 0)
        return;
    const Rates *end = markets + G_N_ELEMENTS(markets), *own = NULL;
    for (const Rates *rates = markets; price && rates < end; rates++)
        if (strcmp(rates->currency, price->currency) == 0)
            own = rates;

    g_autoptr(GPtrArray) costs = g_ptr_array_new_with_free_func(g_free);
    for (const Rates *rates = markets; rates < end; rates++)
        if (!own || rates == own)
            g_ptr_array_add(costs,
                            text_printf("%.2f %s", printing_cost(rates, binding, pages) / 100.0,
                                        rates->currency));
    g_autofree char *text = text_join(costs);
    tell(tagged(context, "cost", "printing", costs->pdata[0]),
         "KDP's printing cost, at its rates of " RATES_DATE ": %s a copy.", text);
    if (own)
        report_royalty(own, price->cents, printing_cost(own, binding, pages), context);
    else if (price)
        warn(context,
             "KDP's rates in %s are not known here, so there is no royalty to report" REMEDY
             "to see one, give `price` in USD, GBP or EUR",
             price->currency);
}
