/* What fonts.c loads and shape.c uses. Private to those two. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "print/font/fonts.h"

#include <pango/pango.h>

enum { FONT_INTER = FONT_ROLE_COUNT, FONT_ANDIKA, FONT_DRAWINGS, FONT_PLACE_COUNT };

struct Fonts {
    GPtrArray *families;             /* each once; Pango knows them as F0, F1 and so on */
    guint own_families;              /* those past so many were lent for names */
    int family_of[FONT_PLACE_COUNT]; /* for each role, and then the stand-ins */
    PangoFontMap *map;
    PangoContext *context;

    GHashTable *shaped; /* Line or Paragraph, by what was asked for */
    GPtrArray *kept;    /* everything to free */
    GArray *sources;    /* of UserText, whose strings are kept */
    hb_buffer_t *buffer;
    const Line *digits[2][MAX_SIZE + 1];
};

static inline const Family *fonts_family(const Fonts *fonts, int place)
{
    return fonts->families->pdata[fonts->family_of[place]];
}

static inline FontRole role_of(Emphasis emphasis)
{
    return emphasis & HEADING ? FONT_HEADINGS : FONT_TEXT;
}

/* A role's family, then those that stand in for it, as Pango takes them. */
char *fonts_families(const Fonts *fonts, FontRole role);
const Face *fonts_face_of(const Fonts *fonts, PangoFont *font);
