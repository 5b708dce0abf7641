#include "print/press/printer.h"

#include "base/limits.h"
#include "base/units.h"

enum { MOST_PAGES_OF_NOTES = 8 };
#define TRIM_TOLERANCE 0.005

/* As the printers' guides stood in December 2026, mostly by second-hand accounts. The rows for no
 * printer and for offset are our own: a desk printer's reach, and common practice. */
static const Printer printers[] = {
    [PRINTER_NONE] = {.name = "a desk printer",
                      .most_pages = {LIMIT_PAGES, LIMIT_PAGES},
                      .gutters = {{LIMIT_PAGES, 0.25}},
                      .margin = 0.25},
    [PRINTER_KDP] =
        {.name = "KDP",
         .fewest_pages = 24,
         .most_pages = {828, 776},
         .gutters = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {LIMIT_PAGES, 0.875}},
         .margin = 0.25,
         .blanks_in_a_row = 4,
         .blanks_at_end = 10,
         .spine_per_page = {0.002252, 0.0025},
         .spine_text_from = 80,
         .spine_text_clear = 0.0625,
         .barcode_width = 2,
         .barcode_height = 1.2,
         .cover_bleed = 0.125},
    [PRINTER_INGRAMSPARK] = {.name = "IngramSpark",
                             .fewest_pages = 18,
                             .most_pages = {1200, 1050},
                             .last_page_blank = true,
                             .gutters = {{LIMIT_PAGES, 0.5}},
                             .margin = 0.5,
                             .spine_text_from = 48,
                             .spine_text_clear = 0.0625,
                             .barcode_width = 1.75,
                             .barcode_height = 1,
                             .cover_bleed = 0.125},
    [PRINTER_LULU] =
        {.name = "Lulu",
         .fewest_pages = 32,
         .most_pages = {800, 800},
         .gutters = {{60, 0.5}, {150, 0.625}, {400, 1}, {600, 1.125}, {LIMIT_PAGES, 1.25}},
         .margin = 0.5,
         .blanks_in_a_row = 2,
         .blanks_at_end = 10,
         .spine_per_page = {1.0 / 444, 1.0 / 444},
         .spine_extra = 0.06,
         .spine_text_from = 81,
         .spine_text_clear = 0.125,
         .barcode_width = 2,
         .barcode_height = 1.2,
         .cover_bleed = 0.125},
    [PRINTER_OFFSET] = {.name = "offset",
                        .most_pages = {LIMIT_PAGES, LIMIT_PAGES},
                        .gutters = {{300, 0.5}, {500, 0.625}, {LIMIT_PAGES, 0.75}},
                        .margin = 0.25,
                        .spine_text_from = 48,
                        .spine_text_clear = 0.0625,
                        .barcode_width = 2,
                        .barcode_height = 1.2,
                        .cover_bleed = 3 / 25.4,
                        .interior_bleed = 3 / 25.4,
                        .crop_marks = true},
};

/* KDP binds fewer pages at its two largest trims. */
static const struct {
    double width, height;
    int most_pages[2];
} kdp_large_trims[] = {{8.5, 11, {590, 550}}, {8.27, 11.69, {780, 730}}};

const Printer *printer_of(const Settings *settings)
{
    return &printers[settings_int(settings, KEY_PRINTER)];
}

double printer_gutter(const Printer *printer, int pages)
{
    const GutterStep *step = printer->gutters;
    while (step->up_to_pages < MIN(pages, LIMIT_PAGES))
        step++;
    return step->inches * INCH;
}

double printer_spine(const Settings *settings, int pages)
{
    const Printer *printer = printer_of(settings);
    if (settings_has(settings, KEY_SPINE))
        return settings_real(settings, KEY_SPINE);
    return (pages * printer->spine_per_page[settings_int(settings, KEY_STOCK)] +
            printer->spine_extra) *
           INCH;
}

static double trim_inches(const Settings *settings, int side)
{
    return settings_number(settings, KEY_TRIM, side) / INCH;
}

int printer_most_pages(const Settings *settings)
{
    int stock = settings_int(settings, KEY_STOCK);
    for (size_t i = 0;
         settings_int(settings, KEY_PRINTER) == PRINTER_KDP && i < G_N_ELEMENTS(kdp_large_trims);
         i++)
        if (fabs(trim_inches(settings, 0) - kdp_large_trims[i].width) < TRIM_TOLERANCE &&
            fabs(trim_inches(settings, 1) - kdp_large_trims[i].height) < TRIM_TOLERANCE)
            return kdp_large_trims[i].most_pages[stock];
    return printer_of(settings)->most_pages[stock];
}

int printer_padded_count(const Settings *settings, int pages)
{
    const Printer *printer = printer_of(settings);
    int id = settings_int(settings, KEY_PRINTER);
    int multiple = id == PRINTER_OFFSET ? 4 << settings_int(settings, KEY_SIGNATURE)
                   : id == PRINTER_NONE ? 1
                                        : 2;
    pages += printer->last_page_blank;
    if (pages + MOST_PAGES_OF_NOTES >= printer->fewest_pages)
        pages = MAX(pages, printer->fewest_pages);
    return (pages + multiple - 1) / multiple * multiple;
}

static bool check_trim(const Settings *settings, GError **error)
{
    double width = trim_inches(settings, 0), height = trim_inches(settings, 1);
    return settings_int(settings, KEY_PRINTER) != PRINTER_KDP ||
           (width > 4 - TRIM_TOLERANCE && width < 8.5 + TRIM_TOLERANCE &&
            height > 6 - TRIM_TOLERANCE && height < 11.69 + TRIM_TOLERANCE) ||
           settings_fail(settings, KEY_TRIM, error,
                         "KDP does not print %.4g×%.4g in; use a trim from 4 to 8.5 in wide and 6 "
                         "to 11.69 in high",
                         width, height);
}

bool printer_check_settings(const Settings *settings, GError **error)
{
    const Printer *printer = printer_of(settings);
    bool cover = settings_int(settings, KEY_COVER);
    if (cover && settings_int(settings, KEY_PRINTER) == PRINTER_NONE)
        return settings_fail(settings, KEY_COVER, error,
                             "a cover's spine and bleed depend on the printer; set printer to kdp, "
                             "ingramspark, lulu or offset");
    if (cover && printer->spine_per_page[0] == 0 && !settings_has(settings, KEY_SPINE))
        return settings_fail(
            settings, KEY_COVER, error,
            "%s gives the spine's width for your page count; build without a cover "
            "to learn the count, then set spine, as in spine = 0.45in",
            printer->name);
    Sheet sheet = printer_sheet(settings, 0);
    if (sheet.width - sheet.margin - sheet.gutter < 1.75 * INCH ||
        sheet.height - 2 * sheet.margin < 2 * INCH)
        return settings_fail(
            settings, settings_has(settings, KEY_MARGIN) ? KEY_MARGIN : KEY_TRIM, error,
            "the margins leave no room for a page; use a larger trim, or lower margin and gutter");
    return check_trim(settings, error);
}

/* A printer's figures are the least that it accepts. A solver needs more, to write by the fold. */
Sheet printer_sheet(const Settings *settings, int pages)
{
    const Printer *printer = printer_of(settings);
    Sheet sheet = {.width = settings_number(settings, KEY_TRIM, 0),
                   .height = settings_number(settings, KEY_TRIM, 1),
                   .mirrored = true};
    double margin =
        fmax(CLAMP(sheet.width * 0.08, 0.35 * INCH, 0.7 * INCH), (printer->margin + 0.02) * INCH);
    sheet.margin =
        settings_has(settings, KEY_MARGIN) ? settings_real(settings, KEY_MARGIN) : margin;
    sheet.gutter = settings_has(settings, KEY_GUTTER)
                       ? settings_real(settings, KEY_GUTTER)
                       : fmax(sheet.margin, printer_gutter(printer, pages)) + 0.125 * INCH;
    return sheet;
}
