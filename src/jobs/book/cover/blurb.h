/* The user's blurb, set from its Markdown. */
#pragma once

#include "jobs/book/cover/lettering.h"

/* From the top of the box, in the style's largest size or as near to it as fits. If even the
 * smallest type does not fit, the canvas is told. Returns the height. */
double blurb_draw(Canvas *canvas, const Prose *blurb, Style style, Box box);
