/* Changing pixels between light and ink, in place, by ICC profiles. */
#pragma once

#include "print/picture/pixels.h"

/* To sRGB, from the picture's own profile. Inks that have none are taken to be the host's. */
bool colour_to_light(Pixels *pixels, Context *context);

/* From sRGB to the host's inks. The alpha is lost. */
bool colour_to_inks(Pixels *pixels, Context *context);
