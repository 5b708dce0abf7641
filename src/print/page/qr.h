/* QR codes, drawn as vectors. */
#pragma once

#include "print/page/page.h"

/* The side of the code itself. It needs QR_QUIET clear all round. */
double qr_side(const char *text);
void qr_draw(Page *page, const char *text, double x, double y);

#define QR_MODULE 1.44 /* half a millimetre: six dots at 300 dpi */
#define QR_QUIET (4 * QR_MODULE)
