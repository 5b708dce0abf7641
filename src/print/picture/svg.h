/* Reading an SVG.
 *
 * A renderer passes over what it does not know, without a word. So the file is read here first, and
 * refused if it holds anything that would not print as a browser shows it. The host then draws a
 * clean copy, which has no script and refers to no other file. */
#pragma once

#include "print/picture/pixels.h"

enum { CSS_DPI = 96 };

typedef struct {
    GBytes *clean;
    double width, height; /* in CSS pixels */
    bool has_text;
    Box largest_bitmap; /* in its own pixels; empty if it holds none */
} Svg;

bool svg_recognise(GBytes *bytes);

/* It also draws it once, small, to find whatever would stop it later. */
bool svg_read(GBytes *bytes, Svg *svg, Context *context);

/* Cropped about its centre, to fill a sheet of this size. */
Pixels *svg_draw(const Svg *svg, int width, int height, Context *context);

/* It fills in `svg`, and adds all the file's words to `words`. */
bool svg_clean(GBytes *bytes, Svg *svg, GString *words, Context *context);
