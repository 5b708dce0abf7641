/* What fonts.c loads and shape.c uses. Private to those two. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "print/page/fonts.h"

#include <pango/pango.h>

typedef enum { FAMILY_OWN, FAMILY_INTER, FAMILY_ANDIKA, FAMILY_COUNT } Family;

struct Fonts {
    Face *faces[FAMILY_COUNT][EMPHASIS_COUNT];
    Family main;
    PangoFontMap *map;
    PangoContext *context;

    GHashTable *shaped; /* Line or Paragraph, by what was asked for */
    GPtrArray *kept;    /* everything to free */
    GArray *sources;    /* of UserText, whose strings are kept */
    hb_buffer_t *buffer;
    const Line *digits[2][MAX_SIZE + 1];
};

/* The main family, then those that stand in for it, as Pango takes them. */
const char *fonts_families(const Fonts *fonts);
const Face *fonts_face_of(const Fonts *fonts, PangoFont *font);
