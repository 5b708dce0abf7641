/* Every length in the program is in points. These are the other units, in points. */
#pragma once

#define INCH 72.0
#define MM (INCH / 25.4)

typedef struct {
    double width, height;
} PaperSize;

#define PAPER_A4 ((PaperSize){210 * MM, 297 * MM})
#define PAPER_LETTER ((PaperSize){8.5 * INCH, 11 * INCH})

enum { PRESS_DPI = 300 }; /* what printers ask of a picture */

/* Cyan, magenta, yellow and black together. */
enum { MOST_INK_PERCENT = 240 };
