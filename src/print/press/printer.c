/* As the printers' guides stood in December 2026, mostly by second-hand accounts. The rows for no
 * printer and for offset are our own: a desk printer's reach, and common practice. */
#include "print/press/printer.h"

#include "base/limits.h"

#include <glib.h>
#include <string.h>

#define MILLIMETRES(length) ((length) / 25.4)

static const Trim kdp_large_trims[] = {{{8.5, 11}, {590, 550}},     {{8.5, 8.5}, {590, 550}},
                                       {{8.25, 6}, {800, 750}},     {{8.25, 8.25}, {800, 750}},
                                       {{8.27, 11.69}, {780, 730}}, {{0}}};
static const Trim kdp_hardcover_trims[] = {{{5.5, 8.5}}, {{6, 9}},     {{6.14, 9.21}},
                                           {{7, 10}},    {{8.25, 11}}, {{0}}};
static const Trim ingramspark_trims[] = {{{8.27, 11.69}}, {{0}}};
static const Trim lulu_trims[] = {
    {{4.25, 6.875}},  {{5, 8}},  {{5.5, 8.5}},   {{5.83, 8.27}},  {{6, 9}},     {{6.14, 9.21}},
    {{6.625, 10.25}}, {{7, 10}}, {{7.44, 9.68}}, {{7.5, 7.5}},    {{8.5, 8.5}}, {{8.27, 11.69}},
    {{8.5, 11}},      {{9, 7}},  {{11, 8.5}},    {{11.69, 8.27}}, {{0}}};

/* What holds at a printer for every binding. */
#define KDP                                                                                        \
    .code = "kdp", .page_multiple = 2, .margin = 0.25, .blanks_in_a_row = 4, .blanks_at_end = 10,  \
    .gutters = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {LIMIT_PAGES, 0.875}},        \
    .content_rule = "KDP asks for machine-made text and translations to be declared"
#define LULU                                                                                       \
    .code = "lulu", .trim_rule = TRIMS_ADVISED, .trims = lulu_trims, .page_multiple = 2,           \
    .margin = 0.5, .blanks_in_a_row = 2, .blanks_at_end = 10,                                      \
    .content_rule = "Lulu says that Amazon and Ingram take no puzzle books through its "           \
                    "distribution (its help article 64000267552)"
#define NO_PRINTER                                                                                 \
    .code = "none", .desk = true, .page_multiple = 1, .most_pages = {LIMIT_PAGES, LIMIT_PAGES}

static const Printer printers[] = {
    {NO_PRINTER, .name = "a desk printer", .gutters = {{LIMIT_PAGES, 0.25}}, .margin = 0.25},
    {NO_PRINTER, .binding = BINDING_COIL, .name = "a desk printer and a coil",
     .gutters = {{LIMIT_PAGES, 0.625}}, .margin = 0.25},
    {NO_PRINTER, .binding = BINDING_SCREEN, .name = "a screen", .gutters = {{LIMIT_PAGES, 0}}},
    {KDP, .name = "KDP", .trim_rule = TRIMS_IN_RANGE, .trims = kdp_large_trims,
     .smallest_trim = {4, 6}, .largest_trim = {{8.5, 11.69}, {8.5, 11.69}}, .fewest_pages = 24,
     .most_pages = {828, 776},
     .cover = {.bleed = 0.125,
               .spine_per_page = {0.002252, 0.0025},
               .spine_text_from = 80,
               .spine_text_clear = 0.0625,
               .barcode = {2, 1.2},
               .barcode_foot = 0.25,
               .adds_barcode = true}},
    {KDP, .binding = BINDING_HARDCOVER, .name = "KDP hardcover", .trim_rule = TRIMS_LISTED,
     .trims = kdp_hardcover_trims, .fewest_pages = 76, .most_pages = {550, 550},
     .cover = {.bleed = MILLIMETRES(15),
               .overhang = {MILLIMETRES(5), MILLIMETRES(6)},
               .hinge = MILLIMETRES(10),
               .spine_per_page = {0.002252, 0.0025},
               .spine_extra = MILLIMETRES(4.8),
               .spine_text_clear = 0.0625,
               .barcode = {2, 1.2},
               .barcode_foot = 0.375,
               .adds_barcode = true}},
    {.code = "ingramspark",
     .name = "IngramSpark",
     .trim_rule = TRIMS_IN_RANGE,
     .trims = ingramspark_trims,
     .smallest_trim = {4, 6},
     .largest_trim = {{8.5, 11}, {6.14, 9.252}},
     .fewest_pages = 18,
     .most_pages = {1200, 1050},
     .page_multiple = 2,
     .last_page_blank = true,
     .gutters = {{LIMIT_PAGES, 0.5}},
     .margin = 0.5,
     .cover = {.bleed = 0.125,
               .spine_text_from = 48,
               .spine_text_clear = 0.0625,
               .barcode = {1.75, 1},
               .barcode_foot = 0.25,
               .adds_barcode = true},
     .content_rule = "IngramSpark may remove content made by automated means "
                     "(ingramspark.com/content-guidelines)"},
    {LULU, .name = "Lulu", .fewest_pages = 32, .most_pages = {800, 800},
     .gutters = {{60, 0.5}, {150, 0.625}, {400, 1}, {600, 1.125}, {LIMIT_PAGES, 1.25}},
     .cover = {.bleed = 0.125,
               .spine_per_page = {1.0 / 444, 1.0 / 444},
               .spine_extra = 0.06,
               .spine_text_from = 81,
               .spine_text_clear = 0.125,
               .barcode = {2, 1.2},
               .barcode_foot = 0.25}},
    /* Its limits on pages are unconfirmed, so the paperback's most stands in. */
    {LULU, .binding = BINDING_COIL, .name = "Lulu coil", .most_pages = {800, 800},
     .gutters = {{LIMIT_PAGES, 0.875}},
     .cover = {.bleed = 0.125, .hinge = 0.375, .barcode = {2, 1.2}, .barcode_foot = 0.25}},
    {.code = "offset",
     .name = "offset",
     .most_pages = {LIMIT_PAGES, LIMIT_PAGES},
     .gutters = {{300, 0.5}, {500, 0.625}, {LIMIT_PAGES, 0.75}},
     .margin = 0.25,
     .interior_bleed = MILLIMETRES(3),
     .crop_marks = true,
     .cover = {.bleed = MILLIMETRES(3),
               .spine_text_from = 48,
               .spine_text_clear = 0.0625,
               .barcode = {2.2, 1.2},
               .barcode_foot = 0.25}},
};

const Printer *printer_named(const char *code, BindingKind binding)
{
    for (size_t i = 0; i < G_N_ELEMENTS(printers); i++)
        if (printers[i].binding == binding && strcmp(printers[i].code, code) == 0)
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
