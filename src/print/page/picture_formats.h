/* The two kinds of picture. Private to picture.c. */
#pragma once

#include "print/page/picture.h"

enum { CSS_DPI = 96 };

typedef struct {
    double width, height;
} PictureSize;

/* "png", "jpeg" or NULL, by its first bytes. */
const char *bitmap_type(GBytes *bytes);
/* Whether its header gives a size within the limits. Decodes no pixels. */
bool bitmap_check_size(GBytes *bytes, Context *context);
/* The right way up, in sRGB. */
GdkPixbuf *bitmap_decode(GBytes *bytes, Context *context);

bool svg_recognise(GBytes *bytes);
/* Tries it, warns of what will not be printed, and gives its size in CSS pixels. */
bool svg_check(GBytes *bytes, PictureSize *size, Context *context);
Svg *svg_open(GBytes *bytes, Context *context);
