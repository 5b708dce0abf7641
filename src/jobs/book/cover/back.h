/* The back of a cover: the blurb, a puzzle with its rules, the levels, the imprint and barcode. */
#pragma once

#include "jobs/book/cover/canvas.h"

void back_draw(Canvas *canvas, const Design *design, const Jacket *jacket, Context *context);
void back_draw_barcode(Canvas *canvas, Box space);
