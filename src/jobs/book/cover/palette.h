/* A cover's inks, all worked out from its one colour, and all within the printers' limit. */
#pragma once

#include "print/page/page.h"

typedef struct {
    Ink main, on_main;     /* the series colour, and the text that reads on it */
    Ink shade, light;      /* a step darker and a step lighter, for patterns */
    Ink deep;              /* dark enough for white text, and for text on paper */
    Ink pale;              /* light enough for black text */
    Ink accent, on_accent; /* stands out against `main` */
    Ink bright;            /* stands out against `deep` */
} Palette;

/* `bright` is NULL for yellow. */
Palette palette_of(Ink colour, const Ink *bright);
