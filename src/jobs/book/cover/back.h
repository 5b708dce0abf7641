/* The back of a cover: the blurb, a puzzle with its rules, the levels, the imprint and barcode. */
#pragma once

#include "jobs/book/cover/canvas.h"
#include "jobs/book/cover/lettering.h"

void back_draw(Canvas *canvas, const Design *design, const Jacket *jacket, Context *context);
void back_draw_barcode(Canvas *canvas, Box space);

/* From the top of the box, in the style's largest size or as near to it as fits. If even the
 * smallest type does not fit, the canvas is told. Returns the height. */
double blurb_draw(Canvas *canvas, const Prose *blurb, LetterStyle style, Box box);

/* The report says what there was no room for. */
void spine_draw(Canvas *canvas, const Panel *panel, int pages, Context *context);
