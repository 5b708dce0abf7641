#include "print/press/printer.h"

#include "base/limits.h"

#include <glib.h>
#include <string.h>

/* As the printers' guides stood in December 2026, mostly by second-hand accounts. The rows for no
 * printer and for offset are our own: a desk printer's reach, and common practice. */
static const Printer printers[] = {
    {.code = "none",
     .name = "a desk printer",
     .desk = true,
     .page_multiple = 1,
     .most_pages = {LIMIT_PAGES, LIMIT_PAGES},
     .gutters = {{LIMIT_PAGES, 0.25}},
     .margin = 0.25},
    {.code = "kdp",
     .name = "KDP",
     .smallest_trim = {4, 6},
     .largest_trim = {8.5, 11.69},
     .fewest_pages = 24,
     .most_pages = {828, 776},
     .large_trims = {{{8.5, 11}, {590, 550}}, {{8.27, 11.69}, {780, 730}}},
     .page_multiple = 2,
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
    {.code = "ingramspark",
     .name = "IngramSpark",
     .fewest_pages = 18,
     .most_pages = {1200, 1050},
     .page_multiple = 2,
     .last_page_blank = true,
     .gutters = {{LIMIT_PAGES, 0.5}},
     .margin = 0.5,
     .spine_text_from = 48,
     .spine_text_clear = 0.0625,
     .barcode_width = 1.75,
     .barcode_height = 1,
     .cover_bleed = 0.125},
    {.code = "lulu",
     .name = "Lulu",
     .fewest_pages = 32,
     .most_pages = {800, 800},
     .page_multiple = 2,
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
    {.code = "offset",
     .name = "offset",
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

const Printer *printer_named(const char *code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(printers); i++)
        if (strcmp(printers[i].code, code) == 0)
            return &printers[i];
    return NULL;
}

double printer_gutter(const Printer *printer, int pages)
{
    const GutterStep *step = printer->gutters;
    while (step->up_to_pages < MIN(pages, LIMIT_PAGES))
        step++;
    return step->inches * INCH;
}
