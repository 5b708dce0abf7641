/* Cropping and scaling a picture to its place. Private to print/render/. */
#pragma once

#include "print/page/page.h"

/* What shows of it, no finer than `most_dpi`: sRGB with alpha, in rows with no padding. */
GdkPixbuf *placement_pixels(const Placement *placement, double most_dpi, Context *context);
