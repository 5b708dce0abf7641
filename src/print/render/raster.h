/* A placed picture as opaque samples, for a press or a screen. Private to print/render/. */
#pragma once

#include "print/page/page.h"

/* Rows from the top, with no padding, and a byte for each channel of each pixel. */
typedef struct {
    int width, height;
    int channels; /* 1: grey, where 0 is black. 3: RGB. 4: CMYK, where 0 is no ink. */
    GString *samples;
} Raster;

void raster_free(Raster *raster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Raster, raster_free)

/* Grey if it needs only black ink, and otherwise CMYK within the ink limit. */
Raster *raster_for_press(const Placement *placement, Context *context);
/* RGB. */
Raster *raster_for_screen(const Placement *placement, double most_dpi, Context *context);
