/* PNG, JPEG and WebP files. */
#pragma once

#include "print/picture/pixels.h"

/* "image/png" and so on, by the first bytes; NULL if it is none of the three. */
const char *bitmap_media_type(GBytes *bytes);

/* The right way up, and in sRGB or its own inks. It refuses a file of which any part is missing. */
Pixels *bitmap_decode(GBytes *bytes, Context *context);

/* The same picture as a PNG or JPEG that needs no turning and no profile, so that any program shows
 * it alike. It also gives the size in pixels. */
GBytes *bitmap_plain_copy(GBytes *bytes, Box *size, Context *context);
