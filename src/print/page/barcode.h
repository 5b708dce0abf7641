/* A book's barcode: its ISBN as EAN-13, with the five-digit add-on for its price. */
#pragma once

#include "base/measure.h"
#include "print/page/page.h"

/* In black, as large as `space` allows, up to its standard size. The space must be white, and at
 * least 1.75 by 1 in. The ISBN is a valid one, as the user wrote it. `price` may be NULL. */
void barcode_draw(Page *page, Fonts *fonts, const char *isbn, const Price *price, Box space);

/* The side of the code itself. It needs QR_QUIET clear all round. */
double qr_side(const char *text);
void qr_draw(Page *page, const char *text, double x, double y);

#define QR_MODULE 1.44 /* half a millimetre: six dots at 300 dpi */
#define QR_QUIET (4 * QR_MODULE)
