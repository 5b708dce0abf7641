/* A decoder for each format. Private to bitmap.c. */
#pragma once

#include "print/picture/pixels.h"

/* A picture as its file stores it. A decoder that fails may leave both to be freed. */
typedef struct {
    Pixels *pixels;
    GBytes *exif; /* may be NULL */
} Stored;

typedef bool Decoder(const guchar *data, size_t length, Stored *stored, Context *context);
Decoder decode_png, decode_jpeg, decode_webp;

/* What stands before the TIFF data in a JPEG's EXIF segment. */
#define EXIF_MARK "Exif\0"

static inline bool refuse_damaged(const char *cause, Context *context)
{
    return fail_input(
        context,
        "the picture is damaged: %s" REMEDY "export it again from the program that made it", cause);
}

#define END_IS_MISSING "its end is missing"
