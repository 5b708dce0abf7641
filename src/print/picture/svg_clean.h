/* Making an SVG's clean copy. Private to svg.c. */
#pragma once

#include "print/picture/svg.h"

/* It fills in `svg`, and adds all the file's words to `words`. */
bool svg_clean(GBytes *bytes, Svg *svg, GString *words, Context *context);
