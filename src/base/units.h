/* Every length in the program is in points. These are the other units, in points. */
#pragma once

#define INCH 72.0
#define MM (INCH / 25.4)

/* Cyan, magenta, yellow and black together. */
enum { MOST_INK_PERCENT = 240 };
