/* A book's barcode: its ISBN as EAN-13, with the five-digit add-on for its price. */
#pragma once

#include "base/measure.h"
#include "print/page/page.h"

/* In black, as large as `space` allows, up to its standard size. The space must be white, and at
 * least 1.75 by 1 in. The ISBN is a valid one, as the user wrote it. `price` may be NULL. */
void barcode_draw(Page *page, Fonts *fonts, const char *isbn, const Price *price, Box space);
