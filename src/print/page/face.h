/* One font file. */
#pragma once

#include "base/context.h"
#include "print/page/box.h"

#include <hb.h>

typedef enum { REGULAR = 0, BOLD = 1, ITALIC = 2, EMPHASIS_COUNT = 4 } Emphasis;

typedef struct {
    char *path;
    hb_face_t *face;
    hb_font_t *font; /* in the face's own units */
    double units;    /* to the em */
    uint64_t stamp;  /* tells it from other fonts, and from other editions of itself */
    Emphasis emphasis;
    bool cff; /* PostScript outlines, not TrueType ones */
} Face;

/* Refuses a font that could not be embedded in a press file. */
Face *face_open(const char *path, Context *context);
void face_free(Face *face);

/* In ems from the glyph's origin, y down. */
Box face_glyph_ink(const Face *face, unsigned glyph);
double face_cap_height(const Face *face);

/* A font file with just ASCII and the characters of this text, or NULL. */
GBytes *face_subset_for_text(const Face *face, const char *text);
