#include "jobs/book/cover/palette.h"

#include "base/units.h"

static const Ink yellow = {0, 14, 95, 0}, red = {0, 92, 85, 0}, navy = {100, 75, 0, 55};

static double lightness(Ink ink)
{
    double rgb[3];
    ink_to_rgb(ink, rgb);
    return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2];
}

/* A share of the ink's colours over this much black, and less if that would pass the limit. */
static Ink mixed(Ink ink, double share, double black)
{
    black = fmin(black, 100);
    share = fmin(share, (MOST_INK_PERCENT - black) / fmax(ink.cyan + ink.magenta + ink.yellow, 1));
    return (Ink){(uint8_t)(ink.cyan * share), (uint8_t)(ink.magenta * share),
                 (uint8_t)(ink.yellow * share), (uint8_t)black};
}

Palette palette_of(Ink colour, const Ink *bright)
{
    bright = bright ? bright : &yellow;
    bool is_light = lightness(colour) > 0.6, is_black = colour.black > 80;
    Ink lighter = mixed(colour, is_light ? 0.6 : 0.84, colour.black * (is_black ? 0.8 : 0.4));
    return (Palette){.main = colour,
                     .on_main = is_light ? navy : INK_PAPER,
                     .shade =
                         is_black ? lighter : mixed(colour, 1, colour.black + (is_light ? 7 : 13)),
                     .light = lighter,
                     .deep = is_light ? navy : mixed(colour, 1, fmax(colour.black + 30, 76)),
                     .pale = mixed(colour, is_light ? 0.35 : 0.2, 0),
                     .accent = is_light ? red : *bright,
                     .on_accent = is_light ? INK_PAPER : INK_BLACK,
                     .bright = *bright};
}
